#pragma once

#include <xasm/operand.hpp>

#include <bitset>
#include <functional>
#include <vector>

namespace xasm {

// A target's operator on a whole operand, such as `%hi(x)`, `:lower16:x` or `x@GOT`. A Value names
// one by its index in the target's list, plus one, and keeps its number unmodified.
struct Modifier {
    struct Spelling {
        std::vector<Token> before;
        std::vector<Token> after;
    };

    std::string_view name;
    std::vector<Spelling> spellings;
    std::function<std::int64_t(std::int64_t)> compute; // empty if only the linker can compute it
};

// Where the expression parser must look out for a target's modifiers.
struct ModifierStarts {
    explicit ModifierStarts(const std::vector<Modifier> &modifiers);

    std::bitset<256> prefixes; // the first character of each modifier that comes before its expression
    std::bitset<256> suffixes;
    bool names_are_plain = true; // no modifier can be mistaken for `name`, `name + n` or `name - n`
};

} // namespace xasm
