#pragma once

#include "expr/expression_parser.hpp"
#include "state/target_state.hpp"

#include <deque>
#include <forward_list>

namespace xasm {

// What a parser made of the tokens at one place.
struct Parsed {
    Operand operand;
    const Token *begin; // both null for a default that is a number
    const Token *end;
    std::uint16_t parser;
    bool is_expression; // it is an immediate, and has no syntax of its own
    xasm_verdict verdict;
    xasm_problem problem;    // with a near miss
    const Requirement *lack; // what a register or a keyword needs, and the mode does not have
};

// Runs parsers for the matcher. Many rows ask the same parser at the same token, so results are
// remembered, and stay where they are, until the next statement.
class OperandReader {
public:
    OperandReader(TargetState &state, ExpressionParser &expressions, const Object &object);

    // In a row's expansion, the tokens do not come from one text.
    void start_statement(bool tokens_are_spliced) {
        spliced_ = tokens_are_spliced;
        ambiguities_ = 0;
        claims_.clear();
        restart_statement();
    }

    // Forgets what it has parsed, but not the claims.
    void restart_statement() {
        count_ = 0;
        end_of_survey_ = nullptr;
        if (overflow_) [[unlikely]] {
            overflow_.reset();
        }
    }

    // Parses all registers among the first tokens of the operands at once, for a match that need not be explained.
    Outline survey(const Token *operands);

    // After an immediate prefix, a register's name is a symbol.
    const Parsed &read(const OperandClass &operand_class, const Token *at, bool after_prefix) {
        if (operand_class.parser == register_parser && std::less<>()(at, end_of_survey_)) {
            return registers_[static_cast<std::size_t>(at - first_surveyed_)];
        }
        const std::uint16_t parser =
            after_prefix && operand_class.parser == number_parser ? std::uint16_t{symbol_parser} : operand_class.parser;
        for (std::size_t index = 0; index < count_ && parser != keyword_parser; ++index) {
            if (remembered_[index].begin == at && remembered_[index].parser == parser) {
                return remembered_[index];
            }
        }
        return parse(operand_class, parser, at);
    }

    // For a loose pattern: an expression that must not go as far as it can, or that stands for the row's `+` too.
    struct Part {
        bool operator==(const Part &) const = default;

        const Token *begin;
        const Token *stop; // may be null
        bool after_prefix;
        bool subtracts;
    };
    const Parsed &read_part(const OperandClass &operand_class, const Part &part);

    // A piece that was cut from a token, between two end tokens. It lasts as long as what is parsed.
    const Token *keep_piece(const Token &piece);
    bool is_piece(const Token *token) const;
    const Parsed &read_piece(const OperandClass &operand_class, const Token *piece) {
        return operand_class.parser == register_parser ? parse(operand_class, register_parser, piece)
                                                       : read(operand_class, piece, false);
    }

    const RegisterNames &register_names() const { return state_.register_names(); }
    // Whether the token names a register, and no symbol that is defined.
    bool is_only_register(const Token &name) const;
    bool starts_immediate(const OperandClass &operand_class, const Token *at) const {
        return starts_immediate(operand_class.parser, at, false);
    }

    // What the expressions so far have started with, that a row might spell out.
    std::uint8_t ambiguities() const { return ambiguities_; }

    // See LiteralPrecedence. From now on, no expression may hold the token.
    // With `may_start_one`, it only parts two operands, of which the second may begin with it, as in `x-4`.
    void claim_literal(const Token *token, bool may_start_one = false);
    // And no row may leave out an immediate prefix before this one.
    void claim_bare(const Token *token) { claims_.push_back({token, Claim::bare}); }
    bool has_claims() const { return !claims_.empty(); }
    bool may_omit_prefix(const Token *at) const {
        return std::none_of(claims_.begin(), claims_.end(),
                            [at](Claim each) { return each.kind == Claim::bare && each.token == at; });
    }
    // And no row's `+` may take a `-`, provided that `has_other_row` then holds.
    template <class Test> void claim_minus_if(Test has_other_row) {
        claims_.push_back({nullptr, Claim::minus});
        claims_.truncate(claims_.size() - (has_other_row() ? 0 : 1));
    }
    // Returns whether that is allowed.
    bool take_minus_for_plus();

