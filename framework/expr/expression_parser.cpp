#include "expr/expression_parser.hpp"

#include "expr/masks.hpp"
#include "lex/lexer.hpp"
#include "lex/literals.hpp"
#include "source/limits.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// On a value whose modifier follows a symbol: `x@GOT + 4` may go on, but `%lo(x) + 4` may not.
constexpr std::uint16_t takes_addend = 0x8000;

struct Infix {
    Operator operation;
    int precedence; // zero where there is no operator
    int token_count;
};

Infix infix_at(const Token *token) {
    if (token->kind != XASM_TOKEN_PUNCTUATION) {
        return {};
    }
    const std::uint64_t second = token[1].kind == XASM_TOKEN_PUNCTUATION ? token[1].key : 0;
    switch (token->key) {
    case '*':
        return {Operator::multiply, 6, 1};
    case '/':
        return {Operator::divide, 6, 1};
    case '%':
        return {Operator::remainder, 6, 1};
    case '^':
        return {Operator::bit_xor, 5, 1};
    case '+':
        return {Operator::add, 4, 1};
    case '-':
        return {Operator::subtract, 4, 1};
    case '&':
        return second == '&' ? Infix{Operator::logical_and, 2, 2} : Infix{Operator::bit_and, 5, 1};
    case '|':
        return second == '|' ? Infix{Operator::logical_or, 1, 2} : Infix{Operator::bit_or, 5, 1};
    case '!':
        return second == '=' ? Infix{Operator::not_equal, 3, 2} : Infix{Operator::bit_or_not, 5, 1};
    case '=':
        return second == '=' ? Infix{Operator::equal, 3, 2} : Infix{};
    case '<':
        if (second == '<' || second == '>') {
            return second == '<' ? Infix{Operator::shift_left, 6, 2} : Infix{Operator::not_equal, 3, 2};
        }
        return second == '=' ? Infix{Operator::less_or_equal, 3, 2} : Infix{Operator::less, 3, 1};
    case '>':
        if (second == '>') {
            return {Operator::shift_right, 6, 2};
        }
        return second == '=' ? Infix{Operator::greater_or_equal, 3, 2} : Infix{Operator::greater, 3, 1};
    default:
        return {};
    }
}

bool accept_all(Cursor &cursor, const std::vector<Token> &expected) {
    Cursor after = cursor;
    for (const Token &token : expected) {
        if (!same_token(after.next(), token)) {
            return false;
        }
    }
    cursor = after;
    return true;
}

std::size_t first_character(const Token &token) { return token.key & 0xff; }

} // namespace

ExpressionParser::ExpressionParser(Object &object, const std::vector<Modifier> &modifiers, Subsection *const &current)
    : object_(object), modifiers_(modifiers), current_(current) {
    for (const Modifier &modifier : modifiers) {
        for (const Modifier::Spelling &spelling : modifier.spellings) {
            if (spelling.before.empty()) {
                suffix_starts_.set(first_character(spelling.after.front()));
            } else {
                prefix_starts_.set(first_character(spelling.before.front()));
                names_are_plain_ &=
                    spelling.before.front().kind != XASM_TOKEN_NAME || Cursor(&spelling.before.back()).is('(');
            }
        }
    }
    names_are_plain_ &= !suffix_starts_['+'] && !suffix_starts_['-'];
}

bool ExpressionParser::starts_expression(const Token &token) const {
    if (token.kind != XASM_TOKEN_PUNCTUATION) {
        return token.kind != XASM_TOKEN_END;
    }
    if (token.key == '(' || token.key == '-' || token.key == '+' || token.key == '~' || token.key == '!') {
        return true;
    }
    return prefix_starts_[token.key] &&
           std::any_of(modifiers_.begin(), modifiers_.end(), [&](const Modifier &modifier) {
               return std::any_of(modifier.spellings.begin(), modifier.spellings.end(),
                                  [&](const Modifier::Spelling &spelling) {
                                      Cursor cursor(&token);
                                      return !spelling.before.empty() && accept_all(cursor, spelling.before);
                                  });
           });
}

Value ExpressionParser::parse_whole(Cursor &cursor) {
    const Cursor start = cursor;
    lazy_uses_ = 0;
    try {
        const Token &first = cursor.peek();
        const bool is_bare_name = first.kind == XASM_TOKEN_NAME && (&first)[1].kind == XASM_TOKEN_END;
        Value value = is_bare_name ? parse_primary(cursor, 0) : with_suffix(cursor, parse_binary(cursor, 1, 0));
        value.flags = (value.flags & (XASM_VALUE_NEGATIVE | may_be_mask)) | (start.is('-') ? XASM_VALUE_NEGATIVE : 0);
        return value;
    } catch (Error &error) {
        if (error.range.data() == nullptr) {
            error.range = cursor.since(start);
        }
        throw;
    }
}

