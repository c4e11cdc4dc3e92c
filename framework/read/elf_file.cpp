#include "read/elf_file.hpp"

#include "support/bytes.hpp"

#include <algorithm>

namespace xasm {
namespace {

// Takes the fields of one record in turn. The record is known to be long enough.
class ElfFields {
public:
    ElfFields(ByteSpan record, const InputElf &file)
        : rest_(record), big_endian_(file.big_endian), address_size_(file.address_size) {}

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)); }
    std::uint16_t half() { return static_cast<std::uint16_t>(take(2)); }
    std::uint32_t word() { return static_cast<std::uint32_t>(take(4)); }
    std::uint64_t address() { return take(address_size_); }

private:
    std::uint64_t take(std::size_t size) {
        const ByteSpan field = rest_.first(size);
        rest_ = rest_.subspan(size);
        return load_integer(field, big_endian_);
    }

    ByteSpan rest_;
    bool big_endian_;
    unsigned address_size_;
};

class ElfReader {
public:
    ElfReader(const InputBytes &input, Relocations relocations)
        : input_(input), relocations_(relocations), name_bytes_left_(input.bytes.size() * most_name_bytes_per_byte) {}

    InputElf read() {
        read_header();
        read_sections();
        read_segments();
        read_symbols();
        for (std::uint32_t index = 0; file_.is_object() && index < file_.sections.size(); ++index) {
            const std::uint32_t type = file_.sections[index].type;
            if (type == SHT_REL || type == SHT_RELA) {
                read_relocations(index);
            } else if (type == SHT_GROUP) {
                read_group(index);
            }
        }
        return std::move(file_);
    }

private:
    struct Table {
        std::uint64_t offset = 0;
        std::uint64_t entry_size = 0;
        std::uint64_t count = 0;
    };

    bool is_64() const { return file_.address_size == 8; }

    bool holds(std::uint64_t offset, std::uint64_t size) const {
        return offset <= input_.bytes.size() && size <= input_.bytes.size() - offset;
    }

    [[noreturn]] void cut_short(std::string_view what) const {
        input_.damaged(format_text("{} beyond its end", what),
                       format_text("it has {} bytes, and may have been cut short",
                                   with_commas(static_cast<long long>(input_.bytes.size()))));
    }

    [[noreturn]] void bad_section(std::uint32_t index, std::string_view problem) const {
        const std::string_view name = file_.sections[index].name;
        input_.damaged(name.empty() ? format_text("section {} {}", index, problem)
                                    : format_text("the section '{}' {}", escaped(name), problem));
    }

    void check_table(const Table &table, std::size_t least_entry_size, std::string_view what) const {
        if (table.entry_size < least_entry_size) {
            input_.damaged(format_text("its {} have {} bytes each, not {}", what, table.entry_size, least_entry_size));
        }
        if (table.count > input_.bytes.size() || !holds(table.offset, table.count * table.entry_size)) {
            cut_short(format_text("its {} lie", what));
        }
    }

    ElfFields entry(const Table &table, std::uint64_t index) const {
        return {input_.bytes.subspan(to_size(table.offset + index * table.entry_size)), file_};
    }

    // How many records of that size a section has.
    std::size_t count_records(std::uint32_t index, std::size_t record_size) const {
        const InputSection &section = file_.sections[index];
        if (section.entry_size != record_size && section.entry_size != 0) {
            bad_section(index, format_text("has entries of {} bytes, not {}", section.entry_size, record_size));
        }
        if (section.contents.size() % record_size != 0) {
            bad_section(index, "ends within an entry");
        }
        return section.contents.size() / record_size;
    }

    std::string_view name_at(const InputSection &strings, std::uint32_t offset, std::string_view owner,
                             std::size_t index) {
        if (offset == 0) {
            return {};
        }
        const std::string_view table = as_characters(strings.contents);
        const std::size_t end = table.find('\0', offset);
        if (end == std::string_view::npos) {
            input_.damaged(format_text("the name of {} {} does not lie in its string table", owner, index));
        }
        if (end - offset > name_bytes_left_) {
            input_.damaged(format_text("its names add up to more than {} times its size", most_name_bytes_per_byte));
        }
        name_bytes_left_ -= end - offset;
        return table.substr(offset, end - offset);
    }

