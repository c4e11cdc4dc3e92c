// --wrap also holds for the symbols that a script uses, so that `LONG(main)` is wrapped as `.word main` is.
#pragma once

#include "link/resolution.hpp"

namespace xasm {

// Renames the symbols in their expressions. It must be done once for each statement.
void wrap_symbols(std::span<script::Statement> statements, const NameResolution &names);

} // namespace xasm
