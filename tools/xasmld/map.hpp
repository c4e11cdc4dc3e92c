// The map of a link, and its table of memory usage. Both have the headings and the columns of GNU ld's, since people
// have tools that read them.
#pragma once

#include "link/link.hpp"
#include "xasmld/request.hpp"

namespace xasm::ld {

// The link must have been placed.
std::string map_text(const Link &link, const ReportOptions &options);
std::string memory_usage(const Link &link);

// For each global symbol, the file that defines it and then those that use it.
std::string cross_references(const Link &link);

} // namespace xasm::ld
