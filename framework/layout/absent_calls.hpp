#pragma once

#include "match/instruction_fixups.hpp"
#include "object/object.hpp"

#include <set>

namespace xasm {

// Puts no-ops in the place of a call. Throws Error where they do not fill it.
void fill_with_padding(std::span<std::uint8_t> bytes, const Padding &padding, bool big_endian);

// In an image, the calls of weak functions that no file defines. As a linker does, it turns them into no-ops.
class AbsentCalls {
public:
    AbsentCalls(Object &object, const InstructionFixups &fixups) : object_(object), fixups_(fixups) {}

    // Fills the bytes with padding if the instruction is such a call. Returns whether it is.
    bool replace(const InstructionFixup &fixup, std::span<std::uint8_t> bytes);

private:
    bool is_absent_weak(Value value);
    bool pool_entry_is_absent_weak(Symbol entry);

    Object &object_;
    const InstructionFixups &fixups_;
    std::optional<std::set<std::pair<FragmentId, std::int64_t>>> absent_data_; // the places that hold such an address
};

} // namespace xasm
