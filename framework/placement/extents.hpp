// The checks of where sections lie, for the linker and for memory images. These find what is wrong and word it. Their
// callers know which line to blame.
#pragma once

#include "placement/sections.hpp"

#include <xasm/operand.hpp>

namespace xasm::placement {

// A range of addresses that has a name. A user derives its own from this.
struct Extent {
    std::string_view name;
    std::uint64_t address; // where it runs
    std::uint64_t load;    // where it is stored, if it has contents
    std::uint64_t size;
    const Region *region; // these may be null
    const Region *store;
    bool has_contents;
};

// "0x8000 to 0xbfff"
std::string describe_range(const Region &region);
// "the memory 'rom'", or "the region 'FLASH'"
std::string describe_name(const Region &region);
// "4,212 bytes"
std::string describe_count(std::uint64_t count, AddressUnit unit);

struct Overflow {
    Error error(std::string_view range) const;

    const Region *region;
    const Extent *first;  // that does not fit
    std::uint64_t room;   // how much of that one does
    std::uint64_t excess; // of the one that reaches furthest
};

// One for each region that is too small, in the order of the regions.
std::vector<Overflow> find_overflows(std::span<const Extent *const> extents);

struct Overlap {
    // "lies from 0x10 to 0x1f"
    std::string describe(const Extent &which) const;
    Error error(std::string_view range) const;

    const Extent *extent;
    const Extent *other; // it starts no later
    bool is_in_store;
};

// In lists of those that share addresses, each by address. A space has addresses of its own, and so has a bank.
std::vector<std::vector<const Extent *>> group_by_addresses(std::span<const Extent *const> extents);
// Those with contents, by load address. Whether memories can share a file is a matter for the formats.
std::vector<std::vector<const Extent *>> group_by_store(std::span<const Extent *const> extents);

// Within one such list.
std::vector<Overlap> find_overlaps(std::span<const Extent *const> group, bool in_store);

// An error, without a range or a note, if its contents are in a memory that is not loaded.
std::optional<Error> check_loaded(const Extent &extent);
// Likewise, if its words have another width than those where it is stored. `code_unit` holds outside of all regions.
std::optional<Error> check_width(const Extent &extent, AddressUnit unit, AddressUnit code_unit);
// Likewise, if it goes past the `highest` address of `what` when it is put at `start`.
std::optional<Error> check_reach(const Extent &extent, std::uint64_t start, std::uint64_t highest,
                                 std::string_view what);

} // namespace xasm::placement
