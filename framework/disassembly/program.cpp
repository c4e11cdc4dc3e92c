#include "disassembly/program.hpp"

#include "object/sections.hpp"

namespace xasm {
namespace {

const char *order_name(bool big_endian) { return big_endian ? "big-endian" : "little-endian"; }

Decoder &decoder_for(Decoders &decoders, const InputElf &file, bool is_image, std::string_view name) {
    if (is_image) {
        return decoders.find(nullptr);
    }
    const Settings &settings = decoders.target.settings;
    if (file.machine != settings.elf_machine) {
        throw Error({}, format_text("'{}' is for the ELF machine {}, and the target '{}' is for {}", escaped(name),
                                    file.machine, settings.name, settings.elf_machine));
    }
    if (file.address_size != settings.address_size && !settings.either_address_size) {
        throw Error({}, format_text("'{}' is ELF{}, and the target '{}' has ELF{}", escaped(name),
                                    8 * file.address_size, settings.name, 8 * settings.address_size));
    }
    if (file.big_endian != settings.big_endian && !settings.either_byte_order) {
        throw Error({}, format_text("'{}' is {}, which the target '{}' never is", escaped(name),
                                    order_name(file.big_endian), settings.name));
    }
    if (decoders.options.big_endian.value_or(file.big_endian) != file.big_endian) {
        throw Error({}, format_text("'{}' is {}; leave out {}", escaped(name), order_name(file.big_endian),
                                    file.big_endian ? "-EL" : "-EB"));
    }
    return decoders.find(&file);
}

// The lower, the better a name for its place.
int rank_of(const InputSymbol &symbol) {
    return (symbol.name.starts_with(".L") ? 4 : 0) + (symbol.type == STT_NOTYPE ? 2 : 0) +
           (symbol.binding == STB_LOCAL ? 1 : 0);
}

// The assembler's own rule tells which memory a section belongs to.
AddressUnit unit_of(const InputSection &section, const Settings &settings) {
    if (settings.memories.all().empty() && section.is_allocated()) {
        return settings.address_unit;
    }
    Sections sections(settings.address_unit, settings.memories);
    return sections.find_or_add({std::string(section.name)}, section.type, section.flags).address_unit;
}

// For a file without section headers.
std::vector<InputSection> sections_of_segments(std::span<const InputSegment> segments) {
    std::vector<InputSection> sections(1);
    for (const InputSegment &segment : segments) {
        InputSection &section = sections.emplace_back();
        const bool is_code = (segment.flags & PF_X) != 0;
        section.name = is_code ? ".text" : ".data";
        section.type = SHT_PROGBITS;
        section.flags = SHF_ALLOC | (is_code ? SHF_EXECINSTR : 0) | ((segment.flags & PF_W) != 0 ? SHF_WRITE : 0);
        section.address = segment.address;
        section.size = segment.contents.size();
        section.contents = segment.contents;
    }
    return sections;
}

} // namespace

std::span<const ProgramLabel> ProgramSection::labels_at(std::uint64_t offset) const {
    const auto first = std::ranges::lower_bound(labels, offset, {}, &ProgramLabel::offset);
    return {first, std::ranges::upper_bound(first, labels.end(), offset, {}, &ProgramLabel::offset)};
}

const ProgramLabel *ProgramSection::label_before(std::uint64_t offset) const {
    auto after = std::ranges::upper_bound(labels, offset, {}, &ProgramLabel::offset);
    if (after == labels.begin()) {
        return nullptr;
    }
    const auto last = after - 1;
    const bool is_alone = last == labels.begin() || (last - 1)->offset != last->offset;
    return is_alone ? &*last : labels_at(last->offset).data();
}

Decoder &Decoders::find(const InputElf *file) {
    constexpr std::size_t most_kept = 8;
    std::string key;
    std::string_view attributes;
    if (file != nullptr) {
        const std::uint32_t type = DecodingTables(target.plugin).hooks.attributes_type;
        const auto found = std::ranges::find(file->sections, type, &InputSection::type);
        attributes = type != SHT_NULL && found != file->sections.end() ? as_characters(found->contents) : "";
        key = format_text("{} {} {} {} {} {}", file->address_size, file->big_endian, file->flags, file->osabi,
                          file->is_object(), attributes);
    }
    if (known_.size() >= most_kept && !known_.contains(key)) {
        known_.clear();
    }
    Entry &entry = known_[key];
    if (!entry.decoder) {
        AssemblyOptions own = options;
        if (file != nullptr) {
            own.big_endian = file->big_endian;
            entry.attributes = attributes;
            entry.object = {sizeof entry.object,          file->flags,       file->osabi, !file->is_object(),
                            abi_string(entry.attributes), file->address_size};
        }
        entry.decoder = std::make_unique<Decoder>(target, std::move(own), file != nullptr ? &entry.object : nullptr);
    }
    return *entry.decoder;
}

Program::Program(Decoders &decoders, InputElf file, bool is_image, std::string_view file_name)
    : target(decoders.target), options(decoders.options), decoder(decoder_for(decoders, file, is_image, file_name)),
      kind(is_image           ? Kind::image
           : file.is_object() ? Kind::object
                              : Kind::executable),
      address_size(is_image ? decoder.address_size() : file.address_size), name(escaped(file_name)),
      file_(std::move(file)), is_named_(file_.symbols.size()) {
    take_sections();
    find_load_addresses();
    take_symbols();

    // In a stripped file, only the entry point tells which instruction set the code is in.
    const bool asks_entry = kind != Kind::object && file_.entry != 0 && options.target_options.empty();
    const std::string_view usual_mapping =
        asks_entry ? read_value({.name = {}, .value = file_.entry, .type = STT_FUNC}).second : "";
    const bool has_mappings = std::ranges::any_of(sections, &ProgramSection::has_mapping_symbols);
    for (ProgramSection &section : sections) {
        std::ranges::stable_sort(section.labels, {}, [](const ProgramLabel &label) {
            return std::pair(label.offset, rank_of(*label.symbol));
        });
        find_regions(section, usual_mapping, has_mappings);
    }
}

void Program::take_sections() {
    if (file_.sections.size() <= 1 && kind == Kind::executable) {
        file_.sections = sections_of_segments(file_.segments);
    }
    sections.resize(file_.sections.size());
    for (std::uint32_t index = 0; index < sections.size(); ++index) {
        ProgramSection &section = sections[index];
        static_cast<InputSection &>(section) = std::move(file_.sections[index]);
        section.index = index;
        section.unit = unit_of(section, target.settings);
        section.address = kind == Kind::object ? 0 : section.address;
        if (!std::ranges::is_sorted(section.relocations, {}, &InputRelocation::offset)) {
            std::ranges::stable_sort(section.relocations, {}, &InputRelocation::offset);
        }
        if (kind != Kind::object && section.is_loaded()) {
            by_address_.push_back(&section);
        }
    }
    std::ranges::stable_sort(by_address_, {}, [](const ProgramSection *section) { return section->address; });
}

// A section is stored with the segment that has its contents.
void Program::find_load_addresses() {
    std::vector<InputSegment> &segments = file_.segments;
    const auto start_of = [](const InputSegment &segment) { return segment.contents.data(); };
    std::erase_if(segments, [](const InputSegment &segment) { return segment.contents.empty(); });
    std::ranges::sort(segments, {}, start_of);
    for (ProgramSection &section : sections) {
        section.load_address = section.address;
        const auto after = std::ranges::upper_bound(segments, section.contents.data(), {}, start_of);
        if (after != segments.begin() && section.contents.data() < start_of(after[-1]) + after[-1].contents.size()) {
            section.load_address = wrap(section.address - after[-1].address + after[-1].load_address);
        }
    }
}

// Such a symbol is a mapping's name, alone or with a dot and more.
std::optional<Region> Program::read_mapping_symbol(const InputSymbol &symbol) {
    const std::string_view data = target.settings.data_mapping;
    if (symbol.binding != STB_LOCAL || symbol.type != STT_NOTYPE || data.empty() || !symbol.name.starts_with(data[0])) {
        return std::nullopt;
    }
    const std::string_view stem = symbol.name.substr(0, symbol.name.find('.', 1));
    if (stem != data && !decoder.is_code_mapping(stem)) {
        return std::nullopt;
    }
    return Region{0, stem != data, stem};
}

// The address, and the mapping that the value implies.
std::pair<std::uint64_t, std::string_view> Program::read_value(const InputSymbol &symbol) const {
    const auto read_symbol = decoder.hooks().read_symbol;
    if (read_symbol == nullptr) {
        return {symbol.value, {}};
    }
    xasm_symbol_info info{sizeof info,    1,           abi_string(symbol.name), 1,
                          symbol.binding, symbol.type, symbol.visibility(),     0};
    xasm_string mapping{};
    const std::uint64_t address = read_symbol(decoder.instance(), &info, symbol.value, &mapping);
    return {address, view(mapping)};
}

void Program::take_symbols() {
    for (const InputSymbol &symbol : file_.symbols) {
        is_named_[index_of(symbol)] = !symbol.name.empty() && symbol.type != STT_SECTION && symbol.type != STT_FILE;
        // A linker makes the value of a thread-local symbol an offset, which is no address.
        if (symbol.home != InputSymbol::Home::section || !is_named(symbol) ||
            (kind != Kind::object && symbol.type == STT_TLS)) {
            continue;
        }
        ProgramSection &section = sections[symbol.section];
        if (std::optional<Region> region = read_mapping_symbol(symbol)) {
            is_named_[index_of(symbol)] = false;
            if (const std::optional<std::uint64_t> offset = section.offset_of(symbol.value)) {
                region->offset = *offset;
                section.regions.push_back(*region);
                section.has_mapping_symbols = true;
            }
        } else if (const auto [address, mapping] = read_value(symbol); section.offset_of(address)) {
            section.labels.push_back({*section.offset_of(address), &symbol, mapping});
        }
    }
}

// Where there are no mapping symbols, the types of the other symbols have to do.
void Program::find_regions(ProgramSection &section, std::string_view usual_mapping, bool file_has_mappings) const {
    std::vector<Region> &regions = section.regions;
    const bool is_unmarked = !section.has_mapping_symbols && !(file_has_mappings && kind == Kind::object);
    regions.insert(regions.begin(), {0, is_unmarked && section.is_code(), usual_mapping});
    if (regions.front().is_code) {
        std::string_view mapping = usual_mapping;
        for (const ProgramLabel &label : section.labels) {
            const InputSymbol &symbol = *label.symbol;
            if (symbol.type == STT_FUNC || symbol.type == STT_GNU_IFUNC) {
                mapping = label.mapping.empty() ? mapping : label.mapping;
                regions.push_back({label.offset, true, mapping});
            } else if (symbol.type == STT_OBJECT && symbol.size != 0) {
                const std::uint64_t room = section.unit.to_addresses(section.size - label.offset);
                regions.push_back({label.offset, false});
                regions.push_back({label.offset + section.unit.to_bytes(std::min(symbol.size, room)), true, mapping});
            }
        }
    }
    // Of several at one offset the last counts, and one that changes nothing is dropped.
    std::ranges::stable_sort(regions, {}, &Region::offset);
    std::vector<Region> changes;
    for (const Region &region : regions) {
        if (!changes.empty() && changes.back().offset == region.offset) {
            changes.pop_back();
        }
        if (changes.empty() || changes.back().is_code != region.is_code ||
            (region.is_code && changes.back().mapping != region.mapping)) {
            changes.push_back(region);
        }
    }
    regions = std::move(changes);
}

const ProgramSection *Program::section_at(std::uint64_t address, const ProgramSection &from) const {
    const std::optional<std::uint64_t> offset = from.offset_of(address);
    if (kind == Kind::object || (offset && *offset < from.size)) {
        return offset ? &from : nullptr;
    }
    const auto after =
        std::ranges::upper_bound(by_address_, address, {}, [](const ProgramSection *each) { return each->address; });
    return after != by_address_.begin() && after[-1]->offset_of(address) ? after[-1] : nullptr;
}

} // namespace xasm
