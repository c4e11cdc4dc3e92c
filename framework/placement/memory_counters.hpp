// Where a section goes in a memory that the target or the program declares (object/memories.hpp).
//
// Such memories may be banks, have spaces of their own, and be stored elsewhere than they run. GNU ld has no rules for
// that, and these hold instead, for the linker and for memory images alike:
//
// - Each memory has its own counter. A section without an address follows the one before, and is stored behind it too.
// - An address that the options or an origin give may lie in another memory of the same space. What follows then
//   belongs to that one.
// - A section that the options put somewhere, as code for RAM is, draws nothing after itself, unless it is a standard
//   section or the first in ROM or in RAM.
#pragma once

#include "placement/plan.hpp"

namespace xasm::placement {

class MemoryCounters {
public:
    explicit MemoryCounters(Plan &plan) : plan_(plan) {}

    // Sets the counter of each memory, and in an image that of the sections which are in none, to its start.
    void reset();

    // Gives the counter before the section is aligned. `address` is the one that the script gives it.
    RegionCounter begin(const PlannedSection &section, const Region *memory, std::optional<std::uint64_t> address);
    // In an image, bytes that were asked for at an address are not moved up to align them.
    bool is_pinned() const { return is_pinned_; }
    // Whether an earlier piece of the section has a size.
    bool has_placed_bytes() const { return has_placed_bytes_; }
    // After it has its address, size and load address.
    void end(const PlannedSection &section, const Region *memory, std::uint64_t load_offset);

private:
    const Region *home() const;
    std::uint64_t start_of(const Region *memory) const;
    RegionCounter jump_to(std::uint64_t address, RegionCounter from, const Region *near) const;
    bool stands_apart(const PlannedSection &section) const;

    Plan &plan_;

    // These hold from a section's first piece to its last.
    RegionCounter before_;
    RegionCounter current_;
    std::size_t kind_ = 0; // 1 if it is writable
    bool has_begun_ = false;
    bool has_placed_bytes_ = false;
    bool is_apart_ = false;
    bool is_pinned_ = false;
};

} // namespace xasm::placement
