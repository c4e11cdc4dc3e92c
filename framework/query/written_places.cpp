#include "query/written_places.hpp"

#include "expand/body.hpp"
#include "query/analysis.hpp"
#include "support/text.hpp"

namespace xasm::query {
namespace {

// A longer line is not looked into, since the work would grow with the square of its length.
constexpr std::size_t longest_compared_line = 1024;

using Pieces = std::vector<std::string_view>;

// The line around a position. It starts with null where it is too long.
std::string_view line_around(const Sources &sources, const char *position) {
    const std::string_view text = sources.text_at(position);
    const auto offset = static_cast<std::size_t>(position - text.data());
    const std::size_t from = offset - std::min(offset, longest_compared_line + 1);
    const std::string_view near = text.substr(from, offset - from + longest_compared_line + 1);
    const std::size_t begin = near.substr(0, offset - from).rfind('\n') + 1;
    const std::string_view line = near.substr(begin, near.find('\n', begin) - begin);
    return line.size() <= longest_compared_line ? line : std::string_view();
}

Pieces tokens_in(Analysis &analysis, std::string_view line) {
    Pieces pieces;
    if (line.size() > longest_compared_line) {
        return pieces;
    }
    // A copy, so that a comment which goes on in the next line leads the lexer no further.
    const std::string padded = std::string(line).append(text_padding, '\0');
    const char *end = padded.data() + line.size();
    Tokens tokens;
    for (const char *position = padded.data(); position < end;) {
        position = analysis.unit(0).input().lexer().read_statement(position, end, tokens);
        for (const Token &token : std::span(tokens.data(), tokens.size() - 1)) {
            pieces.push_back(line.substr(static_cast<std::size_t>(token.text - padded.data()), token.size));
        }
    }
    return pieces;
}

constexpr std::size_t no_partner = SIZE_MAX;

// For each expanded token, the index of the written one, by the longest common subsequence.
std::vector<std::size_t> find_partners(const Pieces &expanded, const Pieces &written) {
    const auto are_partners = [&](std::size_t one, std::size_t other) {
        return is_copy_of(expanded[one], written[other]) && (other == 0 || written[other - 1] != "\\");
    };
    const std::size_t width = written.size() + 1;
    std::vector<std::uint16_t> lengths((expanded.size() + 1) * width);
    for (std::size_t one = expanded.size(); one-- > 0;) {
        for (std::size_t other = written.size(); other-- > 0;) {
            std::uint16_t *length = &lengths[one * width + other];
            *length = are_partners(one, other) ? static_cast<std::uint16_t>(length[width + 1] + 1)
                                               : std::max(length[width], length[1]);
        }
    }
    std::vector<std::size_t> partners(expanded.size(), no_partner);
    for (std::size_t one = 0, other = 0; one < expanded.size() && other < written.size();) {
        if (are_partners(one, other)) {
            partners[one++] = other++;
        } else if (lengths[(one + 1) * width + other] >= lengths[one * width + other + 1]) {
            ++one;
        } else {
            ++other;
        }
    }
    return partners;
}

// For a range in the expansion of a macro or a repeat.
WrittenPlace place_in_body(Analysis &analysis, std::string_view range) {
    constexpr std::size_t most_tokens = 128;
    const std::string_view line = analysis.text_of_line(analysis.sources().origin_of(range.data()));
    const Pieces written = tokens_in(analysis, line);
    const Pieces expanded = tokens_in(analysis, line_around(analysis.sources(), range.data()));
    if (written.empty() || expanded.empty() || std::max(written.size(), expanded.size()) > most_tokens) {
        return {analysis.span_of(trim(line)), false};
    }
    const std::vector<std::size_t> partners = find_partners(expanded, written);

    // The written tokens from `first` up to `end` lie between the partners of those before and after the range.
    std::size_t first = 0;
    std::size_t end = written.size();
    std::vector<std::size_t> own;
    for (std::size_t index = 0; index < expanded.size(); ++index) {
        const bool is_before = expanded[index].data() + expanded[index].size() <= range.data();
        if (!is_before && expanded[index].data() < range.data() + range.size()) {
            own.push_back(partners[index]);
        } else if (partners[index] != no_partner) {
            first = is_before ? partners[index] + 1 : first;
            end = is_before ? end : std::min(end, partners[index]);
        }
    }
    first = !own.empty() && own.front() != no_partner ? own.front() : first;
    end = !own.empty() && own.back() != no_partner ? own.back() + 1 : end;
    if (first >= end) {
        const std::string_view before = written[std::max<std::size_t>(first, 1) - 1];
        return {analysis.span_of(before.substr(before.size())), false};
    }
    return {analysis.span_of({written[first].data(), written[end - 1].data() + written[end - 1].size()}),
            !own.empty() && std::ranges::count(own, no_partner) == 0};
}

// The name among the tokens from `cause` to the end of its line. In `x set x+1`, the one that is defined comes first.
std::string_view find_argument(Analysis &analysis, std::string_view cause, std::string_view name, bool is_definition) {
    const std::string_view line = line_around(analysis.sources(), cause.data());
    std::string_view found;
    for (const std::string_view token : tokens_in(analysis, line)) {
        const bool is_quoted = token.size() == name.size() + 2 && token.starts_with('"');
        const std::string_view text = is_quoted ? token.substr(1, name.size()) : token;
        if (token.data() >= cause.data() && text == name &&
            (found.empty() || (!is_definition && found.data() == cause.data()))) {
            found = text;
        }
    }
    return found;
}

} // namespace

bool is_copy_of(std::string_view expanded, std::string_view written) {
    return expanded.starts_with(written) &&
           (expanded.size() == written.size() || expanded.substr(written.size()).starts_with(macro_local_mark));
}

WrittenPlace place_in_line(Analysis &analysis, std::string_view range) {
    const Sources &sources = analysis.sources();
    bool is_exact = true;
    for (auto use = sources.use_of(range.data()); use && use->kind == Use::Kind::generated;
         use = sources.use_of(range.data())) {
        range = use->range;
        is_exact = false;
    }
    if (Span span = analysis.span_of(range); span.is_known() || !sources.use_of(range.data())) {
        return {std::move(span), is_exact};
    }
    WrittenPlace place = place_in_body(analysis, range);
    place.is_exact &= is_exact;
    return place;
}

WrittenPlace place_of_name(Analysis &analysis, std::string_view name, bool is_definition) {
    // Nobody hands a name down so far but a macro that calls itself, which has thousands of mentions to follow.
    constexpr unsigned most_calls = 32;
    const Sources &sources = analysis.sources();
    const char *root = sources.in_file(name.data());
    for (unsigned calls = 0; !name.empty() && calls < most_calls; ++calls) {
        const std::optional<Use> use = sources.use_of(name.data());
        if (!use || use->kind == Use::Kind::include) {
            return {analysis.span_of(name), true};
        }
        if (use->kind != Use::Kind::generated) {
            if (WrittenPlace place = place_in_body(analysis, name); place.is_exact) {
                return place;
            }
        }
        name = find_argument(analysis, use->range, name, is_definition);
    }
    if (root == nullptr) {
        return {};
    }
    const std::string_view text = sources.text_at(root);
    std::string_view rest = text.substr(static_cast<std::size_t>(root - text.data()), longest_compared_line);
    const std::optional<Token> first = Lexer::take_token(rest);
    return {analysis.span_of(first ? text_of(*first) : rest), false};
}

} // namespace xasm::query
