// What placement is given, and what it makes of it.
//
// Addresses, and the sizes of what placement makes, count the words of their address space. These are bytes unless
// the target says otherwise. Only a Placeable's size and alignment, which come from a file, are always in bytes.
#pragma once

#include "object/address_unit.hpp"
#include "script/script.hpp"

#include <xasm/elf.hpp>

#include <algorithm>
#include <span>

namespace xasm::placement {

struct OutputSection;

// What a script's file patterns are matched against.
struct PlaceableFile {
    std::string_view name;      // the path by which it was opened, or the name of a member
    std::string_view archive{}; // the path of the archive that holds it
};

// An input section. A user derives its own from this, and casts back what it finds in the result.
struct Placeable {
    std::uint64_t extent() const { return unit.extent(size); }
    std::uint64_t address_alignment() const { return std::max<std::uint64_t>(unit.to_addresses(alignment), 1); }

    std::string_view name; // a file's common symbols are a section `COMMON` of the type SHT_NOBITS
    const PlaceableFile *file = nullptr;
    const Placeable *linked_to = nullptr; // with SHF_LINK_ORDER
    std::uint64_t flags = 0;
    std::uint64_t size = 0;      // it may change between calls of `place`, as may the alignment
    std::uint64_t alignment = 1; // a power of two
    std::uint32_t type = 0;
    AddressUnit unit{};
    bool is_live = true;            // garbage collection clears it, between `match` and `arrange`
    bool has_origin = false;        // in a memory image, the source gives it an address
    bool has_fixed_address = false; // in a memory image, it was laid out for the address where it is pinned

    // Set by `match`.
    bool is_kept = false;      // KEEP
    bool is_discarded = false; // /DISCARD/, for itself or for the section that it is linked to

    OutputSection *output = nullptr; // set by `arrange`, unless it is discarded or not live
    std::uint64_t address = 0;       // set by `place`. Without SHF_ALLOC it is usually the offset in `output`
};

// A symbol that the script assigns to, or a `__start_NAME` or `__stop_NAME`.
struct ScriptSymbol {
    std::string_view name;
    std::uint64_t value = 0;                // the address, and never an offset
    const OutputSection *section = nullptr; // null for an absolute symbol
    std::string_view alias_of{};            // after `a = b;` this is "b", whose ELF type and marks `a` has too
    bool is_hidden = false;
    bool is_section_bound = false; // `__start_NAME` or `__stop_NAME`
};

// A statement of the script or an input section, in its place.
struct Part {
    enum class Kind : std::uint8_t { input, data, assignment, assertion, fill };

    template <class Node> const Node &as() const { return *static_cast<const Node *>(node); }
    Placeable &input() const { return *static_cast<Placeable *>(const_cast<void *>(node)); }

    Kind kind;
    bool is_ignored = false;    // a PROVIDE that nothing asks for
    const void *node = nullptr; // a Placeable, or a script::Data, Assignment, Assertion or Fill
    std::uint64_t address = 0;  // the location counter there
    std::uint64_t value = 0;    // of data or an assignment. The user writes data in the target's byte order
};

// Room between parts, which holds a pattern again and again from its own start on. Gaps of zeros are not listed.
struct Gap {
    std::uint64_t address;
    std::uint64_t size;
    std::vector<std::uint8_t> pattern;
};

// A line of MEMORY, or one of the target's own memories.
struct Region {
    std::uint64_t used() const { return end - origin; }
    // Whether an address lies in it, if its first word is at `first`.
    bool spans(std::uint64_t first, std::uint64_t address) const {
        return address >= first && address - first < length;
    }

    std::string_view name;
    std::uint64_t origin = 0;
    std::uint64_t length = 0; // a memory without a size has all addresses from `origin` on
    std::string_view attribute_text{};
    std::string_view space{}; // empty for that of the instructions
    AddressUnit unit{};
    bool is_bank = false;          // it may have the same addresses as other banks
    bool is_memory = false;        // the target or the program declares it, and no line of MEMORY does
    bool has_contents = true;      // false for a memory with `noload`
    std::uint64_t load_origin = 0; // where its first word is stored

    std::uint64_t end = 0; // of what `place` has put there
};

struct OutputSection {
    bool is_allocated() const { return (flags & SHF_ALLOC) != 0; }
    bool has_contents() const { return type != SHT_NOBITS; }
    // False for thread-local zeros, which only describe what each thread gets.
    bool takes_room() const { return has_contents() || (flags & SHF_TLS) == 0; }

    std::string_view name;
    const script::OutputSection *statement = nullptr; // null for an orphan
    std::vector<Part> parts{};
    std::uint32_t type = 0; // SHT_NOBITS under NOLOAD, whatever its inputs are
    std::uint64_t flags = 0;
    AddressUnit unit{};
    bool is_removed = false; // it has nothing, so the output lacks it
    std::uint32_t index = 0; // in `Placement::sections`
    // If it is removed: the allocated section before it, with which its symbols are shown. They keep their values.
    const OutputSection *stand_in = nullptr;

    // Set by `place`.
    std::uint64_t address = 0;
    std::uint64_t load = 0;
    std::uint64_t size = 0;
    std::uint64_t alignment = 1;
    const Region *region = nullptr;      // where it runs
    const Region *load_region = nullptr; // where it is stored, if AT> says so or it follows a section that does
    std::vector<Gap> gaps{};
};

// A program header, but for its place in the file.
struct Segment {
    std::uint32_t type = 0;
    std::uint32_t flags = 0;
    std::vector<const OutputSection *> sections{}; // by address. Without any, the numbers below are zero
    std::uint64_t address = 0;                     // of the first section, as is `load`
    std::uint64_t load = 0;
    std::uint64_t file_size = 0; // up to the end of the last section with contents
    std::uint64_t memory_size = 0;
    std::uint64_t alignment = 1;  // of its sections, in addresses
    bool has_file_header = false; // FILEHDR and PHDRS: it is to start that much before its first section
    bool has_program_headers = false;
};

} // namespace xasm::placement
