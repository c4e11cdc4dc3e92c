// A veneer is a few instructions that the linker adds, for a branch that cannot get to its target by itself:
//
//     veneer R_CALL R_JUMP  needs big  = .balign 4; load scratch, 1f; jump scratch; 1: .4byte {to}
//
// The assembler makes bytes of that text, once, with `{to}` as an undefined symbol. Each veneer is then a copy of those
// bytes, and is relocated like any other code. link/veneers.hpp decides where one is needed, and where it goes.
#pragma once

#include "isa/formula.hpp"
#include "object/sections.hpp"

#include <deque>

namespace xasm {

class LinkContext;
class Relocator;

struct VeneerKind {
    struct Reference {
        std::uint64_t offset;
        std::int64_t addend;
        std::uint32_t type;
        bool is_to_target; // or else to the veneer's own first byte
    };

    // Whether its line's `if` holds, for a target with that value and a branch in a section with those flags.
    bool serves(std::uint64_t target, std::uint64_t section_flags) const {
        const std::array variables{static_cast<std::int64_t>(target), static_cast<std::int64_t>(section_flags)};
        return condition.empty() || condition.evaluate(variables.data(), flags) != 0;
    }

    std::vector<std::uint8_t> bytes;
    AddressUnit unit;
    std::uint64_t alignment = 1; // in bytes
    std::uint64_t entry = 0;     // the value of its function's symbol, were it at address zero
    std::vector<Reference> references;
    std::vector<Mapping> mappings;
    Formula condition;
    FlagValues flags;
};

// A target's `veneer` lines. All throw TargetError.
class VeneerKinds {
public:
    explicit VeneerKinds(const LinkContext &context);

    bool has_any(std::uint32_t type) const;
    // Those that the CPU allows, in the order of preference.
    std::span<const VeneerKind *const> of(std::uint32_t type, Relocator &relocator);

private:
    struct Line {
        RowLine line;
        std::vector<std::uint32_t> types;
        bool is_allowed;
        Formula condition;
        std::string_view statements;
        const VeneerKind *kind = nullptr; // once it is assembled
    };

    VeneerKind assemble(const Line &line, Relocator &relocator) const;

    const LinkContext &context_;
    std::vector<Line> lines_;
    std::deque<VeneerKind> assembled_;
    std::map<std::uint32_t, std::vector<const VeneerKind *>> by_type_;
};

} // namespace xasm
