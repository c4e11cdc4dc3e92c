#pragma once

#include <string>
#include <string_view>

namespace xasm {

// A symbol's name as C++ source has it: `f(int)` for `_Z1fi`. Any other name is returned as it is.
std::string demangled(std::string_view name);

} // namespace xasm
