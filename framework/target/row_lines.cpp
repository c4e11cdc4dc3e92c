#include "target/row_lines.hpp"

#include "support/small_vector.hpp"
#include "support/text.hpp"

#include <bit>

namespace xasm {
namespace {

// clang-format off
constexpr auto all_words = std::to_array<std::string_view>({
    "class", "keywords", "fragment", "relocation", "with", "for", "end", // in the order of `Kind`
    "registers", "feature", "state", "cpu", "modifier", "data",
    "target", "elf", "byte-order", "address-unit", "unit", "conventions", "section-flag", "resolve-globals", "dwarf",
    "comment", "separator", "register-prefix", "immediate-prefix", "directive", "mapping", "relax",
    "align", "code-align", "text-align", "end-align", "pool-align", "padding", "padding-limit"});
// clang-format on

constexpr std::size_t bucket_of_word(std::string_view text) {
    return static_cast<std::size_t>(text[0] * 9 + text[1] * 5 + text[2]) % 256;
}

bool has_arrow(std::string_view text) {
    return text.find('>') != std::string_view::npos && find_arrow(without_comment(text)) != std::string_view::npos;
}

// The first three letters rule out nearly all keywords at once.
RowLines::Kind kind_of(std::string_view text) {
    static constexpr std::array<std::uint64_t, 256> candidates = [] {
        std::array<std::uint64_t, 256> sets{};
        for (std::size_t index = 0; index < all_words.size(); ++index) {
            sets[bucket_of_word(all_words[index])] |= std::uint64_t{1} << index;
        }
        return sets;
    }();
    for (std::uint64_t set = text.size() < 3 ? 0 : candidates[bucket_of_word(text)]; set != 0; set &= set - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(set));
        const std::size_t size = all_words[index].size();
        if (text.size() >= size && same_short_text({text.data(), size}, all_words[index]) &&
            (text.size() == size || (is_row_blank(text[size]) && !has_arrow(text)))) {
            return std::min(static_cast<RowLines::Kind>(index), RowLines::Kind::setting);
        }
    }
    return RowLines::Kind::row;
}

[[gnu::always_inline]] inline std::string_view take_line(std::string_view &text) {
    const std::size_t size = std::min(text.find('\n'), text.size());
    std::string_view line(text.data(), size);
    text.remove_prefix(size + (size < text.size() ? 1 : 0));
    line.remove_prefix(line.starts_with("    ") ? 4 : 0);
    return !line.empty() && (is_row_blank(line.front()) || is_row_blank(line.back())) ? trim(line) : line;
}

[[gnu::always_inline]] inline bool continues(std::string_view line) {
    return line.ends_with('\\') && without_comment(line).size() == line.size();
}

std::string_view join(std::string_view text, Arena &arena) {
    SmallVector<char, 512> joined;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        joined.insert(joined.end(), line.begin(), line.end());
        if (continues(line)) {
            joined.back() = ' ';
        }
    }
    return arena.keep_text(trim({joined.data(), joined.size()}));
}

} // namespace

void RowLines::add_file(std::string_view name, std::string_view text) {
    constexpr std::size_t text_asked_ahead = 1024;
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        throw RowLine{{}, name, 1}.error("this file is UTF-16; save it as UTF-8");
    }
    text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
    const auto file = static_cast<std::uint32_t>(files_.size());
    files_.push_back(name);

    for (std::uint32_t line_count = 0; !text.empty();) {
        prefetch<2>(text.data(), text_asked_ahead);
        const std::uint32_t number = ++line_count;
        std::string_view line = take_line(text);
        bool is_continued = continues(line);
        if (is_continued) [[unlikely]] {
            const bool has_whole_word = std::any_of(line.begin(), line.end(), is_row_blank);
            std::string_view last = line;
            for (; continues(last); ++line_count) {
                last = take_line(text);
            }
            line = {line.data(), last.end()};
            if (!has_whole_word) { // which is needed at once
                line = join(line, arena_);
                is_continued = false;
            }
        }
        if (!line.empty() && !line.starts_with("//")) {
            lines_.add() = {line.data(), static_cast<std::uint32_t>(line.size()), number, file, kind_of(line),
                            is_continued};
        }
    }
}

RowLine RowLines::operator[](Index index) const {
    Line &line = lines_[index];
    if (std::exchange(line.is_continued, false)) {
        const std::string_view joined = join({line.text, line.size}, arena_);
        line.text = joined.data();
        line.size = static_cast<std::uint32_t>(joined.size());
    }
    return {{line.text, line.size}, files_[line.file], line.number};
}

std::string_view RowLines::after_keyword(const RowLine &line, Kind kind) {
    return line.text.substr(all_words[static_cast<std::size_t>(kind)].size());
}

void RowLines::check_row(Index index) const {
    if (const RowLine line = (*this)[index]; !has_arrow(line.text)) {
        const std::string suggestion = did_you_mean(RowScanner(line).peek_word(), all_words);
        throw line.error("this line is neither a declaration nor a row",
                         suggestion.empty() ? "a row has '=>' before its bits, or '->' before its expansion"
                                            : suggestion);
    }
}

} // namespace xasm
