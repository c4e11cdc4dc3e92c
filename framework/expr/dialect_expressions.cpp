// The parts of ExpressionParser that only a dialect uses: its operators, its characters and its current address.
//
// Each operator is built from those that a late value's tree can hold, so layout knows no others.
#include "expr/expression_parser.hpp"

#include "lex/quoting.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

// How many tokens spell the text from here on; zero if they do not.
int count_spelling(const Token *token, std::string_view text) {
    if (token->kind == XASM_TOKEN_NAME) {
        return Cursor(token).is(text) ? 1 : 0;
    }
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (token[index].kind != XASM_TOKEN_PUNCTUATION || *token[index].text != text[index] ||
            (index > 0 && token[index].after_blank != 0)) {
            return 0;
        }
    }
    return static_cast<int>(text.size());
}

std::int64_t raise_to(Value base, Value exponent, std::string_view range) {
    if (base.term != 0 || exponent.term != 0 || base.modifier != 0 || exponent.modifier != 0 || exponent.number < 0) {
        throw Error(range, "a power takes numbers that are known here, and an exponent that is not negative");
    }
    // From the 64th on, the powers of 0, 1 and -1 repeat, and all others overflow.
    std::int64_t result = 1;
    for (std::int64_t count = std::min(exponent.number, 64 + exponent.number % 2); count > 0; --count) {
        if (__builtin_mul_overflow(result, base.number, &result)) {
            throw Error(range, "this power does not fit 64 bits");
        }
    }
    return result;
}

} // namespace

void ExpressionParser::use_dialect(const Dialect &dialect, std::function<Symbol(Dialect::Here::Place)> find_here) {
    dialect_ = &dialect;
    find_here_ = std::move(find_here);
    starts_.names_are_plain = false;
    compares_undefined_symbols = dialect.operators.empty();
    starts_.prefixes.set();
}

bool ExpressionParser::starts_dialect_expression(const Token &token) const {
    const auto is_here = [&token](const Dialect::Here &here) { return count_spelling(&token, here.text) != 0; };
    return dialect_ != nullptr &&
           (dialect_operator_at(&token, true).precedence != 0 || std::ranges::any_of(dialect_->here, is_here));
}

// The longest spelling wins.
ExpressionParser::Infix ExpressionParser::dialect_operator_at(const Token *token, bool is_prefix) const {
    Infix best{};
    for (std::size_t index = 0; index < dialect_->operators.size(); ++index) {
        const Dialect::OperatorSpelling &spelling = dialect_->operators[index];
        const int count = spelling.is_prefix == is_prefix ? count_spelling(token, spelling.text) : 0;
        if (count > best.token_count) {
            best = {spelling.operation, spelling.precedence, count, static_cast<std::uint8_t>(index + 1)};
        }
    }
    return best;
}

// Nothing where the operand is as in GNU as.
std::optional<Value> ExpressionParser::parse_dialect_primary(Cursor &cursor) {
    const Token &token = cursor.peek();
    if (Quoting::is_carried_by(token)) {
        const std::string text = expect_string(cursor);
        if (text.size() != 1) {
            throw Error(text_of(token), format_text("a string of {} bytes is not a number", text.size()),
                        "a string of one byte is; longer ones stand alone in a list of data");
        }
        return constant(static_cast<unsigned char>(text.front()));
    }
    for (const Dialect::Here &here : dialect_->here) {
        if (const int count = count_spelling(&token, here.text); count != 0) {
            cursor = Cursor(&token + count);
            symbols_read.add(token);
            const Symbol label = find_here_(here.place);
            return address_of(
                label != 0 ? label : object_.symbols.make_label({current_->fragments.back(), current_->offset()}));
        }
    }
    return std::nullopt;
}

// A prefix operator has only a right side.
Value ExpressionParser::apply_spelling(const Dialect::OperatorSpelling &spelling, Value left, Value right,
                                       std::string_view range) {
    using enum Operator;
    using Meaning = Dialect::OperatorSpelling::Meaning;
    const auto apply = [&](Value first, Operator operation, Value second) { return combine(operation, first, second); };
    // Sums, products and masks have the same low bits in any width, so only the other operators narrow their operands.
    // A result that is too large thus stays so, and is refused where it is stored.
    const auto narrow = [&](Value value) {
        const unsigned bits = dialect_->integer_bits;
        if (bits == 64) {
            return value;
        }
        const Value low = apply(value, bit_and, constant(static_cast<std::int64_t>(low_bits(bits))));
        const Value sign = constant(dialect_->integers_are_signed ? std::int64_t{1} << (bits - 1) : 0);
        return apply(apply(low, bit_xor, sign), subtract, sign);
    };
    const auto is_true = [&](Value value) { return apply(narrow(value), logical_or, constant(0)); };
    const auto as_truth = [&](Value one_or_zero, std::int64_t usual) {
        return apply(one_or_zero, multiply, constant(dialect_->true_value.value_or(usual)));
    };
    const auto floor_modulo = [&] {
        return apply(apply(apply(narrow(left), remainder, narrow(right)), add, narrow(right)), remainder,
                     narrow(right));
    };
    switch (spelling.meaning) {
    case Meaning::operation:
        break;
    case Meaning::floor_divide:
        return apply(apply(narrow(left), subtract, floor_modulo()), divide, narrow(right));
    case Meaning::floor_modulo:
        return floor_modulo();
    case Meaning::power:
        return constant(raise_to(left, right, range));
    case Meaning::and_then:
        return apply(right, multiply, is_true(left));
    case Meaning::or_else:
        return apply(left, add, apply(right, multiply, apply(is_true(left), bit_xor, constant(1))));
    case Meaning::negate:
        return apply(constant(0), subtract, right);
    case Meaning::complement:
        return apply(right, bit_xor, {-1, 0, 0, may_be_mask});
    case Meaning::logical_not:
        return as_truth(apply(is_true(right), bit_xor, constant(1)), 1);
    case Meaning::identity:
        return right;
    case Meaning::slice:
        return apply(apply(right, shift_right, constant(spelling.low_bit)), bit_and,
                     constant(static_cast<std::int64_t>(low_bits(spelling.bit_count))));
    case Meaning::refused:
        throw Error(range, format_text("the operator '{}' is not supported", spelling.text));
    }
    const Operator operation = spelling.operation;
    const bool is_logical = operation == logical_and || operation == logical_or;
    if (!is_logical && !is_comparison(operation) && !is_division(operation) && operation != shift_right &&
        operation != shift_right_signed) {
        return apply(left, operation, right);
    }
    const Value result = apply(narrow(left), operation, narrow(right));
    return is_logical                 ? as_truth(result, 1)
           : is_comparison(operation) ? as_truth(apply(result, bit_and, constant(1)), -1)
                                      : result;
}

} // namespace xasm
