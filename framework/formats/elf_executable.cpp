// An image as an ELF executable, with its symbols and its debug information. This file says what goes in, and
// elf/executable.hpp writes it.
#include "formats/format.hpp"

#include "formats/elf/executable.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

class ImageExecutable {
public:
    explicit ImageExecutable(const OutputContents &contents)
        : contents_(contents), object_(contents.object), numbers_(object_.sections.all().size() + 1) {}

    Pieces write() {
        executable_.bytes_per_word = contents_.memories.front()->bytes_per_word;
        executable_.compresses_debug_sections = contents_.elf.compress_debug_sections;
        executable_.has_executable_stack = contents_.elf.executable_stack;
        add_program();
        executable_.group_into_segments();
        add_debug_sections();
        add_attributes();
        add_symbols();
        executable_.header = {.osabi = object_.elf_osabi,
                              .machine = contents_.settings.elf_machine,
                              .flags = object_.elf_flags,
                              .entry = entry_point()};
        Pieces file = write_executable(executable_, {object_.address_size, object_.big_endian, false});
        for (auto &[name, bytes] : debug_bytes_) {
            file.hold(std::move(bytes));
        }
        return file;
    }

private:
    struct Part {
        ElfExecutable::Section section;
        std::span<Section *const> inputs;
    };

    Part part_of(const MemoryImage &memory, const ImageSection &section) const {
        ElfSectionHeader header{.type = section.inputs.front()->type,
                                .address = section.address,
                                .size =
                                    section.bytes.empty() ? section.size * memory.bytes_per_word : section.bytes.size(),
                                .alignment = 1};
        for (const Section *input : section.inputs) {
            header.flags |= input->flags & (SHF_ALLOC | SHF_WRITE | SHF_EXECINSTR);
            header.alignment = std::max(header.alignment, input->alignment / memory.bytes_per_word);
        }
        // A section that was given its address may be less aligned than its contents.
        header.alignment = std::uint64_t{1} << std::countr_zero(header.alignment | section.address);
        // A loader knows one address space, and would clear the code for the sake of RAM in another.
        const bool is_loaded = memory.space == contents_.memories.front()->space;
        return {{section.name, header, section.load, is_loaded, section.bytes}, section.inputs};
    }

    void add_program() {
        std::vector<Part> parts;
        for (const MemoryImage *memory : contents_.memories) {
            for (const ImageSection &section : memory->sections) {
                parts.push_back(part_of(*memory, section));
            }
        }
        for (const MemoryBlock &block : contents_.image->blocks) {
            if (block.is_fill) {
                const ElfSectionHeader header{.type = SHT_PROGBITS,
                                              .flags = SHF_ALLOC,
                                              .address = block.address,
                                              .size = block.bytes.size(),
                                              .alignment = 1};
                parts.push_back({{".fill", header, block.address, true, block.bytes}, {}});
            }
        }
        std::ranges::stable_sort(parts, {}, [](const Part &part) {
            return std::pair(!part.section.is_loaded, part.section.header.address);
        });
        for (const Part &part : parts) {
            executable_.sections.push_back(part.section);
            for (const Section *input : part.inputs) {
                numbers_[input->index] = static_cast<std::uint32_t>(executable_.sections.size());
            }
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const Symbol link = parts[index].inputs.empty() ? 0 : parts[index].inputs.front()->linked_to;
            if (const std::uint32_t number = section_number_of(link); number != 0) {
                executable_.sections[index].header.flags |= SHF_LINK_ORDER;
                executable_.sections[index].header.link = number;
            }
        }
    }

    // image/debug_sections.hpp has made each one's address its offset among those of its name.
    void add_debug_sections() {
        for (const auto &section : object_.sections.all()) {
            if ((section->flags & SHF_ALLOC) == 0 && !section->is_left_out && !section->contents.empty()) {
                Bytes &bytes = debug_bytes_[section->name];
                bytes.append(to_size(section->address) - bytes.size(), 0);
                bytes.append(section->contents);
            }
        }
        for (const auto &[name, bytes] : debug_bytes_) {
            executable_.sections.push_back({.name = name,
                                            .header = {.type = SHT_PROGBITS, .size = bytes.size(), .alignment = 1},
                                            .contents = bytes});
        }
    }

    // They tell a debugger which instructions to expect. Only a target could merge them, so all units must agree.
    void add_attributes() {
        std::map<std::string_view, const Section *> agreed;
        for (const auto &section : object_.sections.all()) {
            if ((section->flags & (SHF_ALLOC | SHF_EXCLUDE)) == 0 && section->type >= SHT_LOPROC) {
                const Section *&first = agreed.try_emplace(section->name, section.get()).first->second;
                first = first != nullptr && std::ranges::equal(first->contents, section->contents) ? first : nullptr;
            }
        }
        for (const auto &[name, section] : agreed) {
            if (section != nullptr) {
                executable_.sections.push_back(
                    {.name = name,
                     .header = {.type = section->type, .size = section->contents.size(), .alignment = 1},
                     .contents = section->contents});
            }
        }
    }

    // Zero for a constant, and for a label whose section is empty or in another file.
    std::uint32_t section_number_of(Symbol symbol) const {
        const SymbolRecord &record = object_.symbols[symbol];
        return record.definition == Definition::label ? numbers_[object_.sections.section_of(record.place()).index] : 0;
    }

    void add_symbols() {
        for (const auto &section : object_.sections.all()) {
            for (const Mapping &mapping : section->mappings) {
                if (const std::uint32_t number = numbers_[section->index]; number != 0) {
                    const std::uint64_t address = section->address + section->address_unit.to_addresses(mapping.offset);
                    executable_.symbols.push_back({mapping.name, {.value = address}, number});
                }
            }
        }
        for (Symbol symbol = 1; symbol < object_.symbols.end(); ++symbol) {
            if (is_in_image(object_, symbol, contents_.elf.keep_locals)) {
                add_symbol(symbol);
            }
        }
    }

    void add_symbol(Symbol symbol) {
        const SymbolRecord &record = object_.symbols[symbol];
        const ElfSymbol entry{.binding = record.binding,
                              .type = record.type,
                              .visibility =
                                  static_cast<std::uint8_t>(record.visibility | (record.marks & object_.elf_marks)),
                              .value = value_of(object_, symbol, contents_.marked_value),
                              .size = size_of(object_, symbol)};
        const auto fits = [this](std::uint64_t number) {
            return fits_bits(static_cast<std::int64_t>(number), 8 * std::size_t{object_.address_size});
        };
        // Nothing is linked against an executable, so a constant that is too wide for its table is only left out.
        if (fits(entry.value) && fits(entry.size)) {
            executable_.symbols.push_back({record.name(), entry, section_number_of(symbol)});
        }
    }

    std::uint64_t entry_point() const {
        if (contents_.image->entry) {
            return *contents_.image->entry;
        }
        if (const Symbol start = find_in_image(object_, "_start"); start != 0) {
            return value_of(object_, start, contents_.marked_value);
        }
        const auto code = std::ranges::find_if(executable_.sections, [](const ElfExecutable::Section &each) {
            return each.is_loaded && (each.header.flags & SHF_EXECINSTR) != 0;
        });
        return code != executable_.sections.end() ? code->header.address : 0;
    }

    const OutputContents &contents_;
    const Object &object_;
    ElfExecutable executable_;
    std::vector<std::uint32_t> numbers_; // for each of the object's sections, that of the file's which holds it
    std::map<std::string_view, Bytes> debug_bytes_;
};

} // namespace

Pieces write_elf_executable(const OutputContents &contents) { return ImageExecutable(contents).write(); }

} // namespace xasm
