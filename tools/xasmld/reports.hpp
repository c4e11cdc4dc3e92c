// The short accounts and the warnings that options ask for. The map is in map.hpp.
#pragma once

#include "link/link.hpp"
#include "xasmld/request.hpp"

namespace xasm::ld {

// -t. With `has_members`, an archive is followed by those that were taken from it.
std::string linked_files(const Link &link, bool has_members);

// -y and --print-gc-sections. Each line starts with the program's name.
std::string symbol_trace(const Link &link, std::span<const std::string> names, std::string_view program);
std::string removed_sections(const Link &link, std::string_view program);

// The link must have been placed.
void warn_as_asked(const Link &link, const ReportOptions &options);

} // namespace xasm::ld
