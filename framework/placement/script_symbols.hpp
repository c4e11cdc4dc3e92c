// Which symbols a script defines and uses. That does not depend on any address.
#pragma once

#include "placement/placement.hpp"

#include <unordered_set>

namespace xasm::placement {

struct SymbolUse {
    // The PROVIDEs that count: something uses the symbol, and nothing else defines it first.
    std::unordered_set<const script::Assignment *> provided;
    // In expressions, but for those of the other PROVIDEs.
    std::vector<std::string_view> used;
};

SymbolUse find_symbol_use(const script::Script &script, InputSymbols &symbols);

} // namespace xasm::placement
