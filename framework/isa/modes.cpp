#include "isa/modes.hpp"

namespace xasm {

const Mode &Modes::find(const FlagValues &values) const {
    auto found = known_.find(values);
    if (found == known_.end()) {
        found = known_.emplace(values, make(values)).first;
    }
    return found->second;
}

std::uint64_t Modes::least_code_alignment() const {
    std::uint64_t least = UINT64_MAX;
    for (const Rule &rule : rules_) {
        least = std::min(least, rule.code_alignment.value_or(least));
    }
    return least == UINT64_MAX ? 1 : least;
}

Padding Modes::padding_of_any_mode() const {
    Padding padding;
    std::map<std::uint8_t, Fill> by_size;
    for (const Rule &rule : rules_) {
        if (rule.padding) {
            by_size.try_emplace(rule.padding->size, *rule.padding);
        }
        padding.unit_size = std::min(padding.unit_size, rule.unit_size.value_or(padding.unit_size));
    }
    for (const auto &[size, pattern] : by_size) {
        padding.instructions.push_back(pattern);
    }
    return padding;
}

Mode Modes::make(const FlagValues &values) const {
    Mode mode;
    static_cast<FlagValues &>(mode) = values;
    mode.number = static_cast<std::uint32_t>(known_.size());
    std::map<std::uint8_t, Fill> padding;
    // Backwards, so that the first rule has the last word.
    for (std::size_t index = rules_.size(); index-- > 0;) {
        const Rule *rule = &rules_[index];
        if (rule->requirement.is_met(values)) {
            mode.unit_size = rule->unit_size.value_or(mode.unit_size);
            mode.code_alignment = rule->code_alignment.value_or(mode.code_alignment);
            mode.mapping = rule->mapping.value_or(mode.mapping);
            mode.pushed_return = rule->pushed_return.value_or(mode.pushed_return);
            mode.never_shrinks |= rule->never_shrinks;
            mode.is_shrinkable |= rule->is_shrinkable;
            mode.padding.refusal = rule->padding_refusal.value_or(mode.padding.refusal);
            if (rule->padding_past_limit) {
                mode.padding.past_limit = rule->padding_past_limit;
            }
            if (rule->padding) {
                padding[rule->padding->size] = *rule->padding;
            }
        }
    }
    for (const auto &[size, pattern] : padding) {
        mode.padding.instructions.push_back(pattern);
    }
    mode.padding.unit_size = mode.unit_size;
    return mode;
}

} // namespace xasm
