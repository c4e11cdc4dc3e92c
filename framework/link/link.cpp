#include "link/link.hpp"

#include "link/demangling.hpp"
#include "link/relocations.hpp"
#include "link/source_places.hpp"
#include "object/section_memories.hpp"
#include "rows/row_target.hpp"

namespace xasm {

std::string ObjectFile::title() const {
    return archive.empty() ? std::string(name) : format_text("{}({})", archive, name);
}

std::string LinkSymbol::title() const {
    return type == STT_SECTION && section != nullptr ? std::string(section->name) : demangled(name);
}

void refuse_relocation(const LinkSection &section, const InputRelocation &stored, std::string_view problem) {
    const std::string title = section.object().title();
    InputBytes{title, {}}.damaged(
        format_text("the relocation at {}+{:#x} {}", escaped(section.name), stored.offset, problem));
}

Link::Link(const LinkOptions &given, Diagnostics &sink) : options(given), diagnostics(sink) {
    own_file.name = "the linker";
}

LinkSection &Link::add_section(std::string_view name, std::uint32_t type, std::uint64_t flags,
                               std::uint64_t alignment) {
    LinkSection &section = own_sections.emplace_back();
    section.name = arena.keep_text(name);
    section.file = &own_file;
    section.type = type;
    section.flags = flags;
    section.alignment = alignment;
    section.unit = unit_of(section);
    section.has_read_relocations = true;
    return section;
}

LinkSymbol &Link::add_local(std::string_view name, LinkSection &section, std::uint64_t offset, std::uint8_t type) {
    return own_locals.emplace_back(LinkSymbol{.name = arena.keep_text(name),
                                              .section = &section,
                                              .file = &own_file,
                                              .value = offset,
                                              .kind = LinkSymbol::Kind::defined,
                                              .type = type});
}

AddressUnit Link::unit_of(const LinkSection &section) const {
    const Settings &settings = target->settings;
    const SectionTraits own{section.name, section.type, section.flags};
    const MemoryId memory = memory_of_section(settings.memories, own);
    return memory != 0 ? settings.memories[memory].address_unit : unit_outside_memories(settings.address_unit, own);
}

std::string Link::title_of(const LinkSymbol &symbol) const {
    return options.demangles || symbol.type == STT_SECTION ? symbol.title() : std::string(symbol.name);
}

void Link::read_relocations(LinkSection &section) const {
    if (std::exchange(section.has_read_relocations, true)) {
        return;
    }
    section.relocations.reserve(section.table.size());
    for (std::size_t index = 0; index < section.table.size(); ++index) {
        section.relocations.push_back(decode_relocation(*relocator, section, section.table[index]));
    }
}

void Link::error_at(const LinkSection &section, std::uint64_t offset, std::string message, std::string note) const {
    if (diagnostics.gave_up()) {
        return;
    }
    const SourcePlace place = places->of_use(section, offset);
    Diagnostic diagnostic{Severity::error, place.location, std::move(message), {}};
    if (!note.empty()) {
        diagnostic.notes.push_back({std::move(note), {}});
    }
    diagnostic.notes.push_back({"this is " + place.description, {}});
    diagnostics.report(diagnostic);
}

} // namespace xasm
