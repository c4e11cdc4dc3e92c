// Tells the words of instructions from the names of symbols.
//
// In `jump nc, done` a row that is tried and refused may read `nc` as a symbol, which then looks as if it were used and
// not defined. Nothing comes of that, unless somebody is asked to supply each such symbol. So this counts how often
// each name is written other than as a register, a keyword or a literal word of the row that was chosen.
#pragma once

#include "statements/statement_recorder.hpp"

#include <unordered_map>

namespace xasm {

class RowWords final : public StatementWatcher {
public:
    // The records go on to that list, unless it is null.
    explicit RowWords(std::vector<StatementRecord> *records) : records_(records) {}

    void before_statement(const Token *statement) override;
    void after_statement(const Token *statement, const StatementRecord &record) override;

    bool is_only_a_word(std::string_view name) const;

private:
    std::vector<StatementRecord> *records_;
    std::unordered_map<std::string_view, std::size_t> other_uses_;
};

} // namespace xasm
