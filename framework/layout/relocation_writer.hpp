#pragma once

#include "layout/resolution.hpp"
#include "object/object.hpp"

namespace xasm {

// Gives an anonymous symbol a name, so that the symbol table can have it.
void name_anonymous(Symbols &symbols, Symbol symbol);

// Adds relocations to their sections, and sees to it that the symbols which they name get into the symbol table.
class RelocationWriter {
public:
    // `has_addends` tells RELA from REL.
    RelocationWriter(Object &object, bool has_addends) : object_(object), has_addends_(has_addends) {}

    void add(const Resolution &resolution, const Site &site);

    // Those that follow the first in a class's `R_A+R_B`. `room` is how many bytes the instruction or the data has from
    // the site's field on.
    void add_further(Resolution resolution, Site site, std::int64_t room, const FlagValues &mode);

    // Puts each section's relocations in the order of their offsets.
    void sort();

private:
    Symbol symbol_for(std::int64_t address);

    Object &object_;
    bool has_addends_;
    std::unordered_map<std::int64_t, Symbol> constants_; // by their values
};

} // namespace xasm
