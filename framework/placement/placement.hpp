// Placement: gives a linker script its meaning, which is that of GNU ld.
//
// It knows no file format. Its user hands over input sections, and gets output sections with addresses. Take:
//
//     SECTIONS {                            a.o: .text (6 bytes), .rodata (2 bytes), .data (4 bytes)
//         . = 0x100;                        b.o: .text (4 bytes, aligned to 4)
//         .text : { *(.text) _etext = .; }
//         .data 0x2000 : AT(0x200) { *(.data) }
//     }
//
// 1. `match` gives each input section to the first pattern that fits it. `.rodata` fits none: it is an *orphan*.
// 2. The user may now collect garbage, since it knows which sections the script keeps.
// 3. `arrange` makes the list of each output section's parts. The orphan gets an output section of its own, after the
//    one that is most like it, here `.text`.
// 4. `place` walks through the statements with the *location counter*: a.o's `.text` is at 0x100, b.o's at 0x108,
//    `_etext` and `.rodata` at 0x10c. A statement may use what a later one defines, so the walk is repeated until
//    nothing changes. The user calls `place` again whenever it has changed a size or inserted a section.
// 5. `check` reports what is wrong with the final addresses.
#pragma once

#include "placement/sections.hpp"

#include <memory>

namespace xasm {
class Diagnostics;
class Memories;
} // namespace xasm

namespace xasm::placement {

// The global symbols of the input files. What the script defines does not count here.
class InputSymbols {
public:
    struct Definition {
        const Placeable *section; // null for an absolute symbol
        std::uint64_t offset;     // in addresses
    };

    virtual std::optional<Definition> find(std::string_view name) = 0;
    // Whether a file, -u or the entry point refers to it, weakly or not, and no file defines it.
    virtual bool is_wanted(std::string_view name) = 0;

protected:
    ~InputSymbols() = default;
};

// For a memory image (image/image.hpp), whose source can see addresses and give them.
class ImageSource {
public:
    struct Origin {
        std::uint64_t address;
        const Placeable *continues; // where it only skips room, as `. + 2` does: the section that comes before
    };

    // Of a section with `has_origin`. It may depend on those that have been placed, and is `otherwise` after a mistake.
    virtual Origin origin_of(const Placeable &section, std::uint64_t otherwise) = 0;
    // Its inputs have their addresses now. Each origin starts a further output section of the same name.
    virtual void note_placed(const OutputSection &section) = 0;

    std::uint64_t code_origin = 0; // where the counter of the code's memory starts
    bool is_patch = false;         // the instructions' space counts as one range, whatever its memories

protected:
    ~ImageSource() = default;
};

struct PlacementOptions {
    enum class Orphans : std::uint8_t { place, warn, error, discard };

    struct SectionStart {
        std::string_view name;
        std::uint64_t address;
    };
    // Sections of a type that have a program header of their own, as a target's unwind index may.
    struct SegmentType {
        std::uint32_t section_type;
        std::uint32_t segment_type;
    };

    std::vector<SectionStart> starts;           // -Ttext and --section-start; of two for one name the last counts
    script::Sort sort = script::Sort::unsorted; // --sort-section
    Orphans orphans = Orphans::place;           // --orphan-handling
    bool checks_overlaps = true;                // false for --no-check-sections
    bool is_paged = true;                       // false for -n and -N
    std::uint64_t max_page_size = 0x1000;
    std::uint64_t common_page_size = 0x1000;
    std::uint64_t file_header_size = 0; // SIZEOF_HEADERS is this, and the next for each segment
    std::uint64_t program_header_size = 0;
    unsigned address_bits = 32;
    AddressUnit unit{};                 // of the instructions' space
    const Memories *memories = nullptr; // the target's. Each is a region, which a MEMORY line of its name may resize
    std::vector<SegmentType> segment_types;
    ImageSource *image = nullptr;
};

// Mistakes go to the diagnostics, and nothing throws. The user should stop after a step that has reported one. All
// arguments but the options must outlive it, and must not move.
class Placement {
public:
    Placement(const script::Script &script, PlacementOptions options, InputSymbols &symbols, Diagnostics &diagnostics);
    ~Placement();

    // Takes sections in the order of the files, and may be called again for more. Leave out what no output holds:
    // tables of symbols and relocations, groups, duplicates of a group, and those with SHF_EXCLUDE.
    void match(std::span<Placeable *const> sections);

    // Instead of `match`, for a script that was built for these sections: gives them to one of its descriptions.
    void assign(const script::InputSections &description, std::span<Placeable *const> sections);

    // The symbols that the script's expressions use, but for those in a PROVIDE that nothing asks for. They are roots
    // for garbage collection. All files must have been read.
    std::vector<std::string_view> used_symbols();

    void arrange();

    // Puts a new section, such as one of veneers, right after one that has been arranged. The parts show it after the
    // next `place`. Several after the same one keep their order.
    void insert_after(const Placeable &arranged, Placeable &added);
    void insert_before(const Placeable &arranged, Placeable &added);

    // It reports nothing, since sizes may yet change. False if the addresses mean nothing; `check` then says why.
    bool place();

    // Reports mistakes in expressions, failed assertions, full regions and sections that overlap.
    void check();

    // The output sections that are not removed, in the order of the script. `place` decides that anew.
    std::span<OutputSection *const> sections() const;
    // What the script defines, from `arrange` on. It replaces a file's symbol of that name.
    std::span<const ScriptSymbol> symbols() const;
    std::span<const Region> regions() const;

    // The script's outermost level, for the map: each is an output section, which may be removed, or else `part`.
    struct Step {
        OutputSection *section;
        Part part;
    };
    std::span<const Step> steps() const;

    // After `check`: those of PHDRS, or else PT_LOAD, PT_NOTE, PT_TLS and the options' types.
    std::vector<Segment> segments() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

// In the same order.
std::vector<Region> regions_of(const Memories &memories);

// The symbols that the script uses before it defines them, outside of PROVIDE and DEFINED. Like those of EXTERN, they
// pull members out of archives.
std::vector<std::string_view> needed_symbols(const script::Script &script);

} // namespace xasm::placement
