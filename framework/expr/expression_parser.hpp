// Expressions: from tokens to a Value.
//
// A Value is a number plus, perhaps, a *term*: a symbol, or a tree of operators on symbols (object/expressions.hpp).
// The parser folds constants as it goes, so most values have no term. One that has is *late*, and layout finishes it.
// With `size = 8` above and `table` not yet defined:
//
//     size * 2 + 1          the number 17
//     table + size * 2      the term `table`, plus 16
//     :lower16:table + 4    the term `table`, plus 4, with the modifier `lower16`
//
// Operators and their precedence are those of GNU as, which are not C's: `&` binds tighter than `+`, so `1 + 2 & 2` is
// 3. A *modifier* (modifier.hpp) is an operator that the target defines. It is kept beside the value, since it may
// choose a relocation or a row. masks.hpp explains why `~0xff000000` fits in 32 bits. A dialect may
// bring operators of its own, which are in dialect_expressions.cpp.
#pragma once

#include "expr/masks.hpp"
#include "expr/modifier.hpp"
#include "lex/dialect.hpp"
#include "lex/lexer.hpp"
#include "lex/literals.hpp"
#include "object/object.hpp"

namespace xasm {

// Records which tokens were read as symbols. Text without symbols always has the same value, so its result can be
// cached. Tokens are identified by their text pointer, because a plugin may pass a temporary copy of one.
class SymbolsRead {
public:
    void add(const Token &token) {
        count_ += count_ == 0 || token.text != latest_ ? 1 : 0;
        latest_ = token.text;
    }
    bool are_none() const { return count_ == 0; }
    bool are_only(const Token &token) const { return count_ == 1 && token.text == latest_; }

private:
    const char *latest_ = nullptr;
    std::size_t count_ = 0; // a token that is read again for the next row counts once
};

// Mistakes are thrown as Error.
// An expression ends before the first token that cannot continue it, an operator without a right side included.
class ExpressionParser {
public:
    // `current` is the subsection being written, for the value of `.`.
    ExpressionParser(Object &object, const std::vector<Modifier> &modifiers, const ModifierStarts &starts,
                     Subsection *const &current)
        : object_(object), modifiers_(modifiers), current_(current), starts_(starts) {}

    bool starts_expression(const Token &token) const;

    // For an instruction's operand: a modifier stays on the value, even on a constant.
    Value parse_operand(Cursor &cursor) {
        const Token &token = cursor.peek();
        if (token.kind == XASM_TOKEN_INTEGER && ends_expression((&token)[1])) {
            return constant(static_cast<std::int64_t>(cursor.next().key));
        }
        return parse_whole(cursor);
    }

    // The same, but returns a verdict instead of throwing. `refuse` gets a near miss's Error. Only a match moves `at`.
    // As the target of a branch, `$4` is a name; anywhere else it is an immediate, and so no match.
    template <class Refuse>
    xasm_verdict try_operand(const Token *&at, Value &value, Refuse refuse, bool is_branch_target = false) {
        if (at->kind != XASM_TOKEN_INTEGER) {
            if (!starts_expression(*at) && !(is_branch_target && starts_prefixed_name(*at))) {
                return XASM_NO;
            }
            if (std::optional<Error> error = malformed_start(at)) {
                refuse(*error);
                return XASM_NEAR_MISS;
            }
        }
        try {
            Cursor cursor(at);
            value = parse_operand(cursor);
            at = &cursor.peek();
            return XASM_MATCH;
        } catch (Error &error) {
            refuse(error);
            return XASM_NEAR_MISS;
        }
    }

    // For a directive: a modifier is applied to a constant where it can be.
    Value parse(Cursor &cursor) {
        const Value value = parse_operand(cursor);
        return value.modifier == 0 ? value : apply_modifier(value);
    }

    // A number that must be known on this line.
    std::int64_t parse_constant(Cursor &cursor) {
        const Cursor start = cursor;
        const Value value = parse(cursor);
        return value.term == 0 && value.modifier == 0 ? value.number : require_constant(value, cursor.since(start));
    }
    std::int64_t parse_constant(Cursor &cursor, std::int64_t low, std::int64_t high);

    // A shortcut for `parse` of a bare name. Returns nothing where the full parser is needed.
    std::optional<Value> value_of_name(std::string_view name) {
        const Symbol symbol =
            !starts_.names_are_plain || (name.size() == 1 && name.front() == '.') ? 0 : object_.symbols.intern(name);
        SymbolRecord &record = object_.symbols[symbol];
        if (symbol == 0 || record.lazy || (record.definition == Definition::value && !record.is_constant())) {
            return std::nullopt;
        }
        if (record.is_constant()) {
            record.folded = true;
            return Value{record.number, 0, 0, may_be_mask};
        }
        record.referenced = true;
        return address_of(symbol);
    }

