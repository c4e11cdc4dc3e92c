// A relocatable ELF object, of either class and byte order. elf/ has the parts that any ELF file needs.
#include "formats/format.hpp"

#include "formats/elf/file.hpp"
#include "formats/elf/symbols.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::string_view stack_note = ".note.GNU-stack";

constexpr std::uint64_t most_elf32_symbols = 1 << 24; // that a relocation can name

class ElfWriter {
public:
    ElfWriter(const Object &object, const Settings &settings, const ElfOptions &options,
              const MarkedValue &marked_value)
        : object_(object), settings_(settings), options_(options),
          format_(object.address_size, object.big_endian, settings.rela), numbering_(object),
          symbols_(object, format_, numbering_, {options.keep_locals, settings.llvm_conventions}, marked_value) {}

    Pieces write();

private:
    void add_group(const ElfNumbering::Group &group);
    void add_section(const Section &section);
    void add_relocations(const Section &section);
    std::uint32_t linked_section(const Section &section) const;
    std::uint64_t stack_flags() const { return options_.executable_stack == true ? SHF_EXECINSTR : 0; }
    std::uint32_t symbol_table_number() const { return numbering_.end(); }

    const Object &object_;
    const Settings &settings_;
    const ElfOptions &options_;
    ElfFormat format_;
    ElfNumbering numbering_;
    ElfSymbols symbols_;
    ElfFile file_{format_};
    bool has_stack_note_ = false;
    bool retains_section_ = false;
};

void ElfWriter::add_group(const ElfNumbering::Group &group) {
    Bytes words;
    format_.append_word(words, group.comdat ? GRP_COMDAT : 0);
    for (const std::uint32_t member : group.members) {
        format_.append_word(words, member);
    }
    file_.add(".group",
              {.type = SHT_GROUP,
               .link = symbol_table_number(),
               .info = symbols_.index_of(group.signature),
               .alignment = sizeof(std::uint32_t),
               .entry_size = sizeof(std::uint32_t)},
              std::move(words));
}

std::uint32_t ElfWriter::linked_section(const Section &section) const {
    if (section.linked_to == 0) {
        return 0;
    }
    const SymbolRecord &symbol = object_.symbols[section.linked_to];
    if (symbol.definition == Definition::label) {
        return numbering_.of(object_.sections.section_of(symbol.place()));
    }
    for (const auto &other : object_.sections.all()) {
        if (other->name == symbol.name()) {
            return numbering_.of(*other);
        }
    }
    throw Error(section.declared_at, format_text("section '{}' is linked to '{}', which is no label or section here",
                                                 section.name, symbol.name()));
}

void ElfWriter::add_section(const Section &section) {
    if (!format_.is_64() && std::max({section.size, section.alignment, section.entry_size}) > UINT32_MAX) {
        throw Error(section.declared_at, format_text("section '{}' is too large for ELF32", section.name));
    }
    ElfFile::Entry &entry = file_.add(section.name, {.type = section.type,
                                                     .flags = section.flags | (section.group != 0 ? SHF_GROUP : 0),
                                                     .link = linked_section(section),
                                                     .alignment = section.alignment,
                                                     .entry_size = section.entry_size});
    entry.header.size = section.size;
    entry.borrowed = section.contents;
    retains_section_ = retains_section_ || (section.flags & SHF_GNU_RETAIN) != 0;
    if (section.name == stack_note) {
        has_stack_note_ = true;
        entry.header.flags = options_.executable_stack ? stack_flags() : entry.header.flags;
    }
    if (options_.compress_debug_sections && section.name.starts_with(".debug_") && (section.flags & SHF_ALLOC) == 0) {
        file_.compress(entry);
    }
    if (!section.relocations.empty()) {
        add_relocations(section);
    }
}

void ElfWriter::add_relocations(const Section &section) {
    Bytes table;
    table.room_for((section.relocations.size() + 1) * format_.relocation_size());
    for (const Relocation &relocation : section.relocations) {
        const std::uint32_t symbol = symbols_.index_of(relocation);
        if (!format_.is_64() &&
            (relocation.type > UINT8_MAX || symbol >= most_elf32_symbols || !fits_bits(relocation.addend, 32))) {
            throw Error(section.declared_at,
                        format_text("the relocation at {}+{:#x} (type {}, addend {}) does not fit ELF32", section.name,
                                    relocation.offset, relocation.type, relocation.addend));
        }
        format_.append_relocation(table, relocation.offset, symbol, relocation.type, relocation.addend);
    }
    file_.add((format_.has_addends() ? ".rela" : ".rel") + section.name,
              {.type = format_.has_addends() ? std::uint32_t{SHT_RELA} : SHT_REL,
               .flags = SHF_INFO_LINK | (section.group != 0 ? std::uint64_t{SHF_GROUP} : 0),
               .link = symbol_table_number(),
               .info = numbering_.of(section),
               .alignment = format_.address_size(),
               .entry_size = format_.relocation_size()},
              std::move(table));
}

Pieces ElfWriter::write() {
    for (const ElfNumbering::Group &group : numbering_.groups()) {
        add_group(group);
    }
    for (const auto &section : object_.sections.all()) {
        add_section(*section);
    }
    file_.add_symbols(symbols_.take_table(), symbols_.take_names(), symbols_.take_section_numbers(),
                      symbols_.first_global());
    if (options_.executable_stack && !has_stack_note_) {
        file_.add(stack_note, {.type = SHT_PROGBITS, .flags = stack_flags(), .alignment = 1});
    }
    const bool needs_gnu = retains_section_ || symbols_.uses_gnu_extensions();
    const std::uint8_t osabi = object_.elf_osabi;
    return file_.write({.type = ET_REL,
                        .osabi = osabi == ELFOSABI_NONE && needs_gnu ? std::uint8_t{ELFOSABI_GNU} : osabi,
                        .machine = settings_.elf_machine,
                        .flags = object_.elf_flags});
}

} // namespace

Pieces write_elf_object(const OutputContents &contents) {
    return ElfWriter(contents.object, contents.settings, contents.elf, contents.marked_value).write();
}

bool is_elf_object(std::string_view start) {
    using namespace std::string_view_literals;
    // In either class of ELF, e_type follows 16 bytes of identification, and is 1 for a relocatable file.
    constexpr std::size_t type_offset = 16;
    const std::string_view type = start.substr(std::min(type_offset, start.size()), 2);
    return start.starts_with("\177ELF") && (type == "\1\0"sv || type == "\0\1"sv);
}

} // namespace xasm
