#include "formats/elf/symbols.hpp"

#include "support/text.hpp"

namespace xasm {

ElfSymbols::ElfSymbols(const Object &object, const ElfFormat &format, const ElfNumbering &numbering, Choice choice,
                       const MarkedValue &marked_value)
    : object_(object), format_(format), numbering_(numbering), marked_value_(marked_value), choice_(choice),
      indices_(object.symbols.end()), section_symbols_(object.sections.all().size() + 1),
      relocated_(object.symbols.end()) {
    add({}, 0);
    for (const std::string &name : object.file_names) {
        add({.name = names_.add(name), .type = STT_FILE, .section = SHN_ABS}, 0);
    }
    note_relocation_targets();
    add_mapping_symbols();
    for (Symbol symbol = 1; symbol < object.symbols.end(); ++symbol) {
        if (!is_chosen(symbol)) {
            continue;
        }
        if (binding_of(object.symbols[symbol]) == STB_LOCAL) {
            add_named(symbol);
        } else {
            globals_.push_back(symbol);
        }
    }
    add_signatures();
    first_global_ = count_;
    for (const Symbol symbol : globals_) {
        add_named(symbol);
    }
}

inline bool ElfSymbols::is_chosen(Symbol symbol) const {
    const SymbolRecord &record = object_.symbols[symbol];
    const auto is_unused_weak = [&] {
        return record.binding == STB_WEAK && record.definition == Definition::none && !record.referenced &&
               !relocated_[symbol];
    };
    return is_written(record, choice_.keep_locals) && (choice_.keep_unused_weak || !is_unused_weak());
}

// A section has a symbol only where something names it.
void ElfSymbols::note_relocation_targets() {
    for (const auto &section : object_.sections.all()) {
        for (const Relocation &relocation : section->relocations) {
            if (!relocation.to_section) {
                relocated_[relocation.target] = true;
            } else if (relocation.target != 0 && section_symbols_[relocation.target] == 0) {
                section_symbol(object_.sections[relocation.target]);
            }
        }
    }
}

std::uint32_t ElfSymbols::section_symbol(const Section &section) {
    std::uint32_t &index = section_symbols_[section.index];
    if (index == 0) {
        index = add({.type = STT_SECTION}, numbering_.of(section));
    }
    return index;
}

void ElfSymbols::add_mapping_symbols() {
    std::map<std::string_view, std::uint32_t> offsets;
    for (const auto &section : object_.sections.all()) {
        for (const Mapping &mapping : section->mappings) {
            std::uint32_t &name = offsets[mapping.name];
            if (name == 0) {
                name = names_.add(mapping.name);
            }
            add({.name = name, .value = section->address_unit.to_addresses(mapping.offset)}, numbering_.of(*section));
        }
    }
}

// A group is known by a symbol's name. Where the source has no such symbol, a section of that name
// lends its own, or else a local one is defined in the group's section.
void ElfSymbols::add_signatures() {
    std::unordered_map<std::string_view, const Section *> by_name;
    for (const auto &section : object_.sections.all()) {
        by_name.try_emplace(section->name, section.get());
    }
    std::uint32_t number = 0;
    for (const ElfNumbering::Group &group : numbering_.groups()) {
        ++number;
        const SymbolRecord &record = object_.symbols[group.signature];
        if (is_chosen(group.signature)) {
            continue;
        }
        if (record.definition == Definition::label || record.is_constant()) {
            add_named(group.signature);
        } else if (const auto namesake = by_name.find(record.name()); namesake != by_name.end()) {
            indices_[group.signature] = section_symbol(*namesake->second);
        } else {
            indices_[group.signature] = add({.name = names_.add(record.name())}, number);
        }
    }
}

void ElfSymbols::add_named(Symbol symbol) {
    const SymbolRecord &record = object_.symbols[symbol];
    ElfSymbol entry{.name = names_.add(record.name()),
                    .binding = binding_of(record),
                    .type = record.type,
                    .visibility = static_cast<std::uint8_t>(record.visibility | (record.marks & object_.elf_marks)),
                    .value = value_of(object_, symbol, marked_value_),
                    .size = size_of(object_, symbol)};
    std::uint32_t section_number = 0;
    if (record.definition == Definition::label) {
        const Section &section = object_.sections.section_of(record.place());
        section_number = numbering_.of(section);
        if ((section.flags & SHF_TLS) != 0) {
            entry.type = STT_TLS;
        }
    } else if (record.definition != Definition::none) {
        entry.section = record.definition == Definition::common ? SHN_COMMON : SHN_ABS;
    }
    // No linker reads a local constant, so the source may use one of 64 bits for its own ends.
    const bool is_private = entry.binding == STB_LOCAL && record.is_constant();
    const auto fits = [](std::uint64_t number) { return fits_bits(static_cast<std::int64_t>(number), 32); };
    if (!format_.is_64() && ((!fits(entry.value) && !is_private) || !fits(entry.size))) {
        throw Error(record.name(), format_text("the {} of '{}' does not fit the 32 bits of an ELF32 symbol",
                                               fits(entry.size) ? "value" : "size", record.name()));
    }
    uses_gnu_extensions_ = uses_gnu_extensions_ || entry.type == STT_GNU_IFUNC || entry.binding == STB_GNU_UNIQUE;
    indices_[symbol] = add(entry, section_number);
}

std::uint32_t ElfSymbols::add(ElfSymbol symbol, std::uint32_t section_number) {
    const bool is_extended = section_number >= SHN_LORESERVE;
    if (section_number != 0) {
        symbol.section = is_extended ? SHN_XINDEX : static_cast<std::uint16_t>(section_number);
    }
    format_.append(table_, symbol);
    if (numbering_.end() > SHN_LORESERVE) {
        format_.append_word(section_numbers_, is_extended ? section_number : 0);
    }
    return count_++;
}

} // namespace xasm
