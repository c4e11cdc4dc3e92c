#include "link/output.hpp"

#include "relocate/target_linking.hpp"
#include "rows/row_target.hpp"

#include <cerrno>

namespace xasm {
namespace {

std::optional<std::uint64_t> as_whole_number(const std::string &text) {
    char *end = nullptr;
    errno = 0;
    const std::uint64_t number = std::strtoull(text.c_str(), &end, 0);
    return !text.empty() && *end == '\0' && errno == 0 ? std::optional(number) : std::nullopt;
}

std::uint32_t number_in_file(const placement::OutputSection *section) {
    return section == nullptr || section->is_removed ? 0 : section->index + 1;
}

// Null where it is stored in no region.
const placement::Region *region_storing(const placement::OutputSection &section,
                                        std::span<const placement::Region> regions) {
    const auto holds = [&](const placement::Region &region) {
        return section.load >= region.load_origin && section.load - region.load_origin < region.length;
    };
    for (const placement::Region *region : {section.load_region, section.region}) {
        if (region != nullptr && holds(*region)) {
            return region;
        }
    }
    const std::string_view space = section.region != nullptr ? section.region->space : std::string_view();
    const auto found = std::ranges::find_if(
        regions, [&](const placement::Region &region) { return region.space == space && holds(region); });
    return found != regions.end() ? &*found : nullptr;
}

class LinkedExecutable {
public:
    LinkedExecutable(const Link &link, const OutputBytes &bytes) : link_(link), options_(link.options), bytes_(bytes) {}

    ElfExecutable describe(std::uint64_t entry) {
        const Settings &settings = link_.target->settings;
        executable_.header = {.osabi = settings.elf_osabi,
                              .machine = link_.identity.machine,
                              .flags = link_.traits->elf_flags,
                              .entry = entry};
        executable_.bytes_per_word = settings.address_unit.bytes();
        executable_.page_size = options_.is_paged ? options_.max_page_size.value_or(ElfExecutable::usual_page) : 1;
        executable_.most_bytes = options_.most_output_bytes;
        executable_.compresses_debug_sections = options_.compresses_debug_sections;
        executable_.has_executable_stack = options_.executable_stack;
        executable_.has_symbol_table = options_.strip != LinkOptions::Strip::all;
        for (const placement::OutputSection *section : link_.placement->sections()) {
            add_section(*section);
        }
        for (const placement::Segment &segment : link_.placement->segments()) {
            if (is_for_loader(segment)) {
                add_segment(segment);
            }
        }
        if (executable_.has_symbol_table) {
            add_symbols();
        }
        return std::move(executable_);
    }

private:
    void add_section(const placement::OutputSection &section) {
        constexpr std::uint64_t for_linkers =
            SHF_GROUP | SHF_COMPRESSED | SHF_INFO_LINK | SHF_LINK_ORDER | SHF_GNU_RETAIN;
        ElfSectionHeader header{.type = section.type,
                                .flags = section.flags & ~for_linkers,
                                .address = section.address,
                                .size = section.unit.to_bytes(section.size),
                                // A section that was given its address may be less aligned than its contents.
                                .alignment = std::uint64_t{1} << std::countr_zero(section.alignment | section.address)};
        std::optional<std::uint64_t> entry_size;
        std::uint64_t merge_flags = SHF_MERGE | SHF_STRINGS;
        for (const placement::Part &part : section.parts) {
            if (part.kind == placement::Part::Kind::input) {
                const LinkSection &input = as_link_section(part.input());
                entry_size = entry_size.value_or(input.entry_size) == input.entry_size ? input.entry_size : 0;
                merge_flags &= input.flags;
                if (header.link == 0 && input.linked_to != nullptr) {
                    header.link = number_in_file(input.linked_to->output);
                }
            }
        }
        header.entry_size = entry_size.value_or(0);
        header.flags |= header.entry_size != 0 ? merge_flags : 0;
        header.flags |= header.link != 0 ? SHF_LINK_ORDER : 0;
        executable_.sections.push_back(
            {.name = section.name, .header = header, .load = section.load, .contents = bytes_.of(section)});
    }

