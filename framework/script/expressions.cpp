#include "script/expressions.hpp"

#include "support/scoped_value.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace xasm::script {
namespace {

using Kind = Expression::Kind;

struct BinaryOperator {
    std::string_view spelling;
    Kind kind;
    unsigned precedence; // C's
    bool has_compound_assignment;
};

// One that starts with another comes before it.
constexpr auto binary_operators = std::to_array<BinaryOperator>({
    {"*", Kind::multiply, 10, true},
    {"/", Kind::divide, 10, true},
    {"%", Kind::remainder, 10, false},
    {"+", Kind::add, 9, true},
    {"-", Kind::subtract, 9, true},
    {"<<", Kind::shift_left, 8, true},
    {">>", Kind::shift_right, 8, true},
    {"<=", Kind::less_equal, 7, false},
    {">=", Kind::greater_equal, 7, false},
    {"<", Kind::less, 7, false},
    {">", Kind::greater, 7, false},
    {"==", Kind::equal, 6, false},
    {"!=", Kind::not_equal, 6, false},
    {"&&", Kind::logical_and, 2, false},
    {"||", Kind::logical_or, 1, false},
    {"&", Kind::bit_and, 5, true},
    {"^", Kind::bit_xor, 4, true},
    {"|", Kind::bit_or, 3, true},
});

struct Function {
    std::string_view name;
    Kind kind;
    std::string_view named; // what its first argument names; empty where that is an expression
    unsigned operand_count;
};

// ALIGN may have a second operand, ASSERT has a message, and CONSTANT's argument decides its kind.
constexpr auto functions = std::to_array<Function>({
    {"ABSOLUTE", Kind::absolute, "", 1},
    {"ADDR", Kind::address_of, "an output section", 0},
    {"ALIGN", Kind::align_counter, "", 1},
    {"ALIGNOF", Kind::alignment_of, "an output section", 0},
    {"ASSERT", Kind::assertion, "", 1},
    {"BLOCK", Kind::align_counter, "", 1},
    {"CONSTANT", Kind::max_page_size, "MAXPAGESIZE or COMMONPAGESIZE", 0},
    {"DATA_SEGMENT_ALIGN", Kind::data_segment_align, "", 2},
    {"DATA_SEGMENT_END", Kind::data_segment_end, "", 1},
    {"DATA_SEGMENT_RELRO_END", Kind::data_segment_relro_end, "", 2},
    {"DEFINED", Kind::defined, "a symbol", 0},
    {"LENGTH", Kind::length, "a region", 0},
    {"LOADADDR", Kind::load_address_of, "an output section", 0},
    {"LOG2CEIL", Kind::log2_ceiling, "", 1},
    {"MAX", Kind::max, "", 2},
    {"MIN", Kind::min, "", 2},
    {"NEXT", Kind::next, "", 1},
    {"ORIGIN", Kind::origin, "a region", 0},
    {"SEGMENT_START", Kind::segment_start, "a segment", 1},
    {"SIZEOF", Kind::size_of, "an output section", 0},
});

constexpr std::string_view hexadecimal_digits = "0123456789abcdefABCDEF";

bool is_hexadecimal(std::string_view digits) {
    return !digits.empty() && digits.find_first_not_of(hexadecimal_digits) == std::string_view::npos;
}

bool has_hexadecimal_prefix(std::string_view word) { return word.starts_with("0x") || word.starts_with("0X"); }

// Removes a K or an M, and returns what it multiplies by.
std::uint64_t remove_scale(std::string_view &word) {
    const std::size_t letter = word.empty() ? std::string_view::npos : std::string_view("kKmM").find(word.back());
    if (letter == std::string_view::npos) {
        return 1;
    }
    word.remove_suffix(1);
    return letter < 2 ? 1 << 10 : 1 << 20;
}

// Removes the prefix or the suffix that gives the base, and returns the base.
int remove_base(std::string_view &word) {
    if (has_hexadecimal_prefix(word) || word.starts_with('$')) {
        word.remove_prefix(word.starts_with('$') ? 1 : 2);
        return 16;
    }
    constexpr std::array bases{16, 8, 2, 10};
    if (const std::size_t letter = std::string_view("hHoObBdD").find(word.back()); letter != std::string_view::npos) {
        word.remove_suffix(1);
        return bases[letter / 2];
    }
    return word.starts_with('0') ? 8 : 10;
}

// GNU ld also takes `add` and `bad` for numbers, because they end in a base's letter. Here they are symbols.
bool is_number(std::string_view word) {
    if (word.starts_with('$')) {
        remove_scale(word);
        return is_hexadecimal(word.substr(1));
    }
    return !word.empty() && word.front() >= '0' && word.front() <= '9';
}

std::uint64_t value_of_number(std::string_view word) {
    std::string_view digits = word;
    const std::uint64_t scale = remove_scale(digits);
    const int base = remove_base(digits);
    std::uint64_t value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (fault == std::errc::invalid_argument || end != digits.data() + digits.size()) {
        const bool looks_decimal = word.find_first_not_of("0123456789") == std::string_view::npos;
        throw Error(word, format_text("'{}' is not a number", word),
                    looks_decimal ? "a number that starts with 0 is octal"
                                  : "numbers are written as 4096, 0x1000, 1000h, 010000, 101b, 4K or 1M");
    }
    if (fault == std::errc::result_out_of_range || value > UINT64_MAX / scale) {
        throw Error(word, "this number does not fit in 64 bits");
    }
    return value * scale;
}

Expression leaf(Kind kind, std::string_view range) {
    Expression expression;
    expression.kind = kind;
    expression.range = range;
    return expression;
}

Expression symbol_or_counter(std::string_view name) {
    Expression expression = leaf(name == "." ? Kind::location_counter : Kind::symbol, name);
    expression.name = name == "." ? std::string_view() : name;
    return expression;
}

// Precedence climbing. Both the parser's recursion and the height of the tree are bounded: `((((1))))` deepens only the
// first, and `1 + 1 + 1 + 1` only the second.
class ExpressionReader {
public:
    explicit ExpressionReader(Scanner &scanner) : scanner_(scanner) {}

