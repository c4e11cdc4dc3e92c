// The relocations that a target needs whose code the linker may shrink. shrinkable_code.hpp has the account.
#include "emit/size_errors.hpp"
#include "layout/fixups.hpp"
#include "support/text.hpp"

namespace xasm {

void Fixups::relocate_shrinkable(const InstructionFixup &fixup, const Candidate &candidate, const Site &site,
                                 const CandidateTester::Outcome &outcome) {
    const Section &section = object_.sections[site.section];
    for (const std::size_t index : candidate.late_slot_indices()) {
        const Slot &slot = candidate.form->slots[index];
        const Site own = CandidateTester::site_of(slot, site);
        Resolution resolution = outcome.resolutions[index];
        if (resolution.kind == Resolution::Kind::resolved) {
            if (resolution.symbol == 0 ||
                (!section.may_shrink && (resolution.type == nullptr || !resolution.type->is_kept))) {
                continue;
            }
            const Value value = instructions_.operand_of(fixup, candidate, index).value;
            resolution = resolver_.decide(*slot.operand_class, value, own);
            if (resolution.type == nullptr) {
                const std::int64_t label = object_.sections.offset_of(object_.symbols[resolution.symbol].place());
                if (section.may_shrink_between(site.offset, wrapping_add(label, resolution.number))) {
                    throw Error(
                        errors_.range_of(fixup, candidate, index),
                        format_text("'{}' has no relocation with which to reach across code that the linker may shrink",
                                    fixup.mnemonic()),
                        std::string(target_.modes.shrinking.remedy));
                }
                continue;
            }
            resolver_.choose_relocation_target(resolution);
        }
        if (slot.operand_class->is_relative && resolution.number != 0) {
            anchor_at_target(resolution);
        }
        relocations_.add(resolution, own);
        relocations_.add_further(resolution, own, candidate.size - slot.byte_offset, *candidate.mode);
    }
}

// `j . + 12` means the instruction that lies there as the code is written. The linker would leave the 12 as it is.
void Fixups::anchor_at_target(Resolution &resolution) {
    const SymbolRecord &label = object_.symbols[resolution.symbol];
    if (label.definition != Definition::label || label.binding == STB_WEAK || !resolution.names_symbol) {
        return;
    }
    const Place target{label.where, wrapping_add(label.number, resolution.number)};
    const auto offset = static_cast<std::uint64_t>(object_.sections.offset_of(target));
    if (offset <= object_.sections.section_of(target).size &&
        object_.sections.may_shrink_between(label.place(), target)) {
        resolution.symbol = object_.symbols.make_label(target);
        resolution.number = 0;
    }
}

// Returns false where the value is no difference of two symbols, or the target has no relocations for it.
bool Fixups::relocate_difference(const DataFixup &fixup, const Site &site) {
    const Shrinking::Difference &difference = target_.modes.shrinking.in_bytes[fixup.size];
    if (!difference.exists() || resolver_.in_image() || fixup.modifier != 0) {
        return false;
    }
    Symbols &symbols = object_.symbols;
    const auto is_nowhere = [&symbols](Symbol each) {
        return each != 0 && symbols[each].is_anonymous && !symbols[each].is_defined();
    };
    const std::optional<Relocatable> value = object_.expressions.resolve(fixup.value(), true);
    if (!value || value->minus == 0 || is_nowhere(value->plus) || is_nowhere(value->minus)) {
        return false;
    }
    // Linkers do not check these sums. A distance only gets shorter, so it is enough that it fits now.
    const std::optional<std::int64_t> as_written = object_.expressions.as_written(*value);
    if (as_written && !fits_bits(*as_written, 8 * std::size_t{fixup.size})) {
        throw does_not_fit_data(*as_written, fixup.size, {});
    }
    const auto add = [&](const RelocationType &type, Symbol symbol, std::int64_t addend) {
        // A distance within a section is between these very places, whatever another object defines.
        if (as_written &&
            (difference.is_pair() ? symbols[symbol].binding == STB_WEAK : symbols[symbol].binding != STB_LOCAL)) {
            symbol = symbols.make_label(symbols[symbol].place());
        }
        Resolution resolution{.kind = Resolution::Kind::relocated,
                              .names_symbol = symbol != 0,
                              .symbol = symbol,
                              .number = addend,
                              .type = &type};
        resolver_.choose_relocation_target(resolution);
        relocations_.add(resolution, site);
    };
    if (difference.is_pair()) {
        add(*difference.of_end, value->plus, value->number);
        add(*difference.of_start, value->minus, 0);
        return true;
    }
    // The relocation gives the end as the start plus the distance. Linkers move that label, and take what they delete
    // after it off the addend and the data alike. So the end may lie within the instruction before its label, as in the
    // `.L5 - 1 - .L0` of debug information, but no farther from it.
    if (!as_written || *as_written < 0 || value->number > 0) {
        return false;
    }
    const Place end = symbols[value->plus].place();
    if (value->number != 0 && object_.sections.may_shrink_between({end.fragment, end.offset + value->number},
                                                                  {end.fragment, end.offset - 1})) {
        return false;
    }
    add(*difference.of_end, value->minus, *as_written);
    store_integer(bytes_at(site), static_cast<std::uint64_t>(*as_written), fixup.size, object_.big_endian);
    return true;
}

} // namespace xasm
