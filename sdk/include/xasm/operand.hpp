// Tokens, values and operands: what a plugin's parsers and classes work with.
#pragma once

#include <xasm/plugin.h>

#include <cstdint>
#include <cstring>
#include <exception>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace xasm {

using Token = xasm_token;
using Value = xasm_value;
using Register = xasm_register;
using Symbol = xasm_symbol;
using Operand = xasm_operand;

constexpr std::string_view view(xasm_string text) { return {text.data, text.size}; }
constexpr xasm_string abi_string(std::string_view text) { return {text.data(), text.size()}; }

// The text of a token or an operand, which is also its source range.
constexpr std::string_view text_of(const Token &token) { return {token.text, token.size}; }
constexpr std::string_view text_of(const Operand &operand) { return {operand.text, operand.size}; }

constexpr Value constant(std::int64_t number) { return {number, 0, 0, 0}; }
constexpr Value address_of(Symbol symbol) { return {0, symbol, 0, 0}; }
constexpr bool is_late(const Value &value) { return value.term != 0; }
constexpr bool is_relocated(const Value &value) { return (value.flags & XASM_VALUE_RELOCATED) != 0; }

// True of `-0` too.
constexpr bool is_negative(const Value &value) {
    return value.number < 0 || (value.number == 0 && (value.flags & XASM_VALUE_NEGATIVE) != 0);
}

// Whether the value is in the range and a multiple of `step`. A late one may yet be.
constexpr bool may_fit(const Value &value, std::int64_t low, std::int64_t high, std::int64_t step = 1) {
    return is_late(value) || (value.number >= low && value.number <= high && value.number % step == 0);
}

constexpr char to_lower(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

// The key of a name token, for `switch (cursor.word()) { case word("lsl"): ... }`.
constexpr std::uint64_t word(std::string_view name) {
    std::uint64_t key = 0;
    for (std::size_t index = 0; index < name.size() && index < sizeof key; ++index) {
        key |= std::uint64_t{static_cast<unsigned char>(to_lower(name[index]))} << (8 * index);
    }
    return key;
}

constexpr bool equal_ignoring_case(std::string_view left, std::string_view right) {
    if (left.size() != right.size()) {
        return false;
    }
    for (std::size_t index = 0; index < left.size(); ++index) {
        if (to_lower(left[index]) != to_lower(right[index])) {
            return false;
        }
    }
    return true;
}

constexpr bool starts_with_ignoring_case(std::string_view text, std::string_view prefix) {
    return equal_ignoring_case(text.substr(0, prefix.size()), prefix);
}

// An operand's payload is a small structure of the plugin's choosing.
template <class Payload>
concept FitsOperand = std::is_trivially_copyable_v<Payload> && sizeof(Payload) <= sizeof(Operand::payload);

template <FitsOperand Payload> void set_payload(Operand &operand, std::uint32_t kind, const Payload &payload) {
    operand.kind = kind;
    std::memcpy(operand.payload, &payload, sizeof payload);
}

template <FitsOperand Payload> Payload payload_of(const Operand &operand) {
    Payload payload;
    std::memcpy(static_cast<void *>(&payload), operand.payload, sizeof payload);
    return payload;
}

// The answer of a parser or a class. It is true for a match.
struct [[nodiscard]] Verdict {
    xasm_verdict answer = XASM_NO;
    xasm_problem problem{};

    constexpr explicit operator bool() const { return answer == XASM_MATCH; }
    constexpr bool is_near_miss() const { return answer == XASM_NEAR_MISS; }
};

inline constexpr Verdict match{XASM_MATCH};
inline constexpr Verdict no_match{XASM_NO};

// The message must be a literal. Without one, the error gives the class's description alone.
constexpr Verdict near_miss(std::string_view message = {}, std::string_view range = {}) {
    return {XASM_NEAR_MISS, {abi_string(range), abi_string(message)}};
}

constexpr Verdict match_if(bool fits) { return fits ? match : near_miss(); }

// A mistake in the source. Thrown by a parser or a class it is a near miss, and a slow one; thrown
// anywhere else it is reported. An empty range stands for the current statement.
class Error : public std::exception {
public:
    Error(std::string_view where, std::string what, std::string advice = {})
        : range(where), message(std::move(what)), note(std::move(advice)) {}

    const char *what() const noexcept override { return message.c_str(); }

    std::string_view range;
    std::string message;
    std::string note;
};

// A place among a statement's tokens. Copy it to look ahead, and assign it to go back.
class Cursor {
public:
    explicit Cursor(const Token *token) : at_(token) {}

    const Token &peek() const { return *at_; }
    std::string_view text() const { return text_of(*at_); }
    bool at_end() const { return at_->kind == XASM_TOKEN_END; }
    bool is_name() const { return at_->kind == XASM_TOKEN_NAME; }
    bool is(char punctuation) const {
        return at_->kind == XASM_TOKEN_PUNCTUATION && at_->key == static_cast<unsigned char>(punctuation);
    }
    bool is(std::string_view name) const { return is_name() && equal_ignoring_case(text(), name); }

    // The key of a name of up to eight characters; else zero.
    std::uint64_t word() const { return is_name() && at_->size <= sizeof at_->key ? at_->key : 0; }

    // Never moves past the end.
    const Token &next() { return at_end() ? *at_ : *at_++; }

    template <class Expected> bool accept(Expected expected) {
        const bool found = is(expected);
        at_ += found ? 1 : 0;
        return found;
    }

    void expect(char punctuation) {
        if (!accept(punctuation)) {
            throw Error(text(), std::string("expected '") + punctuation + "'");
        }
    }

    std::string_view expect_name() {
        if (!is_name()) {
            throw Error(text(), "expected a name");
        }
        return text_of(next());
    }

    // The text up to the next blank, comma or end, for names such as `cortex-m4+nofp`.
    std::string_view unbroken_text() {
        const Cursor start = *this;
        while (!at_end() && !is(',') && (at_ == start.at_ || at_->after_blank == 0)) {
            ++at_;
        }
        return since(start);
    }

    void skip_rest() {
        while (!at_end()) {
            ++at_;
        }
    }

    // The source range of the tokens passed since `start`.
    std::string_view since(Cursor start) const {
        const char *end = at_ == start.at_ ? at_->text : at_[-1].text + at_[-1].size;
        return end < start.at_->text ? start.text() : std::string_view(start.at_->text, end);
    }

    // For the ABI's functions, which move it.
    const Token **abi() { return &at_; }

private:
    const Token *at_;
};

} // namespace xasm
