#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace xasm::lsp {

// Both count from 0. A column counts the units of UTF-16, so that a character beyond U+FFFF takes two.
struct Position {
    std::size_t line;
    std::size_t column;
};

// Turns offsets in a UTF-8 text into the protocol's positions, and back. There a line ends in LF, CRLF or CR.
class LineIndex {
public:
    // The text must outlive it.
    explicit LineIndex(std::string_view text);

    Position position_of(std::size_t offset) const;
    // A column past its line's end means that end.
    std::size_t offset_of(Position position) const;

    // Where the line after this one starts, and where this one ends without its line break.
    std::size_t start_of_next(std::size_t line) const {
        return line + 1 < starts_.size() ? starts_[line + 1] : text_.size();
    }
    std::size_t end_of(std::size_t line) const;

private:
    std::size_t units_before(std::size_t offset) const;

    std::string_view text_;
    std::vector<std::uint32_t> starts_{0};
    std::vector<std::uint32_t>
        units_; // before each block of the text, so that a long line costs no more. Empty for ASCII
};

} // namespace xasm::lsp
