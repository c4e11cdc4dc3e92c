#include "layout/late_matcher.hpp"

namespace xasm {

using Flaw = LateMatcher::Outcome::Flaw;

Binding LateMatcher::bind(const LateInstruction &instruction, const Choice &choice, std::size_t slot,
                          const Site &start) {
    if (takes_plain_distance(instruction, choice, start)) {
        const Value label = late_.value_of(instruction);
        return {.kind = Binding::Kind::resolved,
                .symbol = label.term,
                .number = references_.distance_to(*choice.distance_class, label, start.offset)};
    }
    return references_.bind(*choice.form->slots[slot].operand_class, late_.operand_of(instruction, choice, slot).value,
                            site_of(choice, slot, start));
}

Flaw LateMatcher::test(const LateInstruction &instruction, const Choice &choice, std::size_t slot_index,
                       Distortion distortion) {
    const Slot &slot = choice.form->slots[slot_index];
    const OperandClass &operand_class = *slot.operand_class;
    const Binding &binding = outcome_.bindings[slot_index];
    if (binding.kind == Binding::Kind::refused) {
        return Flaw::refused;
    }
    Operand operand = late_.operand_of(instruction, choice, slot_index);
    Value &value = operand.value;
    value.term = 0;
    value.number = binding.number;
    auto judged = OperandClass::Judged::wholly;
    if (binding.kind == Binding::Kind::resolved) {
        if (operand_class.is_relative) {
            value.number = distortion.apply(value.number);
            value.flags = 0;
        }
    } else {
        outcome_.relocated_variables |= slot.variables();
        value.flags = XASM_VALUE_RELOCATED;
        if (target_.settings().rela) {
            value.number = 0;
            judged = OperandClass::Judged::as_zero;
        } else if (const std::optional<NumberRange> &room = binding.type->addend) {
            if (!room->holds(value.number)) {
                return Flaw::addend;
            }
            value.number = value.number < 0
                               ? wrapping_add(value.number, wrapping_add(wrapping_subtract(room->high, room->low), 1))
                               : value.number;
        } else {
            value.number = wrapping_subtract(value.number, operand_class.bias);
        }
    }
    const TestContext context{instance_.self(), choice.mode};
    std::int64_t *fields = &outcome_.variables[slot.first_variable];
    outcome_.problem = {};
    const xasm_verdict verdict = judged == OperandClass::Judged::wholly
                                     ? operand_class.test(operand, context, fields, outcome_.problem)
                                     : operand_class.test_fully(operand, judged, context, fields, outcome_.problem);
    instance_.rethrow();
    return verdict == XASM_MATCH ? Flaw::none : Flaw::value;
}

LateMatcher::Outcome &LateMatcher::try_choice(const LateInstruction &instruction, const Choice &choice,
                                              const Site &start, Distortion distortion) {
    const Form &form = *choice.form;
    outcome_.flaw = Flaw::none;
    outcome_.relocated_variables = 0;
    outcome_.variables[address_variable] = references_.address_at(start.section, start.offset);
    copy_few(late_.fields_of(choice), form.field_variable_count - 1U, &outcome_.variables[address_variable + 1]);
    if (takes_plain_distance(instruction, choice, start) && choice.distance_class->is_plain) {
        const OperandClass &own = *choice.distance_class;
        const std::int64_t distance = references_.distance_to(own, late_.value_of(instruction), start.offset);
        outcome_.slot = static_cast<std::size_t>(std::countr_zero(choice.late_slots));
        outcome_.bindings[outcome_.slot].kind = Binding::Kind::resolved;
        outcome_.bindings[outcome_.slot].number = distance;
        outcome_.problem.message = {};
        if (!own.in_range(outcome_.variables[form.slots[outcome_.slot].first_variable] = distortion.apply(distance))) {
            outcome_.flaw = Flaw::value;
        }
    } else {
        try_operands(instruction, choice, start, distortion);
    }
    for (const Condition &condition : choice.has_late_conditions ? form.conditions : std::span<const Condition>()) {
        if (outcome_.flaw == Flaw::none && (condition.formula.reads() & outcome_.relocated_variables) == 0 &&
            condition.formula.evaluate(outcome_.variables.data(), *choice.mode) == 0) {
            outcome_.flaw = Flaw::condition;
            outcome_.condition = &condition;
        }
    }
    return outcome_;
}

[[gnu::noinline]] void LateMatcher::try_operands(const LateInstruction &instruction, const Choice &choice,
                                                 const Site &start, Distortion distortion) {
    for_each_late_slot(choice, [&](std::size_t slot) {
        if (outcome_.flaw == Flaw::none) {
            outcome_.slot = slot;
            outcome_.bindings[slot] = bind(instruction, choice, slot, start);
            outcome_.flaw = test(instruction, choice, slot, distortion);
        }
    });
}

} // namespace xasm
