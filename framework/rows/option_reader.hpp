#pragma once

#include "rows/row_scanner.hpp"

namespace xasm {

class RowTarget;

// An `option` line, after its first word. It lets a compiler's driver run the assembler with its usual options:
//
//     option mmcu = mcpu                     another name for -mcpu
//     option mno-skip-bug "has no effect"    is accepted; the text is its help
//     option mrelax set relax !big "help"    turns states on and off
void read_option(RowScanner &scanner, RowTarget &target);

} // namespace xasm
