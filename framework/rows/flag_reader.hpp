// The lines `feature` and `state`.
#pragma once

#include "rows/row_scanner.hpp"

namespace xasm {

class RowTarget;

void read_feature(RowScanner &scanner, RowTarget &target);
void read_state(RowScanner &scanner, RowTarget &target);

} // namespace xasm
