#pragma once

#include "isa/target_definition.hpp"

namespace xasm {

class RowTarget;

// Finds the mistakes in a target's lines for the linker, and the relocations that its classes write but that the linker
// could not apply. The latter count only where the target has such lines, since it may be meant for another linker.
std::vector<TargetError> check_relocations(const RowTarget &target);

} // namespace xasm
