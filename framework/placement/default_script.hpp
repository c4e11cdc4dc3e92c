// The script that the linker uses where it is given none with SECTIONS.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace xasm {
class Memories;
}

namespace xasm::placement {

// What a target adds to it, with a line such as: script start ". = 0x8000;"
struct ScriptAddition {
    std::string_view place;
    std::string_view text; // statements of SECTIONS
};

// Its text. Where the target has memories, it names them as regions.
std::string default_script(std::span<const ScriptAddition> additions, const Memories &memories);

} // namespace xasm::placement
