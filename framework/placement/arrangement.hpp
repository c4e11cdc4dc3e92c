// From the script's tree and the matched sections to the plan that the passes go through.
#pragma once

#include "placement/expressions.hpp"
#include "placement/matching.hpp"

namespace xasm::placement {

// Fills in the plan's sections and steps, and declares the script's symbols. `matching` may be null.
void arrange_plan(Plan &plan, Matching::Lists lists, const Matching *matching, InputSymbols &inputs,
                  Evaluator &evaluator);

} // namespace xasm::placement
