#pragma once

#include "expr/modifier.hpp"
#include "isa/formula.hpp"

#include <map>

namespace xasm {

// A target's modifiers, such as `%hi(x)`. A Value names one by its number, which counts from 1.
struct Modifiers {
    enum Variable : unsigned { value_variable, address_variable, tls_variable };

    // What may follow a modifier's formula.
    struct Clauses {
        std::uint16_t high_part = 0; // `of`: the operand labels an instruction that has this modifier
        std::uint8_t reach_bits = 0; // `fits`: `reach` must be a signed number of so many bits
        Formula reach;
    };

    const Modifier &operator[](std::uint16_t number) const { return all[number - 1U]; }

    // Zero where there is none of that name.
    std::uint16_t find(std::string_view name) const {
        const auto found =
            std::ranges::find_if(all, [name](const Modifier &each) { return same_short_text(each.name, name); });
        return static_cast<std::uint16_t>(found == all.end() ? 0 : found - all.begin() + 1);
    }

    // The formula of a modifier that reads `address` or `tls_start`, which only an image can compute; else null.
    const Formula *placed_formula(std::uint16_t number) const {
        return number == 0 || placed_formulas[number - 1U].empty() ? nullptr : &placed_formulas[number - 1U];
    }

    // Null where it has none.
    const Clauses *clauses_of(std::uint16_t number) const {
        const auto found = clauses.find(number);
        return found != clauses.end() ? &found->second : nullptr;
    }

    std::vector<Modifier> all;
    std::vector<Formula> placed_formulas; // one for each
    std::map<std::uint16_t, Clauses> clauses;
};

} // namespace xasm
