#include "xasmls/line_index.hpp"

#include <algorithm>

namespace xasm::lsp {
namespace {

constexpr std::size_t block_size = 32;

// A character's first byte counts for all of it.
unsigned units_of(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return (code & 0xc0) == 0x80 ? 0 : code >= 0xf0 ? 2 : 1;
}

} // namespace

LineIndex::LineIndex(std::string_view text) : text_(text) {
    bool is_ascii = true;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char byte = text[offset];
        is_ascii &= static_cast<unsigned char>(byte) < 0x80;
        if (byte == '\n' || (byte == '\r' && !text.substr(offset).starts_with("\r\n"))) {
            starts_.push_back(static_cast<std::uint32_t>(offset + 1));
        }
    }
    std::uint32_t count = 0;
    for (std::size_t offset = 0; !is_ascii && offset <= text.size(); ++offset) {
        if (offset % block_size == 0) {
            units_.push_back(count);
        }
        count += offset < text.size() ? units_of(text[offset]) : 0;
    }
}

std::size_t LineIndex::units_before(std::size_t offset) const {
    if (units_.empty()) {
        return offset;
    }
    std::size_t count = units_[offset / block_size];
    for (const char byte : text_.substr(offset - offset % block_size, offset % block_size)) {
        count += units_of(byte);
    }
    return count;
}

std::size_t LineIndex::end_of(std::size_t line) const {
    const std::string_view whole = text_.substr(starts_[line], start_of_next(line) - starts_[line]);
    return starts_[line] + whole.size() - (whole.ends_with("\r\n") ? 2 : line + 1 < starts_.size() ? 1 : 0);
}

Position LineIndex::position_of(std::size_t offset) const {
    const auto line = static_cast<std::size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1);
    return {line, units_before(std::min(offset, end_of(line))) - units_before(starts_[line])};
}

std::size_t LineIndex::offset_of(Position position) const {
    if (position.line >= starts_.size()) {
        return text_.size();
    }
    std::size_t offset = starts_[position.line];
    for (std::size_t column = 0, end = end_of(position.line);
         offset < end && (column += units_of(text_[offset])) <= position.column;) {
        ++offset;
    }
    return offset;
}

} // namespace xasm::lsp
