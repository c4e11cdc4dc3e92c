// Fuzzing the linker and its scripts.
#pragma once

#include <string_view>

namespace xasm::test {

// The input is a linker script. If it can be parsed, a small program is linked with it.
void run_linker_script(std::string_view input);

// The first line of the input is a command line, and the rest are the files that it may name. Each starts with a line
// "%% NAME". After "%% NAME TARGET" comes source, and the file is the object that the target makes of it.
void run_link(std::string_view input);

} // namespace xasm::test
