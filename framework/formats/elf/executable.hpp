// Writes an ELF executable from sections that have their addresses and their final contents. It knows nothing of how
// they were linked.
//
// A loader reads only the program headers, which give it *segments*. The linker brings its own. For an image,
// neighbouring sections with the same permissions become one segment, whose physical address is where it is stored. So
// with `.text` at 0x8000, `.data` at 0x20000 but stored at 0x8100, and `.bss` after it, there are three segments:
//
//     offset  virtual  physical  in file  in memory
//     0x1000  0x8000   0x8000    0x100    0x100      R E
//     0x2000  0x20000  0x8100    0x10     0x10       RW
//     0x2010  0x20010  0x20010   0        0x40       RW     a programmer of flash must not clear these
#pragma once

#include "formats/elf/structures.hpp"
#include "formats/pieces.hpp"

#include <optional>

namespace xasm {

struct ElfExecutable {
    // Addresses count words and sizes count bytes, as in an object.
    struct Section {
        std::string_view name;
        ElfSectionHeader header; // without a name and an offset. `link` is a number in `sections`, from 1
        std::uint64_t load = 0;
        bool is_loaded = false; // for `group_into_segments`
        Pieces::Piece contents{};
    };

    struct Symbol {
        std::string_view name;
        ElfSymbol entry;           // without a name and a section
        std::uint32_t section = 0; // a number in `sections`, from 1; zero for an absolute value
    };

    struct Segment {
        ElfProgramHeader header;             // without an offset. Its alignment is that of its sections
        std::vector<std::uint32_t> sections; // their numbers, in the order of their addresses
        bool has_headers = false;            // the file's own, which then come before its first section
    };

    // A system that maps the file needs offsets that equal the addresses, modulo its page.
    static constexpr std::uint64_t usual_page = 0x1000;

    // Makes the segments from the sections that are loaded. Those must come first, in the order of their addresses.
    void group_into_segments();

    ElfFileHeader header;        // its OS ABI, machine, flags and entry point
    unsigned bytes_per_word = 1; // of the sections that are loaded
    std::vector<Section> sections;
    std::vector<Segment> segments;
    std::uint64_t page_size = usual_page;  // it counts only where a word is a byte
    std::uint64_t most_bytes = UINT64_MAX; // that the segments may take in the file
    std::vector<Symbol> symbols;
    bool has_symbol_table = true;
    bool compresses_debug_sections = false;
    std::optional<bool> has_executable_stack;
};

// The result points into the sections' contents. Throws Error for what the class cannot hold.
Pieces write_executable(const ElfExecutable &executable, const ElfFormat &format);

} // namespace xasm
