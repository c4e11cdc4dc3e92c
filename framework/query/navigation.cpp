#include "query/navigation.hpp"

#include "expand/body.hpp"
#include "query/analysis.hpp"
#include "query/forms.hpp"
#include "query/row_files.hpp"
#include "query/written_places.hpp"

#include <unordered_set>

namespace xasm::query {
namespace {

std::string_view spelling_of(Analysis &analysis, std::uint32_t file, const Word &word) {
    return analysis.text_of_file(file).substr(word.begin, word.end - word.begin);
}

bool may_be_name(const Word &word) {
    return word.mention != nullptr || word.role == Role::label || word.role == Role::other;
}

// Finds where mentions are written, each range only once: the rounds of a repeat share their text. A body may be
// expanded a million times, so after a while it follows no more of those in expansions.
class MentionPlacer {
public:
    explicit MentionPlacer(Analysis &analysis) : analysis_(analysis) {}

    std::optional<WrittenPlace> place(const Mention &mention) {
        if (Span span = analysis_.span_of(mention.range); span.is_known()) {
            return WrittenPlace{std::move(span), true};
        }
        if (!seen_.insert(mention.range.data()).second || std::chrono::steady_clock::now() > deadline_) {
            return std::nullopt;
        }
        WrittenPlace place = place_of_name(analysis_, mention.range, mention.is_definition);
        return place.span.is_known() ? std::optional(std::move(place)) : std::nullopt;
    }

private:
    Analysis &analysis_;
    std::unordered_set<const char *> seen_;
    std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
};

bool is_linked(Analysis &analysis, const Mention &mention) {
    const Mention &origin = analysis.names().origin_of(mention);
    return mention.kind == Mention::Kind::symbol &&
           (!origin.is_definition || analysis.assembly().object().symbols[origin.symbol].binding != STB_LOCAL);
}

// `spelling` finds the words that no mention tells about. It is empty for a name whose meaning depends on its place.
std::vector<Occurrence> collect_occurrences(Analysis &analysis, const std::unordered_set<std::uint32_t> &meanings,
                                            std::string_view spelling) {
    const Names &names = analysis.names();
    std::map<Span, Occurrence> found;
    std::set<Span> local_to_macros; // with the same spelling, but another meaning
    MentionPlacer placer(analysis);
    for (const Mention &mention : analysis.trace().mentions) {
        const bool is_wanted = meanings.contains(mention.meaning);
        const bool is_local = !spelling.empty() && mention.range != spelling && is_copy_of(mention.range, spelling);
        if (const auto place = is_wanted || is_local ? placer.place(mention) : std::nullopt; place && is_wanted) {
            Occurrence &occurrence = found.try_emplace(place->span, Occurrence{place->span, false, true}).first->second;
            occurrence.is_definition |= mention.is_definition;
        } else if (place) {
            local_to_macros.insert(place->span);
        }
    }
    for (std::uint32_t file = 0; file < analysis.sources().files().size(); ++file) {
        if (analysis.first_copy_of(file) != file) {
            continue;
        }
        for (const Word &word : analysis.words(file).all) {
            const bool is_wanted =
                word.mention != nullptr
                    ? word.is_guess && meanings.contains(word.mention->meaning)
                    : may_be_name(word) && names.are_same(spelling_of(analysis, file, word), spelling);
            if (is_wanted && !local_to_macros.contains(analysis.span_of(file, word))) {
                const Span span = analysis.span_of(file, word);
                found.try_emplace(span, Occurrence{span, word.is_definition, false});
            }
        }
    }
    std::vector<Occurrence> occurrences;
    occurrences.reserve(found.size());
    for (auto &[span, occurrence] : found) {
        occurrences.push_back(std::move(occurrence));
    }
    return occurrences;
}

bool is_worth_listing(Analysis &analysis, const Mention &mention) {
    return mention.is_definition && mention.kind != Mention::Kind::numeric_label &&
           mention.kind != Mention::Kind::parameter && mention.name.find(macro_local_mark) == std::string_view::npos &&
           !analysis.assembly().object().symbols[mention.symbol].is_temporary;
}

} // namespace

std::vector<const Mention *> mentions_of(Analysis &analysis, std::uint32_t file, const Word &word) {
    std::vector<const Mention *> found;
    const bool is_read = word.mention != nullptr && !word.is_guess;
    const std::string_view spelling = spelling_of(analysis, file, word);
    const Span span = analysis.span_of(file, word);
    analysis.names();
    MentionPlacer placer(analysis);
    for (const Mention &mention : analysis.trace().mentions) {
        if (is_read ? mention.range == word.mention->range && analysis.offset_in(file, mention.range.data())
                    : is_copy_of(mention.range, spelling)) {
            const std::optional<WrittenPlace> place = placer.place(mention);
            if (place && place->is_exact && place->span.path == span.path && place->span.begin >= span.begin &&
                place->span.begin < span.end) {
                found.push_back(&mention);
            }
        }
    }
    if (found.empty() && word.mention != nullptr) {
        found.push_back(&analysis.names().origin_of(*word.mention));
    }
    return found;
}

Occurrences find_occurrences(Analysis &analysis, const Point &point) {
    const std::optional<std::uint32_t> file = analysis.find_file(point.path);
    const Word *word = file ? analysis.words(*file).at(point.offset) : nullptr;
    if (word == nullptr || !may_be_name(*word)) {
        return {};
    }
    std::string_view spelling = spelling_of(analysis, *file, *word);
    std::string linked_name;
    std::unordered_set<std::uint32_t> meanings;
    for (const Mention *mention : mentions_of(analysis, *file, *word)) {
        meanings.insert(mention->meaning);
        const bool is_local = mention->kind == Mention::Kind::numeric_label ||
                              mention->kind == Mention::Kind::parameter ||
                              (mention->kind == Mention::Kind::symbol && mention->name.size() > spelling.size());
        spelling = is_local ? std::string_view() : spelling;
        linked_name = is_linked(analysis, *mention) ? std::string(mention->name) : linked_name;
    }
    // Nothing but the assembler can tell which `1:` is meant.
    if (!spelling.empty() && digit_value(spelling.front()) < 10) {
        spelling = {};
    }
    return {collect_occurrences(analysis, meanings, spelling), linked_name};
}

std::vector<Occurrence> find_linked(Analysis &analysis, std::string_view name) {
    std::unordered_set<std::uint32_t> meanings;
    for (const Mention *origin : analysis.names().origins().subspan(1)) {
        if (origin->name == name && is_linked(analysis, *origin)) {
            meanings.insert(origin->meaning);
        }
    }
    return meanings.empty() ? std::vector<Occurrence>() : collect_occurrences(analysis, meanings, name);
}

std::vector<Span> definitions_among(std::span<const Occurrence> occurrences) {
    std::vector<Span> spans;
    for (const bool is_assembled : {true, false}) {
        for (const Occurrence &each : spans.empty() ? occurrences : occurrences.first(0)) {
            if (each.is_definition && each.is_assembled == is_assembled) {
                spans.push_back(each.span);
            }
        }
    }
    return spans;
}

std::vector<Span> find_rows_or_file(Analysis &analysis, const Point &point) {
    const std::optional<std::uint32_t> file = analysis.find_file(point.path);
    if (!file) {
        return {};
    }
    const std::uint32_t line = analysis.line_at(*file, point.offset);
    for (const SourceFile &included : analysis.sources().files()) {
        if (const std::optional<Use> use = analysis.sources().use_of(included.text.data())) {
            const Origin origin = analysis.sources().origin_of(use->range.data());
            if (analysis.first_copy_of(origin.file) == *file && origin.line == line) {
                return {analysis.span_of(included.text.substr(0, 0))};
            }
        }
    }
    std::vector<Span> spans;
    for (const Form *form : rows_at(analysis, *file, point.offset)) {
        Span span = place_in_target(analysis.target(), form->line);
        if (span.is_known() && std::ranges::count(spans, span) == 0) {
            spans.push_back(std::move(span));
        }
    }
    return spans;
}

std::vector<OutlineEntry> outline_of(Analysis &analysis, const std::string &path) {
    const std::optional<std::uint32_t> file = analysis.find_file(path);
    if (!file) {
        return {};
    }
    const Names &names = analysis.names();
    const Object &object = analysis.assembly().object();
    std::vector<OutlineEntry> entries;
    std::set<std::size_t> placed;
    std::unordered_set<std::uint32_t> listed;
    MentionPlacer placer(analysis);
    for (const Mention &mention : analysis.trace().mentions) {
        const auto place = mention.is_definition ? placer.place(mention) : std::nullopt;
        if (!place || place->span.path != path) {
            continue;
        }
        placed.insert(place->span.begin);
        if (is_worth_listing(analysis, mention) && listed.insert(mention.meaning).second) {
            const SymbolRecord &symbol = object.symbols[mention.symbol];
            const bool is_data =
                symbol.definition == Definition::common ||
                (symbol.definition == Definition::label && !object.sections.section_of(symbol.place()).is_code());
            entries.push_back({std::string(mention.name), names.role_of(mention), is_data, place->span});
        }
    }
    for (const Word &word : analysis.words(*file).all) {
        const std::string_view name = spelling_of(analysis, *file, word);
        if (word.is_definition && !placed.contains(word.begin) && digit_value(name.front()) >= 10 &&
            !name.starts_with(".L")) {
            entries.push_back({std::string(name), word.role, false, analysis.span_of(*file, word)});
        }
    }
    std::ranges::stable_sort(entries, {}, [](const OutlineEntry &entry) { return entry.span.begin; });
    return entries;
}

} // namespace xasm::query
