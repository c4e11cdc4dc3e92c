#pragma once

#include "expand/input.hpp"
#include "expr/expression_parser.hpp"
#include "lex/statement_table.hpp"

namespace xasm {

// `.if` in all its forms, and `.exitm`, which closes the conditionals of the macro it leaves. The handlers skip false
// branches themselves, so the main loop never sees those.
class Conditionals {
public:
    Conditionals(StatementTable &table, Input &input, Sources &sources, ExpressionParser &parser,
                 Diagnostics &diagnostics);

    // Reports the conditionals that are still open.
    void finish() { close_unfinished(0); }

private:
    enum class Test : std::uint8_t { zero, negative, positive, defined, blank, same_text, same_string };

    struct Form {
        std::string_view name;
        Test test;
        bool wanted;
    };

    struct Open {
        std::string_view range;
        unsigned expansion_depth;
        bool skips_rest = false; // a branch has been taken, or a condition was wrong: all further ones are skipped
        bool has_else = false;
    };

    static bool is_opening(const Token &token);
    bool holds(Test test, Cursor &cursor);
    bool takes_branch(Test test, bool wanted, Cursor &cursor);
    void open(const Form &form, Cursor &cursor);
    void end_branch(Cursor &cursor, bool is_else);
    void note_branch(std::string_view directive, bool is_else);
    void require_open(std::string_view directive) const;
    void skip();
    void leave_expansion(Cursor &cursor);
    void close_unfinished(unsigned expansion_depth);

    static const std::array<Form, 16> forms;

    Input &input_;
    Sources &sources_;
    ExpressionParser &parser_;
    Diagnostics &diagnostics_;
    std::vector<Open> open_;
    Tokens skipped_;
    std::string left_text_;
    std::string right_text_;
};

} // namespace xasm
