#pragma once

#include "match/expansion.hpp"

#include <deque>

namespace xasm {

// Whether a statement of an expansion that starts with this token is a directive. A row of that name comes first.
inline bool is_expansion_directive(const Token &first, const Target &target) {
    return first.kind == XASM_TOKEN_NAME && first.text[0] == '.' &&
           target.mnemonics.all_readings(text_of(first)).empty();
}

// A directive of an expansion, made ready for its handler. Its tokens come from the row and from the source, and a
// handler would take the text between two of them for one range. So each operand but a string becomes one token, whose
// range is the source's mnemonic: messages then name the line, even at layout.
class ExpansionData {
public:
    // Throws Error for an operand, and TargetError for a directive that does more than store, pad or assert.
    ExpansionData(const Token *statement, const Form &form, std::string_view mnemonic, const Target &target,
                  ExpressionParser &parser);

    const Token *statement() const { return tokens_.data(); }

private:
    std::vector<Token> tokens_;
    std::deque<Value> values_;
};

} // namespace xasm
