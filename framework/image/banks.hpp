#pragma once

#include "object/object.hpp"
#include "source/diagnostics.hpp"

namespace xasm {

// Gives each `bankof(label)` its number, once the sections are placed.
void define_bank_numbers(Object &object, Diagnostics &diagnostics);

} // namespace xasm