Value ExpressionParser::parse_binary(Cursor &cursor, int least_precedence, unsigned depth) {
    const Cursor start = cursor;
    Value left = parse_unary(cursor, depth);
    for (;;) {
        const Infix infix = infix_at(&cursor.peek());
        const Token *operand = &cursor.peek() + infix.token_count;
        if (infix.precedence < least_precedence || !starts_expression(*operand)) {
            return left;
        }
        cursor = Cursor(operand);
        const Value right = parse_binary(cursor, infix.precedence + 1, depth + 1);
        left = combine(infix.operation, left, right, cursor.since(start));
    }
}

Value ExpressionParser::combine(Operator operation, Value left, Value right, std::string_view range) {
    if (left.modifier == 0 && right.modifier == 0) {
        Value result = object_.expressions.combine(operation, left, right);
        const bool keeps_masks = operation >= Operator::shift_left && operation <= Operator::bit_or_not;
        result.flags = keeps_masks ? (left.flags | right.flags) & may_be_mask : 0;
        return result;
    }
    left = apply_modifier(left);
    right = apply_modifier(right);
    if (operation == Operator::add && left.modifier == 0) {
        std::swap(left, right);
    }
    const bool adds = operation == Operator::add || operation == Operator::subtract;
    if (right.modifier != 0 || (left.modifier != 0 && (!adds || (left.flags & takes_addend) == 0))) {
        const Modifier &modifier = modifiers_[(right.modifier != 0 ? right.modifier : left.modifier) - 1];
        throw Error(range, format_text("the result of '{}' cannot be calculated with", modifier.name),
                    "apply it to the whole expression");
    }
    Value result = object_.expressions.combine(operation, left, right);
    result.modifier = left.modifier;
    result.flags = left.flags & takes_addend;
    return result;
}

Value ExpressionParser::apply_modifier(Value value) const {
    const bool computable = value.modifier != 0 && value.term == 0 && modifiers_[value.modifier - 1].compute;
    return computable ? constant(modifiers_[value.modifier - 1].compute(value.number)) : value;
}

Value ExpressionParser::parse_unary(Cursor &cursor, unsigned depth) {
    if (depth > max_expression_depth) {
        throw Error(cursor.text(), format_text("this expression is nested more than {} deep, which is the limit",
                                               with_commas(max_expression_depth)));
    }
    const Cursor start = cursor;
    const Token &token = cursor.peek();
    if (token.kind != XASM_TOKEN_INTEGER && prefix_starts_[first_character(token)]) {
        if (const std::optional<Value> modified = parse_modified(cursor, depth)) {
            return *modified;
        }
    }
    if (token.kind != XASM_TOKEN_PUNCTUATION) {
        return parse_primary(cursor, depth);
    }
    if (cursor.accept('(')) {
        const Value inner = parse_binary(cursor, 1, depth + 1);
        if (!cursor.accept(')')) {
            throw unexpected_token(cursor.peek(), "')'");
        }
        return with_suffix(cursor, inner);
    }
    if (!cursor.accept('-') && !cursor.accept('+') && !cursor.accept('~') && !cursor.accept('!')) {
        throw unexpected_token(token, "an expression");
    }
    const Value operand = parse_unary(cursor, depth + 1);
    const std::string_view range = cursor.since(start);
    switch (token.key) {
    case '-':
        return combine(Operator::subtract, constant(0), operand, range);
    case '~':
        return combine(Operator::bit_xor, operand, {-1, 0, 0, may_be_mask}, range);
    case '!':
        return combine(Operator::bit_and, combine(Operator::equal, operand, constant(0), range), constant(1), range);
    default:
        return operand;
    }
}

std::optional<Value> ExpressionParser::parse_modified(Cursor &cursor, unsigned depth) {
    const Cursor start = cursor;
    for (std::size_t index = 0; index < modifiers_.size(); ++index) {
        for (const Modifier::Spelling &spelling : modifiers_[index].spellings) {
            if (spelling.before.empty() || !accept_all(cursor, spelling.before)) {
                continue;
            }
            Value value = apply_modifier(parse_binary(cursor, 1, depth + 1));
            if (!accept_all(cursor, spelling.after)) {
                throw unexpected_token(cursor.peek(), format_text("'{}'", text_of(spelling.after.front())));
            }
            if (value.modifier != 0) {
                throw Error(cursor.since(start), "an expression can have only one modifier");
            }
            value.modifier = static_cast<std::uint16_t>(index + 1);
            value.flags = 0;
            return value;
        }
    }
    return std::nullopt;
}

