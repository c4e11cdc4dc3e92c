// Symbol resolution: decides which definition each global name means, as ELF prescribes for a linker.
#pragma once

#include "object/object.hpp"
#include "source/diagnostics.hpp"

namespace xasm {

// The names that no unit defines, each with the symbols that bear it.
using UndefinedNames = std::unordered_map<std::string_view, std::vector<Symbol>>;

// Of the COMDAT groups with one signature, keeps that of the first unit.
void discard_duplicate_groups(Object &object);

// Makes every undefined symbol, and every definition that a stronger one replaces, an alias of the definition that
// counts. Common symbols get room in the last unit's .bss. Two strong definitions are an error.
UndefinedNames resolve_symbols(Object &object, Diagnostics &diagnostics);

} // namespace xasm