    // A loader knows one address space, and would overwrite the code with what belongs to another.
    bool is_for_loader(const placement::Segment &segment) const {
        if (segment.type != PT_LOAD || segment.sections.empty()) {
            return true;
        }
        const placement::OutputSection &first = *segment.sections.front();
        const placement::Region *region =
            first.has_contents() ? region_storing(first, link_.placement->regions()) : first.region;
        return (region == nullptr || region->space.empty()) && first.unit.bytes() == executable_.bytes_per_word;
    }

    void add_segment(const placement::Segment &segment) {
        const AddressUnit unit = link_.target->settings.address_unit;
        ElfExecutable::Segment &added = executable_.segments.emplace_back();
        added.header = {.type = segment.type,
                        .flags = segment.flags,
                        .address = segment.address,
                        .load_address = segment.load,
                        .file_size = unit.to_bytes(segment.file_size),
                        .memory_size = unit.to_bytes(segment.memory_size),
                        .alignment = segment.alignment};
        added.has_headers = segment.has_file_header || segment.has_program_headers;
        std::ranges::transform(segment.sections, std::back_inserter(added.sections), number_in_file);
        if (segment.type == PT_TLS) {
            thread_locals_ = segment.address;
        } else if (segment.type == PT_GNU_STACK) {
            executable_.has_executable_stack.reset();
        }
    }

    bool is_shown(const LinkSymbol &local) const {
        if (local.type == STT_SECTION || local.name.empty() || !local.is_defined() || local.is_dead()) {
            return false;
        }
        if (!local.name.starts_with(".L") || options_.discard == LinkOptions::Discard::nothing) {
            return true;
        }
        // Where relaxation or merging moves them, an assembler must keep temporary labels that nobody has asked for.
        return options_.discard == LinkOptions::Discard::usual && !link_.target->modes.shrinking.is_declared &&
               (local.section == nullptr || local.section->pieces == nullptr);
    }

    template <class Locals> void add_locals(const Locals &locals, const LinkSymbol *file) {
        for (const LinkSymbol &symbol : locals) {
            if (symbol.type == STT_FILE) {
                file = &symbol;
            } else if (is_shown(symbol)) {
                if (file != nullptr) {
                    add_symbol(*std::exchange(file, nullptr), STB_LOCAL);
                }
                add_symbol(symbol, STB_LOCAL);
            }
        }
    }

    // A debugger takes a local symbol to be from the last file that is named before it.
    void add_symbols() {
        const auto file_symbol = [](std::string_view name) { return LinkSymbol{.name = name, .type = STT_FILE}; };
        if (options_.discard != LinkOptions::Discard::locals) {
            for (const ObjectFile &file : link_.files) {
                const LinkSymbol named = file_symbol(file.name.substr(file.name.rfind('/') + 1));
                add_locals(file.locals, &named);
            }
            add_symbol(file_symbol({}), STB_LOCAL);
            add_locals(link_.own_locals, nullptr);
        }
        for (const LinkSymbol &symbol : link_.globals.all()) {
            if (symbol.is_defined() && !symbol.is_dead()) {
                const bool is_private = symbol.kind == LinkSymbol::Kind::scripted && symbol.other == STV_HIDDEN;
                add_symbol(symbol, is_private ? STB_LOCAL : symbol.binding == STB_WEAK ? STB_WEAK : STB_GLOBAL);
            }
        }
    }

    void add_symbol(const LinkSymbol &symbol, std::uint8_t binding) {
        std::uint64_t value = symbol.address() - (symbol.type == STT_TLS ? thread_locals_ : 0);
        if (symbol.kind == LinkSymbol::Kind::scripted) { // a checksum, or the end of the last memory, wraps around
            value &= low_bits(8 * std::size_t{link_.identity.address_size});
        }
        const placement::OutputSection *home = symbol.output();
        home = home != nullptr && home->is_removed && home->is_allocated() ? home->stand_in : home;
        // Nothing is linked against an executable, so a constant that is too wide for its table is only left out.
        if (fits_bits(static_cast<std::int64_t>(value), 8 * std::size_t{link_.identity.address_size})) {
            const ElfSymbol entry{.binding = binding,
                                  .type = symbol.type,
                                  .visibility = symbol.other,
                                  .value = value,
                                  .size = symbol.size};
            executable_.symbols.push_back({symbol.name, entry, number_in_file(home)});
        }
    }

