#pragma once

#include "isa/flags.hpp"
#include "isa/shrinking.hpp"
#include "object/deferred.hpp"

#include <map>

namespace xasm {

// Where a call pushes the return address, which is how a call frame starts.
struct PushedReturn {
    std::uint8_t size = 0;  // in bytes; zero where a call pushes nothing
    std::uint8_t depth = 0; // how far below the CFA it starts, in units of the data alignment factor
};

// A combination of features and states, with the settings that follow from it. Each exists once for
// the life of the target, so that its address stands for it in caches and in late instructions.
struct Mode : FlagValues {
    std::uint32_t number = 0;  // counts the modes of its target
    std::size_t unit_size = 8; // a longer word is stored as several of these
    std::uint64_t code_alignment = 1;
    std::string_view mapping;
    Padding padding;
    bool never_shrinks = false; // in relaxation
    bool is_shrinkable = false; // by the linker
    PushedReturn pushed_return;
};

class Modes {
public:
    // A setting that takes `needs` and `when`, and what it says where those are met.
    struct Rule {
        Requirement requirement{};
        std::optional<std::size_t> unit_size{};
        std::optional<std::uint64_t> code_alignment{};
        std::optional<std::string_view> mapping{};
        std::optional<Fill> padding{};
        std::optional<Fill> padding_past_limit{};
        std::optional<std::string_view> padding_refusal{};
        bool never_shrinks = false;
        bool is_shrinkable = false;
        std::optional<PushedReturn> pushed_return{};
    };

    void add_rule(const Rule &rule) { rules_.push_back(rule); }

    // In any mode that a `code-align` line covers.
    std::uint64_t least_code_alignment() const;

    // For padding that the linker cuts to size, since it may need a shorter instruction than the mode has.
    Padding padding_of_any_mode() const;

    const Mode &find(const FlagValues &values) const;

    // Of a gap in code, only the remainder modulo this gets the `padding` instructions.
    std::uint64_t padding_limit = UINT64_MAX;

    // `relax shortest`: layout chooses the row for any late operand, and not only for a distance.
    bool picks_shortest = false;

    // `relax from-longest`: a forward branch starts long and shrinks, and not the other way round.
    bool starts_longest = false;

    // For the modes that are shrinkable.
    Shrinking shrinking;

private:
    Mode make(const FlagValues &values) const;

    std::vector<Rule> rules_;
    mutable std::map<FlagValues, Mode> known_; // each is made when it is first asked for
};

// An instruction's word lies in memory as units of the mode's size, the most significant first.
inline std::uint64_t code_in_memory_order(std::uint64_t bits, std::size_t size, std::size_t unit_size,
                                          bool big_endian) {
    if (big_endian || size <= unit_size) {
        return in_memory_order(bits, size, big_endian);
    }
    if (size == 4 && unit_size == 2) { // by far the most common
        return std::rotl(static_cast<std::uint32_t>(bits), 16);
    }
    std::uint64_t ordered = 0;
    std::size_t filled = 0;
    for (; size > unit_size; filled += unit_size) {
        size -= unit_size;
        ordered |= (bits >> 8 * size & low_bits(8 * unit_size)) << 8 * filled;
    }
    return ordered | (bits & low_bits(8 * size)) << 8 * filled;
}

inline void store_code(std::uint8_t *out, std::uint64_t bits, std::size_t size, std::size_t unit_size,
                       bool big_endian) {
    store_integer(out, code_in_memory_order(bits, size, unit_size, big_endian), size, false);
}

} // namespace xasm
