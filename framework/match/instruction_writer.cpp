#include "match/instruction_writer.hpp"

#include "match/encoder.hpp"

namespace xasm {

namespace {

inline void evaluate_arguments(const Match &match, const Mode &mode, std::int64_t *out) {
    for (const Formula &argument : match.form->arguments) {
        *out++ = argument.evaluate(match.variables.data(), mode);
    }
}

} // namespace

InstructionWriter::InstructionWriter(TargetState &state, Object &object, Emitter &emitter, LiteralPools &pools,
                                     InstructionFixups &fixups, const Diagnostics &diagnostics)
    : state_(state), object_(object), emitter_(emitter), pools_(pools), fixups_(fixups), diagnostics_(diagnostics),
      after_instruction_(state.target.plugin.hooks.after_instruction),
      alignment_needs_(state.target.settings.address_unit.bytes()) {}

void InstructionWriter::write(std::span<Match> fits, std::string_view mnemonic, const Mode &mode) {
    Match &match = fits[0];
    const Form &form = *match.form;
    evaluate_arguments(match, mode, latest_.arguments.data());
    latest_.is_barrier = !form.barrier.empty() && form.barrier.evaluate(match.variables.data(), mode) != 0;
    xasm_instruction shown = show_to_plugin(mnemonic, form.encoding.size, form.encoding.size);
    const bool actions_are_settled =
        match.is_final() ? write_encoded(match, shown, mode) : write_fixup(fits, shown, mode);
    if (latest_.is_barrier) {
        note_barrier(mnemonic);
    }
    latest_.is_settled = tell_plugin(shown) && actions_are_settled;
}

// This and the next return what `run_actions` does.
inline bool InstructionWriter::write_encoded(Match &match, xasm_instruction &shown, const Mode &mode) {
    const Form &form = *match.form;
    const bool is_settled = run_actions(form.actions, shown, latest_.arguments.data());
    if (form.encoding.size != 0) {
        Bytes &bytes = emitter_.begin_code(mode);
        std::uint8_t *out = bytes.room_for(max_instruction_size);
        encode(form, match.variables, mode, object_.big_endian, out);
        bytes.keep(form.encoding.size);
        std::memcpy(&latest_.first_bytes, out, sizeof latest_.first_bytes);
    }
    return is_settled;
}

// It ends the list of candidates.
[[gnu::always_inline]] inline FixupShape InstructionWriter::shape_of(std::span<const Match> fits, const Mode &mode) {
    return {fixups_.end_candidates(fits.size()), alignment_needs_.of(fits, mode),
            mode.is_shrinkable && linker_may_shrink(fits)};
}

bool InstructionWriter::linker_may_shrink(std::span<const Match> fits) const {
    for (const Match &fit : fits) {
        for (const std::size_t late : SetBits(fit.late_slots)) {
            const std::uint16_t modifier = fit.operands[late]->operand.value.modifier;
            if (shrinking_relocation_of(*fit.form->slots[late].operand_class, modifier) != nullptr) {
                return !object_.sections.image;
            }
        }
    }
    return false;
}

bool InstructionWriter::write_fixup(std::span<Match> fits, xasm_instruction &shown, const Mode &mode) {
    const std::size_t first_operand = fixups_.operands.size();
    const std::size_t operands_of_first_row = add_candidates(fits, mode);
    const FixupShape &shape = latest_.shape = shape_of(fits, mode);
    latest_.late_operands = static_cast<std::uint8_t>(late_operands_.size());
    shown.shortest = shape.candidates.shortest;
    shown.longest = shape.candidates.longest;
    const std::span<Operand> operands(fixups_.operands.data() + first_operand, late_operands_.size());
    const bool is_settled =
        run_actions(fits[0].form->actions, shown, latest_.arguments.data(), operands.first(operands_of_first_row));

    for (std::size_t index = 0; index < operands.size(); ++index) {
        const OperandClass &own = *late_operands_[index].operand_class;
        if (Operand &operand = operands[index]; own.pool_size != 0 && (operand.value.flags & XASM_VALUE_POOLED) == 0) {
            emitter_.begin_code(mode); // a section that refuses the instruction must not get a pool
            operand.value = address_of(pools_.add(operand.value, own.pool_size, text_of(operand), 0, own.pools_apart));
        }
    }
    fixups_.take_operands(reserve(shape, mode, operands.size() == 1 ? operands[0].value.term : 0), first_operand);
    return is_settled;
}

// Copies the late operands too, and returns how many of them the first row has.
std::size_t InstructionWriter::add_candidates(std::span<Match> fits, const Mode &mode) {
    late_operands_.clear();
    const auto index_of = [this](LateOperand wanted) {
        auto found = std::ranges::find_if(late_operands_, [wanted](const LateOperand &each) {
            return each.parsed == wanted.parsed && each.operand_class->pool_size == wanted.operand_class->pool_size;
        });
        if (found == late_operands_.end()) {
            fixups_.operands.push_back(wanted.parsed->operand);
            found = late_operands_.insert(found, wanted);
        }
        return found - late_operands_.begin();
    };
    std::size_t of_first_row = 0;
    for (Match &fit : fits) {
        for (const std::size_t late : SetBits(fit.late_slots)) {
            const Slot &slot = fit.form->slots[late];
            fit.variables[slot.first_variable] = index_of({fit.operands[late], slot.operand_class});
        }
        fixups_.add_candidate(fit, mode);
        of_first_row = &fit == fits.data() ? late_operands_.size() : of_first_row;
    }
    return of_first_row;
}

void InstructionWriter::run_actions(const Match &match, std::string_view mnemonic, const Mode &mode) {
    evaluate_arguments(match, mode, latest_.arguments.data());
    xasm_instruction shown = show_to_plugin(mnemonic, 0, 0);
    run_actions(match.form->actions, shown, latest_.arguments.data());
}

bool InstructionWriter::run_actions(std::uint32_t list, xasm_instruction &shown, const std::int64_t *arguments,
                                    std::span<Operand> operands) {
    shown.operand_count = static_cast<std::uint32_t>(operands.size());
    shown.operands = operands.data();
    const bool is_settled = run_actions(list, shown, arguments);
    for (const Operand &operand : operands) {
        check_value(operand.value, object_, state_.target);
    }
    shown.operand_count = 0;
    shown.operands = nullptr;
    return is_settled;
}

// Makes room for the instruction, and a fixup that has no operands yet. `term` is that of its only late operand.
[[gnu::always_inline]] inline InstructionFixup &InstructionWriter::reserve(const FixupShape &shape, const Mode &mode,
                                                                           std::uint32_t term) {
    const CandidateList &candidates = shape.candidates;
    Bytes &bytes = emitter_.begin_code(mode);
    emitter_.request_alignment(shape.alignment, term);
    const bool is_relaxed = candidates.shortest != candidates.longest;
    const Place place = emitter_.here();
    if (is_relaxed) {
        object_.sections.end_fragment(emitter_.subsection(), VariablePart::instruction, fixups_.all.size(),
                                      candidates.shortest);
    } else {
        std::memset(bytes.room_for(max_instruction_size), 0, max_instruction_size);
        bytes.keep(candidates.longest);
    }
    if (shape.may_shrink) [[unlikely]] {
        emitter_.note_shrinkable(fixups_.all.size());
    }
    const std::string_view mnemonic = diagnostics_.statement(); // that of the source, even in an expansion
    return fixups_.all.add() = {.mnemonic_text = mnemonic.data(),
                                .fragment = place.fragment,
                                .offset = static_cast<std::uint32_t>(place.offset),
                                .first_candidate = candidates.first,
                                .mnemonic_size = static_cast<std::uint16_t>(mnemonic.size()),
                                .candidate_count = candidates.count,
                                .is_relaxed = is_relaxed};
}

PendingFixup InstructionWriter::prepare(std::span<const Match> fits, const Mode &mode) {
    const auto first_operand = static_cast<std::uint32_t>(fixups_.operands.size());
    std::vector<Match> copies(fits.begin(), fits.end());
    add_candidates(copies, mode);
    return {shape_of(fits, mode), first_operand, &mode};
}

InstructionFixup InstructionWriter::fixup_here(const PendingFixup &pending) const {
    const Place place = emitter_.here();
    const std::string_view mnemonic = diagnostics_.statement();
    return {.mnemonic_text = mnemonic.data(),
            .fragment = place.fragment,
            .offset = static_cast<std::uint32_t>(place.offset),
            .first_candidate = pending.shape.candidates.first,
            .first_operand = pending.first_operand,
            .mnemonic_size = static_cast<std::uint16_t>(mnemonic.size()),
            .candidate_count = pending.shape.candidates.count,
            .is_relaxed = true};
}

void InstructionWriter::append_part(const PendingFixup &pending, ChoicePart part) {
    emitter_.begin_code(*pending.mode);
    emitter_.request_alignment(pending.shape.alignment, 0);
    const InstructionFixup fixup = fixup_here(pending);
    object_.sections.end_fragment(emitter_.subsection(), VariablePart::instruction, fixups_.all.size(), 0);
    if (pending.shape.may_shrink) {
        emitter_.note_shrinkable(fixups_.all.size());
    }
    fixups_.all.add() = fixup;
    fixups_.choice_parts[fixup.fragment] = part;
    if (part.starts != Alternative::no_choice) {
        fixups_.choices[part.starts].rows = fixup;
    }
}

void InstructionWriter::append_fixup(const FixupShape &shape, const Mode &mode, const Operand &only_operand) {
    fixups_.give_operand(reserve(shape, mode, only_operand.value.term), only_operand);
}

} // namespace xasm
