#pragma once

#include "rows/row_scanner.hpp"

namespace xasm {

class RowTarget;

// `modifier hi %hi({}) = (value + 0x800)[31:12]`
void read_modifier_line(RowScanner &scanner, RowTarget &target);

} // namespace xasm
