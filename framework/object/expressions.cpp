#include "object/expressions.hpp"

#include "support/text.hpp"

#include <array>
#include <xasm/elf.hpp>

namespace xasm {
namespace {

std::int64_t fold(Operator operation, std::int64_t left, std::int64_t right) {
    if (is_division(operation) && right == 0) {
        throw Error({}, "division by zero");
    }
    const std::int64_t result = calculate(operation, left, right);
    return is_comparison(operation) ? -result : result;
}

Relocatable negated(const Relocatable &value) { return {wrapping_subtract(0, value.number), value.minus, value.plus}; }

} // namespace

std::uint32_t Expressions::add_node(Node node) {
    nodes_.push_back(node);
    return first_node + static_cast<std::uint32_t>(nodes_.size() - 1);
}

std::uint32_t Expressions::term_for(Value value) {
    return value.number == 0 ? value.term : add_node({Operator::add, true, 0, value.term, value.number});
}

Value Expressions::combine(Operator operation, Value left, Value right) {
    if (left.term == 0 && right.term == 0) {
        return constant(fold(operation, left.number, right.number));
    }
    if (operation != Operator::add && operation != Operator::subtract) {
        const Value result{0, add_node({operation, false, 0, term_for(left), term_for(right)}), 0, 0};
        const std::optional<std::int64_t> known = is_comparison(operation) ? late_constant(result) : std::nullopt;
        return known ? constant(*known) : result;
    }
    Value result{calculate(operation, left.number, right.number), left.term, 0, 0};
    if (right.term == 0) {
        return result;
    }
    if (operation == Operator::add) {
        result.term = left.term == 0 ? right.term : add_node({operation, false, 0, left.term, right.term});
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
        result.term = add_node({operation, false, 0, left.term, right.term});
        return result;
    }
    result.term = add_node({operation, false, 0, left.term, right.term});
    const std::optional<Relocatable> resolved = resolve(result, true);
    return resolved && resolved->is_constant() ? constant(resolved->number) : result;
}

Value Expressions::absorb(Value value, std::string_view name,
                          const std::function<std::int64_t(std::int64_t)> &compute) {
    modifiers_.resize(std::max(modifiers_.size(), std::size_t{value.modifier} + 1));
    modifiers_[value.modifier] = {name, &compute};
    return {0, add_node({Operator::add, true, value.modifier, value.term, value.number}), 0, 0};
}

Expressions::Nesting Expressions::nesting_of(Value value) const {
    Nesting nesting{{value.modifier}, {value.number, value.term, 0, 0}};
    for (Value &core = nesting.core; core.term >= first_node;) {
        const Node &node = nodes_[core.term - first_node];
        if (node.is_offset && (node.modifier == 0 || core.number == 0)) {
            core = {wrapping_add(core.number, node.right), node.left, 0, 0};
            if (node.modifier != 0) {
                nesting.modifiers.push_back(node.modifier);
            }
        } else if (node.operation == Operator::subtract && node.left == 0) {
            core = {wrapping_subtract(0, core.number), static_cast<std::uint32_t>(node.right), 0, 0};
            nesting.modifiers.push_back(0);
        } else {
            break;
        }
    }
    return nesting;
}

std::int64_t Expressions::address_of(Symbol label) const {
    const Place place = symbols_[label].place();
    const std::int64_t offset = sections_.in_addresses(sections_.offset_of(place), place);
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
        if (lists_folded_distances) [[unlikely]] {
            if (minds_shrinking && sections_.may_shrink_between(start.place(), end.place())) {
                return std::nullopt;
            }
            if (phase == Phase::reading && sections_.section_of(start.place()).is_code()) {
                folded_distances.push_back({start.place(), end.place()});
            }
        }
        return sections_.in_addresses(wrapping_subtract(end.number, start.number), end.place());
    }
    if (phase != Phase::reading && sections_.fragment(end.where).section == sections_.fragment(start.where).section) {
        if (minds_shrinking && sections_.may_shrink_between(start.place(), end.place())) [[unlikely]] {
            return std::nullopt;
        }
        return wrapping_subtract(address_of(to), address_of(from));
    }
    if (has_address(to) && has_address(from)) {
        return wrapping_subtract(absolute_address_of(to), absolute_address_of(from));
    }
    return std::nullopt;
}