    Expression read() { return conditional().expression; }

private:
    struct Tree {
        Expression expression;
        unsigned height = 1;
    };

    Tree conditional();
    Tree binary(unsigned least_precedence);
    Tree unary();
    Tree primary();
    Tree call(const Function &function, std::string_view start);
    const BinaryOperator *next_operator() const;
    void add_operand(Tree &tree, Tree operand, std::string_view start) const;
    unsigned deeper() const;

    Scanner &scanner_;
    unsigned depth_ = 0;
};

std::string too_deep() { return format_text("this expression is more than {} operations deep", max_expression_height); }

unsigned ExpressionReader::deeper() const {
    if (depth_ >= max_expression_height) {
        throw Error(scanner_.mark(), too_deep());
    }
    return depth_ + 1;
}

void ExpressionReader::add_operand(Tree &tree, Tree operand, std::string_view start) const {
    tree.height = std::max(tree.height, operand.height + 1);
    tree.expression.operands.push_back(std::move(operand.expression));
    tree.expression.range = scanner_.since(start);
    // One level is left for the operator of a compound assignment.
    if (tree.height >= max_expression_height) {
        throw Error(tree.expression.range, too_deep());
    }
}

ExpressionReader::Tree ExpressionReader::conditional() {
    const ScopedValue depth(depth_, deeper());
    const std::string_view start = scanner_.mark();
    Tree condition = binary(1);
    if (!scanner_.take("?")) {
        return condition;
    }
    Tree tree{leaf(Kind::conditional, start)};
    add_operand(tree, std::move(condition), start);
    add_operand(tree, conditional(), start);
    scanner_.expect(":", "between the two values after '?'");
    add_operand(tree, conditional(), start);
    return tree;
}

const BinaryOperator *ExpressionReader::next_operator() const {
    // A fill is the last thing of its output section, and this may be the next one's name.
    if (scanner_.at("/DISCARD/")) {
        return nullptr;
    }
    const auto found =
        std::ranges::find_if(binary_operators, [&](const BinaryOperator &each) { return scanner_.at(each.spelling); });
    return found == binary_operators.end() ? nullptr : &*found;
}

ExpressionReader::Tree ExpressionReader::binary(unsigned least_precedence) {
    const std::string_view start = scanner_.mark();
    Tree left = unary();
    for (;;) {
        const BinaryOperator *next = next_operator();
        if (next == nullptr || next->precedence < least_precedence) {
            return left;
        }
        const ScopedValue depth(depth_, deeper());
        scanner_.take(next->spelling);
        Tree tree{leaf(next->kind, start)};
        tree.expression.operands.reserve(2);
        add_operand(tree, std::move(left), start);
        add_operand(tree, binary(next->precedence + 1), start);
        left = std::move(tree);
    }
}

ExpressionReader::Tree ExpressionReader::unary() {
    const std::string_view start = scanner_.mark();
    while (scanner_.take("+")) {
    }
    constexpr auto operators = std::to_array<std::pair<std::string_view, Kind>>(
        {{"-", Kind::negate}, {"~", Kind::complement}, {"!", Kind::logical_not}});
    for (const auto &[spelling, kind] : operators) {
        if (scanner_.take(spelling)) {
            const ScopedValue depth(depth_, deeper());
            Tree tree{leaf(kind, start)};
            add_operand(tree, unary(), start);
            return tree;
        }
    }
    return primary();
}

ExpressionReader::Tree ExpressionReader::primary() {
    if (scanner_.take("(")) {
        Tree tree = conditional();
        scanner_.expect(")");
        return tree;
    }
    if (scanner_.at("\"")) {
        return {symbol_or_counter(scanner_.word(WordKind::symbol, "a symbol"))};
    }
    const std::string_view word = scanner_.word(WordKind::symbol, "an expression");
    if (is_number(word)) {
        Tree tree{leaf(Kind::number, word)};
        tree.expression.number = value_of_number(word);
        return tree;
    }
    if (word == "SIZEOF_HEADERS") {
        return {leaf(Kind::sizeof_headers, word)};
    }
    if (at_section_type(scanner_) || !scanner_.take("(")) {
        return {symbol_or_counter(word)};
    }
    const auto function = std::ranges::find(functions, word, &Function::name);
    if (function == functions.end()) {
        std::vector<std::string_view> names(functions.size());
        std::ranges::transform(functions, names.begin(), &Function::name);
        throw Error(word, format_text("unknown function '{}'", word), did_you_mean(word, names));
    }
    return call(*function, word);
}

ExpressionReader::Tree ExpressionReader::call(const Function &function, std::string_view start) {
    Tree tree{leaf(function.kind, start)};
    Expression &expression = tree.expression;
    if (!function.named.empty()) {
        expression.name = scanner_.word(WordKind::name, function.named);
    }
    for (unsigned operand = 0; operand < function.operand_count; ++operand) {
        if (operand > 0 || !function.named.empty()) {
            scanner_.expect(",", format_text("and a second argument of {}", function.name));
        }
        add_operand(tree, conditional(), start);
    }
    if (function.name == "ALIGN" && scanner_.take(",")) {
        expression.kind = Kind::align;
        add_operand(tree, conditional(), start);
    } else if (function.kind == Kind::assertion) {
        scanner_.expect(",", "and a message");
        expression.name = scanner_.message();
    } else if (function.kind == Kind::max_page_size && expression.name == "COMMONPAGESIZE") {
        expression.kind = Kind::common_page_size;
    } else if (function.kind == Kind::max_page_size && expression.name != "MAXPAGESIZE") {
        throw Error(expression.name, format_text("unknown constant '{}'", expression.name),
                    format_text("it must be {}", function.named));
    }
    scanner_.expect(")", format_text("after the arguments of {}", function.name));
    expression.range = scanner_.since(start);
    return tree;
}

// Takes an operator such as `+=`, if one comes next.
const BinaryOperator *take_compound_operator(Scanner &scanner) {
    for (const BinaryOperator &each : binary_operators) {
        if (each.has_compound_assignment && scanner.at(each.spelling) &&
            scanner.take(std::string(each.spelling) + '=')) {
            return &each;
        }
    }
    return nullptr;
}

} // namespace

