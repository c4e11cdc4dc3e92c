// What the linker keeps of its inputs: files, sections, symbols and relocations. None of them ever moves in memory.
#pragma once

#include "placement/sections.hpp"
#include "read/elf_file.hpp"
#include "relocate/relocator.hpp"

#include <memory>

namespace xasm {

struct LinkSection;
struct ObjectFile;
struct Piecewise;

// There is one for each local symbol of each file, and one for each global name.
struct LinkSymbol {
    enum class Kind : std::uint8_t {
        undefined,
        defined,  // by a file, or by the linker
        common,   // `value` is its alignment. It becomes `defined` before placement
        scripted, // `value` is its address, as of the last placement
    };

    bool is_defined() const { return kind != Kind::undefined; }
    bool is_local() const { return binding == STB_LOCAL; }
    // Its section has been dropped: as garbage, as a duplicate, or by /DISCARD/.
    bool is_dead() const;
    std::uint64_t address() const;
    // Null for one that is absolute, undefined or dead.
    const placement::OutputSection *output() const;
    RelocationSymbol for_relocation() const;
    // For a message: its name as the source has it, or its section's.
    std::string title() const;

    std::string_view name{};
    LinkSection *section = nullptr; // null for one that is absolute, scripted or undefined
    ObjectFile *file = nullptr;     // that defines it, or else the first that needs it. Null if that is no file
    std::uint64_t value = 0;        // the offset in `section`, in addresses. It has the target's marks, as in the file
    std::uint64_t size = 0;
    const placement::OutputSection *scripted_in = nullptr; // the section that the script has put it in, if any
    Kind kind = Kind::undefined;
    std::uint8_t binding = STB_LOCAL; // an undefined symbol is weak unless some reference is not
    std::uint8_t type = STT_NOTYPE;
    std::uint8_t other = 0;
    bool is_referenced = false; // a file, the command line or the script names it without defining it
    bool is_assigned = false;   // the script so far defines it, so no archive need
    bool has_warning = false;   // a `.gnu.warning` section is about it
    bool is_number = false;     // the script gives it an absolute value that comes from no file's symbol
};

struct LinkRelocation {
    std::uint64_t offset; // in bytes, and no more than the section's size
    std::int64_t addend;  // also for REL, where it has been read from the place
    LinkSymbol *symbol;   // never null: a relocation without one has the absolute zero
    std::uint32_t type;
};

struct LinkSection : placement::Placeable {
    ObjectFile &object() const;
    bool is_allocated() const { return (flags & SHF_ALLOC) != 0; }
    bool is_debug() const { return !is_allocated() && (name.starts_with(".debug") || name.starts_with(".stab")); }
    bool is_code() const { return (flags & SHF_EXECINSTR) != 0; }
    // Before placement has arranged the sections: whether it is still meant to go into the output.
    bool is_dropped() const { return !is_live || is_discarded; }

    // Replaces the contents, and so sets the size.
    void set_contents(Bytes bytes) {
        owned = std::move(bytes);
        contents = owned;
        size = owned.size();
    }
    // For a change in place. They are copied out of the file the first time.
    std::span<std::uint8_t> own_contents() {
        if (contents.data() != owned.data()) {
            Bytes copy;
            copy.append(contents);
            set_contents(std::move(copy));
        }
        return owned;
    }

    ByteSpan contents; // `size` bytes, without relocations applied. Empty for SHT_NOBITS
    Bytes owned;       // what `contents` points to, if not into the file

    // In the order of the file, and free to be changed. `Link::read_relocations` moves them here from `table`: for
    // every live section with SHF_ALLOC before placement, and for others only on request.
    std::vector<LinkRelocation> relocations;
    InputRelocationTable table;

    std::uint64_t entry_size = 0;
    const Piecewise *pieces = nullptr;      // set where merging has taken it apart
    LinkSection *next_in_group = nullptr;   // a ring
    LinkSection *first_dependent = nullptr; // the sections that are linked to this one, as a list
    LinkSection *next_dependent = nullptr;
    LinkSection *replacement = nullptr; // for a duplicate of a group: the section of the copy that is kept, if any
    std::uint32_t index = 0;            // in its file's table of sections; zero for one that the linker has made
    bool is_duplicate = false;
    bool has_read_relocations = false;
};

struct ObjectFile : placement::PlaceableFile {
    // `boot.o`, or `libc.a(exit.o)`.
    std::string title() const;

    std::vector<LinkSection> sections;   // without its tables of symbols, names, relocations and groups
    std::vector<LinkSymbol> locals;      // in the order of the file
    std::vector<LinkSymbol *> symbols;   // by their index in the file. A global may be defined by another file
    std::vector<LinkSymbol *> undefined; // the globals that it names and does not define

    ByteSpan bytes; // all of it
    std::uint32_t elf_flags = 0;
    ByteSpan attributes; // the target's section of build attributes

    // For a member of an archive: the symbol that it was taken for, and who needed that. Both may be null.
    const LinkSymbol *wanted_for = nullptr;
    const ObjectFile *wanted_by = nullptr;
};

inline ObjectFile &LinkSection::object() const {
    return *static_cast<ObjectFile *>(const_cast<placement::PlaceableFile *>(file));
}

inline bool LinkSymbol::is_dead() const { return section != nullptr && section->is_dropped(); }

inline std::uint64_t LinkSymbol::address() const { return section != nullptr ? section->address + value : value; }

inline const placement::OutputSection *LinkSymbol::output() const {
    return section != nullptr ? section->output : scripted_in;
}

inline RelocationSymbol LinkSymbol::for_relocation() const {
    const placement::OutputSection *home = output();
    return {address(), home != nullptr ? home->address : 0, type, !is_defined(), is_defined() && home == nullptr};
}

// Every Placeable of a link is one of these.
inline LinkSection &as_link_section(placement::Placeable &section) { return static_cast<LinkSection &>(section); }
inline const LinkSection &as_link_section(const placement::Placeable &section) {
    return static_cast<const LinkSection &>(section);
}

} // namespace xasm