std::optional<std::int64_t> Expressions::as_written(const Relocatable &value) const {
    const SymbolRecord &end = symbols_[value.plus];
    const SymbolRecord &start = symbols_[value.minus];
    if (end.definition != Definition::label || start.definition != Definition::label ||
        sections_.fragment(end.where).section != sections_.fragment(start.where).section) {
        return std::nullopt;
    }
    return wrapping_add(value.number, wrapping_subtract(address_of(value.plus), address_of(value.minus)));
}

std::optional<Relocatable> Expressions::sum(const Relocatable &left, const Relocatable &right) const {
    Relocatable result{wrapping_add(left.number, right.number)};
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

bool Expressions::has_address(Symbol symbol) const {
    const SymbolRecord &record = symbols_[symbol];
    if (phase == Phase::placed) {
        return record.definition == Definition::label && !sections_.section_of(record.place()).is_left_out;
    }
    return takes_addresses_ && record.definition == Definition::label && record.binding != STB_WEAK &&
           sections_.is_absolute(record.place());
}

// For a label that has an address.
std::int64_t Expressions::absolute_address_of(Symbol label) const {
    const std::uint64_t start = phase == Phase::placed ? 0 : sections_.section_of(symbols_[label].place()).address;
    return wrapping_add(address_of(label), static_cast<std::int64_t>(start));
}

std::optional<std::int64_t> Expressions::as_number(const Relocatable &value) const {
    if (value.is_constant()) {
        return value.number;
    }
    if ((value.plus != 0 && !has_address(value.plus)) || (value.minus != 0 && !has_address(value.minus))) {
        return std::nullopt;
    }
    const auto address = [this](Symbol symbol) { return symbol == 0 ? 0 : absolute_address_of(symbol); };
    return wrapping_add(value.number, wrapping_subtract(address(value.plus), address(value.minus)));
}

std::optional<std::int64_t> Expressions::late_constant(Value value) {
    const std::optional<Relocatable> resolved = resolve(value);
    return resolved ? as_number(*resolved) : std::nullopt;
}

std::optional<std::int64_t> Expressions::constant_now(Value value) {
    if (const std::optional<std::int64_t> number = constant_of(value)) {
        return number;
    }
    const ScopedValue assumption(unknown_is_unequal_, true);
    return address_now(value);
}

// Other evaluations must not see these results, so they go into a temporary cache.
std::optional<std::int64_t> Expressions::address_now(Value value) {
    if (value.term == 0) {
        return value.number;
    }
    const ScopedValue addresses(takes_addresses_, true);
    Cache cache;
    for_linker_ = false;
    const std::optional<Relocatable> resolved = evaluate(value.term, cache);
    const std::optional<std::int64_t> number = resolved ? as_number(*resolved) : std::nullopt;
    return number ? std::optional(wrapping_add(*number, value.number)) : std::nullopt;
}

std::optional<Relocatable> Expressions::resolve_fully(Value value, bool for_linker) {
    if (phase != Phase::reading && !are_values_stable_ && !cache_.empty()) {
        cache_.clear();
    }
    for_linker_ = for_linker;
    std::optional<Relocatable> result = evaluate(value.term, cache_);
    if (result) {
        result->number = wrapping_add(result->number, value.number);
    }
    return result;
}

// False where the term has operands that must be evaluated first.
inline bool Expressions::evaluate_at_once(std::uint32_t term, const Cache &cache, Evaluation &evaluation) {
    if (term >= first_node) {
        const Node &node = nodes_[term - first_node];
        if (node.operation == Operator::subtract && is_symbol(node.left) && node.right < first_node) {
            if (const std::optional<std::int64_t> apart = distance(node.left, static_cast<Symbol>(node.right))) {
                evaluation = {Relocatable{*apart}}; // the common case: a difference of two labels
                return true;
            }
        }
    } else if (SymbolRecord &symbol = symbols_[term]; symbol.definition != Definition::value) {
        evaluation = {Relocatable{0, term}, symbol.definition == Definition::none ? term : 0};
        return true;
    } else {
        symbol.referenced = true; // so that a later `.set` makes a new symbol, and leaves this value alone
        if (symbol.is_constant()) {
            const bool may_be_replaced = for_linker_ && symbol.binding == STB_WEAK && phase != Phase::placed;
            evaluation = {may_be_replaced ? Relocatable{0, term} : Relocatable{symbol.number}};
            return true;
        }
    }
    const auto cached = cache.find(cache_key(term));
    if (cached == cache.end() || symbols_[cached->second.awaited].definition != Definition::none) {
        return false;
    }
    evaluation = cached->second;
    return true;
}

// If symbols are defined in a cycle, the frames repeat. Brent's method finds that with one comparison for each new
// frame.
void Expressions::check_for_cycle() const {
    const std::size_t top = frames_.size() - 1;
    const std::size_t period = top == 0 ? 0 : top + 1 - std::bit_floor(top);
    if (period == 0 || frames_[top - period].term != frames_[top].term) {
        return;
    }
    std::size_t first = 0;
    while (first < top - period && frames_[first].term != frames_[first + period].term) {
        ++first;
    }
    while (!is_symbol(frames_[first].term)) { // nodes alone cannot form a circle
        ++first;
    }
    throw Error({}, format_text("'{}' is defined in terms of itself", symbols_[frames_[first].term].name()));
}

std::optional<Relocatable> Expressions::evaluate(std::uint32_t term, Cache &cache) {
    constexpr std::size_t steps_worth_caching = 32;
    frames_.clear();
    Evaluation evaluation;
    for (std::size_t steps = 0;;) {
        while (!evaluate_at_once(term, cache, evaluation)) {
            frames_.push_back({term, steps++});
            check_for_cycle();
            term = term >= first_node ? nodes_[term - first_node].left : symbols_[term].where;
        }
        for (;; frames_.pop_back()) {
            if (frames_.empty()) {
                return evaluation.result;
            }
            Frame &frame = frames_.back();
            const Node *node = frame.term >= first_node ? &nodes_[frame.term - first_node] : nullptr;
            if (std::optional<Relocatable> &result = evaluation.result; result) {
                if (node == nullptr || node->is_offset) {
                    const std::int64_t offset = node != nullptr ? node->right : symbols_[frame.term].number;
                    result->number = wrapping_add(result->number, offset);
                    if (node != nullptr && node->modifier != 0) [[unlikely]] {
                        result = apply_modifier(node->modifier, *result);
                    }
                } else if (!frame.has_left) {
                    frame.has_left = true;
                    frame.left = evaluation;
                    term = static_cast<std::uint32_t>(node->right);
                    break;
                } else {
                    result = frame.left.result ? apply(node->operation, *frame.left.result, *result) : std::nullopt;
                    evaluation.awaited = std::max(evaluation.awaited, frame.left.awaited);
                }
            }
            if (steps - frame.first_step > steps_worth_caching) {
                cache[cache_key(frame.term)] = evaluation;
            }
        }
    }
}

std::optional<Relocatable> Expressions::apply(Operator operation, const Relocatable &left,
                                              const Relocatable &right) const {
    if (operation == Operator::add || operation == Operator::subtract) {
        if (const std::optional<Relocatable> result = sum(left, operation == Operator::add ? right : negated(right))) {
            return result;
        }
    }
    const std::optional<std::int64_t> left_number = as_number(left);
    const std::optional<std::int64_t> right_number = as_number(right);
    if (left_number && right_number) {
        return Relocatable{fold(operation, *left_number, *right_number)};
    }
    if (is_comparison(operation)) {
        if (const std::optional<Relocatable> apart = sum(left, negated(right)); apart && apart->is_constant()) {
            return Relocatable{fold(operation, apart->number, 0)};
        }
        const bool tests_equality = operation == Operator::equal || operation == Operator::not_equal;
        const auto section_of = [this](Symbol symbol) {
            return symbols_[symbol].definition == Definition::label ? sections_.fragment(symbols_[symbol].where).section
                                                                    : 0;
        };
        const bool layout_will_tell = left.minus != 0 || right.minus != 0 ||
                                      (section_of(left.plus) != 0 && section_of(left.plus) == section_of(right.plus));
        if (unknown_is_unequal_ && tests_equality && !layout_will_tell) {
            return Relocatable{fold(operation, 1, 0)};
        }
    }
    // Macros write such things as `label | 0`, for which GNU as leaves the label as it is.
    const bool zero_is_neutral = operation == Operator::bit_or || operation == Operator::bit_xor ||
                                 operation == Operator::shift_left || operation == Operator::shift_right;
    const bool one_is_neutral = operation == Operator::multiply || operation == Operator::divide;
    return (zero_is_neutral && right_number == 0) || (one_is_neutral && right_number == 1) ? std::optional(left)
                                                                                           : std::nullopt;
}

std::optional<Relocatable> Expressions::apply_modifier(std::uint16_t modifier, const Relocatable &value) const {
    const std::optional<std::int64_t> number = as_number(value);
    const auto &compute = *modifiers_[modifier].compute;
    return number && compute ? std::optional(Relocatable{compute(*number)}) : std::nullopt;
}

void Expressions::rewrite_differences(const std::function<void(Symbol &left, Symbol &right)> &visit) {
    cache_.clear();
    // NOLINTNEXTLINE(modernize-loop-convert): the list's iterator only reads
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        Node &node = nodes_[index];
        if (auto right = static_cast<Symbol>(node.right);
            node.operation == Operator::subtract && is_symbol(node.left) && is_symbol(right)) {
            visit(node.left, right);
            node.right = right;
        }
    }
}

