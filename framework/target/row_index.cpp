#include "target/row_index.hpp"

#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <bit>

namespace xasm {
namespace {

// clang-format off
constexpr auto all_words = std::to_array<std::string_view>({
    "class", "keywords", "fragment", "relocation", // in the order of `Named`
    "with", "for", "end",
    "registers", "feature", "state", "cpu", "modifier", "data",
    "target", "elf", "byte-order", "address-unit", "unit", "conventions", "section-flag", "resolve-globals", "dwarf",
    "comment", "separator", "register-prefix", "immediate-prefix", "directive", "mapping", "relax",
    "align", "code-align", "text-align", "end-align", "pool-align", "padding", "padding-limit"});
// clang-format on
enum WordNumber : std::size_t { with_word = 4, for_word, end_word, no_word = all_words.size() };

constexpr std::size_t bucket_of_word(std::string_view text) {
    return static_cast<std::size_t>(text[0] * 9 + text[1] * 5 + text[2]) % 256;
}

// Of the word that a declaration starts with. Every line of a target comes through here at each start, so its first
// three letters rule out nearly all keywords at once.
std::size_t keyword_of(std::string_view text) {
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
        if ((text.size() == size || (text.size() > size && is_row_blank(text[size]))) &&
            same_short_text(text.substr(0, size), all_words[index])) {
            return index;
        }
    }
    return no_word;
}

bool has_arrow(std::string_view text) {
    if (text.find('>') == std::string_view::npos) {
        return false;
    }
    return find_arrow(without_comment(text)) != std::string_view::npos;
}

[[noreturn]] void refuse_line(const RowLine &line) {
    const std::string suggestion = did_you_mean(RowScanner(line).peek_word(), all_words);
    throw line.error("this line is neither a declaration nor a row",
                     suggestion.empty() ? "a row has '=>' before its bits, or '->' before its expansion" : suggestion);
}

[[gnu::always_inline]] inline std::string_view take_line(std::string_view &text) {
    const std::size_t size = std::min(text.find('\n'), text.size());
    std::string_view line(text.data(), size);
    text.remove_prefix(size + (size < text.size() ? 1 : 0));
    line.remove_prefix(line.starts_with("    ") ? 4 : 0);
    return !line.empty() && (is_row_blank(line.front()) || is_row_blank(line.back())) ? trim(line) : line;
}

bool continues(std::string_view line) { return line.ends_with('\\') && without_comment(line).size() == line.size(); }

constexpr bool is_stem_character(char character) {
    return is_row_name_character(character) ||
           (!is_row_blank(character) && character != '{' && character != '$' && character != '=' && character != '\\');
}

// Up to four characters of a stem, in either case.
class StemStart {
public:
    // Takes characters from the text as long as the stem goes on. Returns whether it may go on after all of them.
    bool take(std::string_view &text) {
        for (; !is_full() && !text.empty() && is_stem_character(text.front()); text.remove_prefix(1)) {
            add(text.front());
        }
        return !is_full() && text.empty();
    }
    void add(char character) {
        bits_ |= (static_cast<unsigned char>(character) | 0x20U) << shift_;
        shift_ += 8;
    }
    bool is_full() const { return shift_ == 32; }
    std::uint32_t bits() const { return bits_; }

private:
    std::uint32_t bits_ = 0;
    unsigned shift_ = 0;
};

constexpr std::size_t bucket_of(std::uint32_t bits) { return bits * 0x9e3779b9U >> 23; }

std::size_t bucket_of(std::string_view name) {
    std::uint32_t bits = 0;
    for (const char character : name.substr(name.size() - std::min<std::size_t>(name.size(), 4))) {
        bits = bits << 8 | static_cast<unsigned char>(character) | 0x20U;
    }
    return bucket_of(bits + static_cast<std::uint32_t>(name.size()));
}

} // namespace

std::size_t stem_size(std::string_view mnemonic) { return leading(mnemonic, is_stem_character).size(); }

void RowIndex::expect_text(std::size_t bytes) {
    rows_.room_for(bytes / 128);
    entries_.room_for(bytes / 64);
    declarations_.room_for(bytes / 256);
}

void RowIndex::add_file(std::string_view name, std::string_view text, bool trusted, bool is_extra) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        throw RowLine{{}, name, 1}.error("this file is UTF-16; save it as UTF-8");
    }
    text.remove_prefix(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
    is_in_extra_file_ = is_extra;

    const RowBlock *block = nullptr;
    for (std::uint32_t line_count = 0; !text.empty();) {
        RowLine line{take_line(text), name, ++line_count};
        if (continues(line.text)) {
            line.text = join_lines(line.text, text, line_count);
        }
        if (line.text.empty() || line.text.starts_with("//") || add_declaration(line, block)) {
            continue;
        }
        if (!trusted && !has_arrow(line.text)) {
            refuse_line(line);
        }
        add_row(line, block);
    }
    for (; block != nullptr; block = block->parent) {
        if (block->is_loop()) {
            throw block->line.error("this 'for' has no 'end'");
        }
    }
}

