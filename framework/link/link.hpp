// One link in progress: the data that its steps share. linker.hpp has their order.
#pragma once

#include "link/global_symbols.hpp"
#include "link/options.hpp"
#include "placement/placement.hpp"
#include "source/diagnostics.hpp"
#include "support/arena.hpp"

#include <deque>

namespace xasm {

class SourcePlaces;
class TargetLinking;
struct ProgramTraits;

// Where a script names no entry point, it is the first of these that the program has. The default script names the
// second.
inline constexpr std::string_view implied_entry = "start";
inline constexpr std::string_view usual_entry = "_start";

struct Link {
    Link(const LinkOptions &given, Diagnostics &sink);

    // A section or a local symbol that the linker makes. They belong to `own_file`, and the names are copied. A section
    // that is made after `Placement::arrange` needs `Placement::insert_after`.
    LinkSection &add_section(std::string_view name, std::uint32_t type, std::uint64_t flags, std::uint64_t alignment);
    LinkSymbol &add_local(std::string_view name, LinkSection &section, std::uint64_t offset, std::uint8_t type);

    // What -e or the script says; it may be empty.
    std::string_view entry_name() const { return options.entry.empty() ? script.entry : options.entry; }

    // An object does not record it, so it follows from the section's name and flags, as in the assembler.
    AddressUnit unit_of(const LinkSection &section) const;

    // Fills the section's `relocations` from its file, unless that has been done. What pointed into merged strings or
    // constants then points to the copy that is kept. Throws Error.
    void read_relocations(LinkSection &section) const;

    // For a message. It is as `symbol.title()`, unless the user wants names as they are.
    std::string title_of(const LinkSymbol &symbol) const;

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
    LinkSymbol zero{.kind = LinkSymbol::Kind::defined}; // what a relocation without a symbol refers to

    // From the first object on.
    ObjectIdentity identity;
    const RowTarget *target = nullptr;
    const TargetLinking *target_linking = nullptr;

    std::string_view attributes_name; // of the sections that hold the build attributes

    // Once all files are read.
    const ProgramTraits *traits = nullptr;
    SourcePlaces *places = nullptr;
    Relocator *relocator = nullptr;
    placement::Placement *placement = nullptr;
};

} // namespace xasm
