// From features back to names: the directives that ask for a core.
#pragma once

#include "environment/catalog.hpp"

namespace arm {

// The operands of .arch, of .fpu and of each .arch_extension. The unit is empty where there is none.
struct CoreNames {
    std::string_view architecture;
    std::string_view unit;
    std::vector<std::string_view> extensions;
};

// Names a core that has the wanted features, as far as the architecture allows them, and as few others as can be.
CoreNames name_core(const Architecture &architecture, Features wanted);

// The architecture that two build attributes stand for, or null. `profile` is zero where none is recorded.
const Architecture *architecture_recorded_as(unsigned tag, unsigned profile);

int count_of(const Features &features);

} // namespace arm
