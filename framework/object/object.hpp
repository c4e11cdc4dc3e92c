// The object: what is being assembled. The front end fills it, layout finishes it, and an output format writes it.
//
// The source is read once, so the object must be able to hold sizes and values that are not known yet. Take:
//
//     start:  .byte 1, 2          fragment 0: 01 02 03, then an alignment
//     mid:    .byte 3
//             .balign 8
//     end:    .word mid - start   fragment 1: 02 00 00 00
//             .word end - start               four zeros, and a fixup
//             .word ext + 4                   four zeros, and a fixup
//
// - sections.hpp: a section is a list of *fragments*. Each is some known bytes and then a *variable part*, such as this
//   alignment, whose size layout decides.
// - symbols.hpp: a label is a fragment and an offset. `ext` is a symbol too, though undefined.
// - expressions.hpp: `mid - start` lies within one fragment, so it is 2 at once. `end - start` crosses a variable part,
//   so it is kept as an expression: a *late* value.
// - deferred.hpp: the work left for layout, here one gap and two fixups. Layout makes the gap 5 bytes and the first
//   fixup 8. The second becomes a relocation.
#pragma once

#include "object/deferred.hpp"
#include "object/expressions.hpp"

#include <set>

namespace xasm {

// `bankof(label)`, which is known once an image is placed.
struct BankReference {
    Symbol result;
    Symbol label;
    std::string_view range;
};

// What is being assembled: the data that the stages hand on to each other.
struct Object {
    explicit Object(AddressUnit code_unit = {}, const Memories &memories = {}) : sections(code_unit, memories) {}

    Sections sections;
    Symbols symbols;
    Expressions expressions{symbols, sections};
    Deferred deferred;
    std::vector<BankReference> bank_references;
    std::vector<std::string> file_names; // from `.file "name"`, for STT_FILE symbols
    std::set<std::string> mapping_names; // of the mapping symbols that a plugin has made up
    std::uint32_t elf_flags = 0;
    std::uint8_t elf_osabi = 0;
    std::uint8_t elf_marks = 0; // as in Settings
    bool big_endian = false;
    unsigned address_size = 4;   // in bytes: 8 for ELF64
    bool was_shrinkable = false; // the source had a mode whose code the linker may shrink
};

} // namespace xasm
