#include "expr/expression_parser.hpp"

#include "expr/masks.hpp"
#include "lex/lexer.hpp"
#include "lex/literals.hpp"
#include "source/limits.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// A Value flag for a modifier written as a suffix: `x@GOT + 4` is allowed, but `%lo(x) + 4` is not.
constexpr std::uint16_t takes_addend = 0x8000;

constexpr std::uint8_t prefix_precedence = 7; // above that of any infix operator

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

ModifierStarts::ModifierStarts(const std::vector<Modifier> &modifiers) {
    for (const Modifier &modifier : modifiers) {
        for (const Modifier::Spelling &spelling : modifier.spellings) {
            if (spelling.before.empty()) {
                suffixes.set(first_character(spelling.after.front()));
            } else {
                prefixes.set(first_character(spelling.before.front()));
                names_are_plain &=
                    spelling.before.front().kind != XASM_TOKEN_NAME || Cursor(&spelling.before.back()).is('(');
            }
        }
    }
    names_are_plain &= !suffixes['+'] && !suffixes['-'];
}

inline ExpressionParser::Infix ExpressionParser::infix_at(const Token *token) {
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

bool ExpressionParser::starts_expression(const Token &token) const {
    if (token.kind != XASM_TOKEN_PUNCTUATION) {
        return token.kind != XASM_TOKEN_END;
    }
    if (token.key == '(' || token.key == '-' || token.key == '+' || token.key == '~' || token.key == '!') {
        return true;
    }
    if (starts_prefixed_name(token)) {
        return digit_value(token.text[1]) >= 10;
    }
    const auto starts_modifier = [&token](const Modifier &modifier) {
        return std::ranges::any_of(modifier.spellings, [&token](const Modifier::Spelling &spelling) {
            Cursor cursor(&token);
            return !spelling.before.empty() && accept_all(cursor, spelling.before);
        });
    };
    return starts_.prefixes[static_cast<std::size_t>(token.key)] &&
           (std::ranges::any_of(modifiers_, starts_modifier) || starts_dialect_expression(token));
}

Value ExpressionParser::parse_whole(Cursor &cursor) {
    const Cursor start = cursor;
    lazy_uses_ = 0;
    pending_.clear();
    after_lazy_uses_.clear();
    try {
        Value value =
            with_suffix(cursor, dialect_ == nullptr ? parse_nested<false>(cursor) : parse_nested<true>(cursor));
        value.flags = (value.flags & (XASM_VALUE_NEGATIVE | may_be_mask)) | (start.is('-') ? XASM_VALUE_NEGATIVE : 0);
        return value;
    } catch (Error &error) {
        cursor = after_lazy_uses_.empty() ? cursor : Cursor(after_lazy_uses_[0]);
        if (error.range.data() == nullptr) {
            error.range = cursor.since(start);
        }
        throw;
    }
}

// Operator-precedence parsing. In `1 + 2 * 3 - 4`, the `1 +` and the `2 *` wait on the stack until the `-`, which
// binds no tighter than either, completes both.
template <bool InDialect> inline Value ExpressionParser::parse_nested(Cursor &cursor) {
    for (;;) {
        const Token *start = &cursor.peek();
        const std::optional<Value> primary = InDialect      ? parse_in_dialect(cursor)
                                             : open(cursor) ? std::nullopt
                                                            : parse_primary(cursor);
        if (!primary) {
            continue;
        }
        for (Value value = *primary;;) {
            Infix infix = InDialect && !dialect_->operators.empty() ? dialect_operator_at(&cursor.peek(), false)
                                                                    : infix_at(&cursor.peek());
            const Token *operand = &cursor.peek() + infix.token_count;
            if (infix.precedence != 0 && !starts_expression(*operand)) {
                infix.precedence = 0;
            }
            // A power groups to the right: `2**2**3` is 256.
            const bool groups_right =
                InDialect && infix.spelling != 0 &&
                dialect_->operators[infix.spelling - 1U].meaning == Dialect::OperatorSpelling::Meaning::power;
            if (infix.precedence != 0 &&
                (pending_.empty() || pending_.back().precedence < infix.precedence + (groups_right ? 1 : 0))) {
                push({Pending::Kind::infix, infix.operation, infix.precedence, infix.spelling, start, value, nullptr});
                cursor = Cursor(operand);
                break;
            }
            if (pending_.empty()) {
                return value;
            }
            start = pending_.back().start;
            value =
                InDialect ? close_in_dialect(pending_.back(), cursor, value) : close(pending_.back(), cursor, value);
            pending_.truncate(pending_.size() - 1);
        }
    }
}

inline void ExpressionParser::push(const Pending &pending) {
    if (pending_.size() == max_expression_depth) [[unlikely]] {
        throw Error(text_of(*pending.start),
                    format_text("this expression is nested more than {} deep, which is the limit",
                                with_commas(max_expression_depth)));
    }
    pending_.push_back(pending);
}

// Consumes a modifier, an opening parenthesis or a prefix operator, if one is next, and pushes it.
[[gnu::always_inline]] inline bool ExpressionParser::open(Cursor &cursor) {
    const Token &token = cursor.peek();
    if (token.kind != XASM_TOKEN_INTEGER && starts_.prefixes[first_character(token)] && open_modifier(cursor)) {
        return true;
    }
    if (token.kind != XASM_TOKEN_PUNCTUATION || starts_prefixed_name(token)) {
        return false;
    }
    if (cursor.accept('(')) {
        push({Pending::Kind::parenthesis, {}, 0, 0, &token, {}, nullptr});
    } else if (cursor.accept('-') || cursor.accept('+') || cursor.accept('~') || cursor.accept('!')) {
        push({Pending::Kind::prefix, {}, prefix_precedence, 0, &token, {}, nullptr});
    } else {
        throw unexpected_token(token, "an expression");
    }
    return true;
}

bool ExpressionParser::open_modifier(Cursor &cursor) {
    const Token *start = &cursor.peek();
    for (std::size_t index = 0; index < modifiers_.size(); ++index) {
        for (const Modifier::Spelling &spelling : modifiers_[index].spellings) {
            if (spelling.before.empty() || !accept_all(cursor, spelling.before)) {
                continue;
            }
            if (spelling.after.empty() && cursor.text() == "#") {
                cursor.next(); // GCC writes `#:lower0_7:#name`
            }
            const Value modified{0, 0, static_cast<std::uint16_t>(index + 1), 0};
            push({Pending::Kind::modifier, {}, 0, 0, start, modified, &spelling.after});
            return true;
        }
    }
    return false;
}

// Applies the pending operator to `value`, or consumes the pending bracket's closing token.
[[gnu::always_inline]] inline Value ExpressionParser::close(const Pending &pending, Cursor &cursor, Value value) {
    switch (pending.kind) {
    case Pending::Kind::infix:
        return combine(pending.operation, pending.left, value);
    case Pending::Kind::prefix:
        return apply_prefix(*pending.start, value);
    case Pending::Kind::parenthesis:
        if (!cursor.accept(')')) {
            throw unexpected_token(cursor.peek(), "')'");
        }
        return with_suffix(cursor, value);
    case Pending::Kind::definition:
        cursor = Cursor(after_lazy_uses_.back());
        after_lazy_uses_.truncate(after_lazy_uses_.size() - 1);
        return with_suffix(cursor, value);
    case Pending::Kind::modifier:
        break;
    }
    value = absorb_modifier(value);
    if (!accept_all(cursor, *pending.close)) {
        throw unexpected_token(cursor.peek(), format_text("'{}'", text_of(pending.close->front())));
    }
    return {value.number, value.term, pending.left.modifier, 0};
}

Value ExpressionParser::combine(Operator operation, Value left, Value right) {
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
        return object_.expressions.combine(operation, absorb_modifier(left), absorb_modifier(right));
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

// Makes the modifier a part of the value's tree, so that the value can be calculated with, or be modified again.
Value ExpressionParser::absorb_modifier(Value value) {
    value = apply_modifier(value);
    if (value.modifier == 0) {
        return value;
    }
    const Modifier &modifier = modifiers_[value.modifier - 1];
    return object_.expressions.absorb(value, modifier.name, modifier.compute);
}

Value ExpressionParser::apply_prefix(const Token &sign, Value operand) {
    switch (sign.key) {
    case '-':
        return combine(Operator::subtract, constant(0), operand);
    case '~':
        return combine(Operator::bit_xor, operand, {-1, 0, 0, may_be_mask});
    case '!':
        // Not `x == 0`, which a condition would take for false where x is undefined.
        return combine(Operator::bit_xor, combine(Operator::logical_or, operand, constant(0)), constant(1));
    default:
        return operand;
    }
}

inline Value ExpressionParser::with_suffix(Cursor &cursor, Value value) const {
    if (!starts_.suffixes[first_character(cursor.peek())] || value.modifier != 0) [[likely]] {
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

// For a symbol defined by `.eqv`, returns nothing and moves the cursor to its definition.
[[gnu::always_inline]] inline std::optional<Value> ExpressionParser::parse_primary(Cursor &cursor) {
    Symbols &symbols = object_.symbols;
    const Token &token = cursor.peek();
    if (token.kind == XASM_TOKEN_INTEGER) {
        return constant(static_cast<std::int64_t>(cursor.next().key));
    }
    symbols_read.add(token);
    if (token.kind == XASM_TOKEN_NAME && token.key == '.') {
        cursor.next();
        return address_of(symbols.make_label({current_->fragments.back(), current_->offset()}));
    }
    if (token.kind == XASM_TOKEN_NAME || token.kind == XASM_TOKEN_STRING || starts_prefixed_name(token)) {
        const Symbol symbol = parse_symbol(cursor);
        if (symbols[symbol].lazy) [[unlikely]] {
            return parse_lazy(symbol, token, cursor);
        }
        return with_suffix(cursor, value_of(symbol));
    }
    cursor.next();
    switch (special_kind_of(token)) {
    case SpecialToken::forward_label:
        return with_suffix(cursor, address_of(symbols.next_numeric(token.key, text_of(token))));
    case SpecialToken::backward_label:
        if (const Symbol label = symbols.previous_numeric(token.key, text_of(token)); label != 0) {
            return with_suffix(cursor, address_of(label));
        }
        throw Error(text_of(token), format_text("there is no label '{}:' before this line", token.key));
    case SpecialToken::value:
        return *std::bit_cast<const Value *>(static_cast<std::uintptr_t>(token.key));
    default:
        throw unexpected_token(token, "an expression");
    }
}

// Likewise, and it also pushes what `open` would.
std::optional<Value> ExpressionParser::parse_in_dialect(Cursor &cursor) {
    const Token &token = cursor.peek();
    if (const Infix prefix = dialect_operator_at(&token, true);
        prefix.precedence != 0 && starts_expression((&token)[prefix.token_count])) {
        push({Pending::Kind::prefix, {}, prefix.precedence, prefix.spelling, &token, {}, nullptr});
        cursor = Cursor(&token + prefix.token_count);
        return std::nullopt;
    }
    if (const std::optional<Value> primary = parse_dialect_primary(cursor)) {
        return with_suffix(cursor, *primary);
    }
    if (!open(cursor)) {
        return parse_primary(cursor);
    }
    // The dialect's table does not say how tightly it would bind.
    if (pending_.back().kind == Pending::Kind::prefix && !dialect_->operators.empty()) {
        throw unexpected_token(token, "an expression");
    }
    return std::nullopt;
}

Value ExpressionParser::close_in_dialect(const Pending &pending, Cursor &cursor, Value value) {
    if (pending.spelling == 0) {
        return close(pending, cursor, value);
    }
    return apply_spelling(dialect_->operators[pending.spelling - 1], pending.left, value,
                          cursor.since(Cursor(pending.start)));
}

std::optional<Value> ExpressionParser::parse_lazy(Symbol symbol, const Token &name, Cursor &cursor) {
    const auto function = std::ranges::find(functions_, symbol, &std::pair<Symbol, Function>::first);
    if (function != functions_.end() && cursor.accept('(')) {
        const std::string_view range = cursor.text();
        const Symbol argument = parse_symbol(cursor);
        cursor.expect(')');
        return with_suffix(cursor, function->second(argument, range));
    }
    if (!lazy_.contains(symbol)) { // an ordinary symbol that has a function's name
        return with_suffix(cursor, value_of(symbol));
    }
    open_definition(symbol, &name, cursor);
    return std::nullopt;
}

void ExpressionParser::define_function(std::string_view name, Function function) {
    const Symbol symbol = object_.symbols.intern(name);
    object_.symbols[symbol].lazy = true;
    functions_.emplace_back(symbol, std::move(function));
}

void ExpressionParser::open_definition(Symbol symbol, const Token *start, Cursor &cursor) {
    constexpr std::size_t most_lazy_uses = 100000;
    if (++lazy_uses_ > most_lazy_uses || pending_.size() == max_expression_depth) {
        throw Error({}, format_text("'{}' is defined in terms of itself, or of more than {} others",
                                    object_.symbols[symbol].name(), with_commas(most_lazy_uses)));
    }
    push({Pending::Kind::definition, {}, 0, 0, start, {}, nullptr});
    after_lazy_uses_.push_back(&cursor.peek());
    cursor = Cursor(lazy_.at(symbol).data());
}

inline Value ExpressionParser::value_of(Symbol symbol) {
    SymbolRecord &record = object_.symbols[symbol];
    // A `.weakref` alias (which is hidden) is never folded: the linker may replace its target, even a constant.
    if (record.definition == Definition::value && !record.is_anonymous) {
        if (const std::optional<std::int64_t> number = object_.expressions.constant_of(record.value())) {
            record.folded = true;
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
    if (starts_prefixed_name(cursor.peek())) {
        const char *start = cursor.next().text;
        return object_.symbols.intern({start, 1 + std::size_t{cursor.next().size}});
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

bool ExpressionParser::parse_is_defined(Cursor &cursor) {
    const Symbol symbol = parse_symbol(cursor);
    const bool is_defined = object_.symbols[symbol].definition != Definition::none;
    if (!is_defined) {
        tested_undefined_.push_back(symbol);
    }
    return is_defined;
}

std::int64_t ExpressionParser::require_constant(Value value, std::string_view range) {
    Expressions &expressions = object_.expressions;
    std::optional<std::int64_t> number;
    if (value.modifier == 0) {
        number = compares_undefined_symbols ? expressions.constant_now(value) : expressions.constant_of(value);
        number = number ? number : expressions.address_now(value);
    }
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
