// The sections of an image, once they have their addresses.
#pragma once

#include "image/output_sections.hpp"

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

// Those that take room, by address.
std::vector<PlacedSection> by_address(std::span<const PlacedSection> sections);

} // namespace xasm
