#include "lex/literals.hpp"

#include "lex/lexer.hpp"
#include "lex/quoting.hpp"
#include "support/decimal.hpp"
#include "support/text.hpp"

namespace xasm {

std::optional<WideInteger> read_integer(std::string_view text) {
    text = text.substr(0, text.find_last_not_of("uUlL") + 1);
    unsigned base = 10;
    if (text.size() > 1 && text[0] == '0') {
        const char marker = to_lower(text[1]);
        base = marker == 'x' ? 16 : marker == 'b' ? 2 : 8;
        text.remove_prefix(base == 8 ? 1 : 2);
    }
    WideInteger number = 0;
    for (const char digit : text) {
        if (digit_value(digit) >= base || !number.append_digit(base, digit_value(digit))) {
            return std::nullopt;
        }
    }
    return text.empty() ? std::nullopt : std::optional(number);
}

char take_character(std::string_view &text) {
    const auto take = [&text] {
        const char first = text.front();
        text.remove_prefix(1);
        return first;
    };
    const auto take_digits = [&](unsigned base, std::size_t most) {
        unsigned code = 0;
        for (; most > 0 && !text.empty() && digit_value(text.front()) < base; --most) {
            code = code * base + digit_value(take());
        }
        return static_cast<char>(code);
    };
    if (const char first = take(); first != '\\' || text.empty()) {
        return first;
    }
    if (digit_value(text.front()) < 8) {
        return take_digits(8, 3);
    }
    if (text.starts_with("\r\n")) {
        take();
    }
    constexpr std::string_view letters = "bfnrtv";
    constexpr std::string_view meanings = "\b\f\n\r\t\v";
    const char escaped = take();
    if (to_lower(escaped) == 'x') {
        return take_digits(16, text.size());
    }
    const std::size_t index = letters.find(escaped);
    return index == std::string_view::npos ? escaped : meanings[index];
}

void decode_string(const Token &token, std::string &out) {
    if (Quoting::is_carried_by(token)) [[unlikely]] {
        Quoting(token).decode(token, out);
        return;
    }
    std::string_view text(token.text + 1, token.size - 2);
    const std::size_t start = out.size();
    out.resize(start + text.size());
    char *next = &out[start];
    while (!text.empty()) {
        if (text.front() != '\\') {
            *next++ = text.front();
            text.remove_prefix(1);
        } else if (text.size() > 3 && (digit_value(text[1]) | digit_value(text[2]) | digit_value(text[3])) <
                                          8) { // as compilers write bytes
            *next++ = static_cast<char>(digit_value(text[1]) << 6 | digit_value(text[2]) << 3 | digit_value(text[3]));
            text.remove_prefix(4);
        } else {
            *next++ = take_character(text);
        }
    }
    out.resize(static_cast<std::size_t>(next - out.data()));
}

std::string expect_string(Cursor &cursor) {
    if (cursor.peek().kind != XASM_TOKEN_STRING) {
        throw unexpected_token(cursor.peek(), "a string in quotes");
    }
    std::string text;
    decode_string(cursor.next(), text);
    return text;
}

template <class Float> std::optional<Float> read_float(Cursor &cursor) {
    Cursor after = cursor;
    bool negative = after.accept('-');
    if (!negative) {
        after.accept('+');
    }
    // The lexer may have cut `1.5e-3` anywhere, so take all the text up to the next blank or comma.
    std::string_view text = Cursor(after).unbroken_text();
    if (text.size() > 2 && text[0] == '0' && std::string_view("fFdDeErRsS").find(text[1]) != std::string_view::npos) {
        text.remove_prefix(2);
        negative ^= text.front() == '-';
        text.remove_prefix(text.front() == '-' || text.front() == '+' ? 1 : 0);
    }
    const bool is_hexadecimal = text.size() > 2 && to_lower(text[1]) == 'x';
    const auto [number, size, fits] = is_hexadecimal ? read_hexadecimal<Float>(text) : read_decimal<Float>(text);
    const char *end = text.data() + size;
    if (size == 0) {
        return std::nullopt;
    }
    while (!after.at_end() && after.peek().text < end) {
        if (const Token &token = after.next(); token.text + token.size > end) {
            return std::nullopt;
        }
    }
    if (!fits) {
        throw Error(after.since(cursor), format_text("this number does not fit a {}-bit float", 8 * sizeof number));
    }
    cursor = after;
    return negative ? -number : number;
}

template std::optional<float> read_float(Cursor &);
template std::optional<double> read_float(Cursor &);

Error unexpected_token(const Token &token, std::string_view expectation) {
    constexpr std::size_t longest_shown = 40;
    const std::string_view text = text_of(token);
    const std::string_view shown = text.substr(0, longest_shown);
    switch (special_kind_of(token)) {
    case SpecialToken::unterminated_string:
        return {text, "this string has no closing quote"};
    case SpecialToken::unterminated_comment:
        return {text, "this comment has no closing '*/'"};
    case SpecialToken::big_number:
        return {text, "this number does not fit 64 bits"};
    case SpecialToken::malformed_number:
        return {text, format_text("expected {}, but '{}' is not a valid integer", expectation, shown)};
    default:
        if (text == "$") {
            return {text, format_text("expected {}, found '$'", expectation), "the current address is '.'"};
        }
        return {text, token.kind == XASM_TOKEN_END ? format_text("expected {}", expectation)
                                                   : format_text("expected {}, found '{}'", expectation, shown)};
    }
}

} // namespace xasm
