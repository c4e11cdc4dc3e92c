#include "match/late_instructions.hpp"

namespace xasm {

void LateInstructions::add_choice(const Match &match, const Mode &mode) {
    const Form &form = *match.form;
    const OperandClass *distance_class = nullptr;
    std::uint8_t distance_variable = 0;
    if (is_single_bit(match.late_slots)) {
        const Slot &slot = form.slots[static_cast<std::size_t>(std::countr_zero(match.late_slots))];
        const bool is_first_operand = match.variables[slot.first_variable] == 0;
        if (is_first_operand && slot.operand_class->is_relative && slot.operand_class->native == nullptr) {
            distance_class = slot.operand_class;
            distance_variable = slot.first_variable;
        }
    }
    const bool has_late_conditions =
        std::any_of(form.conditions.begin(), form.conditions.end(),
                    [&](const Condition &each) { return (each.formula.reads() & match.late_variables) != 0; });
    const bool needs_only_range =
        distance_class != nullptr && distance_class->is_plain && !has_late_conditions && form.warnings.empty();
    const std::uint8_t size = form.encoding.size;
    choices_.push_back({&form, &mode, distance_class, static_cast<std::uint32_t>(variables_.size()), match.late_slots,
                        size, size, size, has_late_conditions, needs_only_range, distance_variable});
    for (std::size_t index = address_variable + 1; index < form.field_variable_count; ++index) {
        variables_.push_back(match.variables[index]);
    }
}

std::uint32_t LateInstructions::end_choices(std::size_t count) {
    constexpr std::uint64_t multiplier = 0x9e3779b97f4a7c15;
    const std::size_t first = choices_.size() - count;
    Choice &head = choices_[first];
    for (const Choice &choice : std::span(&head, count)) {
        head.shortest = std::min(head.shortest, choice.byte_count);
        head.longest = std::max(head.longest, choice.byte_count);
    }
    const std::span<const std::int64_t> fields(fields_of(choices_[first]), variables_.end());
    std::uint64_t hash = std::bit_cast<std::uintptr_t>(choices_[first].form) + count;
    for (const std::int64_t field : fields) {
        hash = hash * 31 + static_cast<std::uint64_t>(field);
    }
    std::uint32_t &recent = recent_lists_[hash * multiplier >> 56];
    const auto same_row = [](const Choice &left, const Choice &right) {
        return left.form == right.form && left.mode == right.mode && left.late_slots == right.late_slots &&
               left.shortest == right.shortest && left.longest == right.longest;
    };
    if (recent + count <= first && std::equal(&choices_[first], choices_.end(), &choices_[recent], same_row) &&
        std::equal(fields.begin(), fields.end(), fields_of(choices_[recent]))) {
        variables_.truncate(choices_[first].first_variable);
        choices_.truncate(first);
        return recent;
    }
    return recent = static_cast<std::uint32_t>(first);
}

} // namespace xasm
