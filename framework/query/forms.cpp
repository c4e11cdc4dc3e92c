#include "query/forms.hpp"

#include "match/nameless_rows.hpp"
#include "query/analysis.hpp"
#include "rows/row_bodies.hpp"
#include "rows/row_text.hpp"
#include "support/text.hpp"

namespace xasm::query {
namespace {

// The row's syntax with only the names in its slots, and a line for each slot.
std::string describe_form(const Target &target, std::string_view spelling, const Reading &reading) {
    const Form &form = *reading.form;
    const std::string_view row = reading.body->operands;
    const std::string operands =
        replace_slots(row.substr(0, find_arrow(row)), form.line, OptionalParts::kept,
                      [](const SlotText &slot, std::string_view) { return format_text("{{{}}}", slot.name); });
    std::string text(spelling);
    for (const char character : trim(operands).empty() ? std::string_view() : operands) {
        if (!is_row_blank(character) || !text.ends_with(' ')) {
            text += is_row_blank(character) ? ' ' : character;
        }
    }
    text = std::string(trim(text));
    for (const Slot &slot : form.slots.subspan(form.first_operand_slot)) {
        const OperandClass &taken = *slot.operand_class;
        text += format_text("\n    {}: {}", slot.name,
                            taken.native != nullptr && taken.description.empty() && taken.range == NumberRange{}
                                ? describe(*taken.native)
                                : describe(taken, target.registers));
    }
    return text;
}

// The instruction that is written at this offset. In a body, its first expansion.
const TracedStatement *instruction_at(Analysis &analysis, std::uint32_t file, std::size_t offset) {
    const StatementBounds *bounds = analysis.words(file).statement_at(offset);
    if (bounds == nullptr) {
        return nullptr;
    }
    const std::string_view operation =
        analysis.text_of_file(file).substr(bounds->operation, bounds->operation_end - bounds->operation);
    for (const std::size_t index : analysis.statements_on({file, analysis.line_at(file, bounds->operation)})) {
        const TracedStatement &statement = analysis.trace().statements[index];
        const std::optional<std::size_t> own = analysis.offset_in(file, statement.range.data());
        if (statement.form_count != 0 && (own ? *own == bounds->operation : statement.range.starts_with(operation))) {
            return &statement;
        }
    }
    return nullptr;
}

} // namespace

std::vector<const Reading *> usable_readings(const Target &target, std::string_view spelling, const Mode *mode,
                                             std::size_t most) {
    std::vector<const Reading *> usable;
    try {
        for (const Readings::Pattern &pattern : target.mnemonics.complete_readings(spelling, mode).patterns) {
            if (usable.size() < most && (usable.empty() || usable.back() != pattern.reading) &&
                target.mnemonics.is_usable(*pattern.reading, mode) && pattern.reading->form->refusal.empty()) {
                usable.push_back(pattern.reading);
            }
        }
    } catch (const TargetError &) {
        // The check of the target reports it, and so does a statement that needs the row.
    }
    return usable;
}

std::vector<const Form *> rows_at(Analysis &analysis, std::uint32_t file, std::size_t offset) {
    const Word *word = analysis.words(file).at(offset);
    const bool is_mnemonic = word != nullptr && word->role == Role::mnemonic;
    std::vector<const Form *> forms;
    if (const TracedStatement *statement = instruction_at(analysis, file, offset)) {
        const auto first = analysis.trace().forms.begin() + statement->first_form;
        if (!is_mnemonic && !is_nameless(**first)) {
            return {};
        }
        forms.assign(first, first + statement->form_count);
        if (analysis.assembly().is_laid_out()) {
            const std::uint64_t size = analysis.assembly().place(record_of(*statement)).size;
            const auto has_other_size = [size](const Form *form) { return form->encoding.size != size; };
            if (!std::ranges::all_of(forms, has_other_size)) {
                std::erase_if(forms, has_other_size);
            }
        }
    } else if (is_mnemonic) {
        const std::string_view spelling = analysis.text_of_file(file).substr(word->begin, word->end - word->begin);
        const Mode &mode = analysis.mode_on({file, analysis.line_at(file, offset)});
        for (const Mode *each : {&mode, static_cast<const Mode *>(nullptr)}) {
            for (const Reading *reading :
                 usable_readings(analysis.target(), spelling, each, forms.empty() ? SIZE_MAX : 0)) {
                forms.push_back(reading->form);
            }
        }
    }
    return forms;
}

std::string describe_forms(const Target &target, std::string_view spelling, const Mode &mode,
                           std::span<const Form *const> chosen) {
    constexpr std::size_t most_shown = 20;
    std::vector<const Reading *> readings = usable_readings(target, spelling, &mode);
    if (readings.empty()) {
        readings = usable_readings(target, spelling, nullptr);
        // Those of another state would mostly repeat the ones that only lack a feature.
        const auto is_of_other_state = [&mode](const Reading *each) {
            return !each->requirement.state_is_met(mode.state);
        };
        if (!std::ranges::all_of(readings, is_of_other_state)) {
            std::erase_if(readings, is_of_other_state);
        }
    }
    std::stable_partition(readings.begin(), readings.end(),
                          [chosen](const Reading *each) { return std::ranges::count(chosen, each->form) != 0; });
    std::string text;
    std::set<std::string> seen;
    for (const Reading *reading : readings) {
        std::string form = describe_form(target, spelling, *reading);
        if (!reading->requirement.is_met(mode)) {
            form += format_text("\n    it {}", target.flags.complain(reading->requirement, mode).message);
        }
        if (seen.insert(form).second && seen.size() <= most_shown) {
            text.append(text.empty() ? "" : "\n").append(form);
        }
    }
    if (seen.size() > most_shown) {
        text += format_text("\nand {} more", with_commas(static_cast<long long>(seen.size() - most_shown)));
    }
    return text;
}

} // namespace xasm::query
