// Finds the rows that may have a slot for a relocation, and compiles no others.
//
// To compile all rows of a large target takes longer than a whole link. But only a dozen of them matter, and their text
// gives them away: such a row says `reloc`, or names a class, a fragment or a sub-rule that does, directly or by way of
// another. Call all those names *carriers*. One pass over the text finds the rows that name a carrier. A name that is
// pasted together, as in `{o:${size}_offset}`, is missed, so whoever finds no row in that way asks for all of them.
#pragma once

#include "isa/form.hpp"
#include "support/small_vector.hpp"

#include <optional>
#include <unordered_map>

namespace xasm {

class RowTarget;

// How a class comes to write a relocation.
struct RelocationUse {
    bool operator==(const RelocationUse &) const = default;

    std::vector<std::uint16_t> modifiers; // the outermost first; zero stands for a minus sign
    bool of_difference = false;
    bool is_computable = true; // each modifier has a formula
    // In a chain such as `R_HI+R_LO@4`, each type has the bytes up to the next one. These count from the chain's first.
    std::uint8_t begin = 0;
    std::uint8_t end = max_instruction_size;
};

// One for each place in a chain that the type has. Where the class has several for a place, it is the plainest.
std::vector<RelocationUse> uses_of(std::uint32_t type, const OperandClass &operand_class, const RowTarget &target);

class RowsByRelocation {
public:
    explicit RowsByRelocation(const RowTarget &target) : target_(target) {}

    // Both are in the order of preference, and leave out the rows that take no relocation, or do not compile.
    std::vector<const Form *> likely_forms(std::uint32_t type);
    const std::vector<const Form *> &all_forms();

private:
    // The carriers that a row names. Null stands for one that is no class, and so may bring any relocation.
    using Carriers = std::vector<const OperandClass *>;

    struct Candidate {
        std::uint32_t entry; // of the target's index
        Carriers carriers;
    };

    void find_carriers();
    void add_carrier(std::string_view name);
    void find_candidates();
    template <class Visit> void visit_carriers(std::string_view text, Visit visit) const;
    void add_forms(std::uint32_t entry, std::vector<const Form *> &forms) const;

    const RowTarget &target_;
    std::unordered_map<std::string_view, const OperandClass *> carriers_;
    std::array<std::uint64_t, 256> carrier_sizes_{}; // by first character, a bit for each size, to spare most lookups
    std::optional<std::vector<Candidate>> candidates_;
    std::optional<std::vector<const Form *>> all_;
};

} // namespace xasm
