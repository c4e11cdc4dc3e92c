#pragma once

#include <cstddef>
#include <string_view>

namespace xasm {

template <class Float> struct Decimal {
    Float number = 0;
    std::size_t size = 0; // of the text that it took; zero where the text starts with no number
    bool fits = true;     // false where it would round to infinity, or from nonzero to zero
};

// Reads a float or a double from the start of the text, rounded once and in any locale. It takes what std::from_chars
// takes, which many C++ libraries still lack for these types: `-1.5e3`, `.5`, `inf`, `infinity` and `nan`.
template <class Float> Decimal<Float> read_decimal(std::string_view text);

// The same for C's hexadecimal floats, without a sign: `0x1.4p-2`. The exponent is what tells one from an integer.
template <class Float> Decimal<Float> read_hexadecimal(std::string_view text);

} // namespace xasm
