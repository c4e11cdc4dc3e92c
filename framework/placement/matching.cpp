#include "placement/matching.hpp"

#include <map>
#include <string>
#include <tuple>

namespace xasm::placement {
namespace {

bool matches_file(const script::FilePattern &pattern, const PlaceableFile &file) {
    if (!pattern.has_colon) {
        return matches_wildcards(pattern.file, file.name);
    }
    return pattern.archive.empty() == file.archive.empty() && matches_wildcards(pattern.archive, file.archive) &&
           (pattern.file.empty() || matches_wildcards(pattern.file, file.name));
}

// Here, and only here, the name of an archive stands for its members.
bool is_excluded(std::span<const script::FilePattern> excluded, const PlaceableFile &file) {
    return std::ranges::any_of(excluded, [&](const script::FilePattern &pattern) {
        return matches_file(pattern, file) ||
               (!pattern.has_colon && !file.archive.empty() && matches_wildcards(pattern.file, file.archive));
    });
}

const PlaceableFile &file_of(const Placeable &section) {
    static constexpr PlaceableFile nameless{};
    return section.file != nullptr ? *section.file : nameless;
}

bool fits_rule(const PatternIndex::Rule &rule, const Placeable &section) {
    const script::InputSections &description = *rule.description;
    return matches_wildcards(rule.pattern->name, section.name) &&
           (section.flags & description.flags_set) == description.flags_set &&
           (section.flags & description.flags_clear) == 0 && !is_excluded(description.excluded, file_of(section)) &&
           !is_excluded(rule.pattern->excluded, file_of(section));
}

template <class Visit> void for_each_description(const script::Script &script, Visit visit) {
    for (const script::Statement &statement : script.statements) {
        if (const auto *output = std::get_if<script::OutputSection>(&statement)) {
            for (const script::SectionCommand &command : output->commands) {
                if (const auto *description = std::get_if<script::InputSections>(&command)) {
                    visit(*output, *description);
                }
            }
        }
    }
}

} // namespace

PatternIndex::PatternIndex(const script::Script &script) {
    std::map<std::tuple<std::string_view, std::string_view, bool>, std::uint32_t> numbers;
    for_each_description(script, [&](const script::OutputSection &output, const script::InputSections &description) {
        const script::FilePattern &file = description.file;
        const auto [entry, is_new] =
            numbers.try_emplace({file.file, file.archive, file.has_colon}, static_cast<std::uint32_t>(by_file_.size()));
        if (is_new) {
            by_file_.push_back({&file, {}});
            files_.add_anywhere(std::string(file.archive) + '*' + std::string(file.file), entry->second);
        }
        for (const script::SectionPattern &pattern : description.sections) {
            by_file_[entry->second].sections.add(pattern.name, static_cast<std::uint32_t>(rules_.size()));
            rules_.push_back({&output, &description, &pattern});
        }
    });
}

void PatternIndex::enter_file(const PlaceableFile &file) {
    file_ = &file;
    file_rules_.clear();
    files_.find(file.name, file_rules_);
    files_.find(file.archive, file_rules_);
    std::ranges::sort(file_rules_);
    file_rules_.erase(std::unique(file_rules_.begin(), file_rules_.end()), file_rules_.end());
    std::erase_if(file_rules_, [&](std::uint32_t each) { return !matches_file(*by_file_[each].pattern, file); });
}

const PatternIndex::Rule *PatternIndex::find(const Placeable &section, const Statements &disabled) {
    if (&file_of(section) != file_) {
        enter_file(file_of(section));
    }
    candidates_.clear();
    for (const std::uint32_t each : file_rules_) {
        by_file_[each].sections.find(section.name, candidates_);
    }
    std::ranges::sort(candidates_);
    for (const std::uint32_t candidate : candidates_) {
        if (const Rule &rule = rules_[candidate];
            fits_rule(rule, section) &&
            (rule.output->constraint == script::OutputSection::Constraint::none || !disabled.contains(rule.output))) {
            return &rule;
        }
    }
    return nullptr;
}

void Matching::match(std::span<Placeable *const> sections) {
    const std::size_t first = entries_.size();
    entries_.reserve(first == 0 ? sections.size() : 0);
    for (Placeable *section : sections) {
        entries_.push_back({section, index_.find(*section, disabled_)});
    }
    const std::span<Entry> added = std::span(entries_).subspan(first);
    if (first == 0) { // what comes later is the linker's own, and has no say
        apply_constraints(added);
    }
    for (const auto &[section, rule] : added) {
        section->is_discarded = rule != nullptr && rule->output->is_discard();
        section->is_kept = rule != nullptr && rule->description->is_kept && !section->is_discarded;
    }
    for (const Entry &entry : added) {
        if (const Placeable *described = entry.section->linked_to; described != nullptr && described->is_discarded) {
            entry.section->is_discarded = true;
            entry.section->is_kept = false;
        }
    }
}

// The sections of a statement that is ruled out go to later ones, which may then be ruled out in their turn.
void Matching::apply_constraints(std::span<Entry> entries) {
    using Constraint = script::OutputSection::Constraint;
    std::unordered_map<const script::OutputSection *, std::vector<Entry *>> held;
    const auto hold = [&](Entry &entry) {
        if (entry.rule != nullptr && entry.rule->output->constraint != Constraint::none) {
            held[entry.rule->output].push_back(&entry);
        }
    };
    std::ranges::for_each(entries, hold);
    for (const script::Statement &statement : script_.statements) {
        const auto *output = std::get_if<script::OutputSection>(&statement);
        if (output == nullptr || output->constraint == Constraint::none) {
            continue;
        }
        const std::vector<Entry *> own = std::move(held[output]);
        const bool is_writable =
            std::ranges::any_of(own, [](const Entry *entry) { return (entry->section->flags & SHF_WRITE) != 0; });
        if (is_writable != (output->constraint == Constraint::only_if_writable)) {
            disabled_.insert(output);
            for (Entry *entry : own) {
                entry->rule = index_.find(*entry->section, disabled_);
                hold(*entry);
            }
        }
    }
}

Matching::Lists Matching::lists() const {
    Lists lists;
    for (const auto &[section, rule] : entries_) {
        if (section->is_live && !section->is_discarded) {
            lists[rule != nullptr ? rule->description : nullptr].push_back(
                {section, rule != nullptr ? rule->pattern : nullptr});
        }
    }
    return lists;
}

} // namespace xasm::placement
