// A parser for an operand that is a floating-point number:
//
//     plugin.parser("double_literal", xasm::parse_float_literal<Cpu, double>, xasm::print_float_literal);
//
// The operand's value is the number's bits, which a class of the rows can test, and a literal pool can store. Its
// payload is the number, as a double.
#pragma once

#include <xasm/host.hpp>

#include <bit>
#include <cmath>
#include <cstdio>

namespace xasm {

// `Float` is float or double. The instance has a member `host`.
template <class Instance, class Float>
Verdict parse_float_literal(const Instance &instance, Cursor &cursor, Operand &operand) {
    using Bits = std::conditional_t<sizeof(Float) == sizeof(std::uint32_t), std::uint32_t, std::uint64_t>;
    const Cursor start = cursor;
    double written = 0;
    if (const Verdict verdict = instance.host.parse(cursor, written); !verdict) {
        return verdict;
    }
    const auto number = static_cast<Float>(written);
    if (std::isinf(number) && !std::isinf(written)) {
        return near_miss("this is too large for a single-precision number", cursor.since(start));
    }
    operand.value = constant(static_cast<std::int64_t>(std::bit_cast<Bits>(number)));
    set_payload(operand, XASM_OPERAND_IMMEDIATE, static_cast<double>(number));
    return match;
}

inline std::string print_float_literal(const Operand &operand) {
    std::array<char, sizeof "-1.2345678901234567e+308"> digits{};
    const int size = std::snprintf(digits.data(), digits.size(), "%.17g", payload_of<double>(operand));
    return "float " + std::string(digits.data(), static_cast<std::size_t>(size));
}

} // namespace xasm
