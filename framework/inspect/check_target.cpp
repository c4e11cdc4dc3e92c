#include "inspect/check_target.hpp"

#include "advice/advice_rules.hpp"
#include "inspect/colliding_rows.hpp"
#include "inspect/hidden_rows.hpp"
#include "inspect/relocation_checks.hpp"
#include "inspect/samples.hpp"
#include "isa/dropped_bits.hpp"
#include "rows/row_advice.hpp"
#include "rows/unmatchable_rows.hpp"
#include "support/text.hpp"

#include <set>

namespace xasm {
namespace {

class TargetChecker {
public:
    explicit TargetChecker(const RowTarget &target)
        : target_(target), hidden_rows_(target), unmatchable_rows_(target) {}

    std::vector<TargetError> run() {
        for (const TargetError &error : find_lookalike_characters(target_)) {
            report(error);
        }
        for (const std::string_view name : target_.declarations.names(Named::relocation)) {
            attempt([&] { target_.find_relocation(name); });
        }
        attempt([this] { unmatchable_rows_.check_modifiers(); });
        attempt([this] {
            Arena arena;
            read_advice(target_, arena);
        });
        attempt([this] { check_all(); });
        if (errors_.empty()) { // else they would only be found again
            attempt([this] {
                for (const TargetError &error : check_relocations(target_)) {
                    report(error);
                }
            });
        }
        std::stable_sort(errors_.begin(), errors_.end(), [](const TargetError &left, const TargetError &right) {
            return std::tie(left.file, left.line) < std::tie(right.file, right.line);
        });
        return std::move(errors_);
    }

private:
    // Only the first mistake of each line is reported, however many rows the line expands to.
    template <class Check> void attempt(Check check) {
        try {
            check();
        } catch (const TargetError &error) {
            report(error);
        }
    }

    void report(const TargetError &error) {
        if (reported_.emplace(error.file, error.line, error.line == 0 ? error.what() : "").second) {
            errors_.push_back(error);
        }
    }

    void check_all() {
        samples_.emplace(workbench_.emplace(target_));
        FeatureBits all;
        all.words.fill(UINT64_MAX);
        workbench_->state().set_features(all);
        for (const std::string_view name : target_.classes.names()) {
            attempt([&] { check_class(target_.find_class(name, {}), name); });
        }
        for (const std::string_view name : target_.index.rule_names()) {
            attempt([&] { target_.forms.check_rule(name); });
        }
        std::vector<std::vector<const Form *>> forms_by_row;
        std::vector<CheckedForm> sound_forms;
        for (const std::vector<std::uint32_t> &entries : target_.index.all_by_row()) {
            forms_by_row.emplace_back();
            for (const std::uint32_t entry : entries) {
                attempt([&] {
                    for (const Form *form : target_.forms.forms_of(entry)) {
                        forms_by_row.back().push_back(form);
                        check_form(*form);
                        sound_forms.push_back({form, is_extra(*form)});
                    }
                });
            }
        }
        std::erase(forms_by_row, std::vector<const Form *>());
        for (const std::vector<const Form *> &forms : forms_by_row) {
            attempt([&] { check_hidden(forms); });
        }
        for (const TargetError &error : find_colliding_rows(target_, sound_forms, *workbench_, *samples_)) {
            report(error);
        }
    }

    bool is_extra(const Form &form) const {
        return std::ranges::any_of(target_.definition.extra_forms,
                                   [&form](const RowFile &file) { return file.name.data() == form.line.file.data(); });
    }

    void check_class(const OperandClass &operand_class, std::string_view name) {
        const xasm_class *native = operand_class.native;
        if (native == nullptr || view(native->name) != name) {
            return;
        }
        for (const bool should_fit : {true, false}) {
            for (const std::string_view text : split_samples(should_fit ? native->accepts : native->refuses)) {
                if (workbench_->try_operand(operand_class, text).has_value() != should_fit) {
                    attempt([&] {
                        throw target_.plugin.fault(format_text("its class '{}' {} its own sample '{}'", name,
                                                               should_fit ? "refuses" : "accepts", text));
                    });
                }
            }
        }
    }

