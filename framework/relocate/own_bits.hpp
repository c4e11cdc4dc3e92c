// A layout that a `relocation` line gives itself, for a type that no row can place:
//
//     bits keep:1 value:31
//
// It is written as a row's bits are. The pieces of `keep` stay as they are, and all others are replaced.
#pragma once

#include "isa/encoding.hpp"
#include "object/address_unit.hpp"

namespace xasm {

struct OwnBits {
    std::size_t size() const { return encoding.size; }

    // The words at the place as one number, the first word highest.
    std::int64_t read_whole(const std::uint8_t *place, AddressUnit unit, bool big_endian) const;
    // Those bits of a variable that the pieces hold.
    std::uint64_t read_variable(unsigned variable, const std::uint8_t *place, bool big_endian) const;

    // Works out the pieces' own formulas. Returns false if a piece has too few bits, or a division leaves a remainder.
    bool compute(Variables &variables, const FlagValues &flags) const;
    void write(const Variables &variables, std::uint8_t *place, bool big_endian) const;

    Encoding encoding;
    unsigned kept_variable = 0;
};

// `size` is 1 to 8.
inline std::uint64_t load_integer(const std::uint8_t *in, std::size_t size, bool big_endian) {
    std::uint64_t number = 0;
    if (size == 4) {
        std::memcpy(&number, in, 4);
    } else if (size == 2) {
        std::memcpy(&number, in, 2);
    } else {
        std::memcpy(&number, in, size);
    }
    return in_memory_order(number, size, big_endian);
}

} // namespace xasm
