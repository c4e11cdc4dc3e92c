// The memory that a section belongs to, and so the width of its words. An ELF object records neither, so the assembler
// and the linker must derive them in the same way.
#pragma once

#include "object/memories.hpp"

#include <xasm/elf.hpp>

namespace xasm {

struct SectionTraits {
    std::string_view name;
    std::uint32_t type;
    std::uint64_t flags;
};

// `rom` and `rom.tables` are named after `rom`.
inline std::string_view memory_name_in(std::string_view section) { return section.substr(0, section.find('.')); }

inline MemoryId memory_of_section(const Memories &memories, const SectionTraits &section) {
    if (memories.all().empty() || (section.flags & SHF_ALLOC) == 0) {
        return 0;
    }
    if (const MemoryId named = memories.find(memory_name_in(section.name))) {
        return named;
    }
    // The tables of constructors have types of their own. They are writable only for the sake of dynamic linking.
    const bool is_variable =
        section.type == SHT_NOBITS || (section.type == SHT_PROGBITS && (section.flags & SHF_WRITE) != 0);
    const MemoryId writable = is_variable ? memories.first_writable() : 0;
    return writable != 0 ? writable : memories.home();
}

// For one that is in no memory. What only tools read is made of bytes, unless the target's own words can hold them.
// DWARF always is.
inline AddressUnit unit_outside_memories(AddressUnit code_unit, const SectionTraits &section) {
    const bool is_for_tools =
        (section.flags & SHF_ALLOC) == 0 && (!code_unit.packs_bytes() || section.name.starts_with(".debug_"));
    return is_for_tools ? AddressUnit() : code_unit;
}

} // namespace xasm
