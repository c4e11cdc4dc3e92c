// Linking the debug information, for a format that keeps it.
//
// Each unit has its own `.debug_line`, `.debug_info` and so on, and those of one name are joined. They refer to each
// other by offsets from the start of the joined section. So a debug section is given that offset as its address, and
// the fixups then treat it as any other.
#pragma once

#include "object/object.hpp"

namespace xasm {

// After the sections of the program are placed.
void place_debug_sections(Object &object);

} // namespace xasm
