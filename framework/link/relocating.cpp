#include "link/relocating.hpp"

#include "link/debug_lines.hpp"
#include "link/relocations.hpp"

namespace xasm {

SectionRelocator::SectionRelocator(Link &link) : link_(link), relocator_(*link.relocator) {
    std::uint64_t largest_dropped = 0;
    std::uint64_t lowest_live = UINT64_MAX;
    for (const ObjectFile &file : link.files) {
        for (const LinkSection &section : file.sections) {
            if (section.is_code() && section.is_dropped()) {
                largest_dropped = std::max(largest_dropped, section.extent());
            } else if (section.is_code() && section.size != 0) {
                lowest_live = std::min(lowest_live, section.address);
            }
        }
    }
    is_zero_free_ = largest_dropped <= lowest_live;
}

// In the lists of DWARF 4, a pair of zeros ends a list, and a pair that starts with all ones sets its base.
std::uint64_t SectionRelocator::tombstone_in(const LinkSection &section) const {
    const bool is_list = section.name == ".debug_ranges" || section.name == ".debug_loc";
    const std::uint64_t step = is_list ? 1 : 0;
    return is_zero_free_ || !section.is_debug() ? step : UINT64_MAX - step;
}

void SectionRelocator::report(const LinkSection &section, std::uint64_t offset, const LinkSymbol &symbol) const {
    Error failure = relocator_.failure(link_.title_of(symbol));
    link_.error_at(section, offset, std::move(failure.message), std::move(failure.note));
}

[[gnu::always_inline]] inline void SectionRelocator::apply(const LinkSection &section, std::span<std::uint8_t> bytes,
                                                           const LinkRelocation &relocation) {
    const RelocationRule &rule = relocator_.rule(relocation.type);
    if (rule.kind == RelocationRule::Kind::nothing) {
        return;
    }
    const LinkSymbol &symbol = *relocation.symbol;
    const RelocationSite site{bytes, relocation.offset, section.address + section.unit.to_addresses(relocation.offset),
                              section.unit};
    if (symbol.is_dead() || !symbol.is_defined() || !rule.high_parts.empty()) {
        apply_unusual(section, site, rule, relocation);
    } else if (!relocator_.apply(rule, site, symbol.for_relocation(), relocation.addend)) {
        report(section, site.offset, symbol);
    }
}

void SectionRelocator::apply_unusual(const LinkSection &section, RelocationSite site, const RelocationRule &rule,
                                     const LinkRelocation &relocation) {
    const LinkSymbol &symbol = *relocation.symbol;
    if (!rule.high_parts.empty()) {
        apply_low_part(section, site, rule, relocation);
        return;
    }
    RelocationSymbol target = symbol.for_relocation();
    const LinkSection *kept_copy = symbol.section != nullptr ? symbol.section->replacement : nullptr;
    if (kept_copy != nullptr && !kept_copy->is_dropped()) {
        target.value = kept_copy->address + symbol.value;
    } else if (!section.is_allocated() && (symbol.is_dead() || symbol.binding != STB_WEAK)) {
        if (rule.plain_size != 0 && site.offset + rule.plain_size <= site.section.size()) {
            const bool is_address = symbol.section == nullptr || symbol.section->is_allocated();
            store_integer(&site.section[to_size(site.offset)], is_address ? tombstone_in(section) : 0, rule.plain_size,
                          link_.identity.big_endian);
        } else if (!rule.is_thread_local) {
            // A distance within the dropped section stays right. Whatever else it is, nothing will read it.
            relocator_.apply(rule, site, target, relocation.addend);
        }
        return;
    }
    if (!relocator_.apply(rule, site, target, relocation.addend)) {
        report(section, site.offset, symbol);
    }
}

const LinkRelocation *SectionRelocator::find_high_part(const LinkSection &section, std::uint64_t offset,
                                                       const RelocationRule &low) {
    const auto [found, is_new] = by_offset_.try_emplace(&section);
    std::vector<const LinkRelocation *> &sorted = found->second;
    const auto key = [](const LinkRelocation *each) { return std::pair(each->offset, each->type); };
    if (is_new) {
        for (const LinkRelocation &each : section.relocations) {
            sorted.push_back(&each);
        }
        std::ranges::stable_sort(sorted, {}, key);
    }
    for (const std::uint32_t type : low.high_parts) {
        const auto high = std::ranges::lower_bound(sorted, std::pair(offset, type), {}, key);
        if (high != sorted.end() && key(*high) == std::pair(offset, type)) {
            return *high;
        }
    }
    return nullptr;
}

// Its symbol labels the instruction with the high part, whose relocation has the true target.
void SectionRelocator::apply_low_part(const LinkSection &section, RelocationSite site, const RelocationRule &rule,
                                      const LinkRelocation &low) {
    const LinkSymbol &label = *low.symbol;
    const bool is_located_by_addend = label.type == STT_SECTION;
    const std::uint64_t place = label.value + (is_located_by_addend ? static_cast<std::uint64_t>(low.addend) : 0);
    const LinkRelocation *high =
        label.section != nullptr ? find_high_part(*label.section, label.section->unit.to_bytes(place), rule) : nullptr;
    if (high == nullptr) {
        link_.error_at(section, site.offset,
                       format_text("{} names '{}', where there is no instruction with the high part", rule.name,
                                   link_.title_of(label)));
        return;
    }
    site.address = label.section->address + place;
    if (!relocator_.apply(rule, site, high->symbol->for_relocation(),
                          wrapping_add(high->addend, is_located_by_addend ? 0 : low.addend))) {
        report(section, site.offset, *high->symbol);
    }
}

void SectionRelocator::relocate(const LinkSection &section, std::span<std::uint8_t> bytes) {
    if (section.has_read_relocations) {
        for (const LinkRelocation &relocation : section.relocations) {
            apply(section, bytes, relocation);
        }
    } else {
        const InputRelocationTable table = section.table; // a copy, which no store of a byte can be thought to change
        for (std::size_t index = 0; index < table.size(); ++index) {
            apply(section, bytes, decode_relocation(relocator_, section, table[index]));
        }
    }
    if (!is_zero_free_ && section.name == ".debug_line") {
        erase_dead_sequences(bytes, link_.identity.big_endian);
    }
    if (relocator_.is_holding()) {
        throw Error({}, format_text("the last relocation of '{}' in {} lacks the second of its pair", section.name,
                                    section.object().title()));
    }
}

} // namespace xasm