    void read_header();
    InputSection read_section_header(std::uint32_t index, std::uint32_t &name) const;
    void read_sections();
    void read_segments();
    void read_symbols();
    void place_symbol(InputSymbol &symbol, std::uint16_t short_index, ByteSpan long_indices) const;
    void read_relocations(std::uint32_t index);
    void read_group(std::uint32_t index);

    const InputBytes &input_;
    Relocations relocations_;
    InputElf file_;
    Table section_table_;
    Table segment_table_;
    std::uint32_t section_names_ = 0;
    std::uint32_t symbol_table_ = 0;
    std::uint64_t name_bytes_left_;
};

void ElfReader::read_header() {
    const ByteSpan bytes = input_.bytes;
    if (!is_elf(bytes)) {
        throw Error({}, format_text("'{}' is not an ELF file", escaped(input_.name)));
    }
    if (!holds(0, bytes.size() > EI_CLASS && bytes[EI_CLASS] == ELFCLASS64 ? 64 : 52)) {
        cut_short("its header goes");
    }
    if (bytes[EI_CLASS] != ELFCLASS32 && bytes[EI_CLASS] != ELFCLASS64) {
        input_.damaged(format_text("its class is {}, which means neither 32 nor 64 bits", bytes[EI_CLASS]));
    }
    if (bytes[EI_DATA] != ELFDATA2LSB && bytes[EI_DATA] != ELFDATA2MSB) {
        input_.damaged(format_text("its byte order is {}, which is neither little- nor big-endian", bytes[EI_DATA]));
    }
    if (bytes[EI_VERSION] != EV_CURRENT) {
        input_.damaged(format_text("its version of ELF is {}, not {}", bytes[EI_VERSION], EV_CURRENT));
    }
    file_.address_size = bytes[EI_CLASS] == ELFCLASS64 ? 8 : 4;
    file_.big_endian = bytes[EI_DATA] == ELFDATA2MSB;
    file_.osabi = bytes[EI_OSABI];

    ElfFields fields(bytes.subspan(EI_NIDENT), file_);
    file_.type = fields.half();
    file_.machine = fields.half();
    fields.word(); // the version again
    file_.entry = fields.address();
    segment_table_.offset = fields.address();
    section_table_.offset = fields.address();
    file_.flags = fields.word();
    fields.half(); // the header's size
    segment_table_.entry_size = fields.half();
    segment_table_.count = fields.half();
    section_table_.entry_size = fields.half();
    section_table_.count = fields.half();
    section_names_ = fields.half();
}

InputSection ElfReader::read_section_header(std::uint32_t index, std::uint32_t &name) const {
    ElfFields fields = entry(section_table_, index);
    InputSection section;
    name = fields.word();
    section.type = fields.word();
    section.flags = fields.address();
    section.address = fields.address();
    const std::uint64_t offset = fields.address();
    section.size = fields.address();
    section.link = fields.word();
    section.info = fields.word();
    section.alignment = std::max<std::uint64_t>(fields.address(), 1);
    section.entry_size = fields.address();
    if (index != 0 && section.has_contents() && section.size != 0) {
        if (!holds(offset, section.size)) {
            cut_short(format_text("section {} lies", index));
        }
        section.contents = input_.bytes.subspan(to_size(offset), to_size(section.size));
    }
    return section;
}

