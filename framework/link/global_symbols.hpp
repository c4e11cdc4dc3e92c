// The global symbols, by name.
#pragma once

#include "link/objects.hpp"

#include <deque>

namespace xasm {

inline std::size_t hash_name(std::string_view name) { return std::hash<std::string_view>()(name); }

class GlobalSymbols {
public:
    GlobalSymbols();

    // A new one is undefined and weak, and is not referenced. The name must outlive the table.
    LinkSymbol &intern(std::string_view name) { return intern(name, hash_name(name)); }
    LinkSymbol &intern(std::string_view name, std::size_t hash);
    // Null where there is none.
    LinkSymbol *find(std::string_view name) const { return find(name, hash_name(name)); }
    LinkSymbol *find(std::string_view name, std::size_t hash) const { return slots_[slot_of(name, hash)].symbol; }

    // In the order in which they were first named.
    std::deque<LinkSymbol> &all() { return symbols_; }
    const std::deque<LinkSymbol> &all() const { return symbols_; }

private:
    struct Slot {
        std::size_t hash = 0;
        LinkSymbol *symbol = nullptr;
    };

    std::size_t slot_of(std::string_view name, std::size_t hash) const;
    void grow();

    std::vector<Slot> slots_;
    std::deque<LinkSymbol> symbols_;
};

} // namespace xasm
