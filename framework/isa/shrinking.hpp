#pragma once

#include "isa/relocation_type.hpp"

#include <vector>

namespace xasm {

// What a target's `shrinking` and `difference` lines say: how an object tells a linker that it may shorten the code.
// layout/shrinkable_code.hpp has the account.
struct Shrinking {
    // The relocations with which the linker works out `end - start`.
    struct Difference {
        const RelocationType *of_end = nullptr;
        const RelocationType *of_start = nullptr; // null where the data holds the distance, and the linker corrects it

        bool exists() const { return of_end != nullptr; }
        bool is_pair() const { return of_start != nullptr; }
    };

    // The linker deletes multiples of so many bytes from an object that has all of these ELF flags.
    struct Step {
        std::uint64_t bytes;
        std::uint32_t elf_flags;
    };

    bool is_declared = false;
    std::string_view remedy;                   // for the error about a distance that must be a number
    std::uint32_t elf_flags = 0;               // without which the linker leaves an object's code as it is
    const RelocationType *alignment = nullptr; // marks padding, of which the linker keeps what it needs
    std::vector<Step> steps;                   // the first that applies counts

    std::array<Difference, 9> in_bytes{}; // by the size of the data
    Difference in_six_bits;               // the low ones of a byte, for DW_CFA_advance_loc
    Difference in_leb128;                 // unsigned
};

} // namespace xasm
