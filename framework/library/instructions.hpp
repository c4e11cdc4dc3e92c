#pragma once

#include "library/assembler.hpp"

namespace xasm {

// Disassembles the code, which has been checked, as xasmdis would a binary image. Throws Error and TargetError.
void list_instructions(xasm_assembler &assembler, const xasm_code &code, Result &result);

} // namespace xasm
