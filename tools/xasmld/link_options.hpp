// The table of xasmld's options.
#pragma once

#include "cli/options.hpp"
#include "xasmld/request.hpp"

namespace xasm::ld {

std::span<const OptionGroup<Request>> option_groups();

// The names of images' formats, for --oformat and OUTPUT_FORMAT. Any name that starts with "elf" is an executable.
std::vector<std::string_view> format_names();

} // namespace xasm::ld