std::string_view RowIndex::join_lines(std::string_view line, std::string_view &text, std::uint32_t &line_count) {
    SmallVector<char, 512> joined;
    for (;; line = take_line(text), ++line_count) {
        joined.insert(joined.end(), line.begin(), line.end());
        if (!continues(line)) {
            return arena_.keep_text(trim({joined.data(), joined.size()}));
        }
        joined.back() = ' ';
    }
}

inline bool RowIndex::add_declaration(const RowLine &line, const RowBlock *&block) {
    const std::size_t keyword = keyword_of(line.text);
    if (keyword == no_word || has_arrow(line.text)) {
        return false;
    }
    const std::string_view rest = line.text.substr(all_words[keyword].size());
    if (keyword < with_word) {
        const std::string_view name = RowScanner(rest, line).name();
        const auto number = static_cast<std::uint32_t>(declarations_.size() + 1);
        declarations_.push_back(
            {line, name, std::exchange(by_name_[bucket_of(name)], number), static_cast<Named>(keyword)});
    } else if (keyword > end_word) {
        settings_.push_back({line, is_in_extra_file_});
    } else if (keyword != end_word) {
        RowScanner scanner(without_comment(rest), line);
        block = keyword == for_word ? open_for(scanner, block, arena_) : open_with(scanner, block, arena_);
    } else if (block != nullptr) {
        block = block->parent;
    } else {
        throw line.error("this 'end' has no 'with' or 'for'");
    }
    return true;
}

inline void RowIndex::add_row(const RowLine &line, const RowBlock *block) {
    *rows_.extend(1) = {line, block};
    std::string_view rest = line.text;
    StemStart fixed;
    fixed.take(rest);

    // Each variable that the stem may go on with, and the text after it.
    SmallVector<std::pair<LoopVariable, std::string_view>, 4> variables;
    while (!fixed.is_full() && rest.starts_with('$')) {
        const LoopVariable variable(block, take_reference(rest));
        if (!variable.exists()) {
            break; // a fragment
        }
        variables.emplace_back(variable, rest.substr(0, stem_size(rest)));
        rest.remove_prefix(variables.back().second.size());
    }
    if (variables.empty()) {
        add_entry(fixed.bits(), Entry::all_rounds);
        return;
    }
    for (std::uint16_t round = 0; round < block->rounds; ++round) {
        StemStart start = fixed;
        for (auto [variable, after] : variables) {
            if (std::string_view value = variable.in_round(round); !start.take(value) || !start.take(after)) {
                break;
            }
        }
        add_entry(start.bits(), round);
    }
}

inline void RowIndex::add_entry(std::uint32_t start, std::uint16_t round) {
    const auto number = static_cast<std::uint32_t>(entries_.size() + 1);
    *entries_.extend(1) = {start, std::exchange(by_start_[bucket_of(start)], number),
                           static_cast<std::uint32_t>(rows_.size() - 1), round, is_in_extra_file_};
}

RowIndex::Lines RowIndex::declarations(Named kind, std::string_view name) const {
    Lines lines;
    for (std::uint32_t number = by_name_[bucket_of(name)]; number != 0; number = declarations_[number - 1].previous) {
        if (const Declaration &each = declarations_[number - 1];
            each.kind == kind && equal_ignoring_case(each.name, name)) {
            lines.push_back(&each.line);
        }
    }
    std::reverse(lines.begin(), lines.end());
    return lines;
}

std::vector<std::string_view> RowIndex::names(Named kind) const {
    std::vector<std::string_view> result;
    for (const Declaration &each : declarations_) {
        if (each.kind == kind && declarations(kind, each.name).front() == &each.line) {
            result.push_back(each.name);
        }
    }
    return result;
}

std::span<const std::uint32_t> RowIndex::entries_for(std::string_view spelling) const {
    SmallVector<std::uint32_t, 256> numbers;
    for (StemStart start;; start.add(spelling.front()), spelling.remove_prefix(1)) {
        for (std::uint32_t number = by_start_[bucket_of(start.bits())]; number != 0;
             number = entries_[number - 1].previous) {
            if (entries_[number - 1].start == start.bits()) {
                numbers.push_back(number - 1);
            }
        }
        if (start.is_full() || spelling.empty()) {
            break;
        }
    }
    std::reverse(numbers.begin(), numbers.end()); // which leaves little to sort
    std::sort(numbers.begin(), numbers.end());
    const auto is_extra = [this](std::uint32_t number) { return entries_[number].is_extra; };
    std::rotate(numbers.begin(), std::find_if(numbers.begin(), numbers.end(), is_extra), numbers.end());
    return arena_.keep_all(numbers);
}

} // namespace xasm
