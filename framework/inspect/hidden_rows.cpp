#include "inspect/hidden_rows.hpp"

#include "inspect/samples.hpp"

namespace xasm {
namespace {

bool asks_no_more(const Requirement &lenient, const Requirement &strict) {
    FeatureBits least; // what `strict` is sure to have
    for (std::size_t index = 0; index < strict.needs.size(); ++index) {
        const Requirement::Need &need = strict.needs[index];
        if (need.wanted && need.ends_choice && (index == 0 || strict.needs[index - 1].ends_choice)) {
            least.set(need.feature);
        }
    }
    const auto is_wanted = [](const Requirement::Need &need) { return need.wanted; };
    return (lenient.state_set & ~strict.state_set) == 0 && (lenient.state_clear & ~strict.state_clear) == 0 &&
           (std::ranges::equal(lenient.needs, strict.needs) ||
            (std::all_of(lenient.needs.begin(), lenient.needs.end(), is_wanted) && lenient.features_are_met(least)));
}

bool covers(const Form &wide, const Steps &wide_steps, const Form &narrow, const Steps &narrow_steps) {
    const auto is_written = [](const Step &step) { return step.kind != Step::Kind::number; };
    std::vector<Step> left;
    std::vector<Step> right;
    std::copy_if(wide_steps.begin(), wide_steps.end(), std::back_inserter(left), is_written);
    std::copy_if(narrow_steps.begin(), narrow_steps.end(), std::back_inserter(right), is_written);
    return std::equal(left.begin(), left.end(), right.begin(), right.end(), [&](const Step &own, const Step &other) {
        if (own.kind == Step::Kind::operand || own.kind == Step::Kind::tied || own.kind == Step::Kind::copy) {
            const bool same_role = own.kind == other.kind && own.slot == other.slot && own.source == other.source;
            const bool is_freer = own.kind == Step::Kind::operand &&
                                  (other.kind == Step::Kind::operand || other.kind == Step::Kind::tied);
            return (same_role || is_freer) &&
                   wide.slots[own.slot].operand_class->covers(*narrow.slots[other.slot].operand_class);
        }
        return own.kind == other.kind && same_token(own.token, other.token);
    });
}

bool hides(const Reading &earlier, const Reading &later) {
    const Form &wide = *earlier.form;
    const Form &narrow = *later.form;
    const auto may_be_late = [](const Slot &slot) {
        const OperandClass &own = *slot.operand_class;
        return own.bank == nullptr && own.keywords == nullptr && !own.must_be_known;
    };
    // A late operand goes to the longest encoding, or to the last expansion.
    const bool takes_late_operands = (narrow.encoding.size > wide.encoding.size || !narrow.expansion.empty()) &&
                                     wide.expansion.empty() == narrow.expansion.empty() &&
                                     std::any_of(narrow.slots.begin(), narrow.slots.end(), may_be_late);
    return wide.conditions.empty() && !takes_late_operands && asks_no_more(earlier.requirement, later.requirement) &&
           std::all_of(narrow.patterns.begin(), narrow.patterns.end(), [&](const Steps &steps) {
               return std::any_of(wide.patterns.begin(), wide.patterns.end(),
                                  [&](const Steps &own) { return covers(wide, own, narrow, steps); });
           });
}

} // namespace

const Form *HiddenRows::hider_of(const Form &form) {
    const Form *hider = nullptr;
    for (const std::string &spelling : spellings_of(form)) {
        const std::vector<const Reading *> readings = target_.mnemonics.all_readings(spelling);
        for (auto own = readings.begin(); own != readings.end(); ++own) {
            if ((*own)->form != &form) {
                continue;
            }
            const auto earlier = std::find_if(
                readings.begin(), own, [&](const Reading *each) { return each->form != &form && hides(*each, **own); });
            if (earlier == own) {
                return nullptr;
            }
            hider = (*earlier)->form;
        }
    }
    return hider;
}

} // namespace xasm
