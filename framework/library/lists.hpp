// The names that a caller can give: of targets, CPUs and options.
#pragma once

#include "isa/target.hpp"
#include "library/result.hpp"
#include "loader/plugin_search.hpp"

namespace xasm {

void list_targets(const PluginSearch &search, Result &result);
void list_cpus(const Target &target, Result &result);
void list_options(const Target &target, Result &result);

} // namespace xasm
