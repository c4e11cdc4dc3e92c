#include "assembly/line_shortcuts.hpp"

#include "assembly/plain_data.hpp"
#include "lex/names.hpp"

namespace xasm {
namespace {

// `test` for the first `LineKey::longest` characters.
template <class Test> std::uint64_t bits_of_line(const char *start, Test test) {
    return test(load_characters(start)) | std::uint64_t{test(load_characters(start + sizeof(Characters)))}
                                              << sizeof(Characters);
}

struct NameAndAddend {
    std::string_view name;
    std::int64_t addend = 0;
};

// The `name` or `name+12` that a line ends with, if that starts within a key's length. The name may be a number.
[[gnu::always_inline]] inline NameAndAddend find_last_name(const char *start, std::size_t size) {
    constexpr std::size_t most_digits = 4;
    const std::uint64_t others = ~bits_of_line(start, name_bits) & low_bits(std::min(size, LineKey::longest));
    const auto after_last = [start](std::uint64_t bits) { return start + std::bit_width(bits); };
    const std::string_view last(after_last(others), start + size);
    if (size > LineKey::longest) {
        return {end_of_name(last.data()) == last.end() ? last : std::string_view()};
    }
    if (others == 0 || last.data()[-1] != '+') [[likely]] {
        return {last};
    }
    std::int64_t addend = 0;
    for (const char digit : last) {
        if (digit_value(digit) >= 10 || last.front() == '0' || last.size() > most_digits) {
            return {};
        }
        addend = 10 * addend + digit_value(digit);
    }
    return {last.empty() ? last : std::string_view(after_last(others ^ std::bit_floor(others)), last.data() - 1),
            addend};
}

} // namespace

LineShortcuts::LineShortcuts(const Parts &parts) : parts_(parts) {
    for (const std::string &comment : parts.target.settings().syntax.comments) {
        comment_ = comment.size() == 1 ? static_cast<unsigned char>(comment[0]) : comment_;
    }
}

// Most of the time would go to waiting for memory, so lines are measured ahead of their turn, and what they will need
// is asked for at once. Their length is the least predictable thing about them, so nothing branches on it.
void LineShortcuts::measure_lines(std::size_t count) {
    constexpr std::size_t text_asked_ahead = 1024;
    const unsigned char comment = comment_;
    const RecentLines &recent = parts_.recent;
    const char *const end = parts_.input.end_of_text();
    const char *start = parts_.input.position();
    Line *line = lines_.data();
    for (; line != &lines_[count] && start < end; ++line) {
        __builtin_prefetch(start + text_asked_ahead, 0, 0);
        const std::uint64_t stops = bits_of_line(
            start, [comment](Characters text) { return bits_of(are_between(text, '\n', '\r') | (text == comment)); });
        const auto size = static_cast<std::uint8_t>(std::countr_zero(stops | std::uint64_t{1} << LineKey::longest));
        line->start = start;
        line->size = line->stop = line->key_size = size;
        start = start[size] == '\n' ? start + size + 1 : measure_unusual(*line);
        line->hash = LineKey(line->start, line->key_size).hash();
        recent.prefetch(line->hash);
    }
    for (Line &each : std::span(lines_.data(), line)) {
        each.guess = &recent.guess(each.hash);
        __builtin_prefetch(each.guess);
        __builtin_prefetch(&each.guess->text_size);
    }
    if (start > end) { // the text ends without a newline
        line[-1].size = Line::no_shortcut;
    }
    line->start = start;
    next_ = lines_.data();
    end_ = line;
}

// For a line that is long, has a comment, or ends in CR and LF. Returns where the next one starts.
[[gnu::noinline]] const char *LineShortcuts::measure_unusual(Line &line) const {
    const unsigned char comment = comment_;
    const auto find_stops = [comment](Characters text) {
        return bits_of((text == '\n') | (text == comment) | (text == 0));
    };
    const auto find_blanks = [](Characters text) { return bits_of((text == ' ') | (text == '\t') | (text == '\r')); };
    static_assert(2 * LineKey::longest <= text_padding);
    const char *second_half = line.start + LineKey::longest;
    const std::uint64_t stops = bits_of_line(line.start, find_stops) | bits_of_line(second_half, find_stops)
                                                                           << LineKey::longest;
    const std::uint64_t marks =
        ~(bits_of_line(line.start, find_blanks) | bits_of_line(second_half, find_blanks) << LineKey::longest);
    line.stop = static_cast<std::uint8_t>(std::countr_zero(stops));
    line.size = static_cast<std::uint8_t>(std::bit_width(marks & (stops - 1) & ~stops));
    const char *stop = line.start + line.stop;
    const char *newline = scan_until(stop, [](Characters text) { return (text == '\n') | (text == 0); });
    const bool may_be_line_marker = line.size == 0 && *stop == '#';
    if (stops == 0 || *newline == 0 || may_be_line_marker) {
        line.size = Line::no_shortcut;
    }
    line.key_size = std::min<std::uint8_t>(line.size, LineKey::longest);
    return newline + 1;
}

[[gnu::always_inline]] inline std::string_view LineShortcuts::begin_instruction(const Line &line,
                                                                                const RecentLine &known) {
    const std::string_view mnemonic(line.start + known.mnemonic_start, known.mnemonic_size);
    parts_.diagnostics.set_statement(mnemonic);
    parts_.dwarf.before_instruction(mnemonic);
    return mnemonic;
}

[[gnu::always_inline]] inline bool LineShortcuts::take_whole(const Line &line, const RecentLine &known) {
    const Mode &mode = parts_.target.mode();

    if (!known.is({line.start, line.key_size}, line.size, mode)) {
        return false;
    }
    if (known.actions != RecentLine::data) {
        parts_.input.resume_at(line.next());
        parts_.writer.repeat(known, mode, begin_instruction(line, known));
        return true;
    }
    if (!parts_.emitter.takes_plain_data()) {
        return false;
    }
    parts_.input.resume_at(line.next());
    append_integer(parts_.emitter.subsection().bytes, known.bytes, known.size, false);
    return true;
}

[[gnu::noinline]] bool LineShortcuts::take_label(const Line &line) {
    const char *colon = line.start + line.size - 1;
    if (!parts_.lexer.starts_name(*line.start) || end_of_name(line.start) != colon) {
        return false;
    }
    parts_.input.resume_at(line.next());
    parts_.labels.define({line.start, colon});
    parts_.instance.rethrow();
    return true;
}

[[gnu::noinline]] bool LineShortcuts::take_up_to_name(const Line &line) {
    const auto [name, addend] = find_last_name(line.start, line.size);
    if (name.empty() || !parts_.lexer.starts_name(name.front())) {
        return false;
    }
    const Mode &mode = parts_.target.mode();
    const auto before = static_cast<std::size_t>(name.data() - line.start);
    const LineKey key(line.start, before);
    const RecentLine &known = parts_.recent.guess_before_label(key.hash());
    if (!known.is(key, RecentLine::before_label + before, mode)) {
        return false;
    }

    const bool is_data = known.actions == RecentLine::data;
    const Registers &registers = parts_.target.registers;
    if (is_data
            ? !parts_.emitter.takes_plain_data()
            : registers.may_start_name(name.front()) && registers.is_name(name_key(name.data(), name.size()), name)) {
        return false;
    }
    std::optional<Value> value = parts_.parser.value_of_name(name);
    if (!value || (!is_late(*value) && (!is_data || addend != 0))) {
        return false;
    }
    value->number += addend;

    const std::string_view range(name.data(), line.start + line.size);
    parts_.input.resume_at(line.next());
    if (is_data) {
        parts_.diagnostics.set_statement({line.start + known.mnemonic_start, known.mnemonic_size});
        PlainData::emit(DataFormat{known.size}, *value, range, parts_.emitter);
    } else {
        parts_.writer.repeat(known, mode, begin_instruction(line, known), *value, range);
    }
    return true;
}

[[gnu::noinline]] bool LineShortcuts::take_recent(const Line &line, const RecentLine &known) {
    return take_whole(line, known);
}

// For a line that was not known when it was measured.
[[gnu::always_inline]] inline bool LineShortcuts::take_unforeseen(const Line &line) {
    if (line.size == 0) {
        parts_.input.resume_at(line.next());
        return true;
    }
    if (line.size == Line::no_shortcut) {
        return false;
    }
    if (line.start[line.size - 1] == ':') {
        return take_label(line);
    }
    const RecentLine &since = parts_.recent.guess(line.hash);
    return &since != line.guess ? take_recent(line, since)
                                : Lexer::is_name_character(line.start[line.size - 1]) && take_up_to_name(line);
}

void LineShortcuts::take_lines() {
    left_for_tokens_ = nullptr;
    const Input &input = parts_.input;
    if (!parts_.recent.is_enabled() || !input.has_more_in_text()) {
        return;
    }
    if (next_->start != input.position()) {
        // Where the source jumps about, as through macros, most of a long look ahead would be wasted.
        measure_lines(fewest_measured);
    }
    for (;;) {
        while (next_ != end_) {
            const Line &line = *next_++;
            if (!(line.guess->text_size == line.size && take_whole(line, *line.guess)) && !take_unforeseen(line)) {
                left_for_tokens_ = &line;
                return;
            }
        }
        if (!input.has_more_in_text()) {
            return;
        }
        measure_lines(std::min(2 * static_cast<std::size_t>(end_ - lines_.data()), most_measured));
    }
}

RecentLine *LineShortcuts::line_to_remember(const Tokens &tokens) {
    const Line *line = left_for_tokens_;
    if (line == nullptr || line->size == Line::no_shortcut || tokens.back().text != line->start + line->stop) {
        return nullptr;
    }
    // The key may lack trailing blanks, so it would not tell `.byte ' ` from a character that looks like a comment.
    if (const Token &last = tokens[tokens.size() - 2]; static_cast<unsigned char>(last.text[last.size - 1]) <= ' ') {
        return nullptr;
    }
    new_line_.key = {line->start, line->key_size};
    new_line_.actions = RecentLine::data;
    new_line_.text_size = line->size;
    new_line_.mnemonic_start = static_cast<std::uint8_t>(tokens[0].text - line->start);
    new_line_.mnemonic_size = tokens[0].size & INT8_MAX;
    return &new_line_;
}

} // namespace xasm
