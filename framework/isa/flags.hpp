// Features and states, and what rows ask of them.
#pragma once

#include "isa/row_line.hpp"
#include "support/arena.hpp"
#include "support/word_map.hpp"

#include <array>

namespace xasm {

struct FeatureBits {
    bool has(unsigned bit) const { return (words[bit / 64] >> bit % 64 & 1) != 0; }
    void set(unsigned bit, bool on = true) {
        words[bit / 64] = (words[bit / 64] & ~(std::uint64_t{1} << bit % 64)) | std::uint64_t{on} << bit % 64;
    }
    FeatureBits &operator|=(const FeatureBits &other) {
        for (std::size_t index = 0; index < words.size(); ++index) {
            words[index] |= other.words[index];
        }
        return *this;
    }
    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the zero in the generated code
    auto operator<=>(const FeatureBits &) const = default;

    std::array<std::uint64_t, XASM_FEATURE_WORDS> words{};
};

// Which features and states are on.
struct FlagValues {
    FeatureBits features;
    std::uint64_t state = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): it misreads the zero in the generated code
    auto operator<=>(const FlagValues &) const = default;
};

// The `needs` and `when` of a row, a keyword or a register.
struct Requirement {
    // A run of these, up to one that `ends_choice`, is met by any of its members.
    struct Need {
        std::uint8_t feature;
        bool wanted;
        bool ends_choice;
        bool operator==(const Need &) const = default;
    };

    bool state_is_met(std::uint64_t state) const {
        return (state & state_set) == state_set && (state & state_clear) == 0;
    }
    // Also gives, in `used`, the first feature of each choice that is on.
    bool features_are_met(const FeatureBits &features, FeatureBits *used = nullptr) const;
    void note_features_used(const FeatureBits &features, FeatureBits &used) const {
        if (needs.size() == 1) {
            used.set(needs[0].feature, needs[0].wanted || used.has(needs[0].feature));
        } else if (!needs.empty()) {
            features_are_met(features, &used);
        }
    }
    // Whether turning more features on would do.
    bool could_be_met(FeatureBits features) const;
    bool is_met(const FlagValues &values) const {
        return state_is_met(values.state) && features_are_met(values.features);
    }
    bool is_empty() const { return needs.empty() && (state_set | state_clear) == 0; }
    void add(const Requirement &other, Arena &arena);

    std::span<const Need> needs;
    std::uint64_t state_set = 0;
    std::uint64_t state_clear = 0;
};

// The names and the words of a target's features and states.
class Flags {
public:
    struct Flag {
        std::string_view name;
        std::string_view phrase;
        std::string_view remedy;
    };

    // What a `feature` line may add. Few targets have any, so it is kept apart.
    struct Details {
        std::string_view version;
        FeatureBits implied; // directly or not
    };

    struct Position {
        bool is_state;
        std::uint8_t bit;
    };

    struct Complaint {
        std::string message; // continues "'x' "
        std::string remedy;
    };

    // Returns its bit. A mistake is reported at `line`.
    unsigned declare(const Flag &flag, bool is_state, const RowLine &line);

    const Position *find(std::string_view name) const { return by_name_.find(name); }
    const std::vector<Flag> &features() const { return features_; }
    const std::vector<Flag> &states() const { return states_; }

    void set_details(unsigned feature, const Details &details) {
        details_.resize(features_.size());
        details_[feature] = details;
    }
    Details details_of(unsigned feature) const { return feature < details_.size() ? details_[feature] : Details{}; }
    FeatureBits with_implied(FeatureBits features) const;

    // Says what is lacking, for a requirement that is not met.
    Complaint complain(const Requirement &requirement, const FlagValues &values) const;

private:
    std::vector<Flag> features_;
    std::vector<Flag> states_;
    std::vector<Details> details_;
    WordMap<Position> by_name_{127};
};

} // namespace xasm