std::string Expressions::why_unknown(Value value) const {
    constexpr unsigned most_steps = 10000;
    std::vector<std::uint32_t> terms{value.term};
    std::string reason;
    std::map<const Section *, Symbol> labels_seen;
    bool may_span_shrinkable = false;
    for (unsigned step = 0; step < most_steps && !terms.empty(); ++step) {
        const std::uint32_t term = terms.back();
        terms.pop_back();
        if (term >= first_node) {
            const Node &node = nodes_[term - first_node];
            if (node.modifier != 0 && (phase == Phase::laid_out || !*modifiers_[node.modifier].compute)) {
                return format_text("the result of '{}' cannot be calculated with where the linker supplies it; apply "
                                   "it to the whole expression",
                                   modifiers_[node.modifier].name);
            }
            terms.push_back(node.is_offset ? 0 : static_cast<std::uint32_t>(node.right));
            terms.push_back(node.left);
        } else if (term != 0 && symbols_[term].definition == Definition::value) {
            terms.push_back(symbols_[term].where);
        } else if (term != 0 && symbols_[term].definition != Definition::label) {
            return format_text("'{}' is not defined{}", symbols_[term].name(), phase == Phase::reading ? " yet" : "");
        } else if (term != 0 && phase == Phase::placed && !has_address(term)) {
            const std::string_view name = symbols_[term].name();
            return format_text("{} is in the section '{}', which is not part of the image",
                               name.empty() ? "a label" : format_text("'{}'", name),
                               sections_.section_of(symbols_[term].place()).name);
        } else if (term != 0) {
            reason = phase == Phase::reading ? "it depends on an address, or on a size that layout has yet to decide"
                                             : "it depends on an address that only the linker knows";
            const Section &section = sections_.section_of(symbols_[term].place());
            may_span_shrinkable |= section.may_shrink && labels_seen.try_emplace(&section, term).first->second != term;
        }
    }
    if (may_span_shrinkable) {
        return format_text("it depends on the size of code that the linker may shrink{}{}{}",
                           phase == Phase::reading ? ", or that layout has yet to decide" : "",
                           shrinking_remedy.empty() ? "" : "; ", shrinking_remedy);
    }
    return reason;
}

} // namespace xasm
