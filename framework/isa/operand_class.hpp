#pragma once

#include "isa/formula.hpp"
#include "isa/registers.hpp"
#include "isa/relocation_type.hpp"

namespace xasm {

struct Keyword {
    std::string_view text; // may be empty
    std::uint64_t key = 0;
    std::size_t first_field = 0; // in the table's `numbers`
    const Requirement *requirement = nullptr;
};

struct KeywordTable {
    std::vector<Keyword> entries;
    std::vector<std::int64_t> numbers;
    std::size_t field_count = 1;
};

// Who makes a class's operands. A plugin's parsers follow these, in the order of its table.
enum ParserId : std::uint16_t { register_parser, number_parser, symbol_parser, keyword_parser, first_plugin_parser };

// What a class's test needs besides the operand.
struct TestContext {
    void *instance;
    const FlagValues *flags;
};

// A predicate on operands, which turns those that it accepts into fields. A class derived from
// another is a copy of it with more said. docs/row-language.md describes the parts.
struct OperandClass {
    // The variables of a class's formulas. The base's fields follow, then those that it computes.
    enum Variable : unsigned { value_variable, negative_variable, first_base_field };

    struct Field {
        std::string_view name;
        unsigned width = 0; // zero where none was declared
        unsigned variable = value_variable;
    };

    // A test that must hold, or a field's value.
    struct Rule {
        static constexpr unsigned is_test = max_variables;
        Formula formula;
        unsigned variable = is_test;
    };

    struct RelocationChoice {
        std::uint16_t modifier;
        bool of_difference;
        const RelocationType *type; // null for `none`
    };

    // The relocation for modifiers inside each other, such as `lo8(-(gs(x)))`.
    struct NestedRelocation {
        std::span<const std::uint16_t> modifiers; // the outermost first; zero stands for a minus sign
        const RelocationType *type;
    };

    // Tests an operand whose value is final: a modifier is applied, and a distance is worked out.
    xasm_verdict test(const Operand &operand, const TestContext &context, std::int64_t *out,
                      xasm_problem &problem) const {
        if (!is_plain) {
            return is_only_native ? ask_plugin(operand, context, out, problem)
                                  : test_fully(operand, Judged::wholly, context, out, problem);
        }
        const std::int64_t number = out[0] = operand.value.number;
        if (bank == nullptr) {
            return in_range(number) ? XASM_MATCH : XASM_NEAR_MISS;
        }
        if (payload_of<Register>(operand).bank != bank->id) {
            return XASM_NO;
        }
        return registers[static_cast<std::size_t>(number)] ? XASM_MATCH : XASM_NEAR_MISS;
    }

    enum class Judged : std::uint8_t {
        wholly,
        but_for_number, // which is late
        as_zero         // the linker adds the whole value, as with RELA
    };
    xasm_verdict test_fully(const Operand &operand, Judged judged, const TestContext &context, std::int64_t *out,
                            xasm_problem &problem) const;

    xasm_verdict ask_plugin(const Operand &operand, const TestContext &context, std::int64_t *out,
                            xasm_problem &problem) const;

    bool in_range(std::int64_t number) const {
        return range.holds(number) && ((step & (step - 1)) == 0 ? number & (step - 1) : number % step) == 0;
    }
    // Whether its data shows that its first field is always within a range of numbers, which `holds` tests.
    template <class Range> bool gives_only(Range holds) const {
        if (!is_plain) {
            return keywords != nullptr && rules.empty() &&
                   std::all_of(keywords->numbers.begin(), keywords->numbers.end(), holds);
        }
        return bank != nullptr ? holds(highest_register) : holds(range.low) && holds(range.high);
    }

    bool takes_modifier(std::uint16_t modifier) const;
    const RelocationChoice *relocation_for(std::uint16_t modifier, bool of_difference) const {
        for (const RelocationChoice &choice : relocations) {
            if (choice.modifier == modifier && choice.of_difference == of_difference) {
                return &choice;
            }
        }
        return nullptr;
    }

    // Whether it accepts all that `other` does, as far as their data shows.
    bool covers(const OperandClass &other) const;

    // What the matcher reads comes first.
    std::uint16_t parser = number_parser;
    bool is_plain = true;        // a range or a set of registers, and nothing more
    bool is_only_native = false; // a plugin's class, to which rows have added no test and no field
    bool wants_address = false;  // relative, in a pool or a label: a number is then no ordinary operand
    bool is_relative = false;    // to the instruction's address
    bool must_be_known = false;
    bool must_be_label = false;
    bool takes_distance = false; // `or-distance`
    std::uint8_t pool_size = 0;
    bool pools_apart = false;
    std::uint8_t wrap_bits = 0;
    std::uint8_t opener = 0; // of a plugin's parser
    RegisterCode register_code;
    std::uint8_t highest_register = 0;
    NumberRange range;
    std::int64_t step = 1;
    const RegisterBank *bank = nullptr;
    RegisterSet registers;
    const KeywordTable *keywords = nullptr;
    const xasm_class *native = nullptr;
    unsigned base_field_count = 0;
    unsigned variable_count = first_base_field;
    const Requirement *wrap_requirement = nullptr; // without it, only the spelling that is in the range counts
    std::vector<Formula> givens;
    std::vector<Rule> rules;
    std::vector<Field> fields{1};

    // What `relative` counts from. A form's slot has a class whose `bias` includes that.
    enum class Origin : std::uint8_t { instruction, word, end };
    Origin origin = Origin::instruction;
    std::int64_t bias = 0;
    std::int64_t base_alignment = 1;
    std::vector<RelocationChoice> relocations;
    std::span<const NestedRelocation> nested_relocations;
    const xasm_linkage *linkage = nullptr;
    bool is_branch_target = false; // execution may go on at the operand
    bool is_call = false;          // such an operand, whose instruction does nothing for an undefined weak symbol

    std::string_view name;
    std::string_view noun;
    std::string_view description; // empty where it is to be worded from the data
    RowLine line;
};

// Completes "it must be ...".
std::string describe(const OperandClass &operand_class, const Registers &registers);
std::string describe(const xasm_class &native);
std::string describe_range(NumberRange range, std::int64_t step);

} // namespace xasm
