// What a `relocation` line says after the word `link`. docs/linking-a-target.md describes the clauses.
//
//     relocation R_OFFSET31 42  link = S + A - P  range -0x40000000..0x3fffffff  bits keep:1 value:31
//
// The assembler stops reading at that word, so none of this costs it anything.
#pragma once

#include "isa/number_range.hpp"
#include "isa/relocation_type.hpp"
#include "relocate/own_bits.hpp"
#include "rows/row_scanner.hpp"

namespace xasm {

class RowTarget;

struct LinkClauses {
    // The variables of the formulas. Those of `let` follow, and then what the bits compute.
    enum Variable : unsigned {
        place,
        symbol,
        addend,
        base,
        old,
        value,
        absent,
        section,
        tls,
        tls_size,
        tls_align,
        address_bits,
        keep,
        first_let
    };

    // A `let`, an `if` or the `=`.
    struct Step {
        static constexpr unsigned is_test = max_variables;

        Formula formula;
        unsigned variable;
        std::string_view message{};
    };

    bool reads(Variable variable) const { return (read_variables >> variable & 1) != 0; }

    RowLine line;
    bool is_given = false; // the line has the word `link`
    bool does_nothing = false;
    std::string_view refusal;
    std::vector<std::uint32_t> lenders; // `as`: the types whose rows it shares
    std::vector<std::uint32_t> high_parts;
    std::string_view base_name;

    std::vector<Step> steps;  // in the order of the line
    bool gives_value = false; // one of them is the `=`
    bool is_distance = false; // that depends on the place
    NumberRange range;        // as written, or else what `bits` has room for
    std::int64_t step = 1;
    std::uint64_t read_variables = 0; // by any of the formulas

    std::optional<OwnBits> bits;
    bool is_leb128 = false;
    bool holds = false;
    bool is_optional = false; // where the value does not fit, the place stays as it is
    Formula read;

    std::optional<OwnBits> if_absent;
    bool absent_is_zero = false;
};

// Throws TargetError.
LinkClauses read_link_clauses(const RowTarget &target, const RelocationType &type);

// The number of the type whose name comes next. Throws TargetError.
std::uint32_t read_relocation_name(const RowTarget &target, RowScanner &scanner);

} // namespace xasm