bool at_section_type(Scanner scanner) {
    constexpr auto types =
        std::to_array<std::string_view>({"NOLOAD", "READONLY", "TYPE", "COPY", "INFO", "DSECT", "OVERLAY"});
    if (!scanner.take("(")) {
        return false;
    }
    if (scanner.take(")")) {
        return scanner.at(":");
    }
    return std::ranges::find(types, scanner.peek(WordKind::symbol)) != types.end();
}

Expression read_expression(Scanner &scanner) { return ExpressionReader(scanner).read(); }

Expression read_argument(Scanner &scanner) {
    Expression expression = read_expression(scanner);
    scanner.expect(")");
    return expression;
}

Expression read_named_number(Scanner &scanner, std::string_view prefix, std::span<const NamedNumber> table,
                             std::string_view what) {
    if (!scanner.at(prefix)) {
        return read_expression(scanner);
    }
    Expression expression = leaf(Kind::number, scanner.word(WordKind::symbol, what));
    expression.number = number_named(expression.range, table, what);
    return expression;
}

Fill read_fill(Scanner &scanner) {
    Fill fill;
    const std::string_view start = scanner.mark();
    const std::string_view word = scanner.peek(WordKind::symbol);
    Scanner after_word = scanner;
    after_word.take(word);
    const auto comes_next = [&](const BinaryOperator &each) { return after_word.at(each.spelling); };
    const bool stands_alone =
        after_word.at("/DISCARD/") || (!after_word.at("?") && std::ranges::none_of(binary_operators, comes_next));
    if (!has_hexadecimal_prefix(word) || !is_hexadecimal(word.substr(2)) || !stands_alone) {
        fill.value = read_expression(scanner);
        fill.range = scanner.since(start);
        return fill;
    }
    scanner = after_word;
    fill.range = fill.value.range = word;
    for (std::string_view digits = word.substr(2); !digits.empty();) {
        const std::size_t count = 2 - digits.size() % 2; // an odd digit is the first byte
        std::from_chars(digits.data(), digits.data() + count, fill.pattern.emplace_back(), 16);
        digits.remove_prefix(count);
    }
    return fill;
}

