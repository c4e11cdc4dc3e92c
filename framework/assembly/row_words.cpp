#include "assembly/row_words.hpp"

namespace xasm {

// A statement that fails has no row, so all of its names stay counted.
void RowWords::before_statement(const Token *statement) {
    for (const Token *token = statement; token->kind != XASM_TOKEN_END; ++token) {
        if (token->kind == XASM_TOKEN_NAME) {
            ++other_uses_[text_of(*token)];
        }
    }
}

void RowWords::after_statement(const Token *statement, const StatementRecord &record) {
    for (const Token *token = statement; record.form != nullptr && token->kind != XASM_TOKEN_END; ++token) {
        const auto may_use_as_symbol = [token](const OperandRecord &operand) {
            const bool holds =
                token->text >= operand.range.data() && token->text < operand.range.data() + operand.range.size();
            return holds && (operand.late || operand.range.size() != token->size);
        };
        if (token->kind == XASM_TOKEN_NAME && std::ranges::none_of(record.operands, may_use_as_symbol)) {
            --other_uses_[text_of(*token)];
        }
    }
    if (records_ != nullptr) {
        records_->push_back(record);
    }
}

bool RowWords::is_only_a_word(std::string_view name) const {
    const auto found = other_uses_.find(name);
    return found != other_uses_.end() && found->second == 0;
}

} // namespace xasm
