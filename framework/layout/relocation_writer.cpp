#include "layout/relocation_writer.hpp"

#include "support/text.hpp"

namespace xasm {

void name_anonymous(Symbols &symbols, Symbol symbol) {
    symbols.rename(symbol, symbols.keep(format_text(".Lplace{}", symbol)));
    symbols[symbol].is_anonymous = false;
}

void RelocationWriter::add(const Resolution &resolution, const Site &site) {
    const Symbol target = resolution.absolute != 0 ? symbol_for(resolution.absolute) : resolution.symbol;
    Relocation relocation{static_cast<std::uint64_t>(site.field_offset), has_addends_ ? resolution.number : 0,
                          resolution.type->number, target & INT32_MAX, !resolution.names_symbol};
    SymbolRecord &symbol = object_.symbols[target];
    if (relocation.to_section) {
        relocation.target = object_.sections.fragment(symbol.where).section;
    } else if (target != 0) {
        symbol.listed = true;
        symbol.type = resolution.type->thread_local_symbol ? STT_TLS : symbol.type;
        if (symbol.is_anonymous) {
            name_anonymous(object_.symbols, target);
        }
    }
    object_.sections[site.section].relocations.push_back(relocation);
}

void RelocationWriter::add_further(Resolution resolution, Site site, std::int64_t room, const FlagValues &mode) {
    const std::int64_t first_offset = site.field_offset;
    const bool is_pinned = resolution.type->may_shrink && site.offset < object_.sections[site.section].pinned_size;
    for (const RelocationType *type = resolution.type->next; type != nullptr; type = type->next) {
        if (type->offset >= room) {
            throw Error({}, format_text("the target puts the relocation '{}' beyond the end of this", type->name));
        }
        if ((type->requirement == nullptr || type->requirement->is_met(mode)) && !(is_pinned && type->is_marker)) {
            resolution.type = type;
            site.field_offset = first_offset + type->offset;
            add(type->is_marker ? Resolution{.names_symbol = true, .type = type} : resolution, site);
        }
    }
}

// One of the source's constants with that value or, as in GNU as, a new one.
Symbol RelocationWriter::symbol_for(std::int64_t address) {
    Symbols &symbols = object_.symbols;
    for (Symbol each = constants_.empty() ? 1 : symbols.end(); each < symbols.end(); ++each) {
        if (symbols[each].is_constant() && !symbols[each].is_anonymous && symbols[each].binding != STB_WEAK) {
            constants_.try_emplace(symbols[each].number, each);
        }
    }
    Symbol &symbol = constants_[address];
    if (symbol == 0) {
        symbol = symbols.intern(symbols.keep(format_text("*ABS*{:#x}", static_cast<std::uint64_t>(address))));
        symbols.define(symbol, constant(address));
    }
    return symbol;
}

// Those of instructions were added first, and those of data next. Mostly each half is in order already.
void RelocationWriter::sort() {
    const auto by_offset = [](const Relocation &left, const Relocation &right) { return left.offset < right.offset; };
    for (const std::unique_ptr<Section> &section : object_.sections.all()) {
        PodVector<Relocation> &all = section->relocations;
        Relocation *middle = std::is_sorted_until(all.begin(), all.end(), by_offset);
        if (std::is_sorted(middle, all.end(), by_offset)) {
            std::inplace_merge(all.begin(), middle, all.end(), by_offset);
        } else {
            std::stable_sort(all.begin(), all.end(), by_offset);
        }
    }
}

} // namespace xasm