    void check_form(const Form &form) {
        unmatchable_rows_.check(form);
        if (!form.refusal.empty()) {
            return;
        }
        check_expansion(form);
        const std::uint64_t unit =
            std::max<std::uint64_t>(target_.settings.address_unit.bytes(), target_.modes.least_code_alignment());
        const auto bits_in = [word = target_.settings.address_unit](std::uint64_t bytes) {
            return bytes * word.bits() / word.bytes();
        };
        if (form.encoding.size % unit != 0) {
            throw form.line.error(format_text("this row has {} bits, and an instruction has a multiple of {}",
                                              bits_in(form.encoding.size), bits_in(unit)));
        }
        const std::uint64_t indirect = read_indirectly(form);
        for (std::size_t index = 0; index < form.slots.size(); ++index) {
            const Slot &slot = form.slots[index];
            bool is_used = (indirect & slot.variables()) != 0 || !slot.operand_class->relocations.empty() ||
                           index < form.first_operand_slot;
            for (unsigned field = 0; field < slot.field_count; ++field) {
                const unsigned variable = slot.first_variable + field;
                const std::uint64_t placed = bits_placed(form, variable);
                is_used |= placed != 0;
                if (placed != 0 && (indirect >> variable & 1) == 0) {
                    check_field(form, slot, field, placed);
                }
            }
            const std::vector<Sample> &all = samples_->of(*slot.operand_class);
            if (!is_used && std::any_of(all.begin(), all.end(),
                                        [&](const Sample &sample) { return sample.fields != all.front().fields; })) {
                throw form.line.error(format_text("the operand '{}' is never encoded", slot.name));
            }
        }
    }

    // A comment after a `;` would be taken for another instruction.
    void check_expansion(const Form &form) {
        bool starts_statement = true;
        for (const ExpansionPart &part : form.expansion) {
            const bool is_token = part.token.text != nullptr;
            if (starts_statement && is_token && !workbench_->may_start_statement(part.token)) {
                const std::string_view word = text_of(part.token);
                throw form.line.error(
                    format_text("this expansion holds '{}', which is no instruction", word),
                    &part == form.expansion.data() ? "" : "';' separates instructions, and a comment starts with '//'",
                    word);
            }
            starts_statement = part.defines_label || (is_token && part.token.kind == XASM_TOKEN_END);
        }
    }

    void check_field(const Form &form, const Slot &slot, unsigned field, std::uint64_t placed) {
        const std::string name = name_of_variable(form, slot.first_variable + field);
        const auto room = static_cast<std::size_t>(std::bit_width(placed));
        const std::vector<Sample> &all = samples_->of(*slot.operand_class);
        std::uint64_t varying = 0;
        for (const Sample &sample : all) {
            if (!fits_bits(sample.fields[field], room)) {
                throw form.line.error(
                    format_text("{} has {} bits here, which is too narrow for its class '{}'", name, room,
                                slot.operand_class->name),
                    format_text("'{}' would give it the value {}", sample.text, sample.fields[field]));
            }
            varying |= static_cast<std::uint64_t>(sample.fields[field] ^ all.front().fields[field]);
        }
        if (const std::uint64_t lost = varying & low_bits(room) & ~placed; lost != 0) {
            throw form.line.error(
                format_text("bit {} of {} is not accounted for", std::countr_zero(lost), name),
                format_text("the class '{}' lets it vary, and this row does not place it", slot.operand_class->name));
        }
    }

    // A variant overrides the rows of an included file on purpose.
    bool is_overridden(const Form &form, const Form &hider) const {
        const auto includes_it = [&form](const RowFile &file) {
            return file.name.data() == form.line.file.data() && file.later_files != 0;
        };
        return form.line.file.data() != hider.line.file.data() &&
               (std::ranges::any_of(target_.definition.files, includes_it) ||
                std::ranges::any_of(target_.definition.extra_forms, includes_it));
    }

    void check_hidden(const std::vector<const Form *> &forms) {
        const Form *hider = nullptr;
        if (std::all_of(forms.begin(), forms.end(),
                        [&](const Form *form) { return (hider = hidden_rows_.hider_of(*form)) != nullptr; }) &&
            !is_overridden(*forms.front(), *hider)) {
            throw forms.front()->line.error("this row is never chosen",
                                            format_text("the row at {}:{} comes first, and takes all that it does",
                                                        hider->line.file, hider->line.number));
        }
    }

    const RowTarget &target_;
    std::optional<Workbench> workbench_;
    HiddenRows hidden_rows_;
    UnmatchableRows unmatchable_rows_;
    std::optional<SampleCache> samples_;
    std::vector<TargetError> errors_;
    std::set<std::tuple<std::string, std::uint32_t, std::string>> reported_;
};

} // namespace

std::vector<TargetError> check_target(const RowTarget &target) { return TargetChecker(target).run(); }

} // namespace xasm
