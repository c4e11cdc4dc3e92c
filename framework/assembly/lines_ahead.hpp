#pragma once

#include "expand/input.hpp"
#include "match/recent_lines.hpp"

namespace xasm {

// A line of the source, as far as it can be known without tokens.
struct MeasuredLine {
    static constexpr std::uint8_t no_shortcut = UINT8_MAX;

    const char *next() const { return this[1].start; }

    LineKey key;
    const char *start;
    const RecentLine *guess; // the one that it may be equal to
    std::uint32_t hash;
    std::uint8_t size; // up to the stop, but for the blanks before a comment; or `no_shortcut`
    std::uint8_t stop; // its newline or its comment
};

// Measures lines ahead of their turn, and asks at once for the memory that they will need: else most of the time
// would go to waiting for it.
class LinesAhead {
public:
    LinesAhead(const Syntax &syntax, const Input &input, const RecentLines &recent);

    // Starts anew, unless the input is where the last line ended. It must have more in its current text.
    void catch_up() {
        if (next_->start != input_.position()) {
            measure(fewest); // where the source jumps about, as through macros, most of a long look would be wasted
        }
    }

    // Null at the end of the current text. The input must have moved past the line before.
    const MeasuredLine *next() {
        if (next_ == end_) [[unlikely]] {
            if (!input_.has_more_in_text()) {
                return nullptr;
            }
            measure(std::min(2 * last_wanted_, most));
        }
        return next_++;
    }

private:
    static constexpr std::size_t fewest = 2;
    static constexpr std::size_t most = 64;

    void measure(std::size_t wanted);
    void measure_unusual(MeasuredLine &line, std::size_t stop) const;

    const Input &input_;
    const RecentLines &recent_;
    unsigned char comment_ = '\n';               // that starts one wherever it stands
    std::array<MeasuredLine, most + 1> lines_{}; // after the last, one that has only its start
    const MeasuredLine *next_ = lines_.data();
    const MeasuredLine *end_ = lines_.data();
    std::size_t last_wanted_ = fewest;
};

} // namespace xasm
