// --build-id: a note by which a debugger or a crash report tells one build of a program from another.
#pragma once

#include "link/contents.hpp"

namespace xasm {

// Before placement. Null unless the options ask for one.
LinkSection *add_build_id(Link &link);

// For a note that is a hash: fills it in, from the addresses and the final bytes of all sections.
void compute_build_id(const Link &link, const LinkSection &note, const OutputBytes &bytes);

} // namespace xasm
