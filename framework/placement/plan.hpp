// What the steps of placement share: the script's statements in their order, with their input sections.
#pragma once

#include "placement/placement.hpp"
#include "source/diagnostics.hpp"

#include <array>
#include <deque>
#include <unordered_map>

namespace xasm::placement {

// What orphans and the attributes of regions tell sections apart by.
enum Trait : std::uint8_t {
    with_contents = 1,
    allocated = 2,
    loaded = 4, // with contents, and allocated but for (INFO) and (COPY)
    read_only = 8,
    code = 16,
    data = 32, // loaded, and no code
    thread_local_storage = 64,
};
using Traits = unsigned;

Traits traits_of(const Placeable &section);

// Where the next section of a region goes.
struct RegionCounter {
    std::uint64_t address = 0;
    std::uint64_t load_offset = 0;  // from there to where it is stored, in a memory
    const Region *memory = nullptr; // that it set out in. It stays there when it runs past the end
};

struct PlannedRegion {
    const script::Region *line = nullptr; // of MEMORY
    RegionCounter next{};
    const OutputSection *last = nullptr; // the section whose distance to its load address the next one keeps
    std::array<bool, 2> has_begun{};     // in a memory: the read-only sections, and the writable ones
};

struct PlannedSection : OutputSection {
    // Appends it to the parts.
    void add(Placeable &input);
    // Takes on its flags and its type.
    void absorb(Placeable &input);
    // Works out `type` and `flags`.
    void describe();

    bool is_discard() const { return statement != nullptr && statement->is_discard(); }
    // A stack marked (COPY) is not allocated, and yet counts against its region. So do symbols alone in a memory.
    bool uses_region() const {
        const bool marks_memory = !has_inputs && defines_symbols && named_region != nullptr && named_region->is_memory;
        return (traits & (allocated | loaded)) != 0 || marks_memory;
    }
    bool has_address() const { return start || (statement != nullptr && statement->address); }

    Traits traits = 0;
    std::uint32_t input_type = SHT_NULL; // of the first
    std::uint64_t common_flags = 0;      // those that all inputs have
    bool has_inputs = false;
    bool has_mixed_types = false;
    bool has_linked_inputs = false;
    bool has_commands = false;    // any but input section descriptions
    bool is_forced = false;       // it is not removed, even if it is empty
    bool defines_symbols = false; // it moves the location counter to its start, even if it is removed
    bool is_piece = false;        // an origin has split it off the section before it

    std::optional<std::uint64_t> start{}; // from the options
    const Region *named_region = nullptr; // by `>`, or inherited
    const Region *named_load_region = nullptr;
    const PlannedSection *anchor = nullptr; // the section that an orphan is modelled on
    std::string start_symbol{};             // `__start_NAME`, where it is wanted
    std::string stop_symbol{};

    std::uint32_t begun_in = 0; // the last pass that has given it an address, and a size
    std::uint32_t ended_in = 0;
};

inline PlannedSection &planned(OutputSection &section) { return static_cast<PlannedSection &>(section); }
inline const PlannedSection &planned(const OutputSection &section) {
    return static_cast<const PlannedSection &>(section);
}

struct Plan {
    PlannedSection &add_section(std::string_view name, const script::OutputSection *statement);
    std::optional<std::uint64_t> start_of(std::string_view name) const;
    // The first of that name, or null.
    PlannedSection *find_section(std::string_view name) const;
    const Region *find_region(std::string_view name) const;
    std::size_t index_of(const Region &region) const { return static_cast<std::size_t>(&region - regions.data()); }
    PlannedRegion &state_of(const Region *region) {
        return region != nullptr ? planned_regions[index_of(*region)] : planned_regions.back();
    }

    const script::Script &script;
    PlacementOptions options;
    Diagnostics &diagnostics;

    std::deque<PlannedSection> sections{};
    std::vector<Placement::Step> steps{};
    std::unordered_map<std::string_view, PlannedSection *> sections_by_name{};

    // The target's memories come first, in their order.
    std::vector<Region> regions{};
    std::vector<PlannedRegion> planned_regions{}; // has one more, for the sections that are in no region
    std::unordered_map<std::string_view, std::size_t> regions_by_name{};
};

// Lists the target's memories, the lines of MEMORY and their aliases.
void plan_regions(Plan &plan);
// Null, and an error, for a name that is none.
const Region *region_named(Plan &plan, std::string_view name);
// The first whose attributes fit, or null.
const Region *region_by_attributes(const Plan &plan, Traits traits);
// The target's memory that the assembler has made the section for, if it has any.
const Region *memory_meant_for(const Plan &plan, std::string_view name, Traits traits, std::uint32_t type);
// The note for a misspelt name.
std::string nearest_region(const Plan &plan, std::string_view name);

// Reports full regions, and sections that overlap or lie where they cannot.
void check_sections(const Plan &plan);

// Adds the sections that no pattern has matched.
void place_orphans(Plan &plan, std::span<Placeable *const> orphans);

// What the expressions in a line of PHDRS come to.
struct ProgramHeaderNumbers {
    std::uint32_t type = 0;
    std::optional<std::uint32_t> flags{};
    std::optional<std::uint64_t> load{};
};
// Mistakes are added to `errors`.
std::vector<Segment> make_segments(const Plan &plan, std::span<const ProgramHeaderNumbers> numbers,
                                   std::vector<Error> &errors);

} // namespace xasm::placement
