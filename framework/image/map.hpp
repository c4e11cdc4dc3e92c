#pragma once

#include "image/placed_sections.hpp"

namespace xasm {

// The text of `--map`: the addresses of an image's sections and symbols. `address_size` is in bytes.
std::string make_map(const Object &object, std::span<const PlacedSection> sections, unsigned address_size);

} // namespace xasm
