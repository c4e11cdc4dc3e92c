// A run of one instruction would spend nine tenths of its time on setting up. A client that makes many runs on one
// target takes a WarmStart from the first, and gives it to the others. They then skip what the first has checked, and
// make the table of directives, with the sections .data and .bss of a patch, only once a statement needs them.
//
// It holds facts about the target alone, so no run's output depends on the runs before it.
#pragma once

#include "expr/modifier.hpp"

#include <memory>

namespace xasm {

struct OperandClass;

// An answer of the `find` service.
struct FoundName {
    std::uint32_t what;
    std::string name;
    std::uint32_t number;
    const OperandClass *operand_class; // null for all but a class
};

struct WarmStart {
    ModifierStarts modifier_starts;
    bool directives_can_wait; // all of them start with a dot, and there is no dialect
    // A plugin asks for the same names in the same order each time that it starts. These are the latest run's.
    mutable std::vector<FoundName> found_names{};
    mutable std::shared_ptr<void> plugin_data{}; // see <xasm/keeping.h>
};

} // namespace xasm
