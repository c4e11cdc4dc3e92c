#pragma once

#include "match/matcher.hpp"
#include "support/small_vector.hpp"

#include <deque>

namespace xasm {

// The statements that a row with `->` stands for. An expression becomes one token that holds its
// value, so that `.` or `a + b` means in each of them what it meant in the source.
class Expansion {
public:
    // An instruction or a directive, or else a label that is to be placed.
    struct Statement {
        std::uint32_t first_token;
        Symbol label;
    };

    // A `{(formula)}` that reads a late operand. The statements have the symbol in its place.
    struct LateNumber {
        const Formula *formula;
        Symbol symbol;
        std::string_view range;
    };

    // Each use gets new symbols for its labels and late numbers. Without `symbols`, either is an Error.
    Expansion(const Match &match, const Mode &mode, std::string_view mnemonic, Symbols *symbols = nullptr);

    // Each instruction or directive closes with an end token.
    const std::vector<Token> &tokens() const { return tokens_; }
    std::span<const Statement> statements() const { return {statements_.data(), statements_.size()}; }
    const std::vector<LateNumber> &late_numbers() const { return late_numbers_; }

private:
    void add_value(Value value, std::string_view range);

    std::vector<Token> tokens_;
    SmallVector<Statement, 8> statements_;
    std::vector<LateNumber> late_numbers_;
    std::deque<Value> values_;
};

// A token that the expression parser reads as that value, which must outlive it.
Token value_token(const Value &value, std::string_view range);

// For an operand that is late, where the row must know it.
Error needs_known_number(std::string_view range, std::string_view mnemonic);

} // namespace xasm
