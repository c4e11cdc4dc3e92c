#pragma once

#include "image/placement.hpp"

namespace xasm {

// Reports sections that overflow their memory, lie in none, or have contents that it cannot hold.
void check_memories(const Object &object, std::span<const PlacedSection> sections, Diagnostics &diagnostics);

// For each memory, from 1 on: how many of its words the sections take, where they run or are stored.
std::vector<std::uint64_t> words_in_use(const Memories &memories, std::span<const PlacedSection> sections);

} // namespace xasm