    const Link &link_;
    const LinkOptions &options_;
    const OutputBytes &bytes_;
    ElfExecutable executable_;
    std::uint64_t thread_locals_ = 0; // their start, from which their symbols count
};

} // namespace

std::uint64_t find_entry_point(const Link &link) {
    const std::string_view name = link.entry_name();
    for (const std::string_view each : name.empty() ? std::vector{implied_entry, usual_entry} : std::vector{name}) {
        if (const LinkSymbol *symbol = link.globals.find(each);
            symbol != nullptr && symbol->is_defined() && !symbol->is_dead()) {
            return symbol->address();
        }
    }
    if (const std::optional<std::uint64_t> number = as_whole_number(std::string(name))) {
        return *number;
    }
    const std::span<placement::OutputSection *const> sections = link.placement->sections();
    auto code = std::ranges::find(sections, ".text", &placement::OutputSection::name);
    if (code == sections.end()) {
        code = std::ranges::find_if(
            sections, [](const placement::OutputSection *each) { return (each->flags & SHF_EXECINSTR) != 0; });
    }
    const std::uint64_t start = code != sections.end() ? (*code)->address : 0;
    if (!link.options.entry.empty()) {
        link.diagnostics.error({}, format_text("the entry point '{}' is undefined", name));
    } else if (!name.empty()) {
        link.diagnostics.report(
            {Severity::warning,
             {},
             format_text("the entry point '{}' is undefined, so the program starts at {:#x}", name, start),
             {}});
    }
    return start;
}

ElfExecutable as_executable(const Link &link, const OutputBytes &bytes, std::uint64_t entry) {
    return LinkedExecutable(link, bytes).describe(entry);
}

std::vector<MemoryImage> as_memories(const Link &link, const OutputBytes &bytes) {
    const Settings &settings = link.target->settings;
    const std::span<const placement::Region> regions = link.placement->regions();
    std::vector<MemoryImage> memories;
    for (const placement::Region &region : regions) {
        MemoryImage &memory =
            memories.emplace_back(MemoryImage{region.name, region.space, region.unit.bits(), region.unit.bytes()});
        memory.is_stored = region.has_contents;
        // A file for a script's own region starts at its first section, as one from objcopy does.
        if (const MemoryId declared = settings.memories.find(region.name); declared != 0) {
            const bool has_size = settings.memories[declared].size.has_value();
            memory.extent = {region.load_origin, has_size ? region.length : 0};
            memory.fill = settings.memories[declared].fill;
        }
    }
    memories.push_back({.word_bits = settings.address_unit.bits(), .bytes_per_word = settings.address_unit.bytes()});
    for (const placement::OutputSection *section : link.placement->sections()) {
        if (!section->is_allocated() || bytes.of(*section).empty()) {
            continue;
        }
        const placement::Region *region = region_storing(*section, regions);
        MemoryImage &memory =
            region != nullptr ? memories[static_cast<std::size_t>(region - regions.data())] : memories.back();
        if (!memory.is_stored || memory.word_bits != section->unit.bits()) {
            throw Error(
                section->name,
                format_text("the contents of '{}' cannot be stored in the memory '{}'", section->name, memory.title()),
                memory.is_stored ? "their words differ in width"
                                 : "no file holds that memory; store the section elsewhere with AT>");
        }
        memory.sections.push_back(
            {section->name, {}, section->address, section->load, section->size, bytes.of(*section)});
    }
    // Only the target's own memories are worth a file while they are empty.
    std::erase_if(memories, [](const MemoryImage &memory) { return memory.sections.empty() && !memory.extent; });
    for (MemoryImage &memory : memories) {
        std::ranges::sort(memory.sections, {}, &ImageSection::load);
        for (std::size_t index = 1; index < memory.sections.size(); ++index) {
            const ImageSection &before = memory.sections[index - 1];
            if (memory.sections[index].load - before.load < before.size) {
                throw Error({}, format_text("an image cannot hold both '{}' and '{}', which overlap", before.name,
                                            memory.sections[index].name));
            }
        }
    }
    return memories;
}

} // namespace xasm
