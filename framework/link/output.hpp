// Describes a linked program to the formats, which write it.
#pragma once

#include "formats/elf/executable.hpp"
#include "formats/memory_image.hpp"
#include "link/contents.hpp"

namespace xasm {

// It warns where the entry point's symbol is missing, and reports an error if -e has named that.
std::uint64_t find_entry_point(const Link &link);

// Both results point into the link and the bytes.
ElfExecutable as_executable(const Link &link, const OutputBytes &bytes, std::uint64_t entry);
// A memory for each region, and one without a name for the sections that are stored in none.
std::vector<MemoryImage> as_memories(const Link &link, const OutputBytes &bytes);

} // namespace xasm
