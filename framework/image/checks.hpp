#pragma once

#include "formats/format.hpp"
#include "image/placed_sections.hpp"
#include "isa/settings.hpp"

namespace xasm {

// Reports sections that do not fit their memories, that overlap, or that the target or the file's format cannot reach.
// The checks are the linker's (placement/extents.hpp), and this finds the lines of the source to blame.
void check_placement(const Object &object, std::span<const PlacedSection> sections, const Settings &settings,
                     const OutputFormat &format, Diagnostics &diagnostics);

// The last address that the target can reach in the instructions' space.
std::uint64_t last_code_address(const Object &object, const Settings &settings);

} // namespace xasm
