#include "placement/expressions.hpp"

#include "support/arithmetic.hpp"
#include "support/text.hpp"

namespace xasm::placement {
namespace {

using Node = script::Expression::Kind;
using ValueKind = ScriptValue::Kind;

ScriptValue made_absolute(ScriptValue value) {
    return {ValueKind::absolute, value.address(), nullptr, false, value.alias_of};
}

bool gives_truth(Node node) {
    return (node >= Node::less && node <= Node::not_equal) || node == Node::logical_and || node == Node::logical_or;
}

// `f + 4` still lies in the function `f`, and so has its marks. `. - f` and `f & ~1` do not.
std::string_view alias_after(Node node, const ScriptValue &left, const ScriptValue &right) {
    const auto is_plain = [](const ScriptValue &value) {
        return value.alias_of.empty() && value.kind != ValueKind::relative && !value.is_from_counter;
    };
    if ((node == Node::add || node == Node::bit_or || node == Node::subtract) && is_plain(right)) {
        return left.alias_of;
    }
    return (node == Node::add || node == Node::bit_or) && is_plain(left) ? right.alias_of : std::string_view();
}

} // namespace

std::size_t Evaluator::declare(std::string_view name) {
    const auto [entry, is_new] = indices_.try_emplace(name, symbols.size());
    if (is_new) {
        symbols.push_back({.name = name});
        bindings_.emplace_back();
    }
    return entry->second;
}

void Evaluator::begin_pass() {
    ++pass_;
    section = nullptr;
    has_looked_ahead = false;
    unknown_count = 0;
    first_unknown.reset();
    errors.clear();
}

void Evaluator::fail(std::string_view range, std::string message, std::string note) {
    errors.emplace_back(range, std::move(message), std::move(note));
}

Evaluator::Result Evaluator::unknown(const script::Expression &expression) {
    has_looked_ahead = true;
    if (unknown_count++ == 0) {
        first_unknown.emplace(expression.range, format_text("'{}' cannot be worked out here", expression.range),
                              counter ? "its value depends on itself"
                                      : "MEMORY may use only numbers, and symbols that depend on no address");
    }
    return std::nullopt;
}

// Whether something that was last worked out in that pass has a value.
bool Evaluator::is_known(std::uint32_t pass) {
    has_looked_ahead |= pass != pass_;
    return pass != 0 && counter.has_value();
}

Evaluator::Result Evaluator::number(std::uint64_t value) const { return ScriptValue{ValueKind::number, value}; }

Evaluator::Result Evaluator::at_address(std::uint64_t address) const {
    return section != nullptr ? ScriptValue{ValueKind::relative, address - section->address, section}
                              : ScriptValue{ValueKind::absolute, address, nullptr, true};
}

ScriptValue Evaluator::as_assigned(ScriptValue value) const {
    if (value.kind == ValueKind::number) {
        value.kind = section != nullptr ? ValueKind::relative : ValueKind::absolute;
        value.section = section;
    }
    return value;
}

ScriptSymbol &Evaluator::assign(std::string_view name, const Result &value) {
    const std::size_t index = indices_.at(name);
    bindings_[index] = {value, pass_};
    ScriptSymbol &symbol = symbols[index];
    if (value) {
        symbol.value = value->address();
        symbol.section = value->section;
        symbol.alias_of = value->alias_of;
    }
    return symbol;
}

std::optional<std::uint64_t> Evaluator::address_of(const script::Expression &expression) {
    const Result value = evaluate(expression);
    return value ? std::optional(value->address()) : std::nullopt;
}

Evaluator::Result Evaluator::symbol(const script::Expression &expression) {
    const std::string_view name = expression.name;
    const auto found = indices_.find(name);
    const Binding *binding = found != indices_.end() ? &bindings_[found->second] : nullptr;
    // In `a = a + 1` the first `a` is a file's, where there is one.
    if (binding == nullptr || (binding->assigned_in != pass_ && (name == target || binding->assigned_in == 0))) {
        if (const std::optional<InputSymbols::Definition> definition = inputs_.find(name)) {
            has_looked_ahead |= binding != nullptr && name != target;
            return input_symbol(expression, *definition);
        }
    }
    if (binding == nullptr) {
        std::vector<std::string_view> names(errors.empty() ? symbols.size() : 0);
        std::transform(symbols.begin(), symbols.begin() + std::ssize(names), names.begin(),
                       [](const ScriptSymbol &each) { return each.name; });
        fail(expression.range, format_text("'{}' is not defined", name), did_you_mean(name, names));
        return std::nullopt;
    }
    has_looked_ahead |= binding->assigned_in != pass_;
    if (!binding->value) {
        return unknown(expression);
    }
    ScriptValue value = *binding->value;
    value.is_from_counter = false;
    value.kind = value.kind == ValueKind::absolute && section != nullptr ? ValueKind::number : value.kind;
    return value;
}

Evaluator::Result Evaluator::input_symbol(const script::Expression &expression,
                                          const InputSymbols::Definition &definition) {
    if (definition.section == nullptr) {
        return ScriptValue{section != nullptr ? ValueKind::number : ValueKind::absolute, definition.offset, nullptr,
                           false, expression.name};
    }
    const OutputSection *output = definition.section->output;
    if (output == nullptr) {
        fail(expression.range,
             format_text("'{}' is in the section '{}', which is discarded", expression.name, definition.section->name));
        return std::nullopt;
    }
    if (!is_known(planned(*output).ended_in)) {
        return unknown(expression);
    }
    return ScriptValue{ValueKind::relative, definition.section->address - output->address + definition.offset, output,
                       false, expression.name};
}

bool Evaluator::is_defined(std::string_view name) {
    if (const auto found = indices_.find(name); found != indices_.end()) {
        const Binding &binding = bindings_[found->second];
        if (sees_later_symbols ? binding.value.has_value() : binding.assigned_in == pass_) {
            return true;
        }
    }
    return inputs_.find(name).has_value();
}

Evaluator::Result Evaluator::of_section(const script::Expression &expression) {
    const PlannedSection *output = plan_.find_section(expression.name);
    if (output == nullptr) {
        std::vector<std::string_view> names;
        for (std::size_t index = 0; index < plan_.sections.size() && errors.empty(); ++index) {
            names.push_back(plan_.sections[index].name);
        }
        fail(expression.name, format_text("there is no output section '{}'", expression.name),
             did_you_mean(expression.name, names));
        return std::nullopt;
    }
    const bool needs_end = expression.kind == Node::size_of || expression.kind == Node::load_address_of;
    if (!is_known(needs_end ? output->ended_in : output->begun_in)) {
        return unknown(expression);
    }
    switch (expression.kind) {
    case Node::address_of:
        return ScriptValue{ValueKind::relative, 0, output};
    case Node::load_address_of:
        return ScriptValue{ValueKind::absolute, output->load};
    case Node::size_of:
        return number(output->size);
    default:
        return number(output->has_inputs || output->has_commands ? output->alignment : 0);
    }
}

Evaluator::Result Evaluator::of_region(const script::Expression &expression) {
    const Region *region = plan_.find_region(expression.name);
    if (region == nullptr) {
        fail(expression.name, format_text("there is no region '{}'", expression.name),
             errors.empty() ? nearest_region(plan_, expression.name) : "");
        return std::nullopt;
    }
    if (!known_regions[plan_.index_of(*region)]) {
        return unknown(expression);
    }
    return expression.kind == Node::origin ? at_address(region->origin) : number(region->length);
}

Evaluator::Result Evaluator::unary(const script::Expression &expression) {
    Result value = evaluate(expression.operands[0]);
    if (!value) {
        return value;
    }
    const std::uint64_t operand = value->number;
    const auto with_number = [&](std::uint64_t result) {
        return ScriptValue{value->kind, result, value->section, value->is_from_counter};
    };
    switch (expression.kind) {
    case Node::negate:
        return with_number(-operand);
    case Node::complement:
        return with_number(~operand);
    case Node::logical_not:
        return with_number(operand == 0 ? 1 : 0);
    case Node::absolute:
        return made_absolute(*value);
    case Node::log2_ceiling:
        return number(operand > 1 ? static_cast<std::uint64_t>(std::bit_width(operand - 1)) : 0);
    case Node::assertion:
        if (operand == 0) {
            fail(expression.range, std::string(expression.name));
        }
        return value;
    case Node::align_counter:
    case Node::next:
        return counter ? at_address(align_up(*counter, operand)) : unknown(expression);
    default:
        return value;
    }
}

std::optional<std::uint64_t> Evaluator::calculate(const script::Expression &expression, std::uint64_t left,
                                                  std::uint64_t right) {
    const auto with = [&](Operator operation) {
        return static_cast<std::uint64_t>(
            xasm::calculate(operation, static_cast<std::int64_t>(left), static_cast<std::int64_t>(right)));
    };
    const auto truth = [](bool holds) { return std::uint64_t{holds ? 1U : 0U}; };
    if ((expression.kind == Node::divide || expression.kind == Node::remainder) && right == 0) {
        fail(expression.range, "division by zero");
        return std::nullopt;
    }
    // clang-format off
    switch (expression.kind) {
    case Node::multiply:      return left * right;
    case Node::divide:        return with(Operator::divide);
    case Node::remainder:     return with(Operator::remainder);
    case Node::add:           return left + right;
    case Node::subtract:      return left - right;
    case Node::shift_left:    return with(Operator::shift_left);
    case Node::shift_right:   return with(Operator::shift_right);
    case Node::less:          return truth(left < right);
    case Node::less_equal:    return truth(left <= right);
    case Node::greater:       return truth(left > right);
    case Node::greater_equal: return truth(left >= right);
    case Node::equal:         return truth(left == right);
    case Node::not_equal:     return truth(left != right);
    case Node::bit_and:       return left & right;
    case Node::bit_xor:       return left ^ right;
    case Node::bit_or:        return left | right;
    case Node::logical_and:   return with(Operator::logical_and);
    case Node::logical_or:    return with(Operator::logical_or);
    case Node::max:           return std::max(left, right);
    case Node::min:           return std::min(left, right);
    default:                  return align_up(left, right);
    }
    // clang-format on
}

Evaluator::Result Evaluator::binary(const script::Expression &expression) {
    Result left = evaluate(expression.operands[0]);
    Result right = evaluate(expression.operands[1]);
    if (!left || !right) {
        return std::nullopt;
    }
    const std::string_view alias_of = alias_after(expression.kind, *left, *right);
    const bool has_number = left->kind == ValueKind::number || right->kind == ValueKind::number;
    if (!has_number && left->section != right->section) {
        left = made_absolute(*left);
        right = made_absolute(*right);
    }
    const std::optional<std::uint64_t> calculated = calculate(expression, left->number, right->number);
    if (!calculated || gives_truth(expression.kind)) {
        return calculated ? number(*calculated) : std::nullopt;
    }
    ScriptValue result = right->kind == ValueKind::number ? *left : *right;
    result.number = *calculated;
    result.alias_of = alias_of;
    result.is_from_counter = left->is_from_counter != right->is_from_counter;
    // Two addresses give a number, but for the greater or the lesser of them.
    if ((!has_number || result.kind == ValueKind::number) && expression.kind != Node::max &&
        expression.kind != Node::min) {
        result.kind = section != nullptr ? ValueKind::number : ValueKind::absolute;
        result.section = nullptr;
    }
    return result;
}

Evaluator::Result Evaluator::evaluate(const script::Expression &expression) {
    switch (expression.kind) {
    case Node::number:
        return ScriptValue{section != nullptr ? ValueKind::number : ValueKind::absolute, expression.number};
    case Node::symbol:
        return symbol(expression);
    case Node::location_counter:
        return counter ? at_address(*counter) : unknown(expression);
    case Node::sizeof_headers:
        uses_headers_size = true;
        return number(headers_size);
    case Node::max_page_size:
        return number(plan_.options.max_page_size);
    case Node::common_page_size:
        return number(plan_.options.common_page_size);
    case Node::conditional: {
        const Result condition = evaluate(expression.operands[0]);
        return condition ? evaluate(expression.operands[condition->number != 0 ? 1 : 2]) : condition;
    }
    case Node::address_of:
    case Node::load_address_of:
    case Node::size_of:
    case Node::alignment_of:
        return of_section(expression);
    case Node::origin:
    case Node::length:
        return of_region(expression);
    case Node::defined:
        return number(is_defined(expression.name) ? 1 : 0);
    case Node::segment_start: { // -Ttext gives the start of "text"
        const std::optional<std::uint64_t> start = plan_.start_of("." + std::string(expression.name));
        return start ? at_address(*start) : evaluate(expression.operands[0]);
    }
    case Node::data_segment_align: { // the same offset in the next page, so that the file needs no padding
        const std::optional<std::uint64_t> page = address_of(expression.operands[0]);
        return page && counter ? at_address(align_up(*counter, *page) + (*counter & (*page - 1))) : unknown(expression);
    }
    case Node::data_segment_relro_end:
        return evaluate(expression.operands[1]);
    default:
        return expression.operands.size() == 1 ? unary(expression) : binary(expression);
    }
}

} // namespace xasm::placement
