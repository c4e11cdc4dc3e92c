#pragma once

#include "expand/arguments.hpp"
#include "expand/expander.hpp"
#include "lex/statement_table.hpp"

namespace xasm {

// `.macro` and its relatives. Each macro becomes an entry of the statement table.
class Macros {
public:
    Macros(StatementTable &table, Expander &expander, Input &input, ExpressionParser &parser, Diagnostics &diagnostics);

    struct Parameter {
        std::string default_text;
        bool required = false;
    };

    struct Macro {
        std::string_view name; // in its definition
        std::vector<std::string_view> names;
        std::vector<Parameter> parameters;
        bool takes_rest = false; // the last parameter is `:vararg`
        bool is_broken = false;  // the `.macro` line had an error; calls are ignored, to avoid more
        Body body;
        std::array<std::optional<Template>, 2> cut_bodies; // without and with `.altmacro`; made at the first call
        std::uint64_t calls = 0;
        StatementHandler hidden_directive; // of the same name, which `.purgem` brings back
    };

    // One that has been purged is null.
    const WordMap<std::unique_ptr<Macro>> &all() const { return macros_; }

private:
    // Where an argument is in `argument_text_`.
    struct Argument {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    ArgumentReader::Style argument_style() const {
        return {.alternate = expander_.alternate, .verbatim = input_.macro_style() != nullptr};
    }

    void define_macro(Cursor &cursor);
    void read_parameters(Cursor &cursor, Macro &macro) const;
    void purge(Cursor &cursor);
    Template cut(Macro &macro) const;
    void call(Macro &macro, Cursor &cursor);
    bool read_arguments(const Macro &macro, Cursor &cursor, ArgumentReader::Style style);
    static std::size_t find_keyword(const Macro &macro, std::string_view keyword);

    StatementTable &table_;
    Expander &expander_;
    Input &input_;
    ExpressionParser &parser_;
    Diagnostics &diagnostics_;
    WordMap<std::unique_ptr<Macro>> macros_;

    // For one call; kept so that calls allocate nothing.
    std::string argument_text_;
    std::vector<Argument> arguments_;
    std::vector<std::string_view> values_;
};

} // namespace xasm
