// The few shapes of a last operand that compilers write so often that they are read without tokens.
#pragma once

#include "lex/literals.hpp"
#include "lex/names.hpp"

namespace xasm {

// `name`, `name+12` or `name-other`. What stands for a name here may still start with a digit.
struct LastOperand {
    std::string_view name; // empty where the line ends in any other way
    std::int64_t addend = 0;
    std::string_view subtracted{};
};

// For a line of up to 64 characters, which may be read past its end.
[[gnu::always_inline]] inline LastOperand find_last_operand(std::string_view line) {
    constexpr std::size_t most_digits = 4;
    std::uint64_t names = bits_of_32(line.data(), name_bits);
    if (line.size() > 32) {
        names |= bits_of_32(line.data() + 32, name_bits) << 32;
    }
    const std::uint64_t others = ~names & low_bits(line.size());
    const auto after_last = [line](std::uint64_t bits) { return line.data() + std::bit_width(bits); };
    const std::string_view last(after_last(others), line.end());
    const char sign = others == 0 || last.empty() ? '\0' : last.data()[-1];
    if (sign != '+' && sign != '-') {
        return {last};
    }
    const std::string_view first(after_last(others ^ std::bit_floor(others)), last.data() - 1);
    if (sign == '-') {
        return {first, 0, last};
    }
    std::int64_t addend = 0;
    for (const char digit : last) {
        if (digit_value(digit) >= 10 || last.front() == '0' || last.size() > most_digits) {
            return {};
        }
        addend = 10 * addend + digit_value(digit);
    }
    return {first, addend};
}

} // namespace xasm
