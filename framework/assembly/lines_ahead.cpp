#include "assembly/lines_ahead.hpp"

namespace xasm {

LinesAhead::LinesAhead(const Syntax &syntax, const Input &input, const RecentLines &recent)
    : input_(input), recent_(recent) {
    for (const std::string &comment : syntax.comments) {
        comment_ = comment.size() == 1 && !Lexer::is_name_character(comment[0]) ? static_cast<unsigned char>(comment[0])
                                                                                : comment_;
    }
}

// The length of a line is the least predictable thing about it, so nothing branches on that.
void LinesAhead::measure(std::size_t count) {
    constexpr std::size_t text_asked_ahead = 1024;
    const unsigned char comment = comment_;
    const RecentLines &recent = recent_;
    const char *const end = input_.end_of_text();
    const char *start = input_.position();
    MeasuredLine *line = lines_.data();
    for (; line != &lines_[count] && start < end; ++line) {
        prefetch(start, text_asked_ahead);
        const std::uint64_t stops = bits_of_32(
            start, [comment](Characters text) { return bits_of(are_between(text, '\n', '\r') | (text == comment)); });
        const auto size = static_cast<std::uint8_t>(std::countr_zero(stops | std::uint64_t{1} << LineKey::longest));
        line->start = start;
        if (start[size] == '\n') [[likely]] {
            line->size = line->stop = size;
            line->key = {start, size};
            start += size + 1;
        } else {
            start = measure_unusual(*line);
        }
        line->hash = line->key.hash();
        recent.prepare_guess(line->hash);
    }
    for (MeasuredLine &each : std::span(lines_.data(), line)) {
        each.guess = &recent.guess(each.hash);
        prefetch(each.guess);
        prefetch(&each.guess->text_size);
    }
    if (start > end) { // the text ends without a newline
        line[-1].size = MeasuredLine::no_shortcut;
    }
    line->start = start;
    next_ = lines_.data();
    end_ = line;
}

// For a line that is long, has a comment, or ends in CR and LF. Returns where the next one starts.
[[gnu::noinline]] const char *LinesAhead::measure_unusual(MeasuredLine &line) const {
    const unsigned char comment = comment_;
    const auto find_stops = [comment](Characters text) {
        return bits_of((text == '\n') | (text == comment) | (text == 0));
    };
    const auto find_blanks = [](Characters text) { return bits_of((text == ' ') | (text == '\t') | (text == '\r')); };
    static_assert(text_padding >= 64);
    const auto bits_of_64 = [&line](auto test) {
        return bits_of_32(line.start, test) | bits_of_32(line.start + 32, test) << 32;
    };
    const std::uint64_t stops = bits_of_64(find_stops);
    const std::uint64_t marks = ~bits_of_64(find_blanks);
    line.stop = static_cast<std::uint8_t>(std::countr_zero(stops));
    line.size = static_cast<std::uint8_t>(std::bit_width(marks & (stops - 1) & ~stops));
    const char *stop = line.start + line.stop;
    const char *newline = scan_until(stop, [](Characters text) { return (text == '\n') | (text == 0); });
    const bool may_be_line_marker = line.size == 0 && *stop == '#';
    if (stops == 0 || *newline == 0 || may_be_line_marker) {
        line.size = MeasuredLine::no_shortcut;
    }
    line.key = {line.start, std::min<std::size_t>(line.size, LineKey::longest)};
    return newline + 1;
}

} // namespace xasm