void ElfReader::read_sections() {
    if (section_table_.offset == 0) {
        return;
    }
    // Numbers that are too large for the file's header stand in the null section's.
    const std::size_t header_size = is_64() ? 64 : 40;
    check_table({section_table_.offset, section_table_.entry_size, 1}, header_size, "section headers");
    std::uint32_t unused = 0;
    const InputSection null = read_section_header(0, unused);
    section_table_.count = section_table_.count == 0 ? null.size : section_table_.count;
    section_names_ = section_names_ == SHN_XINDEX ? null.link : section_names_;
    segment_table_.count = segment_table_.count == PN_XNUM ? null.info : segment_table_.count;
    check_table(section_table_, header_size, "section headers");

    std::vector<InputSection> &sections = file_.sections;
    sections.resize(to_size(section_table_.count));
    std::vector<std::uint32_t> names(sections.size());
    std::uint64_t stored = 0;
    for (std::uint32_t index = 1; index < sections.size(); ++index) {
        sections[index] = read_section_header(index, names[index]);
        if (sections[index].type == SHT_NULL) { // its other members mean nothing
            sections[index] = {};
            names[index] = 0;
        }
        stored += sections[index].contents.size();
    }
    if (stored > input_.bytes.size()) {
        input_.damaged("its sections overlap");
    }
    if (section_names_ != SHN_UNDEF &&
        (section_names_ >= sections.size() || sections[section_names_].type != SHT_STRTAB)) {
        input_.damaged(
            format_text("section {} should hold the sections' names, but is no string table", section_names_));
    }
    for (std::uint32_t index = 1; index < sections.size(); ++index) {
        InputSection &section = sections[index];
        if (section_names_ != SHN_UNDEF) {
            section.name = name_at(sections[section_names_], names[index], "section", index);
        }
        if (!is_single_bit(section.alignment)) {
            bad_section(index, format_text("has the alignment {}, which is no power of two", section.alignment));
        }
        if ((section.flags & SHF_LINK_ORDER) != 0 && section.link >= sections.size()) {
            bad_section(index, format_text("is linked to section {}, which does not exist", section.link));
        }
    }
}

void ElfReader::read_segments() {
    if (segment_table_.offset == 0 || segment_table_.count == 0) {
        return;
    }
    check_table(segment_table_, is_64() ? 56 : 32, "program headers");
    std::uint64_t loaded = 0;
    for (std::uint64_t index = 0; index < segment_table_.count; ++index) {
        ElfFields fields = entry(segment_table_, index);
        if (fields.word() != PT_LOAD) {
            continue;
        }
        InputSegment &segment = file_.segments.emplace_back();
        segment.flags = is_64() ? fields.word() : 0;
        const std::uint64_t offset = fields.address();
        segment.address = fields.address();
        segment.load_address = fields.address();
        const std::uint64_t size = fields.address();
        segment.memory_size = fields.address();
        segment.flags = is_64() ? segment.flags : fields.word();
        if (size != 0) {
            if (!holds(offset, size)) {
                cut_short(format_text("segment {} lies", index));
            }
            segment.contents = input_.bytes.subspan(to_size(offset), to_size(size));
        }
        loaded += size;
        if (loaded > input_.bytes.size() * most_loaded_bytes_per_byte) {
            input_.damaged(format_text("its segments load more than {} times its size", most_loaded_bytes_per_byte));
        }
    }
}

void ElfReader::read_symbols() {
    const std::vector<InputSection> &sections = file_.sections;
    auto table = std::ranges::find(sections, SHT_SYMTAB, &InputSection::type);
    table = table != sections.end() ? table : std::ranges::find(sections, SHT_DYNSYM, &InputSection::type);
    if (table == sections.end()) {
        file_.symbols.resize(1);
        return;
    }
    symbol_table_ = static_cast<std::uint32_t>(table - sections.begin());
    if (table->link >= sections.size() || sections[table->link].type != SHT_STRTAB) {
        bad_section(symbol_table_, "has no string table");
    }
    const auto extension = std::ranges::find_if(sections, [this](const InputSection &section) {
        return section.type == SHT_SYMTAB_SHNDX && section.link == symbol_table_;
    });
    const ByteSpan long_indices = extension != sections.end() ? extension->contents : ByteSpan();

    const std::size_t record_size = is_64() ? 24 : 16;
    file_.symbols.resize(std::max<std::size_t>(count_records(symbol_table_, record_size), 1));
    for (std::size_t index = 1; index < file_.symbols.size(); ++index) {
        InputSymbol &symbol = file_.symbols[index];
        ElfFields fields(table->contents.subspan(index * record_size), file_);
        symbol.name = name_at(sections[table->link], fields.word(), "symbol", index);
        const auto read_extent = [&] {
            symbol.value = fields.address();
            symbol.size = fields.address();
        };
        if (!is_64()) {
            read_extent();
        }
        const std::uint8_t info = fields.byte();
        symbol.binding = info >> 4;
        symbol.type = info & 0xf;
        symbol.other = fields.byte();
        place_symbol(symbol, fields.half(), long_indices);
        if (is_64()) {
            read_extent();
        }
    }
}

