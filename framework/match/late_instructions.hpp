// Instructions with an operand that is not known until layout. Each keeps all the rows that could
// still fit, with their other operands already turned into fields, so that nothing later in the
// source can change what it means.
#pragma once

#include "match/matcher.hpp"
#include "object/sections.hpp"
#include "target/form.hpp"
#include "target/modes.hpp"
#include <utility>

namespace xasm {

struct Choice {
    std::size_t size() const { return byte_count; }
    bool is_late(std::size_t slot) const { return (late_slots >> slot & 1) != 0; }

    const Form *form;
    const Mode *mode;
    // Where the one late operand is a distance, and the rows alone say whether that fits: its class.
    const OperandClass *distance_class;
    std::uint32_t first_variable; // in the list; a late slot's first field counts among its instruction's operands
    std::uint32_t late_slots;
    std::uint8_t byte_count;
    std::uint8_t shortest; // of all the choices in its list, if it is the first
    std::uint8_t longest;
    bool has_late_conditions;
    bool needs_only_range; // of its distance class, to fit and to be free of warnings
    std::uint8_t distance_variable;
};

struct LateInstruction {
    std::string_view mnemonic() const { return {mnemonic_text, mnemonic_size}; }
    Place place() const { return {run, offset}; }
    bool has_label() const { return label_start != 0; }
    Value label() const { return {addend, first_operand, 0, 0}; }

    // Fails unless the operand is a label with at most a small addend, shortly after the mnemonic.
    bool take_label(const Operand &operand) {
        const Value &value = operand.value;
        const auto start = std::bit_cast<std::uintptr_t>(operand.text) - std::bit_cast<std::uintptr_t>(mnemonic_text);
        if ((value.modifier | value.flags | operand.payload[0] | operand.payload[1]) != 0 ||
            !std::in_range<std::int16_t>(value.number) || operand.kind != XASM_OPERAND_IMMEDIATE ||
            start - 1 >= UINT8_MAX || operand.size > UINT8_MAX) {
            return false;
        }
        label_start = static_cast<std::uint8_t>(start);
        label_size = static_cast<std::uint8_t>(operand.size);
        addend = static_cast<std::int16_t>(value.number);
        first_operand = value.term;
        return true;
    }

    const char *mnemonic_text;
    RunId run;
    std::uint32_t offset;
    std::uint32_t first_choice;
    std::uint32_t first_operand = 0; // or the term of its label
    std::uint16_t mnemonic_size;
    // Nearly always the one late operand is a label. It then needs no Operand, only these.
    std::int16_t addend = 0;
    std::uint8_t label_size = 0;
    std::uint8_t label_start = 0; // from the mnemonic; zero where there is no such label
    std::uint8_t choice_count;
    bool is_tail; // its size is for relaxation to decide; else its bytes are reserved at its place
};

class LateInstructions {
public:
    const Choice &choice(std::size_t index) const { return choices_[index]; }
    std::span<const Choice> choices_of(const LateInstruction &instruction) const {
        return {&choices_[instruction.first_choice], instruction.choice_count};
    }

    // The form's variables, but for the address.
    const std::int64_t *fields_of(const Choice &choice) const { return variables_.data() + choice.first_variable; }

    // Of an instruction that has just one late operand.
    Value value_of(const LateInstruction &instruction) const {
        return instruction.has_label() ? instruction.label() : operands[instruction.first_operand].value;
    }

    Operand operand_of(const LateInstruction &instruction, const Choice &choice, std::size_t slot) const {
        if (instruction.has_label()) {
            return {instruction.label(),
                    instruction.mnemonic_text + instruction.label_start,
                    instruction.label_size,
                    XASM_OPERAND_IMMEDIATE,
                    {}};
        }
        const std::int64_t index = fields_of(choice)[choice.form->slots[slot].first_variable - 1];
        return operands[instruction.first_operand + static_cast<std::size_t>(index)];
    }

    void add_choice(const Match &match, const Mode &mode);

    // Ends a list of so many choices, and returns where it starts. Branches differ only in their
    // operand, so a recent list that is equal serves instead.
    std::uint32_t end_choices(std::size_t count);

    [[gnu::always_inline]] void give_operand(LateInstruction &instruction, const Operand &operand) {
        if (!instruction.take_label(operand)) {
            instruction.first_operand = static_cast<std::uint32_t>(operands.size());
            operands.push_back(operand);
        }
    }

    // Gives the instruction the operands from `first` on.
    void take_operands(LateInstruction &instruction, std::size_t first) {
        if (first + 1 == operands.size() && instruction.take_label(operands.back())) {
            operands.truncate(first);
        } else {
            instruction.first_operand = static_cast<std::uint32_t>(first);
        }
    }

    ChunkedVector<LateInstruction> instructions;
    PodVector<Operand> operands;

private:
    PodVector<Choice> choices_;
    PodVector<std::int64_t> variables_;
    std::array<std::uint32_t, 256> recent_lists_{}; // by their hash
};

} // namespace xasm
