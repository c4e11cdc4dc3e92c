#include "support/decimal.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <string>

namespace xasm {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

// These remove what they find from the front of the text.

bool take_word(std::string_view &text, std::string_view word) {
    const bool is_there = equal_ignoring_case(text.substr(0, word.size()), word);
    text.remove_prefix(is_there ? word.size() : 0);
    return is_there;
}

std::string_view take_any_of(std::string_view &text, std::string_view characters) {
    const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

// Zero where there is none. A letter without digits is no part of the number.
std::int64_t take_exponent(std::string_view &text, std::string_view letter) {
    constexpr std::int64_t beyond_any_text = std::int64_t{1} << 48;
    std::string_view rest = text;
    if (!take_word(rest, letter)) {
        return 0;
    }
    const bool is_negative = !take_word(rest, "+") && take_word(rest, "-");
    std::int64_t exponent = 0;
    for (const char digit : take_any_of(rest, decimal_digits)) {
        exponent = std::min(exponent * 10 + (digit - '0'), beyond_any_text);
        text = rest;
    }
    return is_negative ? -exponent : exponent;
}

// As in `nan(quiet)`. It has no effect on the number.
void take_nan_payload(std::string_view &text) {
    if (std::string_view rest = text; take_word(rest, "(")) {
        take_any_of(rest, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz");
        text = take_word(rest, ")") ? rest : text;
    }
}

template <class Float> Float convert(const std::string &text) {
    if constexpr (std::is_same_v<Float, float>) {
        return std::strtof(text.c_str(), nullptr);
    } else {
        return std::strtod(text.c_str(), nullptr);
    }
}

} // namespace

template <class Float> Decimal<Float> read_decimal(std::string_view text) {
    constexpr Float infinity = std::numeric_limits<Float>::infinity();
    std::string_view rest = text;
    const bool is_negative = take_word(rest, "-");
    Float number = 0;
    bool fits = true;
    if (take_word(rest, "infinity") || take_word(rest, "inf")) {
        number = infinity;
    } else if (take_word(rest, "nan")) {
        number = std::numeric_limits<Float>::quiet_NaN();
        take_nan_payload(rest);
    } else {
        const std::string_view whole = take_any_of(rest, decimal_digits);
        const std::string_view fraction = take_word(rest, ".") ? take_any_of(rest, decimal_digits) : "";
        const std::string digits = std::string(whole).append(fraction);
        if (digits.empty()) {
            return {};
        }
        // The C library's decimal point depends on the locale, so it gets none: 1.5e3 is passed as 15e2.
        const std::int64_t exponent = take_exponent(rest, "e") - static_cast<std::int64_t>(fraction.size());
        number = convert<Float>(digits + 'e' + std::to_string(exponent));
        fits = number != infinity && (number != 0 || digits.find_first_not_of('0') == std::string::npos);
    }
    return {is_negative ? -number : number, text.size() - rest.size(), fits};
}

template <class Float> Decimal<Float> read_hexadecimal(std::string_view text) {
    constexpr std::string_view hexadecimal_digits = "0123456789abcdefABCDEF";
    std::string_view rest = text;
    if (!take_word(rest, "0x")) {
        return {};
    }
    const std::string_view whole = take_any_of(rest, hexadecimal_digits);
    const std::string_view fraction = take_word(rest, ".") ? take_any_of(rest, hexadecimal_digits) : "";
    const std::string digits = std::string(whole).append(fraction);
    const std::size_t before_exponent = rest.size();
    const std::int64_t exponent = take_exponent(rest, "p") - 4 * static_cast<std::int64_t>(fraction.size());
    if (digits.empty() || rest.size() == before_exponent) {
        return {};
    }
    const auto number = convert<Float>("0x" + digits + 'p' + std::to_string(exponent));
    const bool is_lost = number == 0 && digits.find_first_not_of('0') != std::string::npos;
    return {number, text.size() - rest.size(), number != std::numeric_limits<Float>::infinity() && !is_lost};
}

template Decimal<float> read_hexadecimal(std::string_view);
template Decimal<double> read_hexadecimal(std::string_view);
template Decimal<float> read_decimal(std::string_view);
template Decimal<double> read_decimal(std::string_view);

} // namespace xasm
