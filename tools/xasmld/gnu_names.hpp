// GNU's names for a machine, as in `-m`, `--oformat`, OUTPUT_FORMAT and OUTPUT_ARCH.
//
// In GNU ld they choose the output. Here the objects do, so such a name only has to agree with them. It is not looked
// up in a list: `elf32-littlecpu` says by its parts that the objects are ELF32, little-endian and for the target `cpu`.
#pragma once

#include "link/link.hpp"

namespace xasm::ld {

// Reports where it does not agree. `what` is the option or the command. The name may lie in a script's text.
void check_gnu_name(std::string_view name, std::string_view what, const Link &link);

// What the script's OUTPUT_FORMAT says for the objects' byte order. It is empty where there is none.
std::string_view scripted_format(const Link &link);

} // namespace xasm::ld
