// Where its memory puts each section.
#include "object/section_memories.hpp"

#include "object/sections.hpp"
#include "source/diagnostics.hpp"
#include "support/text.hpp"

namespace xasm {

MemoryId Sections::memory_named_by(std::string_view section) const { return memories_.find(memory_name_in(section)); }

MemoryId Sections::memory_for(const Section &section) const {
    return memory_of_section(memories_, {section.name, section.type, section.flags});
}

std::uint64_t Sections::code_origin() const {
    const MemoryId home = memories_.home();
    return image->origin.value_or(home != 0 ? memories_[home].start : 0);
}

std::optional<std::uint64_t> Sections::fixed_start_of(const Section &section) const {
    if (const auto given = image->starts.find(section.name); given != image->starts.end()) {
        return given->second;
    }
    if (section.name == ".text") {
        // A section such as a vector table may be put there instead.
        const std::uint64_t origin = code_origin();
        const bool is_first =
            std::ranges::none_of(image->starts, [&](const auto &each) { return each.second <= origin; });
        return is_first ? std::optional(origin) : std::nullopt;
    }
    const bool opens_memory =
        section.memory != 0 && memories_[section.memory].name == section.name && section.memory != memories_.home();
    return opens_memory ? std::optional(memories_[section.memory].start) : std::nullopt;
}

// Only the first section of a name can have a fixed start. Those of later files follow it.
void Sections::locate(Section &section) {
    const std::uint64_t alignment = section.address_unit.to_addresses(section.alignment);
    section.memory = memories_.all().empty() ? 0 : memory_for(section);
    section.address_unit = section.memory != 0
                               ? memories_[section.memory].address_unit
                               : unit_outside_memories(code_unit_, {section.name, section.type, section.flags});
    section.alignment = section.address_unit.to_bytes(alignment);
    has_wide_words_ |= section.address_unit.bytes() != 1;
    if (!image || section.origin) {
        return;
    }
    const std::optional<std::uint64_t> start = fixed_start_of(section);
    section.has_fixed_address = start && first_of_name_.try_emplace(section.name, &section).first->second == &section;
    section.address = section.has_fixed_address ? *start : 0;
    section.is_absolute = section.has_fixed_address && (section.memory != 0 || image->has_absolute_labels);
}

MemoryId Sections::declare_memory(const MemoryClauses &clauses) {
    const std::array before{memories_.home(), memories_.first_writable()};
    const MemoryId id = memories_.declare(clauses, code_unit_);
    const std::array after{memories_.home(), memories_.first_writable()};
    const bool takes_others = before != after || id == after[0] || id == after[1];
    for (const std::unique_ptr<Section> &section : all_) {
        if (!takes_others && memory_name_in(section->name) != memories_[id].name) {
            continue;
        }
        const auto old = std::pair(section->address, section->address_unit);
        const bool was_named = (section->flags & SHF_ALLOC) == 0 && memory_name_in(section->name) == memories_[id].name;
        locate(*section);
        if (was_named || (old != std::pair(section->address, section->address_unit) && !section->holds_nothing())) {
            throw Error({},
                        format_text("the memory '{}' is declared too late: the section '{}' has already begun",
                                    memories_[id].name, section->name),
                        "declare the memories before any code or data");
        }
    }
    return id;
}

Section &Sections::add_piece(Section &before, PieceOrigin origin, std::optional<std::uint64_t> address) {
    Section &piece = add(before, before.type, before.flags);
    piece.entry_size = before.entry_size;
    piece.comdat = before.comdat;
    piece.origin = origin;
    locate(piece);
    piece.has_fixed_address = piece.is_absolute = address.has_value();
    piece.address = address.value_or(0);
    before.is_continued = true;
    make_current(piece);
    return piece;
}

} // namespace xasm
