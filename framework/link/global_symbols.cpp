#include "link/global_symbols.hpp"

namespace xasm {

GlobalSymbols::GlobalSymbols() : slots_(1024) {}

// Open addressing, in a table that is at most half full.
std::size_t GlobalSymbols::slot_of(std::string_view name, std::size_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = hash & mask;
    while (slots_[index].symbol != nullptr && (slots_[index].hash != hash || slots_[index].symbol->name != name)) {
        index = (index + 1) & mask;
    }
    return index;
}

LinkSymbol &GlobalSymbols::intern(std::string_view name, std::size_t hash) {
    Slot &slot = slots_[slot_of(name, hash)];
    if (slot.symbol != nullptr) {
        return *slot.symbol;
    }
    slot = {hash, &symbols_.emplace_back(LinkSymbol{.name = name, .binding = STB_WEAK})};
    if (2 * symbols_.size() > slots_.size()) {
        grow();
    }
    return symbols_.back();
}

void GlobalSymbols::grow() {
    for (const Slot &slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
        if (slot.symbol != nullptr) {
            slots_[slot_of(slot.symbol->name, slot.hash)] = slot;
        }
    }
}

} // namespace xasm
