// Gives the sections of an image their addresses.
#pragma once

#include "formats/format.hpp"
#include "image/output_sections.hpp"
#include "isa/settings.hpp"

namespace xasm {

// Neighbouring sections of one name: what the map lists, and messages speak of. Its numbers count addresses.
struct PlacedSection {
    const Section &first() const { return *inputs.front(); }

    std::string_view output; // the name of its output section
    std::span<Section *const> inputs;
    std::uint64_t address; // where it runs
    std::uint64_t load;    // where it is stored
    std::uint64_t size;
    MemoryId memory; // where it runs
    MemoryId store;  // where it is stored; the same for a section without contents
};

// Sets each section's address, and the phase to Phase::placed. The result points into `outputs`.
std::vector<PlacedSection> place_sections(Object &object, std::span<OutputSection> outputs, Diagnostics &diagnostics);

// Sets the addresses that the present sizes would give, and changes nothing else. The phase must be Phase::placed.
void try_placing_sections(Object &object, std::span<OutputSection> outputs);

// Those that take room where they run, by address; and those that take room in the file, by load address.
std::vector<PlacedSection> by_address(std::span<const PlacedSection> sections);
std::vector<PlacedSection> by_load_address(std::span<const PlacedSection> sections);

// Reports sections that overlap, or that the target or the file's format cannot reach.
void check_placement(const Object &object, std::span<const PlacedSection> sections, const Settings &settings,
                     const OutputFormat &format, Diagnostics &diagnostics);

} // namespace xasm
