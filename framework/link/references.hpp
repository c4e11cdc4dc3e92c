// Finds the relocations that can never be applied, whatever the addresses, and says what to do about each.
//
// Only live sections count, so code that --gc-sections drops may use what nothing defines.
#pragma once

#include "link/inputs.hpp"

namespace xasm {

// Reads the relocations of all sections in the output but debug information. The script's symbols must be bound.
void check_references(Link &link, const LinkInputs &inputs);

} // namespace xasm