std::optional<Assignment> take_assignment(Scanner &scanner) {
    if (!scanner.at("\"") && scanner.peek(WordKind::name).empty()) {
        return std::nullopt;
    }
    const std::string_view start = scanner.mark();
    Scanner ahead = scanner;
    const bool is_quoted = ahead.at("\"");
    // A longer word that starts like a name, such as `lib/*.o`, is a pattern, and what follows the name is no comment.
    const std::string_view pattern = ahead.peek(WordKind::file_pattern);
    if (!is_quoted && pattern.substr(ahead.peek(WordKind::name).size()).starts_with("/*")) {
        return std::nullopt;
    }
    const std::string_view name = ahead.word(WordKind::name, "a name");
    const BinaryOperator *compound = take_compound_operator(ahead);
    if (compound == nullptr && (ahead.at("==") || !ahead.take("="))) {
        return std::nullopt;
    }
    if (!is_quoted && is_number(name)) {
        throw Error(name, format_text("'{}' is not the name of a symbol", name));
    }
    scanner = ahead;
    Assignment assignment;
    assignment.symbol = name == "." ? std::string_view() : name;
    assignment.value = read_expression(scanner);
    assignment.range = scanner.since(start);
    if (compound != nullptr) {
        Expression whole = leaf(compound->kind, assignment.range);
        whole.operands.push_back(symbol_or_counter(name));
        whole.operands.push_back(std::move(assignment.value));
        assignment.value = std::move(whole);
    }
    return assignment;
}

std::optional<Assignment> take_assignment_statement(Scanner &scanner) {
    const std::string_view keyword = scanner.peek(WordKind::symbol);
    if ((keyword != "PROVIDE" && keyword != "PROVIDE_HIDDEN" && keyword != "HIDDEN") || !scanner.take_call(keyword)) {
        std::optional<Assignment> assignment = take_assignment(scanner);
        if (assignment && !scanner.take(",")) {
            scanner.expect(";", "after the assignment");
        }
        return assignment;
    }
    std::optional<Assignment> assignment = take_assignment(scanner);
    if (!assignment) {
        scanner.refuse("an assignment such as 'name = value'");
    }
    if (assignment->sets_location_counter()) {
        throw Error(assignment->range, format_text("{} is for symbols, and not for the location counter", keyword));
    }
    scanner.expect(")", format_text("after the assignment in {}", keyword));
    assignment->is_provided = keyword != "HIDDEN";
    assignment->is_hidden = keyword != "PROVIDE";
    assignment->range = scanner.since(keyword);
    scanner.take(",");
    return assignment;
}

std::optional<Assertion> take_assertion(Scanner &scanner) {
    const std::string_view start = scanner.mark();
    if (!scanner.take_call("ASSERT")) {
        return std::nullopt;
    }
    Assertion assertion;
    assertion.condition = read_expression(scanner);
    scanner.expect(",", "and a message");
    assertion.message = scanner.message();
    scanner.expect(")", "after the arguments of ASSERT");
    assertion.range = scanner.since(start);
    return assertion;
}

} // namespace xasm::script
