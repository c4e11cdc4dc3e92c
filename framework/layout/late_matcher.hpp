#pragma once

#include "layout/references.hpp"
#include "match/late_instructions.hpp"

namespace xasm {

// The second half of matching, for a late instruction at some address.
class LateMatcher {
public:
    struct Outcome {
        enum class Flaw : std::uint8_t { none, refused, addend, value, condition };

        Flaw flaw;
        std::size_t slot;           // at fault
        const Condition *condition; // likewise
        xasm_problem problem;
        std::uint64_t relocated_variables;
        Variables variables;
        std::array<Binding, max_slots> bindings;
    };

    // Makes distances seem other than they are, during relaxation.
    struct Distortion {
        std::int64_t shift = 0;  // how far the target is expected to move
        std::int64_t margin = 0; // how much farther away it counts

        std::int64_t apply(std::int64_t distance) const {
            distance = wrapping_add(distance, shift);
            return wrapping_add(distance, distance < 0 ? -margin : margin);
        }
    };

    LateMatcher(const LateInstructions &late, References &references, Target &target, PluginInstance &instance)
        : late_(late), references_(references), target_(target), instance_(instance) {}

    // Once the source has ended.
    void start() { plain_choices_.append(late_.instructions.size(), 0); }

    // Nearly every late operand is a local label of the same section, and the row takes the distance to it. Whether
    // that is so does not depend on addresses, and is remembered.
    bool takes_plain_distance(const LateInstruction &instruction, const Choice &choice, const Site &start) {
        std::uint8_t &known = plain_choices_[static_cast<std::size_t>(&instruction - late_.instructions.data())];
        const auto bit =
            static_cast<std::uint8_t>(std::uint64_t{1} << (&choice - &late_.choice(instruction.first_choice)));
        if ((known & bit) != 0 && !references_.in_image()) {
            return true;
        }
        const bool is_plain = choice.distance_class != nullptr &&
                              references_.is_plain_distance(*choice.distance_class, late_.value_of(instruction), start);
        known |= is_plain ? bit : 0;
        return is_plain;
    }

    // Whether the assembler can finish the instruction in this way. Throws as `try_choice` does.
    bool resolves(const LateInstruction &instruction, const Choice &choice, const Site &start, Distortion distortion) {
        if (!choice.has_late_conditions && takes_plain_distance(instruction, choice, start) &&
            choice.distance_class->is_plain) {
            const OperandClass &own = *choice.distance_class;
            return own.in_range(
                distortion.apply(references_.distance_to(own, late_.value_of(instruction), start.offset)));
        }
        const Outcome &outcome = try_choice(instruction, choice, start, distortion);
        return outcome.flaw == Outcome::Flaw::none && outcome.relocated_variables == 0;
    }

    // The result is good until the next call. Throws Error for an expression at fault.
    Outcome &try_choice(const LateInstruction &instruction, const Choice &choice, const Site &start,
                        Distortion distortion);

    Binding bind(const LateInstruction &instruction, const Choice &choice, std::size_t slot, const Site &start);

    static Site site_of(const Choice &choice, std::size_t slot, Site start) {
        start.field_offset = start.offset + choice.form->slots[slot].byte_offset;
        return start;
    }

private:
    void try_operands(const LateInstruction &instruction, const Choice &choice, const Site &start,
                      Distortion distortion);
    Outcome::Flaw test(const LateInstruction &instruction, const Choice &choice, std::size_t slot,
                       Distortion distortion);

    const LateInstructions &late_;
    References &references_;
    Target &target_;
    PluginInstance &instance_;
    Outcome outcome_{};
    PodVector<std::uint8_t> plain_choices_; // of each instruction, a bit for each of the first eight
};

// Calls `visit` with the index of each late slot.
template <class Visit> void for_each_late_slot(const Choice &choice, Visit visit) {
    for (std::uint32_t slots = choice.late_slots; slots != 0; slots &= slots - 1) {
        visit(static_cast<std::size_t>(std::countr_zero(slots)));
    }
}

} // namespace xasm
