#include "isa/flags.hpp"

#include "support/small_vector.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <bit>

namespace xasm {

bool Requirement::features_are_met(const FeatureBits &features, FeatureBits *used) const {
    bool choice_met = false;
    for (const Need &need : needs) {
        if (!choice_met && features.has(need.feature) == need.wanted) {
            choice_met = true;
            if (used != nullptr && need.wanted) {
                used->set(need.feature);
            }
        }
        if (need.ends_choice && !std::exchange(choice_met, false)) {
            return false;
        }
    }
    return true;
}

bool Requirement::could_be_met(FeatureBits features) const {
    for (const Need &need : needs) {
        features.set(need.feature, need.wanted || features.has(need.feature));
    }
    return features_are_met(features);
}

void Requirement::add(const Requirement &other, Arena &arena) {
    if (needs.empty()) {
        needs = other.needs;
    } else if (!other.needs.empty()) {
        SmallVector<Need> both(needs.begin(), needs.end());
        both.insert(both.end(), other.needs.begin(), other.needs.end());
        needs = arena.keep_all(both);
    }
    state_set |= other.state_set;
    state_clear |= other.state_clear;
}

unsigned Flags::declare(const Flag &flag, bool is_state, const RowLine &line) {
    std::vector<Flag> &flags = is_state ? states_ : features_;
    const std::size_t most = is_state ? 64 : 64 * XASM_FEATURE_WORDS;
    if (find(flag.name) != nullptr) {
        throw line.error(format_text("'{}' is already a feature or a state", flag.name));
    }
    if (flags.size() == most) {
        throw line.error(format_text("a target has at most {} {}", most, is_state ? "states" : "features"));
    }
    by_name_[flag.name] = {is_state, static_cast<std::uint8_t>(flags.size())};
    flags.push_back({flag.name, flag.phrase.empty() ? flag.name : flag.phrase, flag.remedy});
    return static_cast<unsigned>(flags.size() - 1);
}

FeatureBits Flags::with_implied(FeatureBits features) const {
    for (unsigned feature = 0; feature < details_.size(); ++feature) {
        if (features.has(feature)) {
            features |= details_[feature].implied;
        }
    }
    return features;
}

Flags::Complaint Flags::complain(const Requirement &requirement, const FlagValues &values) const {
    if (const std::uint64_t missing = requirement.state_set & ~values.state; missing != 0) {
        const Flag &state = states_[static_cast<std::size_t>(std::countr_zero(missing))];
        return {format_text("is allowed only {}", state.phrase), std::string(state.remedy)};
    }
    if (const std::uint64_t extra = requirement.state_clear & values.state; extra != 0) {
        return {format_text("is not allowed {}", states_[static_cast<std::size_t>(std::countr_zero(extra))].phrase),
                {}};
    }
    std::vector<std::string> wanted;
    std::string_view remedy;
    std::string_view unwanted;
    bool choice_met = false;
    for (const Requirement::Need &need : requirement.needs) {
        const Flag &feature = features_[need.feature];
        choice_met |= values.features.has(need.feature) == need.wanted;
        if (need.wanted) {
            wanted.emplace_back(feature.phrase);
            remedy = remedy.empty() ? feature.remedy : remedy;
        } else {
            unwanted = feature.phrase;
        }
        if (need.ends_choice && !choice_met) {
            break;
        }
        if (need.ends_choice) {
            wanted.clear();
            remedy = {};
            choice_met = false;
        }
    }
    return {wanted.empty() ? format_text("is not available with {}", unwanted) : "needs " + join_words(wanted, "or"),
            std::string(remedy)};
}

} // namespace xasm
