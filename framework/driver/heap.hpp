#pragma once

#include <cstdint>

namespace xasm {

// Readies the process's heap for assembling so much source text. It changes only how long that takes.
void prepare_heap(std::uint64_t source_bytes);

} // namespace xasm
