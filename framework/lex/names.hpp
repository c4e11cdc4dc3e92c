// Names in text that may be read past its end.
#pragma once

#include "support/bytes.hpp"
#include "support/characters.hpp"

namespace xasm {

// A bit for each character that may be part of a name.
inline unsigned name_bits(Characters text) {
    return bits_of((((text | 0x20) - 'a') < 26) | ((text - '0') < 10) | (text == '_') | (text == '.') | (text == '$') |
                   (text > 0x7f));
}

inline const char *end_of_name(const char *position) {
    for (;; position += sizeof(Characters)) {
        if (const unsigned others = name_bits(load_characters(position)) ^ 0xffff; others != 0) {
            return position + std::countr_zero(others);
        }
    }
}

// As `word` would give it.
inline std::uint64_t name_key(const char *name, std::size_t size) {
    constexpr std::uint64_t each = 0x0101010101010101;
    const std::uint64_t text = load_word(name) & UINT64_MAX >> (64 - 8 * std::min<std::size_t>(size, 8));
    const std::uint64_t ascii = text & 0x7f * each;
    const std::uint64_t capitals = (ascii + (0x80 - 'A') * each) & ~(ascii + (0x7f - 'Z') * each) & ~text & 0x80 * each;
    return text | capitals >> 2;
}

} // namespace xasm
