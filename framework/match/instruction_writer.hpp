#pragma once

#include "emit/literal_pools.hpp"
#include "match/alignment_needs.hpp"
#include "match/instruction_fixups.hpp"

namespace xasm {

// What layout needs of an instruction with late operands, besides those operands.
struct FixupShape {
    CandidateList candidates;
    AlignmentNeed alignment;
    bool may_shrink; // in the linker
};

// An instruction whose candidates and late operands are recorded, but which has no place yet.
struct PendingFixup {
    FixupShape shape;
    std::uint32_t first_operand;
    const Mode *mode;
};

// What an instruction came to.
struct WrittenInstruction {
    std::array<std::int64_t, max_arguments> arguments; // of all its actions, one after the other
    std::uint32_t first_bytes;                         // if it was encoded at once
    FixupShape shape;                                  // if not
    std::uint8_t late_operands;
    bool is_barrier;
    bool is_settled; // the plugin has said that it need not hear of the same line again
};

// Carries out what matching has decided: runs the row's actions, and encodes the instruction or, where an operand is
// late, leaves a fixup for layout.
class InstructionWriter {
public:
    InstructionWriter(TargetState &state, Object &object, Emitter &emitter, LiteralPools &pools,
                      InstructionFixups &fixups, const Diagnostics &diagnostics);

    // `fits` is one match without late operands, or the candidates for layout.
    void write(std::span<Match> fits, std::string_view mnemonic, const Mode &mode);

    // For an expansion, which has no bytes of its own.
    void run_actions(const Match &match, std::string_view mnemonic, const Mode &mode);

    // For an ExpansionChoice, in two steps, since all its instructions must have matched before any is written. No
    // action or hook is run. `append_part` makes a variable part, whatever the sizes of the rows.
    PendingFixup prepare(std::span<const Match> fits, const Mode &mode);
    InstructionFixup fixup_here(const PendingFixup &pending) const;
    void append_part(const PendingFixup &pending, ChoicePart part);

    // Leaves an ExpansionChoice that has no instructions, for the statement that is about to be written.
    void check_at_layout(const PendingFixup &pending, ExpansionChoice::Purpose purpose, std::uint32_t usable_rows) {
        fixups_.choices.push_back({fixup_here(pending), {}, {}, usable_rows, 0, purpose});
    }

    InstructionFixups &fixups() { return fixups_; }
    Symbols &symbols() { return object_.symbols; }
    void place_label(Symbol label) { object_.symbols.place(label, emitter_.label_place({})); }

    // It is good until the next instruction is begun.
    const WrittenInstruction &latest() const { return latest_; }

    bool is_in_action() const { return is_in_action_; }

    // The steps of `write`, in their order, for a caller that knows their inputs without matching.

    static xasm_instruction show_to_plugin(std::string_view mnemonic, std::uint32_t shortest, std::uint32_t longest) {
        return {sizeof(xasm_instruction), 0, nullptr, abi_string(mnemonic), shortest, longest, 0};
    }

    // Returns whether all of them have declared the line settled.
    bool run_actions(std::uint32_t list, xasm_instruction &shown, const std::int64_t *arguments) {
        bool is_settled = true;
        for (const xasm_action *action : state_.target.action_lists[list]) {
            is_in_action_ = true;
            action->run(state_.instance.self(), action->context, &shown, arguments);
            is_in_action_ = false;
            state_.instance.rethrow();
            arguments += action->argument_count;
            is_settled &= std::exchange(shown.is_settled, 0) != 0;
        }
        return is_settled;
    }

    // The same, where they may replace the values of the late operands.
    bool run_actions(std::uint32_t list, xasm_instruction &shown, const std::int64_t *arguments,
                     std::span<Operand> operands);

    void append_code(std::uint32_t bytes, std::size_t size, const Mode &mode) {
        Bytes &out = emitter_.begin_code(mode);
        std::memcpy(out.room_for(sizeof bytes), &bytes, sizeof bytes);
        out.keep(size);
    }
    void append_fixup(const FixupShape &shape, const Mode &mode, const Operand &only_operand);

    // After an instruction that execution never goes past.
    void note_barrier(std::string_view mnemonic) { pools_.note_barrier(mnemonic); }

    // Returns whether the hook has declared the line settled, or there is none.
    bool tell_plugin(xasm_instruction &shown) {
        state_.instance.notify(after_instruction_, &shown);
        return shown.is_settled != 0 || after_instruction_ == nullptr;
    }

private:
    // Candidates mostly share their late operand, and so its copy and its pool entry.
    struct LateOperand {
        const Parsed *parsed;
        const OperandClass *operand_class;
    };

    bool write_encoded(Match &match, xasm_instruction &shown, const Mode &mode);
    bool write_fixup(std::span<Match> fits, xasm_instruction &shown, const Mode &mode);
    std::size_t add_candidates(std::span<Match> fits, const Mode &mode);
    FixupShape shape_of(std::span<const Match> fits, const Mode &mode);
    bool linker_may_shrink(std::span<const Match> fits) const;
    InstructionFixup &reserve(const FixupShape &shape, const Mode &mode, std::uint32_t term);

    TargetState &state_;
    Object &object_;
    Emitter &emitter_;
    LiteralPools &pools_;
    InstructionFixups &fixups_;
    const Diagnostics &diagnostics_;
    decltype(xasm_hooks::after_instruction) after_instruction_;
    AlignmentNeeds alignment_needs_;
    std::vector<LateOperand> late_operands_; // of the current instruction
    WrittenInstruction latest_{};
    bool is_in_action_ = false;
};

} // namespace xasm
