// One link in progress: the data that its steps share. linker.hpp has their order.
#pragma once

#include "link/global_symbols.hpp"
#include "link/options.hpp"
#include "placement/placement.hpp"
#include "source/diagnostics.hpp"
#include "support/arena.hpp"

namespace xasm {

class Relocator;
struct ProgramTraits;

struct Link {
    Link(const LinkOptions &given, Diagnostics &sink);

    // A section or a local symbol that the linker makes. They belong to `own_file`, and the names are copied. A section
    // that is made after `Placement::arrange` needs `Placement::insert_after`.
    LinkSection &add_section(std::string_view name, std::uint32_t type, std::uint64_t flags, std::uint64_t alignment);
    LinkSymbol &add_local(std::string_view name, LinkSection &section, std::uint64_t offset, std::uint8_t type);

    // Fills the section's `relocations` from its file, unless that has been done. What pointed into merged strings or
    // constants then points to the copy that is kept. Throws Error.
    void read_relocations(LinkSection &section) const;

    // Reports an error at a place in a section, with its source line where there is debug information.
    void error_at(const LinkSection &section, std::uint64_t offset, std::string message, std::string note = {}) const;

    const LinkOptions &options;
    Diagnostics &diagnostics;
    Arena arena;

    script::Script script;
    std::deque<ObjectFile> files; // in the order of linking
    GlobalSymbols globals;

    ObjectFile own_file; // its own lists stay empty, since they could not grow
    std::deque<LinkSection> own_sections;
    std::deque<LinkSymbol> own_locals;

    // From the first object on.
    ObjectIdentity identity;
    const Target *target = nullptr;

    // Once all files are read.
    const ProgramTraits *traits = nullptr;
    Relocator *relocator = nullptr;
    placement::Placement *placement = nullptr;

    // Where the thread-local sections lie, as of the last placement.
    struct ThreadLocals {
        std::uint64_t address = 0;
        std::uint64_t size = 0;
        std::uint64_t alignment = 1;
    } thread_locals;
};

} // namespace xasm
