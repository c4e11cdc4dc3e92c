#include "layout/fixups.hpp"

#include "emit/size_errors.hpp"
#include "layout/assertions.hpp"
#include "match/encoder.hpp"
#include "support/text.hpp"

namespace xasm {

using Flaw = CandidateTester::Outcome::Flaw;

Fixups::Fixups(Object &object, const Target &target, const InstructionFixups &instructions, Resolver &resolver,
               const FixupErrors &errors, Diagnostics &diagnostics)
    : object_(object), target_(target), instructions_(instructions), resolver_(resolver), errors_(errors),
      diagnostics_(diagnostics), tester_(instructions, resolver, target.settings.rela),
      relocations_(object, target.settings.rela), absent_calls_(object, instructions) {}

[[gnu::always_inline]] inline void Fixups::relocate(const Candidate &candidate, const Site &site,
                                                    const CandidateTester::Outcome &outcome) {
    const Form &form = *candidate.form;
    for (const std::size_t slot : candidate.late_slot_indices()) {
        if (const Resolution &resolution = outcome.resolutions[slot]; resolution.kind == Resolution::Kind::relocated) {
            relocations_.add(resolution, CandidateTester::site_of(form.slots[slot], site));
            if (resolution.type->next != nullptr) [[unlikely]] {
                relocations_.add_further(resolution, CandidateTester::site_of(form.slots[slot], site),
                                         candidate.size - form.slots[slot].byte_offset, *candidate.mode);
            }
        }
    }
}

// Of the candidates that have the size which relaxation chose, the first that fits wins.
template <bool MayShrink> [[gnu::always_inline]] inline void Fixups::apply_instruction(const InstructionFixup &fixup) {
    const std::span<const Candidate> candidates = instructions_.candidates_of(fixup);
    const Site site = site_at(fixup.place(), candidates.front().mode->state);
    const std::size_t size = fixup.is_relaxed
                                 ? static_cast<std::size_t>(object_.sections.fragment(fixup.fragment).variable_size)
                                 : candidates.front().size;
    if (fixup.is_relaxed && size == 0 && instructions_.choice_parts.contains(fixup.fragment)) [[unlikely]] {
        return;
    }
    if (resolver_.in_image() && (is_left_out(site) || absent_calls_.replace(fixup, {bytes_at(site), size}))) {
        return;
    }
    for (const Candidate &candidate : candidates) {
        if (candidate.size != size) {
            continue;
        }
        if (CandidateTester::Outcome &outcome = tester_.test(fixup, candidate, site, {}); outcome.flaw == Flaw::none) {
            warn(fixup, candidate, outcome);
            encode(*candidate.form, outcome.variables, *candidate.mode, object_.big_endian, bytes_at(site));
            if constexpr (MayShrink) {
                relocate_shrinkable(fixup, candidate, site, outcome);
            } else if (outcome.relocated_variables != 0) {
                relocate(candidate, site, outcome);
            }
            return;
        }
    }
    refuse(fixup, site, size);
}

void Fixups::apply() {
    const auto for_each = [this](const auto &fixups, auto range_of, auto work) {
        for (const auto &fixup : fixups) {
            try {
                work(fixup);
            } catch (const Error &error) {
                diagnostics_.error(error.range.data() != nullptr ? error.range : range_of(fixup), error.message,
                                   error.note);
            } catch (const TargetError &) {
                diagnostics_.set_statement(range_of(fixup));
                throw;
            }
        }
    };
    const auto apply_each = [&](const auto &fixups, auto range_of) {
        for_each(fixups, range_of, [this](const auto &fixup) { this->apply(fixup); });
    };
    const Deferred &deferred = object_.deferred;
    resolver_.start(instructions_, instructions_.all.size() + deferred.data_fixups.size());
    apply_each(instructions_.choices, [](const ExpansionChoice &choice) { return choice.rows.mnemonic(); });
    const auto mnemonic_of = [](const InstructionFixup &fixup) { return fixup.mnemonic(); };
    if (target_.modes.shrinking.is_declared && !resolver_.in_image()) {
        for_each(instructions_.all, mnemonic_of,
                 [this](const InstructionFixup &fixup) { apply_instruction<true>(fixup); });
    } else {
        for_each(instructions_.all, mnemonic_of,
                 [this](const InstructionFixup &fixup) { apply_instruction<false>(fixup); });
    }
    apply_each(deferred.data_fixups, [](const DataFixup &fixup) { return expression_at(fixup.source); });
    apply_each(deferred.word_fixups, [](const WordFixup &fixup) { return fixup.range; });
    apply_each(deferred.relocations, [](const ExplicitRelocation &relocation) { return relocation.range; });
    relocations_.sort();
    check_assertions(object_, diagnostics_);
}

// The error speaks of the first candidate that got past the resolver, or else of the first.
void Fixups::refuse(const InstructionFixup &fixup, const Site &site, std::size_t size) {
    const Candidate *nearest = &instructions_.candidate(fixup.first_candidate);
    bool is_first = true;
    for (const Candidate &candidate : instructions_.candidates_of(fixup)) {
        if (candidate.size != size) {
            continue;
        }
        const bool was_refused = tester_.test(fixup, candidate, site, {}).flaw == Flaw::refused;
        nearest = std::exchange(is_first, false) || !was_refused ? &candidate : nearest;
        if (!was_refused) {
            break;
        }
    }
    throw errors_.explain(fixup, *nearest, tester_.test(fixup, *nearest, site, {}), site);
}

void Fixups::apply(const DataFixup &fixup) {
    const Site site = site_at({fixup.fragment, fixup.offset}, 0);
    if (is_left_out(site)) {
        return;
    }
    const OperandClass &data = target_.data_class(fixup.size);
    const Resolution resolution = resolver_.resolve(data, fixup.value(), site);
    if (resolution.kind == Resolution::Kind::refused) {
        if (relocate_difference(fixup, site)) {
            return;
        }
        throw errors_.explain(resolution, data, fixup.value(), {}, format_text("{}-bit data", 8 * fixup.size));
    }
    const bool is_relocated = resolution.kind == Resolution::Kind::relocated;
    const bool relocation_has_addend = is_relocated && target_.settings.rela;
    if (!fits_bits(resolution.number, 8 * std::size_t{relocation_has_addend ? object_.address_size : fixup.size})) {
        throw does_not_fit_data(resolution.number, fixup.size, {});
    }
    if (is_relocated) {
        relocations_.add(resolution, site);
        if (resolution.type->next != nullptr) [[unlikely]] {
            relocations_.add_further(resolution, site, fixup.size, {});
        }
    }
    const std::int64_t stored = relocation_has_addend && !resolution.type->is_stored ? 0 : resolution.number;
    store_integer(bytes_at(site), static_cast<std::uint64_t>(stored), fixup.size, object_.big_endian);
}

void Fixups::apply(const ExplicitRelocation &relocation) {
    const std::optional<Relocatable> where = object_.expressions.resolve(relocation.place);
    if (!where || where->minus != 0 || object_.symbols[where->plus].definition != Definition::label) {
        throw Error({}, "a relocation needs a place in a section", object_.expressions.why_unknown(relocation.place));
    }
    Place place = object_.symbols[where->plus].place();
    place.offset = wrapping_add(place.offset, object_.sections.section_of(place).address_unit.to_bytes(where->number));
    const Site site = site_at(place, 0);
    if (const Section &section = object_.sections[site.section];
        static_cast<std::uint64_t>(site.offset) > section.size) {
        throw Error({}, format_text("this relocation lies outside the section '{}'", section.name));
    }
    if (resolver_.in_image()) {
        // ELF keeps number zero for a relocation that does nothing, and a plugin's own markers name no symbol.
        if (relocation.type != 0 && is_late(relocation.value) && !is_left_out(site)) {
            throw Error({}, "only a linker can apply this relocation",
                        "a memory image has none; write an ELF object instead");
        }
        return;
    }
    const Resolution resolution = resolver_.resolve_explicit(relocation.type, relocation.value);
    if (resolution.kind == Resolution::Kind::refused) {
        throw errors_.explain(resolution, {}, relocation.value, {}, "a relocation");
    }
    if (!target_.settings.rela && resolution.number != 0 && resolution.symbol != 0) {
        throw Error({}, "this target's relocations have no addend of their own",
                    "put it in the bytes that the relocation applies to");
    }
    relocations_.add(resolution, site);
}

} // namespace xasm
