// A table that an unwinder searches by address (xasm_unwind_index, in xasm/linking.h).
//
// An entry holds from its own address up to that of the next. So where the parts of the table are simply joined, code
// that has no entries would be unwound by the rules of the function before it. Take `f` and `g` with equal rules, `h`
// from a file without entries, and `k`:
//
//     joined:   f rules   g rules                     k other rules
//     linked:   f rules             h cannot unwind   k other rules   (the end of k) cannot unwind
#pragma once

#include "link/link.hpp"

namespace xasm {

// Call it once, after the first placement, which gives the order of the code. True if a size has changed.
bool complete_unwind_index(Link &link);

} // namespace xasm
