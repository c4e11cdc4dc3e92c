#include "isa/operand_class.hpp"

#include "expr/masks.hpp"
#include "support/text.hpp"

namespace xasm {

xasm_verdict OperandClass::ask_plugin(const Operand &operand, const TestContext &context, std::int64_t *out,
                                      xasm_problem &problem) const {
    std::array<std::int64_t, XASM_MAX_FIELDS> own;
#pragma GCC unroll 16
    for (volatile std::int64_t &field : own) { // as in `clear_few`, but unrolled
        field = 0;
    }
    const xasm_verdict verdict = native->test(context.instance, native->context, &operand, own.data(), &problem);
    copy_few(own.data(), verdict == XASM_MATCH ? base_field_count : 0, out);
    return verdict;
}

xasm_verdict OperandClass::test_fully(const Operand &operand, Judged judged, const TestContext &context,
                                      std::int64_t *out, xasm_problem &problem) const {
    Variables variables;
    std::int64_t &number = variables[value_variable];
    number = operand.value.number;
    variables[negative_variable] = is_negative(operand.value) ? 1 : 0;

    bool fits = true;
    if (keywords != nullptr) {
        copy_few(&keywords->numbers[static_cast<std::size_t>(operand.payload[0])], base_field_count,
                 &variables[first_base_field]);
    }
    if (bank != nullptr) {
        if (operand.kind != XASM_OPERAND_REGISTER || payload_of<Register>(operand).bank != bank->id) {
            return XASM_NO;
        }
        fits = static_cast<std::uint64_t>(number) < max_registers && registers[static_cast<std::size_t>(number)];
    }
    if (judged == Judged::wholly) {
        fits &= wrap_bits == 0 || fits_bits(operand.value, wrap_bits);
        for (const Formula &given : givens) {
            number = given.evaluate(variables.data(), *context.flags);
        }
        if (wrap_bits != 0) {
            const std::int64_t written = number;
            number &= static_cast<std::int64_t>(low_bits(wrap_bits));
            number = range.holds(number) ? number : sign_extend(number, wrap_bits);
            if (number != written && wrap_requirement != nullptr && !wrap_requirement->is_met(*context.flags)) {
                number = written;
            }
        }
        fits &= in_range(number);
    }
    if (native != nullptr) {
        Operand shown = operand;
        shown.value.number = number;
        if (const xasm_verdict verdict = ask_plugin(shown, context, &variables[first_base_field], problem);
            verdict != XASM_MATCH) {
            return verdict;
        }
    }
    if (!fits) {
        return XASM_NEAR_MISS;
    }
    if (judged == Judged::but_for_number || (judged == Judged::as_zero && native == nullptr)) {
        clear_few(out, fields.size());
        return XASM_MATCH;
    }
    for (const Rule &rule : rules) {
        const std::int64_t result = rule.formula.evaluate(variables.data(), *context.flags);
        if (rule.variable != Rule::is_test) {
            variables[rule.variable] = result;
        } else if (result == 0 && judged == Judged::wholly) {
            return XASM_NEAR_MISS;
        }
    }
    for (const Field &field : fields) {
        *out++ = variables[field.variable];
    }
    return XASM_MATCH;
}

bool OperandClass::takes_modifier(std::uint16_t modifier) const {
    return pool_size != 0 || relocation_for(modifier, false) != nullptr || relocation_for(modifier, true) != nullptr;
}

bool OperandClass::covers(const OperandClass &other) const {
    if (this == &other) {
        return true;
    }
    const auto is_test = [](const Rule &rule) { return rule.variable == Rule::is_test; };
    const auto takes_its_modifier = [this](const RelocationChoice &choice) {
        return relocation_for(choice.modifier, choice.of_difference) != nullptr;
    };
    return native == other.native && keywords == other.keywords && bank == other.bank && parser == other.parser &&
           givens.empty() && other.givens.empty() && std::none_of(rules.begin(), rules.end(), is_test) &&
           (other.registers & ~registers).none() && range.low <= other.range.low && range.high >= other.range.high &&
           other.step % step == 0 && wrap_bits == other.wrap_bits && wrap_requirement == other.wrap_requirement &&
           is_relative == other.is_relative && pool_size == other.pool_size && linkage == other.linkage &&
           (!must_be_known || other.must_be_known) && (!must_be_label || other.must_be_label) &&
           std::all_of(other.relocations.begin(), other.relocations.end(), takes_its_modifier);
}

std::string describe_range(NumberRange range, std::int64_t step) {
    const std::string kind = step == 1 ? "a number" : format_text("a multiple of {}", step);
    if (range.low == range.high) {
        return std::to_string(range.low);
    }
    return range == NumberRange{} ? kind : format_text("{} from {} to {}", kind, range.low, range.high);
}

std::string describe(const xasm_class &native) {
    return native.description.size != 0 ? std::string(view(native.description))
                                        : format_text("an operand of the class '{}'", view(native.name));
}

std::string describe(const OperandClass &operand_class, const Registers &registers) {
    constexpr std::size_t most_keywords = 16;
    if (!operand_class.description.empty()) {
        return std::string(operand_class.description);
    }
    if (operand_class.bank != nullptr) {
        return registers.describe(*operand_class.bank, operand_class.registers);
    }
    if (operand_class.keywords != nullptr) {
        std::vector<std::string> words;
        for (const Keyword &keyword : operand_class.keywords->entries) {
            if (words.size() == most_keywords) {
                words.emplace_back("the like");
                break;
            }
            words.push_back(keyword.text.empty() ? "nothing" : format_text("'{}'", keyword.text));
        }
        return join_words(words, "or");
    }
    if (operand_class.pool_size != 0) {
        return "a value for the literal pool";
    }
    if (operand_class.must_be_label && !operand_class.is_relative) {
        return "a label";
    }
    const std::string numbers = describe_range(operand_class.range, operand_class.step);
    return operand_class.is_relative ? format_text("a label whose distance is {}", numbers) : numbers;
}

} // namespace xasm
