// What the program says about itself and its targets.
#pragma once

#include "cli/invocation.hpp"

namespace xasm {

class Target;

std::string version_text(const Invocation &invocation);
std::string host_help(const Invocation &invocation);

// For --list-targets: the name that --plugin takes, the summary and the file.
std::string target_line(const Target &target, const FoundTarget &found);

} // namespace xasm
