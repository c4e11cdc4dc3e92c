// The script that the linker uses where it is given none with SECTIONS.
#pragma once

#include <string>

namespace xasm {
class Target;
} // namespace xasm

namespace xasm::placement {

// Its text, with what the target's `script` lines add. Where the target has memories, it names them as regions. A
// mistake in such a line is thrown as a TargetError.
std::string default_script(const Target &target);

} // namespace xasm::placement
