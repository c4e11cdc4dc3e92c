// The statement loop of a target with a dialect (lex/dialect.hpp). It takes from each statement what GNU as would not
// understand, and hands the rest to the ordinary StatementReader. With the settings of the examples:
//
//     count equ 3       matches the pattern `{name} equ {value}`, and so runs `.equate count, 3`
//     wait  dex         `wait` is no mnemonic, directive or macro, so it is a label; the reader gets `dex`
//     -     bne -       the first `-` becomes a numeric label, and the second a use of it
//           bsf LED     after `#define LED PORTB,3`, the reader gets `bsf PORTB,3`
//
// spelled_directives.hpp runs the patterns, and dialect_directives.hpp has `.equate` and the other directives that only
// dialects have. anonymous_labels.hpp and text_definitions.hpp do the last two.
#pragma once

#include "dialect/anonymous_labels.hpp"
#include "dialect/dialect_directives.hpp"
#include "dialect/spelled_directives.hpp"

#include <list>

namespace xasm {

class DialectStatements {
public:
    // Adds the dialect's directives to the table, which must have all others, and defines its symbols.
    DialectStatements(TargetState &state, Object &object, const Emitter &emitter, ExpressionParser &parser,
                      Definitions &definitions, Input &input, StatementTable &table, Labels &labels,
                      StatementReader &reader, Sources &sources, Diagnostics &diagnostics, const Limits &limits);
    DialectStatements(const DialectStatements &) = delete;
    DialectStatements &operator=(const DialectStatements &) = delete;

    // In the place of StatementReader::read.
    void read(std::string_view text);

    const TextDefinitions &texts() const { return texts_; }

private:
    void run_statement();
    std::string_view directive_in_statement() const;
    const Dialect::Directive *find_headless(const Token *statement) const;
    bool is_operation(const Token *word) const;
    bool starts_instruction(const Token *name) const;
    bool has_bare_label(const Token *statement) const;
    void refuse_unused_labels();
    void define_label(const Token &name);
    std::optional<Token> macro_after_prefix(const Token *word) const;
    void run_body(Token *statement);
    void apply_shadows(Token *statement);
    void check_shadows();
    Symbol find_here(Dialect::Here::Place place);
    void place_end_labels();

    TargetState &state_;
    const Dialect &dialect_;
    Object &object_;
    const Emitter &emitter_;
    ExpressionParser &parser_;
    StatementTable &table_;
    Labels &labels_;
    StatementReader &reader_;
    Diagnostics &diagnostics_;

    GeneratedText generated_;
    TextDefinitions texts_;
    DialectDirectives directives_;
    SpelledDirectives spelled_;
    AnonymousLabels anonymous_;
    std::size_t first_macro_ = 0; // in the table

    // Of the current statement.
    Tokens tokens_;
    std::optional<Place> start_;
    bool is_instruction_ = false;
    std::vector<Symbol> end_labels_; // for `here ... next`
    std::list<Value> values_;        // that tokens point to

    std::vector<std::pair<Symbol, std::string_view>> doubtful_labels_; // each with its statement
    std::vector<std::string_view> unshadowed_uses_; // the first use of each word that a symbol could have replaced
};

} // namespace xasm
