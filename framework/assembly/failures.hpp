// Diagnostics for failures that have no place in the source, such as those of loading a target.
#pragma once

#include "source/diagnostics.hpp"
#include "target/target_definition.hpp"

namespace xasm {

Diagnostic to_diagnostic(const Error &error);
Diagnostic to_diagnostic(const TargetError &error);

// For the exception that is being handled.
Diagnostic current_failure();

} // namespace xasm
