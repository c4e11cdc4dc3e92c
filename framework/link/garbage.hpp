// --gc-sections: drops the sections that nothing reaches.
//
// The roots are the entry point, -u, what the script keeps or names, notes, and sections with SHF_GNU_RETAIN. A live
// section keeps alive what its relocations name, the rest of its group, and the sections that are linked to it. Debug
// information keeps nothing alive, and goes only if all code and data of its file do.
#pragma once

#include "link/link.hpp"

namespace xasm {

// Between `Placement::match` and `Placement::arrange`. Throws Error.
void collect_garbage(Link &link);

} // namespace xasm