inline Value ExpressionParser::with_suffix(Cursor &cursor, Value value) const {
    if (!suffix_starts_[first_character(cursor.peek())] || value.modifier != 0) [[likely]] {
        return value;
    }
    for (std::size_t index = 0; index < modifiers_.size(); ++index) {
        for (const Modifier::Spelling &spelling : modifiers_[index].spellings) {
            if (spelling.before.empty() && accept_all(cursor, spelling.after)) {
                return {value.number, value.term, static_cast<std::uint16_t>(index + 1), takes_addend};
            }
        }
    }
    return value;
}

Value ExpressionParser::parse_primary(Cursor &cursor, unsigned depth) {
    Symbols &symbols = object_.symbols;
    const Token &token = cursor.peek();
    if (token.kind == XASM_TOKEN_INTEGER) {
        return constant(static_cast<std::int64_t>(cursor.next().key));
    }
    symbols_read.add(token);
    if (token.kind == XASM_TOKEN_NAME && token.key == '.') {
        cursor.next();
        return address_of(symbols.make_label({current_->runs.back(), current_->offset()}));
    }
    if (token.kind == XASM_TOKEN_NAME || token.kind == XASM_TOKEN_STRING) {
        const Symbol symbol = parse_symbol(cursor);
        return with_suffix(cursor, value_of(symbol, depth));
    }
    cursor.next();
    switch (oddity_of(token)) {
    case Oddity::forward_label:
        return with_suffix(cursor, address_of(symbols.next_numeric(token.key, text_of(token))));
    case Oddity::backward_label:
        if (const Symbol label = symbols.previous_numeric(token.key); label != 0) {
            return with_suffix(cursor, address_of(label));
        }
        throw Error(text_of(token), format_text("there is no label '{}:' before this line", token.key));
    case Oddity::value:
        return *std::bit_cast<const Value *>(token.key);
    default:
        throw unexpected_token(token, "an expression");
    }
}

Value ExpressionParser::value_of(Symbol symbol, unsigned depth) {
    constexpr std::size_t most_lazy_uses = 100000;
    SymbolRecord &record = object_.symbols[symbol];
    if (record.lazy) {
        if (++lazy_uses_ > most_lazy_uses || depth >= max_expression_depth) {
            throw Error({}, format_text("'{}' is defined in terms of itself, or of more than {} others", record.name(),
                                        with_commas(most_lazy_uses)));
        }
        Cursor definition(lazy_.at(symbol).data());
        return parse_binary(definition, 1, depth + 1);
    }
    if (record.definition == Definition::value) {
        if (const std::optional<std::int64_t> number = object_.expressions.constant_of(record.value())) {
            return {*number, 0, 0, may_be_mask};
        }
    }
    record.referenced = true;
    return address_of(symbol);
}

Symbol ExpressionParser::parse_symbol(Cursor &cursor) {
    if (cursor.is_name()) {
        return object_.symbols.intern(text_of(cursor.next()));
    }
    if (cursor.peek().kind != XASM_TOKEN_STRING || cursor.peek().size == 2) {
        throw unexpected_token(cursor.peek(), "a symbol's name");
    }
    const std::string_view written = cursor.text().substr(1, cursor.peek().size - 2);
    std::string name = expect_string(cursor);
    return object_.symbols.intern(name == written ? written : object_.symbols.keep(std::move(name)));
}

void ExpressionParser::make_lazy(Symbol symbol, Cursor definition) {
    const Token *first = &definition.peek();
    definition.skip_rest();
    lazy_[symbol].assign(first, &definition.peek() + 1);
    object_.symbols[symbol].lazy = true;
}

std::int64_t ExpressionParser::require_constant(Value value, std::string_view range) {
    const std::optional<std::int64_t> number =
        value.modifier == 0 ? object_.expressions.constant_now(value) : std::nullopt;
    if (!number) {
        throw Error(range, "this must be a number that is known here", object_.expressions.why_unknown(value));
    }
    return *number;
}

std::int64_t ExpressionParser::parse_constant(Cursor &cursor, std::int64_t low, std::int64_t high) {
    const Cursor start = cursor;
    const std::int64_t number = parse_constant(cursor);
    if (number < low || number > high) {
        throw Error(cursor.since(start), format_text("{} is out of range", number),
                    format_text("it must be from {} to {}", low, high));
    }
    return number;
}

} // namespace xasm