    // The operand of a slot that is left out.
    const Parsed &make_number(std::int64_t number);

    // Whether no parser has seen the token that could take it for anything but a register or a symbol.
    bool is_left_to_host(const Token *token) const;

    // Its kind and its fields.
    std::string print(const Parsed &parsed) const;

    // Whether a plugin's messages are copied, so that they outlive its next call.
    bool keeps_messages = false;
    // False for the tokens that a plugin hands in, which may have none before them.
    bool reads_statements = true;

private:
    struct ParsedPart {
        Part part;
        std::uint16_t parser;
        Parsed parsed;
    };

    struct Overflow {
        std::deque<Parsed> parsed;
        std::deque<std::string> messages;
        std::forward_list<ParsedPart> parts;
        std::forward_list<std::array<Token, 3>> pieces;
    };

    struct Claim {
        enum Kind : std::uint8_t { literal, infix, bare, minus };

        const Token *token;
        Kind kind;
    };

    Parsed &add();
    Overflow &overflow();
    const Parsed &parse(const OperandClass &operand_class, std::uint16_t parser, const Token *at);
    void parse_register(Parsed &parsed) const;
    void set_register(Parsed &parsed, Register found) const;
    template <std::size_t PrefixSize> Outline survey(const Token *operands);
    void set_range(Parsed &parsed) const;
    bool starts_immediate(std::uint16_t parser, const Token *at, bool is_branch_target) const;
    void parse_part(Parsed &parsed, const Part &part, bool is_branch_target);
    void finish_immediate(Parsed &parsed);
    void parse_immediate(Parsed &parsed, bool is_branch_target);
    void parse_expression(Parsed &parsed, const Token *&at, bool is_branch_target);
    void parse_after_minus(Parsed &parsed);
    void finish_expression(Parsed &parsed);
    void apply_claims(Parsed &parsed) const;
    void parse_keyword(Parsed &parsed, const KeywordTable &table) const;
    void parse_with_plugin(Parsed &parsed);

    const Target &target_;
    TargetState &state_;
    ExpressionParser &expressions_;
    const Object &object_;
    std::array<Parsed, outlined_tokens> registers_{}; // by token; of other tokens, only the verdict is set
    const Token *first_surveyed_ = nullptr;
    const Token *end_of_survey_ = nullptr;
    std::array<Parsed, 32> remembered_;
    std::size_t count_ = 0;
    bool spliced_ = false;
    std::uint8_t ambiguities_ = 0;
    std::uint8_t without_prefix_; // the ambiguity of an expression that has no immediate prefix
    PodVector<Claim> claims_;
    std::unique_ptr<Overflow> overflow_;
};

// The first token of an operand after any signs and opening parentheses.
inline const Token *skip_signs(const Token *token) {
    while (token->kind == XASM_TOKEN_PUNCTUATION && (token->key == '(' || token->key == '-' || token->key == '+')) {
        ++token;
    }
    return token;
}

[[gnu::always_inline]] inline bool OperandReader::starts_immediate(std::uint16_t parser, const Token *at,
                                                                   bool is_branch_target) const {
    const Token *first = skip_signs(at);
    return first->kind == XASM_TOKEN_INTEGER || (is_branch_target && starts_prefixed_name(*first)) ||
           (expressions_.starts_expression(*first) &&
            (parser != number_parser || register_names().read(first) == nullptr));
}

// Whether a row has taken a minus sign as its own, before the operand of a statement that starts there.
inline bool follows_minus(const Token *operand) {
    return Cursor(operand - (Cursor(operand - 1).is('#') ? 2 : 1)).is('-');
}

// Throws unless a cursor that a plugin has moved is still within its statement.
void check_cursor(const Token *from, const Token *to, const PluginTables &plugin);
// Likewise for a value that it has made.
inline void check_value(const Value &value, const Object &object, const Target &target) {
    if (!object.expressions.is_valid(value.term) ||
        (value.modifier != 0 && value.modifier > target.modifiers.all.size())) [[unlikely]] {
        target.plugin.blame("it made a value with a symbol or a modifier that does not exist");
    }
}

} // namespace xasm
