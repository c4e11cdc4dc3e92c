// Keeps one copy of the equal strings and constants in sections with SHF_MERGE.
//
// The result decides the addresses of all that follows, so it is GNU ld's. Sections are merged where they have the same
// output section, entry size and alignment. Each entry stays in the first section that has it, in the order of the
// files. A string that is the tail of another is kept only there:
//
//     a.o    "unknown\0" "ok\0"           stays as it is
//     b.o    "ok\0" "known\0" "done\0"    becomes "done\0"
//
// A string keeps the alignment that it had, up to its section's, since code may read it a word at a time.
#pragma once

#include "link/link.hpp"

namespace xasm {

// After `Placement::arrange`. It gives the sections that it changes their `pieces`.
void merge_sections(Link &link);

} // namespace xasm
