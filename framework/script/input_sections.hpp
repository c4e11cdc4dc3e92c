// The parser of input section descriptions, such as `KEEP(*(SORT(.init_array.*)))`.
#pragma once

#include "script/scanner.hpp"
#include "script/script.hpp"

namespace xasm::script {

// Throws Error.
InputSections read_input_sections(Scanner &scanner);

} // namespace xasm::script