void ElfReader::place_symbol(InputSymbol &symbol, std::uint16_t short_index, ByteSpan long_indices) const {
    using Home = InputSymbol::Home;
    const auto index = static_cast<std::size_t>(&symbol - file_.symbols.data());
    symbol.section = short_index;
    if (short_index == SHN_XINDEX) {
        if (index >= long_indices.size() / 4) {
            input_.damaged(format_text("the extended section index of symbol {} is missing", index));
        }
        symbol.section = ElfFields(long_indices.subspan(4 * index), file_).word();
    } else if (short_index >= SHN_LORESERVE) {
        symbol.home = short_index == SHN_ABS      ? Home::absolute
                      : short_index == SHN_COMMON ? Home::common
                                                  : Home::reserved;
        return;
    }
    if (symbol.section >= file_.sections.size()) {
        input_.damaged(format_text("symbol {} ('{}') is in section {}, which does not exist", index,
                                   escaped(symbol.name), symbol.section));
    }
    symbol.home = symbol.section == SHN_UNDEF ? Home::undefined : Home::section;
}

void ElfReader::read_relocations(std::uint32_t index) {
    const InputSection &table = file_.sections[index];
    if (table.info == 0 || table.info >= file_.sections.size()) {
        bad_section(index, format_text("applies to section {}, which does not exist", table.info));
    }
    if (table.link != symbol_table_) {
        bad_section(index, "is not linked to the symbol table");
    }
    InputSection &section = file_.sections[table.info];
    const bool has_addends = table.type == SHT_RELA;
    const std::size_t record_size = file_.address_size * (has_addends ? 3 : 2);
    const std::size_t count = count_records(index, record_size);
    const InputRelocationTable stored(table.contents, file_.address_size, file_.big_endian, has_addends);
    if (relocations_ == Relocations::stored) {
        if (count != 0 && !std::exchange(section.stored_relocations, stored).empty()) {
            bad_section(table.info, "has two tables of relocations");
        }
        return;
    }
    if (section.relocations.empty()) {
        section.relocations.reserve(count);
    }
    for (std::size_t each = 0; each < count; ++each) {
        const InputRelocation &relocation = section.relocations.emplace_back(stored[each]);
        if (relocation.symbol >= file_.symbols.size()) {
            bad_section(index, format_text("names symbol {}, which does not exist", relocation.symbol));
        }
        // The offsets of a compressed section count in what it expands to.
        if (relocation.offset > section.size && (section.is_allocated() || (section.flags & SHF_COMPRESSED) == 0)) {
            bad_section(table.info, format_text("has a relocation at {:#x}, beyond its end", relocation.offset));
        }
    }
}

void ElfReader::read_group(std::uint32_t index) {
    const InputSection &table = file_.sections[index];
    const std::size_t count = count_records(index, 4);
    if (count == 0) {
        bad_section(index, "is a group without flags");
    }
    if (table.link != symbol_table_ || table.info == 0 || table.info >= file_.symbols.size()) {
        bad_section(index, "is a group without a signature");
    }
    InputGroup &group = file_.groups.emplace_back();
    const InputSymbol &symbol = file_.symbols[table.info];
    const bool is_section = symbol.type == STT_SECTION && symbol.home == InputSymbol::Home::section;
    group.signature = is_section ? file_.sections[symbol.section].name : symbol.name;
    group.symbol = table.info;
    ElfFields fields(table.contents, file_);
    group.is_comdat = (fields.word() & GRP_COMDAT) != 0;
    for (std::size_t each = 1; each < count; ++each) {
        const std::uint32_t member = fields.word();
        if (member == 0 || member >= file_.sections.size()) {
            bad_section(index, format_text("is a group with section {}, which does not exist", member));
        }
        if (file_.sections[member].group != 0) {
            bad_section(member, "is in two groups");
        }
        file_.sections[member].group = static_cast<std::uint32_t>(file_.groups.size());
        group.sections.push_back(member);
    }
}

} // namespace

bool is_elf(ByteSpan bytes) { return as_characters(bytes).starts_with(ELFMAG); }

InputElf read_elf(const InputBytes &input, Relocations relocations) { return ElfReader(input, relocations).read(); }

} // namespace xasm
