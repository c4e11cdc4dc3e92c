#pragma once

#include "lex/lexer.hpp"
#include "object/memories.hpp"

#include <xasm/elf.hpp>

#include <optional>

namespace xasm {

using SectionFlag = std::pair<char, std::uint64_t>; // its letter, and its bit

// What a target's one-line settings say. docs/row-language.md describes each.
struct Settings {
    std::string name;
    std::string summary;

    std::uint16_t elf_machine = 0;
    std::uint8_t elf_osabi = 0;
    std::uint32_t elf_flags = 0;
    unsigned address_size = 4; // in bytes: 8 for ELF64. It is the default: an Object has its own
    bool either_address_size = false;
    std::uint8_t elf_marks = 0; // the plugin's marks that ELF keeps in a symbol's `st_other`
    bool rela = true;

    bool big_endian = false; // the default
    bool either_byte_order = false;
    AddressUnit address_unit;   // of the instructions
    unsigned address_bits = 64; // how far the addresses of their space reach, if `address_size` does not limit that
    Memories memories;

    Syntax syntax;
    bool strings_in_data = false; // `.byte "text"`
    bool align_is_power = false;
    std::optional<std::int64_t> align_default;
    std::vector<std::pair<std::string_view, std::string_view>> directive_aliases; // the new name, and the known one

    std::uint64_t text_alignment = 1;
    std::uint64_t end_alignment = 1;
    std::uint64_t pool_alignment = 4;
    std::string_view data_mapping;
    std::vector<std::string_view> unmapped_directives;
    bool resolve_globals = false;
    bool llvm_conventions = false; // where llvm-mc's objects differ from GNU as's
                                   // The target's own follow those that all have.
    std::vector<SectionFlag> section_flags{
        {'a', SHF_ALLOC}, {'w', SHF_WRITE}, {'x', SHF_EXECINSTR},  {'M', SHF_MERGE},   {'S', SHF_STRINGS},
        {'G', SHF_GROUP}, {'T', SHF_TLS},   {'R', SHF_GNU_RETAIN}, {'e', SHF_EXCLUDE}, {'o', SHF_LINK_ORDER}};

    struct Dwarf {
        std::int64_t return_column = 0;
        std::int64_t code_factor = 1;
        std::int64_t data_factor = -4;
        std::optional<std::int64_t> stack_register;
        bool pool_lines = false;
    } dwarf;
};

} // namespace xasm
