// The target's `data` and `difference` lines, read backwards.
#pragma once

#include "isa/target.hpp"

namespace xasm {

// The data that gives a relocation, as in `.word x(got)`.
struct RelocatedData {
    std::uint32_t type;
    std::uint8_t size;
    std::uint16_t modifier;
    bool of_difference;
    std::uint32_t subtracting_type = 0; // of the relocation that must follow it, where a pair gives `a-b`
};

class DataRelocations {
public:
    explicit DataRelocations(const Target &target) {
        for (std::size_t size = 1; size < target.data_classes.size(); ++size) {
            for (const OperandClass::RelocationChoice &choice : target.data_class(size).relocations) {
                // Number zero only marks a place, whatever is there.
                if (choice.type != nullptr && choice.type->number != 0 &&
                    (choice.modifier == 0 || !target.modifiers[choice.modifier].spellings.empty())) {
                    all_.push_back(
                        {choice.type->number, static_cast<std::uint8_t>(size), choice.modifier, choice.of_difference});
                }
            }
            if (const Shrinking::Difference &pair = target.modes.shrinking.in_bytes[size]; pair.is_pair()) {
                all_.push_back({pair.of_end->number, static_cast<std::uint8_t>(size), 0, false, pair.of_start->number});
            }
        }
        std::stable_partition(all_.begin(), all_.end(), [](const RelocatedData &each) { return each.modifier == 0; });
    }

    // The plainest that gives it; null where none does.
    const RelocatedData *find(std::uint32_t type) const {
        const auto found = std::ranges::find(all_, type, &RelocatedData::type);
        return found != all_.end() ? &*found : nullptr;
    }

private:
    std::vector<RelocatedData> all_;
};

} // namespace xasm
