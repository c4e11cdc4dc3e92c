#pragma once

#include "library/assembler.hpp"

namespace xasm {

// Assembles the job, which has been checked. Mistakes in its text go to the result, and others are thrown.
void run_job(xasm_assembler &assembler, const xasm_job &job, Result &result);

} // namespace xasm
