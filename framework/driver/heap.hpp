#pragma once

#include <span>
#include <string>

namespace xasm {

// Readies the process's heap for assembling these files. It changes only how long that takes.
void prepare_heap(std::span<const std::string> paths);

} // namespace xasm
