#pragma once

#include "isa/formula.hpp"

#include <map>
#include <optional>
#include <vector>

namespace xasm {

class RowTarget;

// One `relaxation` line: what may stand in for the instructions at a relocation. docs/linker-relaxation.md has the
// syntax.
//
//     relaxation R_CALL+R_RELAX 8  to R_JUMP 4 = code[43:39] << 7 | 0x6f
struct RelaxationRule {
    enum Variable : unsigned { code, flags, value, address, absolute, addend, address_bits, variable_count };
    static constexpr std::size_t no_group = SIZE_MAX;

    bool deletes() const { return new_size == 0; }

    std::optional<std::uint32_t> marker; // a relocation that must follow at the same place
    std::uint32_t new_type = 0;          // none, where it deletes
    std::uint8_t size = 0;
    std::uint8_t new_size = 0;
    std::uint8_t place = 0;   // of the relocation within the code, before and after
    bool is_fallback = false; // it is not for size: it applies only where the relocation does not reach
    std::size_t group = no_group;
    Formula new_code;
    Formula condition; // may be empty
};

// A target's `relaxation` lines. Throws TargetError.
class RelaxationRules {
public:
    // The rules that apply to all relocations of an address together, or to none.
    struct Group {
        std::string_view name;
        bool is_fallback;
    };

    explicit RelaxationRules(const RowTarget &target);

    // The preferred one first.
    std::span<const RelaxationRule> of_type(std::uint32_t type) const {
        const auto found = by_type_.find(type);
        return found != by_type_.end() ? found->second : std::span<const RelaxationRule>();
    }

    const std::map<std::uint32_t, std::vector<RelaxationRule>> &by_type() const { return by_type_; }
    const std::vector<Group> &groups() const { return groups_; }

private:
    void read(const RowLine &line, const RowTarget &target);

    std::map<std::uint32_t, std::vector<RelaxationRule>> by_type_;
    std::vector<Group> groups_;
};

} // namespace xasm