    // Whether the symbol's name still parses to this symbol's address: `.set` and `.eqv` can change that.
    bool is_plain_symbol(Symbol symbol) const {
        const SymbolRecord &record = object_.symbols[symbol];
        return !record.is_anonymous && !record.lazy && record.definition != Definition::value;
    }

    // A symbol's name, which may be in quotes.
    Symbol parse_symbol(Cursor &cursor);

    // For `.ifdef`: reads a symbol's name, and tells whether it is defined at this point.
    bool parse_is_defined(Cursor &cursor);
    // The symbols of which that has said no.
    std::span<const Symbol> tested_undefined() const { return {tested_undefined_.data(), tested_undefined_.size()}; }

    // Makes each later use of the symbol read the expression at `definition` anew, as `.eqv` does.
    void make_lazy(Symbol symbol, Cursor definition);

    // Makes `name(SYMBOL)` an operand. The name is marked as lazy, so that no other name pays for the test.
    using Function = std::function<Value(Symbol argument, std::string_view range)>;
    void define_function(std::string_view name, Function function);

    // `find_here` gives the label for a spelling of the current address, or zero for the place where `.` would be.
    void use_dialect(const Dialect &dialect, std::function<Symbol(Dialect::Here::Place)> find_here);

    // As in GNU as, a symbol that is not defined yet is unequal to everything in a condition. Else it is an error.
    bool compares_undefined_symbols = true;

    // Reset this before parsing, and read it afterwards.
    SymbolsRead symbols_read;

private:
    // The error for an expression that starts with a malformed number, such as a float. Every float operand is first
    // tried by rows that take an integer, and throwing for each of them would be slow.
    static std::optional<Error> malformed_start(const Token *token) {
        token += Cursor(token).is('-') ? 1 : 0;
        return special_kind_of(*token) == SpecialToken::malformed_number
                   ? std::optional(unexpected_token(*token, "an expression"))
                   : std::nullopt;
    }

    static bool ends_expression(const Token &token) {
        return token.kind == XASM_TOKEN_PUNCTUATION ? token.key == ',' || token.key == ']' || token.key == ')'
                                                    : token.kind == XASM_TOKEN_END;
    }

    struct Infix {
        Operator operation;
        std::uint8_t precedence; // zero where there is no operator
        int token_count;
        std::uint8_t spelling = 0; // in the dialect's list, counting from 1
    };

    // An operator or bracket that waits for the value being read. The parser keeps these on a stack of its own and does
    // not recurse, so deep nesting needs no more of the thread's stack than a single number.
    struct Pending {
        enum class Kind : std::uint8_t { infix, prefix, parenthesis, modifier, definition };

        Kind kind;
        Operator operation; // of an infix operator
        std::uint8_t precedence;
        std::uint8_t spelling; // as in Infix
        const Token *start;
        Value left;                      // an infix operator's left side, or a Value naming the modifier
        const std::vector<Token> *close; // what ends a modifier
    };

    Value parse_whole(Cursor &cursor);
    template <bool InDialect> Value parse_nested(Cursor &cursor);
    static Infix infix_at(const Token *token);
    void push(const Pending &pending);
    bool open(Cursor &cursor);
    bool open_modifier(Cursor &cursor);
    Value close(const Pending &pending, Cursor &cursor, Value value);
    Value apply_prefix(const Token &sign, Value operand);
    std::optional<Value> parse_primary(Cursor &cursor);
    std::optional<Value> parse_lazy(Symbol symbol, const Token &name, Cursor &cursor);
    void open_definition(Symbol symbol, const Token *start, Cursor &cursor);
    Value with_suffix(Cursor &cursor, Value value) const;
    Value value_of(Symbol symbol);
    Value combine(Operator operation, Value left, Value right);
    Value absorb_modifier(Value value);
    Value apply_modifier(Value value) const;
    std::int64_t require_constant(Value value, std::string_view range);

    std::optional<Value> parse_in_dialect(Cursor &cursor);
    Value close_in_dialect(const Pending &pending, Cursor &cursor, Value value);

    // These are in dialect_expressions.cpp.
    bool starts_dialect_expression(const Token &token) const;
    Infix dialect_operator_at(const Token *token, bool is_prefix) const;
    std::optional<Value> parse_dialect_primary(Cursor &cursor);
    Value apply_spelling(const Dialect::OperatorSpelling &spelling, Value left, Value right, std::string_view range);

    Object &object_;
    const std::vector<Modifier> &modifiers_;
    Subsection *const &current_;
    ModifierStarts starts_;
    std::unordered_map<Symbol, std::vector<Token>> lazy_;
    std::vector<std::pair<Symbol, Function>> functions_;
    const Dialect *dialect_ = nullptr;
    std::function<Symbol(Dialect::Here::Place)> find_here_;
    std::size_t lazy_uses_ = 0; // within one expression
    PodVector<Symbol> tested_undefined_;
    PodVector<Pending> pending_;
    PodVector<const Token *> after_lazy_uses_; // where to resume after each `.eqv` definition being read
};

} // namespace xasm
