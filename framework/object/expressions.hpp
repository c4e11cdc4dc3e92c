// Late values. A Value is `term + number`, and a term is a symbol or a node of an expression tree.
// Most values never need a node: constants fold at once, and so does the distance between two
// labels in one fragment.
#pragma once

#include "object/symbols.hpp"
#include "support/arithmetic.hpp"
#include "support/scoped_value.hpp"

#include <functional>
#include <optional>

namespace xasm {

// `plus - minus + number`, where either symbol may be zero. Each is a label, or is not defined here; for the
// linker, it may also be a weak constant.
struct Relocatable {
    std::int64_t number = 0;
    Symbol plus = 0;
    Symbol minus = 0;

    bool is_constant() const { return plus == 0 && minus == 0; }
};

// How much is known about where labels are.
enum class Phase : std::uint8_t {
    reading,  // only their distances within a fragment
    laid_out, // their offsets in their sections; during relaxation, a guess at those
    placed    // their addresses too, in a memory image
};

class Expressions {
public:
    Expressions(Symbols &symbols, const Sections &sections) : symbols_(symbols), sections_(sections) {}

    static bool is_symbol(std::uint32_t term) { return term != 0 && term < first_node; }

    // `left OP right`, folded as far as is known. Comparisons give -1 for true, as in GNU as. Modifiers
    // are dropped. Here and below, an Error without a range is thrown for a division by zero, or symbols that are
    // defined in a cycle.
    Value combine(Operator operation, Value left, Value right);

    // A Value has room for one modifier, which applies last. To calculate with its result, or to apply another, this
    // makes the modifier a node. `compute` is empty where only a linker can compute it, and must outlive the object.
    Value absorb(Value value, std::string_view name, const std::function<std::int64_t(std::int64_t)> &compute);

    // A value as modifiers and minus signs around a core: `lo8(-(gs(f + 2)))` is lo8, minus and gs around `f + 2`.
    struct Nesting {
        std::vector<std::uint16_t> modifiers; // the outermost first; zero stands for a minus sign
        Value core;
    };
    Nesting nesting_of(Value value) const;

    bool is_valid(std::uint32_t term) const {
        return term < first_node ? term < symbols_.end() : term - first_node < nodes_.size();
    }

    // Reduces a value to `plus - minus + number`. Returns nothing if it cannot, as for `label * 2`, or cannot yet.
    // With `for_linker`, the distance to a symbol is left open if that is a function with a plugin's marks,
    // and a weak constant stays a symbol, since another object may replace it.
    std::optional<Relocatable> resolve(Value value, bool for_linker = false) {
        if (value.term < first_node && symbols_[value.term].definition != Definition::value) {
            return Relocatable{value.number, value.term};
        }
        return resolve_fully(value, for_linker);
    }

    // For a number that is needed at once, as in `.if`. Values not known to be equal compare as unequal.
    std::optional<std::int64_t> constant_now(Value value);

    // While the source is read: a label counts as its address where that is settled, as after an absolute origin.
    // `constant_now` does so too. An operand must not, since a class may treat a label and a number differently.
    std::optional<std::int64_t> address_now(Value value);

    // Once a memory image is placed, a label is a constant too.
    std::optional<std::int64_t> constant_of(Value value) {
        return value.term == 0 ? value.number : late_constant(value);
    }

    // A label's address: absolute in a memory image, and otherwise relative to its section.
    std::int64_t address_of(Symbol label) const;

    // After relaxation: the number that a value is before the linker shrinks any code. Nothing unless its two symbols
    // are labels of one section.
    std::optional<std::int64_t> as_written(const Relocatable &value) const;

    // Says why a value is not a constant, for a note; empty if it cannot tell.
    std::string why_unknown(Value value) const;

    // Lets `visit` replace the symbols of each difference of two.
    void rewrite_differences(const std::function<void(Symbol &left, Symbol &right)> &visit);

    // The results of long evaluations are cached, so that a chain of n symbols costs n steps and not n squared.
    // The cache is kept between calls only while the source is read, or while a StableValues exists. During its life no
    // label may move and no symbol may change its value.
    class StableValues {
    public:
        explicit StableValues(Expressions &expressions) : scope_(expressions.are_values_stable_, true) {
            expressions.cache_.clear();
        }

    private:
        ScopedValue<bool> scope_;
    };

    Phase phase = Phase::reading;

    // Whether a distance across code that the linker may shrink is left open. It is not during relaxation, which needs
    // the greatest value that it can have.
    bool minds_shrinking = false;
    std::string_view shrinking_remedy; // for `why_unknown`

    // A later `.reloc` may put a marker within a distance that has been folded, so a target that has markers lists
    // them.
    struct FoldedDistance {
        Place start;
        Place end;
    };
    bool lists_folded_distances = false;
    mutable PodVector<FoldedDistance> folded_distances;

private:
    static constexpr std::uint32_t first_node = 0x80000000;

    // `left OP right`, where `right` is a term; or with `is_offset`, the term `left` plus the number `right`, and then
    // any modifier applied to that sum.
    struct Node {
        Operator operation;
        bool is_offset;
        std::uint16_t modifier;
        std::uint32_t left;
        std::int64_t right;
    };

    struct AbsorbedModifier {
        std::string_view name;
        const std::function<std::int64_t(std::int64_t)> *compute = nullptr;
    };

    struct Evaluation {
        std::optional<Relocatable> result;
        Symbol awaited = 0; // an undefined symbol that it depends on; defining it invalidates a cached result
    };

    // A symbol or a node whose operands are being evaluated. Chains may be of any length, so there is no recursion.
    struct Frame {
        std::uint32_t term;
        std::size_t first_step;
        bool has_left = false;
        Evaluation left{};
    };

    // By term, with a bit for `for_linker_`.
    using Cache = std::map<std::uint64_t, Evaluation>;

    std::uint32_t add_node(Node node);
    std::uint32_t term_for(Value value);
    std::optional<std::int64_t> late_constant(Value value);
    std::optional<std::int64_t> distance(Symbol to, Symbol from) const;
    bool has_address(Symbol symbol) const;
    std::int64_t absolute_address_of(Symbol label) const;
    std::optional<std::int64_t> as_number(const Relocatable &value) const;
    std::optional<Relocatable> sum(const Relocatable &left, const Relocatable &right) const;
    std::optional<Relocatable> resolve_fully(Value value, bool for_linker);
    std::optional<Relocatable> evaluate(std::uint32_t term, Cache &cache);
    bool evaluate_at_once(std::uint32_t term, const Cache &cache, Evaluation &evaluation);
    void check_for_cycle() const;
    std::optional<Relocatable> apply(Operator operation, const Relocatable &left, const Relocatable &right) const;
    std::optional<Relocatable> apply_modifier(std::uint16_t modifier, const Relocatable &value) const;
    std::uint64_t cache_key(std::uint32_t term) const { return std::uint64_t{term} << 1 | (for_linker_ ? 1U : 0U); }

    Symbols &symbols_;
    const Sections &sections_;
    ChunkedVector<Node> nodes_;
    std::vector<AbsorbedModifier> modifiers_; // by their numbers

    std::vector<Frame> frames_;
    Cache cache_;
    bool are_values_stable_ = false;
    bool for_linker_ = false;
    bool unknown_is_unequal_ = false;
    bool takes_addresses_ = false;
};

} // namespace xasm
