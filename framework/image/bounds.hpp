// The symbols by which start-up code finds a section: `__data_start`, `__data_end` and `__data_load` for `.data`.
// Each is defined only where a unit uses it and none defines it.
#pragma once

#include "image/global_symbols.hpp"
#include "image/placed_sections.hpp"

namespace xasm {

// It may be called again where sections have been added or put in another order.
void define_bounds(Object &object, std::span<const OutputSection> outputs, const UndefinedNames &wanted);

void define_load_addresses(Object &object, std::span<const PlacedSection> sections, const UndefinedNames &wanted);

} // namespace xasm
