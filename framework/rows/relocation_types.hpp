#pragma once

#include "isa/modifiers.hpp"
#include "isa/relocation_type.hpp"
#include "rows/declarations.hpp"

#include <deque>
#include <unordered_map>

namespace xasm {

// A target's `relocation` lines, each compiled when it is first asked for.
class RelocationTypes {
public:
    RelocationTypes(const Declarations &declarations, const Flags &flags, Arena &arena)
        : declarations_(declarations), flags_(flags), arena_(arena) {}

    // Null where there is none.
    const RelocationType *find(std::string_view name);
    const RelocationType *find(std::uint32_t number);

    // Of a line's clauses: the word `link` and all after it, or nothing.
    std::string_view link_part_of(std::string_view clauses) const;

private:
    const Requirement *read_last_requirement(RowScanner &scanner) const;

    const Declarations &declarations_;
    const Flags &flags_;
    Arena &arena_;
    std::deque<RelocationType> compiled_;
    WordMap<const RelocationType *> by_name_;
    std::unordered_map<std::uint32_t, const RelocationType *> by_number_;
};

} // namespace xasm
