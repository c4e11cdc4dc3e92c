// The settings about code that the linker may shrink. isa/shrinking.hpp says what they mean.
#pragma once

#include "isa/relocation_type.hpp"
#include "rows/row_scanner.hpp"

namespace xasm {

class RowTarget;

// `shrinking align R_ALIGN flags 0x80 when relax "remedy"`, or `shrinking step 2 flags 0x1`
void read_shrinking(RowScanner &scanner, RowTarget &target);

// `difference 32 R_ADD32 R_SUB32`
void read_difference(RowScanner &scanner, RowTarget &target);

// The next word. An unknown name is a mistake in the scanner's line.
const RelocationType &read_relocation_name(RowScanner &scanner, const RowTarget &target);

} // namespace xasm
