// The instructions that have an operand which is not known until layout. Each is a fixup with *candidates*: all the
// rows that could still fit, with their other operands already turned into fields, so that nothing later in the source
// can change what the line means.
#pragma once

#include "isa/form.hpp"
#include "isa/modes.hpp"
#include "match/matcher.hpp"
#include "object/sections.hpp"
#include "support/set_bits.hpp"

#include <map>
#include <utility>

namespace xasm {

// One row that may fit.
struct Candidate {
    bool is_late(std::size_t slot) const { return (late_slots >> slot & 1) != 0; }
    SetBits late_slot_indices() const { return SetBits(late_slots); }

    const Form *form;
    const Mode *mode;
    // Where the one late operand is a distance, and the range of its class alone says whether the row fits: that class.
    const OperandClass *distance_class;
    std::uint32_t first_field; // in the list of all fields; a late slot's holds the index of its operand instead
    std::uint32_t late_slots;  // a bit for each
    std::uint8_t size;
    bool has_late_conditions;
};

// The relocation of such an operand, if it lets the linker shrink the instruction; else null.
inline const RelocationType *shrinking_relocation_of(const OperandClass &operand_class, std::uint16_t modifier) {
    const OperandClass::RelocationChoice *choice = operand_class.relocation_for(modifier, false);
    return choice != nullptr && choice->type != nullptr && choice->type->may_shrink ? choice->type : nullptr;
}

// The candidates of one fixup. Equal lists are shared.
struct CandidateList {
    std::uint32_t first;
    std::uint8_t count;
    std::uint8_t shortest; // in bytes
    std::uint8_t longest;
};

struct InstructionFixup {
    std::string_view mnemonic() const { return {mnemonic_text, mnemonic_size}; }
    Place place() const { return {fragment, offset}; }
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
    FragmentId fragment;
    std::uint32_t offset;
    std::uint32_t first_candidate;
    std::uint32_t first_operand = 0; // or the term of its label
    std::uint16_t mnemonic_size;
    // Nearly always the one late operand is a label. It then needs no Operand, only these.
    std::int16_t addend = 0;
    std::uint8_t label_size = 0;
    std::uint8_t label_start = 0; // from the mnemonic; zero where there is no such label
    std::uint8_t candidate_count;
    bool is_relaxed; // its size is for relaxation to decide; else its bytes are reserved at its place
};

// Names one alternative of an ExpansionChoice.
struct Alternative {
    static constexpr std::uint32_t no_choice = UINT32_MAX;

    std::uint32_t choice = no_choice;
    std::uint8_t row = 0;
};

// A statement with a late operand, of whose rows at least one is an expansion. The instructions of all those rows are
// in the section, one row after the other, and layout gives those of all but one the size zero.
struct ExpansionChoice {
    // For the last two the statement has been written for good, and layout only looks for an error.
    enum class Purpose : std::uint8_t {
        choose,
        check_value, // it must fit a usable row
        find_refusal // the first row that it fits must have no `refuse`
    };

    // A `{(formula)}` that reads a late operand. The instructions refer to the symbol, and layout gives that its value.
    struct Number {
        const Formula *formula;
        Symbol symbol;
        std::uint8_t row;
    };

    bool is_usable(std::size_t row) const { return (usable_rows >> row & 1) != 0; }

    InstructionFixup rows{}; // as candidates, at the place of the first instruction
    Alternative within;      // where the statement is itself part of an expansion
    std::vector<Number> numbers;
    std::uint32_t usable_rows = 0; // a bit for each
    std::uint8_t chosen = 0;
    Purpose purpose = Purpose::choose;
};

// A variable part that belongs to an ExpansionChoice.
struct ChoicePart {
    Alternative within;
    std::uint32_t starts = Alternative::no_choice; // the choice that is made here; else it is an instruction
};

class InstructionFixups {
public:
    const Candidate &candidate(std::size_t index) const { return candidates_[index]; }
    std::span<const Candidate> candidates_of(const InstructionFixup &fixup) const {
        return {&candidates_[fixup.first_candidate], fixup.candidate_count};
    }

    // The form's variables, but for the address.
    const std::int64_t *fields_of(const Candidate &candidate) const { return fields_.data() + candidate.first_field; }

    // Of an instruction that has just one late operand.
    Value value_of(const InstructionFixup &fixup) const {
        return fixup.has_label() ? fixup.label() : operands[fixup.first_operand].value;
    }

    Operand operand_of(const InstructionFixup &fixup, const Candidate &candidate, std::size_t slot) const {
        if (fixup.has_label()) {
            return {
                fixup.label(), fixup.mnemonic_text + fixup.label_start, fixup.label_size, XASM_OPERAND_IMMEDIATE, {}};
        }
        const std::int64_t index = fields_of(candidate)[candidate.form->slots[slot].first_variable - 1];
        return operands[fixup.first_operand + static_cast<std::size_t>(index)];
    }

    void add_candidate(const Match &match, const Mode &mode);

    // Ends a list of so many candidates. Branches differ only in their
    // operand, so a recent list that is equal serves instead.
    CandidateList end_candidates(std::size_t count);

    void give_operand(InstructionFixup &fixup, const Operand &operand) {
        if (!fixup.take_label(operand)) {
            fixup.first_operand = static_cast<std::uint32_t>(operands.size());
            operands.push_back(operand);
        }
    }

    // Gives the instruction the operands from `first` on.
    void take_operands(InstructionFixup &fixup, std::size_t first) {
        if (first + 1 == operands.size() && fixup.take_label(operands.back())) {
            operands.truncate(first);
        } else {
            fixup.first_operand = static_cast<std::uint32_t>(first);
        }
    }

    // Whether layout has chosen it, and all that it lies within. It holds outside of any choice too.
    bool is_chosen(Alternative alternative) const;

    ChunkedVector<InstructionFixup> all;
    PodVector<Operand> operands;
    std::vector<ExpansionChoice> choices;
    std::map<FragmentId, ChoicePart> choice_parts;

private:
    PodVector<Candidate> candidates_;
    PodVector<std::int64_t> fields_;
    std::array<CandidateList, 256> recent_lists_{}; // by their hash
};

} // namespace xasm
