#include "options/option_values.hpp"

#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>
#include <vector>

namespace xasm {
namespace {

std::optional<std::uint64_t> to_number(std::string_view text) {
    int base = 10;
    if (text.size() > 1 && text.front() == '0') {
        const char letter = to_lower(text[1]);
        base = letter == 'x' ? 16 : (letter == 'b' ? 2 : 8);
        text.remove_prefix(base == 8 ? 1 : 2);
    }
    std::uint64_t number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return failure == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Error not_a(std::string_view what, std::string_view text) {
    return {{}, format_text("needs {}, not '{}'", what, text)};
}

} // namespace

std::uint64_t read_number(std::string_view text) {
    if (const auto number = to_number(text)) {
        return *number;
    }
    throw not_a("a number of up to 64 bits", text);
}

std::size_t read_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
    const std::uint64_t count = read_number(text);
    if (count < least || count > most) {
        throw Error({}, format_text("needs a number from {} to {}, not '{}'", least, most, text));
    }
    return static_cast<std::size_t>(count);
}

std::string read_name(std::string_view text) {
    if (text.empty()) {
        throw Error({}, "needs a name that is not empty");
    }
    return std::string(text);
}

unsigned read_word_size(std::string_view text, std::uint64_t widest) {
    const std::uint64_t size = read_number(text);
    if (size == 0 || size > widest) {
        throw Error({}, format_text("needs a number of bytes from 1 to {}, not '{}'", widest, text));
    }
    return static_cast<unsigned>(size);
}

std::int64_t read_signed_number(std::string_view text) {
    constexpr std::uint64_t most_negative = std::uint64_t{1} << 63;
    const bool negative = text.starts_with('-');
    const auto magnitude = to_number(text.substr(negative || text.starts_with('+') ? 1 : 0));
    if (!magnitude || (negative && *magnitude > most_negative)) {
        throw not_a("a number of up to 64 bits", text);
    }
    return static_cast<std::int64_t>(negative ? 0 - *magnitude : *magnitude);
}

std::uint64_t read_address(std::string_view text) {
    const bool has_prefix = text.starts_with("0x") || text.starts_with("0X");
    if (const auto number = to_number(std::string(has_prefix ? "" : "0x").append(text))) {
        return *number;
    }
    throw not_a("a hexadecimal address of up to 64 bits", text);
}

std::uint64_t read_size(std::string_view text) {
    constexpr std::string_view units = "kmg";
    const std::size_t unit = text.empty() ? std::string_view::npos : units.find(to_lower(text.back()));
    const std::size_t shift = unit == std::string_view::npos ? 0 : 10 * (unit + 1);
    const auto count = to_number(shift == 0 ? text : text.substr(0, text.size() - 1));
    if (!count || *count > std::uint64_t{std::numeric_limits<std::int64_t>::max()} >> shift) {
        throw not_a("a size such as 4096, 64K, 512M or 2G", text);
    }
    return *count << shift;
}

std::pair<std::string, std::string> read_pair(std::string_view text, std::string_view shape) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string_view::npos) {
        throw not_a(shape, text);
    }
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

std::size_t read_choice(std::string_view text, const std::vector<std::string_view> &choices) {
    const auto found = std::find(choices.begin(), choices.end(), text);
    if (found == choices.end()) {
        Error error = not_a(join_words(std::vector<std::string>(choices.begin(), choices.end()), "or"), text);
        throw Error({}, std::move(error.message), did_you_mean(text, choices));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace xasm
