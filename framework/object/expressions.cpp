#include "object/expressions.hpp"

#include "source/limits.hpp"
#include "support/scoped_value.hpp"
#include "support/text.hpp"

#include <array>
#include <elf.h>

namespace xasm {
namespace {

std::int64_t fold(Operator operation, std::int64_t left, std::int64_t right) {
    if (is_division(operation) && right == 0) {
        throw Error({}, "division by zero");
    }
    const std::int64_t result = calculate(operation, left, right);
    return is_comparison(operation) ? -result : result;
}

Resolved negated(const Resolved &value) { return {wrapping_subtract(0, value.number), value.minus, value.plus}; }

} // namespace

std::uint32_t Expressions::add_node(Node node) {
    nodes_.push_back(node);
    return first_node + static_cast<std::uint32_t>(nodes_.size() - 1);
}

std::uint32_t Expressions::term_for(Value value) {
    return value.number == 0 ? value.term : add_node({Operator::add, true, value.term, value.number});
}

Value Expressions::combine(Operator operation, Value left, Value right) {
    if (left.term == 0 && right.term == 0) {
        return constant(fold(operation, left.number, right.number));
    }
    if (operation != Operator::add && operation != Operator::subtract) {
        const Value result{0, add_node({operation, false, term_for(left), term_for(right)}), 0, 0};
        const std::optional<std::int64_t> known = is_comparison(operation) ? late_constant(result) : std::nullopt;
        return known ? constant(*known) : result;
    }
    Value result{calculate(operation, left.number, right.number), left.term, 0, 0};
    if (right.term == 0) {
        return result;
    }
    if (operation == Operator::add) {
        result.term = left.term == 0 ? right.term : add_node({operation, false, left.term, right.term});
        return result;
    }
    const auto is_label = [this](std::uint32_t term) {
        return is_symbol(term) && symbols_[term].definition == Definition::label;
    };
    for_linker_ = true;
    if (is_label(left.term) && is_label(right.term)) {
        if (const std::optional<std::int64_t> apart = distance(left.term, right.term)) {
            return constant(wrapping_add(result.number, *apart));
        }
        result.term = add_node({operation, false, left.term, right.term});
        return result;
    }
    result.term = add_node({operation, false, left.term, right.term});
    const std::optional<Resolved> resolved = resolve(result, true);
    return resolved && resolved->is_constant() ? constant(resolved->number) : result;
}

std::int64_t Expressions::address_of(Symbol label) const {
    const Place place = symbols_[label].place();
    const std::int64_t offset = sections_.in_addresses(sections_.offset_of(place));
    return phase == Phase::placed ? wrapping_add(offset, static_cast<std::int64_t>(sections_.section_of(place).address))
                                  : offset;
}

std::optional<std::int64_t> Expressions::distance(Symbol to, Symbol from) const {
    const SymbolRecord &end = symbols_[to];
    const SymbolRecord &start = symbols_[from];
    if (to == from) {
        return 0;
    }
    if (end.definition != Definition::label || start.definition != Definition::label ||
        (for_linker_ && end.type == STT_FUNC && end.marks != 0)) {
        return std::nullopt;
    }
    if (end.where == start.where) {
        return sections_.in_addresses(wrapping_subtract(end.number, start.number));
    }
    if (phase == Phase::placed ||
        (phase == Phase::laid_out && sections_.run(end.where).section == sections_.run(start.where).section)) {
        return wrapping_subtract(address_of(to), address_of(from));
    }
    return std::nullopt;
}

std::optional<Resolved> Expressions::sum(const Resolved &left, const Resolved &right) const {
    Resolved result{wrapping_add(left.number, right.number)};
    std::array<Symbol, 2> added{left.plus, right.plus};
    std::array<Symbol, 2> subtracted{left.minus, right.minus};
    for (Symbol &plus : added) {
        for (Symbol &minus : subtracted) {
            if (const auto apart = plus != 0 && minus != 0 ? distance(plus, minus) : std::nullopt) {
                result.number = wrapping_add(result.number, *apart);
                plus = 0;
                minus = 0;
            }
        }
    }
    if ((added[0] != 0 && added[1] != 0) || (subtracted[0] != 0 && subtracted[1] != 0)) {
        return std::nullopt;
    }
    result.plus = added[0] | added[1];
    result.minus = subtracted[0] | subtracted[1];
    return result;
}

std::optional<std::int64_t> Expressions::as_number(const Resolved &value) const {
    if (value.is_constant()) {
        return value.number;
    }
    const auto has_address = [this](Symbol symbol) {
        return symbol == 0 || symbols_[symbol].definition == Definition::label;
    };
    if (phase != Phase::placed || !has_address(value.plus) || !has_address(value.minus)) {
        return std::nullopt;
    }
    const auto address = [this](Symbol symbol) { return symbol == 0 ? 0 : address_of(symbol); };
    return wrapping_add(value.number, wrapping_subtract(address(value.plus), address(value.minus)));
}

std::optional<std::int64_t> Expressions::late_constant(Value value) {
    const std::optional<Resolved> resolved = resolve(value);
    return resolved ? as_number(*resolved) : std::nullopt;
}

std::optional<std::int64_t> Expressions::constant_now(Value value) {
    if (const std::optional<std::int64_t> number = constant_of(value)) {
        return number;
    }
    const ScopedValue assumption(unknown_is_unequal_, true);
    return constant_of(value);
}

std::optional<Resolved> Expressions::resolve_fully(Value value, bool for_linker) {
    if (!visits_.empty()) {
        visits_ = {};
    }
    for_linker_ = for_linker;
    std::optional<Resolved> result = resolve_term(value.term, 0);
    if (result) {
        result->number = wrapping_add(result->number, value.number);
    }
    return result;
}

std::optional<Resolved> Expressions::resolve_term(std::uint32_t term, unsigned depth) {
    if (depth > max_expression_depth) {
        throw Error(
            {}, format_text("this value depends on a chain of more than {} symbols and operators, which is the limit",
                            with_commas(max_expression_depth)));
    }
    if (term >= first_node) {
        return resolve_node(nodes_[term - first_node], depth + 1);
    }
    return term != 0 && symbols_[term].definition == Definition::value ? resolve_symbol(term, depth + 1)
                                                                       : Resolved{0, term};
}

std::optional<Resolved> Expressions::resolve_symbol(Symbol symbol, unsigned depth) {
    const Value value = symbols_[symbol].value();
    if (value.term == 0) {
        return Resolved{value.number};
    }
    const auto [entry, first] = visits_.try_emplace(symbol);
    Visit &visit = entry->second;
    if (first) {
        visit.result = resolve_term(value.term, depth);
        if (visit.result) {
            visit.result->number = wrapping_add(visit.result->number, value.number);
        }
        visit.finished = true;
    } else if (!visit.finished) {
        throw Error({}, format_text("'{}' is defined in terms of itself", symbols_[symbol].name()));
    }
    return visit.result;
}

std::optional<Resolved> Expressions::resolve_node(Node node, unsigned depth) {
    if (node.operation == Operator::subtract && node.left < first_node && node.right < first_node && node.left != 0) {
        if (const std::optional<std::int64_t> apart = distance(node.left, static_cast<Symbol>(node.right))) {
            return Resolved{*apart}; // as nearly all nodes are
        }
    }
    const std::optional<Resolved> left = resolve_term(node.left, depth);
    if (!left) {
        return std::nullopt;
    }
    const std::optional<Resolved> right =
        node.is_offset ? Resolved{node.right} : resolve_term(static_cast<std::uint32_t>(node.right), depth);
    if (!right) {
        return std::nullopt;
    }
    if (node.operation == Operator::add || node.operation == Operator::subtract) {
        if (const std::optional<Resolved> result =
                sum(*left, node.operation == Operator::add ? *right : negated(*right))) {
            return result;
        }
    }
    const std::optional<std::int64_t> left_number = as_number(*left);
    const std::optional<std::int64_t> right_number = as_number(*right);
    if (left_number && right_number) {
        return Resolved{fold(node.operation, *left_number, *right_number)};
    }
    if (is_comparison(node.operation)) {
        if (const std::optional<Resolved> apart = sum(*left, negated(*right)); apart && apart->is_constant()) {
            return Resolved{fold(node.operation, apart->number, 0)};
        }
        const bool tests_equality = node.operation == Operator::equal || node.operation == Operator::not_equal;
        const auto section_of = [this](Symbol symbol) {
            return symbols_[symbol].definition == Definition::label ? sections_.run(symbols_[symbol].where).section : 0;
        };
        const bool layout_will_tell =
            left->minus != 0 || right->minus != 0 ||
            (section_of(left->plus) != 0 && section_of(left->plus) == section_of(right->plus));
        if (unknown_is_unequal_ && tests_equality && !layout_will_tell) {
            return Resolved{fold(node.operation, 1, 0)};
        }
    }
    // Macros write such things as `label | 0`, for which GNU as leaves the label as it is.
    const bool zero_is_neutral = node.operation == Operator::bit_or || node.operation == Operator::bit_xor ||
                                 node.operation == Operator::shift_left || node.operation == Operator::shift_right;
    const bool one_is_neutral = node.operation == Operator::multiply || node.operation == Operator::divide;
    return (zero_is_neutral && right_number == 0) || (one_is_neutral && right_number == 1) ? left : std::nullopt;
}

std::string Expressions::why_unknown(Value value) const {
    constexpr unsigned most_steps = 10000;
    std::vector<std::uint32_t> terms{value.term};
    std::string reason;
    for (unsigned step = 0; step < most_steps && !terms.empty(); ++step) {
        const std::uint32_t term = terms.back();
        terms.pop_back();
        if (term >= first_node) {
            const Node &node = nodes_[term - first_node];
            terms.push_back(node.is_offset ? 0 : static_cast<std::uint32_t>(node.right));
            terms.push_back(node.left);
        } else if (term != 0 && symbols_[term].definition == Definition::value) {
            terms.push_back(symbols_[term].where);
        } else if (term != 0 && symbols_[term].definition != Definition::label) {
            return format_text("'{}' is not defined{}", symbols_[term].name(), phase == Phase::reading ? " yet" : "");
        } else if (term != 0) {
            reason = phase == Phase::reading ? "it depends on an address, or on a size that layout has yet to decide"
                                             : "it depends on an address that only the linker knows";
        }
    }
    return reason;
}

} // namespace xasm
