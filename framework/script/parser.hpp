// From the text of a linker script to its tree.
#pragma once

#include "script/script.hpp"

#include <cstddef>
#include <functional>

namespace xasm::script {

// What keeps a bad script from exhausting the machine. The text counts each included file each time that it is read.
inline constexpr std::size_t max_script_bytes = std::size_t{16} << 20;
inline constexpr unsigned max_include_nesting = 10;
inline constexpr unsigned max_includes = 10000;

// Finds and reads the file of an INCLUDE, or throws an Error at `name`. It may look at the search folders that the
// script has so far.
using IncludeReader = std::function<std::string_view(std::string_view name)>;

// Adds the commands of `text` to `script`, which then points into the text. The first mistake is thrown as an Error
// whose range lies in the text. Without `read_include`, INCLUDE is such a mistake.
void parse(std::string_view text, Script &script, const IncludeReader &read_include = {});

// The `name=expression` of --defsym. Throws as `parse` does.
Assignment parse_assignment(std::string_view text);

} // namespace xasm::script
