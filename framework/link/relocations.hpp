// From a relocation as its file stores it to a LinkRelocation. Debug information has very many, hence the inline code.
#pragma once

#include "link/link.hpp"
#include "link/piecewise.hpp"

namespace xasm {

// Throws Error.
[[noreturn]] void refuse_relocation(const LinkSection &section, const InputRelocation &stored,
                                    std::string_view problem);

inline LinkSymbol &symbol_of(const LinkSection &section, const InputRelocation &stored) {
    const std::vector<LinkSymbol *> &symbols = section.object().symbols;
    if (stored.symbol >= symbols.size()) {
        refuse_relocation(section, stored, "names a symbol that does not exist");
    }
    return *symbols[stored.symbol];
}

[[gnu::always_inline]] inline LinkRelocation decode_relocation(Relocator &relocator, const LinkSection &section,
                                                               const InputRelocation &stored) {
    if (stored.offset > section.contents.size()) {
        refuse_relocation(section, stored, "lies beyond the section's contents");
    }
    LinkRelocation relocation{stored.offset, stored.addend, &symbol_of(section, stored), stored.type};
    if (!stored.has_addend) {
        const RelocationRule &rule = relocator.rule(stored.type);
        relocation.addend = rule.kind == RelocationRule::Kind::nothing
                                ? 0
                                : relocator.addend_at(rule, section.contents, stored.offset, section.unit);
    } else {
        relocation.addend = wrapping_add(relocation.addend, relocator.rule(stored.type).bias);
    }
    const LinkSymbol &symbol = *relocation.symbol;
    if (symbol.type == STT_SECTION && symbol.section != nullptr && symbol.section->pieces != nullptr) {
        const std::uint64_t offset = symbol.value + static_cast<std::uint64_t>(relocation.addend);
        if (offset > symbol.section->pieces->size) {
            refuse_relocation(section, stored, "points outside of a section whose contents are merged");
        }
        const Piecewise::Place place = symbol.section->pieces->find(offset);
        relocation.symbol = place.holder;
        relocation.addend = static_cast<std::int64_t>(place.offset);
    }
    return relocation;
}

} // namespace xasm
