// Looks at sixteen characters at a time, in the machine's vector registers.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace xasm {

using Characters = unsigned char __attribute__((vector_size(16)));

using Verdicts = signed char __attribute__((vector_size(16))); // of a comparison: all ones where it holds
using Words = std::uint64_t __attribute__((vector_size(16)));

inline Characters load_characters(const char *text) {
    Characters characters;
    std::memcpy(&characters, text, sizeof characters);
    return characters;
}

// A mask for the first so many of 32 characters: its front, or with `from`, its back.
inline Characters first_ones(std::size_t count, std::size_t from = 0) {
    static constexpr auto masks = [] {
        std::array<char, 4 * sizeof(Characters)> ones_then_zeros{};
        std::fill_n(ones_then_zeros.begin(), 2 * sizeof(Characters), -1);
        return ones_then_zeros;
    }();
    return load_characters(&masks[2 * sizeof(Characters) - count + from]);
}

// With one comparison, which the machine has only for signed numbers.
inline Verdicts are_between(Characters text, unsigned char low, unsigned char high) {
    return reinterpret_cast<Verdicts>(text + static_cast<unsigned char>(INT8_MAX - high)) >
           static_cast<signed char>(INT8_MAX - 1 - (high - low));
}

inline Characters in_lower_case(Characters text) {
    return text | (reinterpret_cast<Characters>(are_between(text, 'A', 'Z')) & 0x20);
}

// A bit for each character of which a comparison holds, the first character lowest.
template <class Comparison> unsigned bits_of(Comparison result) {
#ifdef __SSE2__
    using Bytes = char __attribute__((vector_size(16)));
    return static_cast<unsigned>(__builtin_ia32_pmovmskb128(reinterpret_cast<Bytes>(result)));
#else
    std::array<std::uint64_t, 2> halves{};
    std::memcpy(halves.data(), &result, sizeof result);
    const auto gather = [](std::uint64_t half) { return (half & 0x8040201008040201) * 0x0101010101010101 >> 56; };
    return static_cast<unsigned>(gather(halves[0]) | gather(halves[1]) << 8);
#endif
}

// The same for 32 characters, where `test` gives the bits of sixteen.
template <class Test> std::uint64_t bits_of_32(const char *start, Test test) {
    return test(load_characters(start)) | std::uint64_t{test(load_characters(start + sizeof(Characters)))}
                                              << sizeof(Characters);
}

// The first character of which `stops` holds. There must be one.
template <class Stops> const char *scan_until(const char *position, Stops stops) {
    for (;; position += sizeof(Characters)) {
        if (const unsigned found = bits_of(stops(load_characters(position))); found != 0) {
            return position + std::countr_zero(found);
        }
    }
}

} // namespace xasm
