// Late values. A Value is `term + number`, and a term is a symbol or a node of an expression tree.
// Most values never need a node: constants fold at once, and so does the distance between two
// labels with no tail between them.
#pragma once

#include "object/symbols.hpp"
#include "support/arithmetic.hpp"

#include <optional>

namespace xasm {

// `plus - minus + number`, where either symbol may be zero. Each is a label, or is not defined here.
struct Resolved {
    std::int64_t number = 0;
    Symbol plus = 0;
    Symbol minus = 0;

    bool is_constant() const { return plus == 0 && minus == 0; }
};

// How much is known about where labels are.
enum class Phase : std::uint8_t {
    reading,  // only their distances within a run
    laid_out, // their offsets in their sections; during relaxation, a guess at those
    placed    // their addresses too, in a memory image
};

class Expressions {
public:
    Expressions(Symbols &symbols, const Sections &sections) : symbols_(symbols), sections_(sections) {}

    static bool is_symbol(std::uint32_t term) { return term != 0 && term < first_node; }

    // `left OP right`, folded as far as is known. Comparisons give -1 for true, as in GNU as. Modifiers
    // are dropped. Here and below, an Error without a range is thrown for a division by zero, a circle
    // of symbols, or a chain that is too long.
    Value combine(Operator operation, Value left, Value right);

    bool is_valid(std::uint32_t term) const {
        return term < first_node ? term < symbols_.end() : term - first_node < nodes_.size();
    }

    // Nothing where the value has no such form, as with `label * 2`, or has none yet.
    // With `for_linker`, the distance to a symbol is left open if that is a function with a plugin's marks.
    std::optional<Resolved> resolve(Value value, bool for_linker = false) {
        if (value.term < first_node && symbols_[value.term].definition != Definition::value) {
            return Resolved{value.number, value.term};
        }
        return resolve_fully(value, for_linker);
    }

    // For where a number is needed at once, as in `.if`. There, what is not known to be equal is unequal.
    std::optional<std::int64_t> constant_now(Value value);

    // In a memory image a label is a constant too.
    std::optional<std::int64_t> constant_of(Value value) {
        return value.term == 0 ? value.number : late_constant(value);
    }

    // Starts to load the symbols that the term names directly.
    [[gnu::always_inline]] void prepare(std::uint32_t term) const {
        if (term < first_node) {
            symbols_.prepare(term);
            return;
        }
        const Node &node = nodes_[term - first_node];
        symbols_.prepare(node.left < first_node ? node.left : 0);
        symbols_.prepare(node.right < first_node && !node.is_offset ? static_cast<Symbol>(node.right) : 0);
    }

    // The address of a label: from the start of its section, but in a memory image.
    std::int64_t address_of(Symbol label) const;

    // Says why a value is not a constant, for a note; empty if it cannot tell.
    std::string why_unknown(Value value) const;

    Phase phase = Phase::reading;

private:
    static constexpr std::uint32_t first_node = 0x80000000;

    // `left OP right`, where `right` is a term; or with `is_offset`, the term `left` plus the number `right`.
    struct Node {
        Operator operation;
        bool is_offset;
        std::uint32_t left;
        std::int64_t right;
    };

    std::uint32_t add_node(Node node);
    std::uint32_t term_for(Value value);
    std::optional<std::int64_t> late_constant(Value value);
    std::optional<std::int64_t> distance(Symbol to, Symbol from) const;
    std::optional<std::int64_t> as_number(const Resolved &value) const;
    std::optional<Resolved> sum(const Resolved &left, const Resolved &right) const;
    std::optional<Resolved> resolve_fully(Value value, bool for_linker);
    std::optional<Resolved> resolve_term(std::uint32_t term, unsigned depth);
    std::optional<Resolved> resolve_symbol(Symbol symbol, unsigned depth);
    std::optional<Resolved> resolve_node(Node node, unsigned depth);

    Symbols &symbols_;
    const Sections &sections_;
    ChunkedVector<Node> nodes_;

    // For one call of `resolve`. Without the memory, `b = a + a; c = b + b; ...` would take for ever.
    struct Visit {
        bool finished = false;
        std::optional<Resolved> result;
    };
    std::unordered_map<Symbol, Visit> visits_;
    bool for_linker_ = false;
    bool unknown_is_unequal_ = false;
};

} // namespace xasm
