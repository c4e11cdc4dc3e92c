// Layout: from fragments and late values to finished bytes.
//
// While the source is read, much is unknown. A branch to a label further down has no distance yet, so it may not even
// have a size, and then nothing after it has an offset. The earlier stages leave two things behind. A section is a list
// of *fragments*: known bytes, each followed by a *variable part* whose size is open. And each late value is a *fixup*:
// a place, an expression, and for an instruction the *candidate* rows that may still fit. For a Cortex-M:
//
//     start:  movs r0, #1      fragment 0: 01 20, and then a branch of 2 or 4 bytes
//             beq  done          fixup: `done`, with the candidates beq.n and beq.w
//             bl   printf      fragment 1: four zeros       fixup: `printf`
//     done:   bx   lr                      70 47
//
// 1. Relaxation (relaxation.hpp) sizes the variable parts. It starts `beq` at 2 bytes, finds that `done` is in reach,
//    and stops. Now each fragment has its offset, and so has each label.
// 2. fill_sections (section_filler.hpp) joins each section's fragments, and writes the padding between them.
// 3. Fixups, below, finishes each late value. The Resolver (resolver.hpp) says that the assembler supplies `done`, as
//    the distance 2, and that the linker supplies `printf`. CandidateTester passes the number to the row's own operand
//    class, and the encoder places the fields, just as for an instruction whose operands were known at once. So there
//    is no table of fixup kinds to keep in step with the rows. `printf` also gets a relocation.
#pragma once

#include "layout/absent_calls.hpp"
#include "layout/fixup_errors.hpp"
#include "layout/relocation_writer.hpp"

namespace xasm {

// Puts the late values into the filled sections, or leaves them to the linker. A value that does not fit is an error
// at its source line.
class Fixups {
public:
    Fixups(Object &object, const Target &target, const InstructionFixups &instructions, Resolver &resolver,
           const FixupErrors &errors, Diagnostics &diagnostics);

    void apply();

private:
    // Only a target whose code may shrink pays for the relocations that it needs.
    template <bool MayShrink> void apply_instruction(const InstructionFixup &fixup);
    void apply(const DataFixup &fixup);
    void apply(const WordFixup &fixup); // in word_fixups.cpp
    void apply(const ExplicitRelocation &relocation);
    void relocate(const Candidate &candidate, const Site &site, const CandidateTester::Outcome &outcome);
    [[gnu::always_inline]] void warn(const InstructionFixup &fixup, const Candidate &candidate,
                                     const CandidateTester::Outcome &outcome) {
        for (const Condition &warning : candidate.form->warnings) {
            if ((warning.formula.reads() & outcome.relocated_variables) == 0 &&
                warning.formula.evaluate(outcome.variables.data(), *candidate.mode) != 0) {
                diagnostics_.warning(errors_.range_read_by(warning.formula, fixup, candidate), warning.message);
            }
        }
    }
    [[noreturn]] void refuse(const InstructionFixup &fixup, const Site &site, std::size_t size);

    // In shrinkable_fixups.cpp.
    void relocate_shrinkable(const InstructionFixup &fixup, const Candidate &candidate, const Site &site,
                             const CandidateTester::Outcome &outcome);
    void anchor_at_target(Resolution &resolution);
    bool relocate_difference(const DataFixup &fixup, const Site &site);

    // In choice_checks.cpp.
    void apply(const ExpansionChoice &choice);
    void find_refusal(const ExpansionChoice &choice, const Site &site);
    void accept_row(const ExpansionChoice &choice, std::size_t row, CandidateTester::Outcome &outcome);

    Site site_at(Place place, std::uint64_t state) const {
        const std::int64_t offset = object_.sections.offset_of(place);
        return {object_.sections.fragment(place.fragment).section, offset, offset, state};
    }
    std::uint8_t *bytes_at(const Site &site) const {
        return object_.sections[site.section].contents.data() + site.offset;
    }
    bool is_left_out(const Site &site) const {
        return resolver_.in_image() &&
               (object_.sections[site.section].is_left_out || object_.sections[site.section].is_discarded);
    }

    Object &object_;
    const Target &target_;
    const InstructionFixups &instructions_;
    Resolver &resolver_;
    const FixupErrors &errors_;
    Diagnostics &diagnostics_;
    CandidateTester tester_;
    RelocationWriter relocations_;
    AbsentCalls absent_calls_;
};

} // namespace xasm
