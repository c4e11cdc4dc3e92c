#pragma once

#include "match/matcher.hpp"

namespace xasm {

// For a first word that is no instruction, directive or macro.
class UnknownMnemonic : public Error {
public:
    using Error::Error;
};

// Why no row takes an instruction.
struct Mismatch {
    enum class Cause : std::uint8_t { syntax, value, feature, state };

    Error error;
    Cause cause;
    std::uint64_t states = 0; // those that the nearest row wants otherwise
};

// Words the one error for an instruction that no row fits. It tries all rows again, whatever they
// need, and speaks of the nearest.
class MismatchExplainer {
public:
    MismatchExplainer(const TargetState &state, Matcher &matcher, const Object &object)
        : target_(state.target), state_(state), matcher_(matcher), object_(object) {}

    // The mnemonic must have some reading.
    Mismatch diagnose(const Token *statement);
    Error explain(const Token *statement) { return diagnose(statement).error; }

    // The same, as if there were only the rows that the mode allows. Nothing where none of them has a flaw to show.
    std::optional<Mismatch> diagnose_within_mode(const Token *statement);

    UnknownMnemonic unknown_mnemonic(std::string_view mnemonic) const;

private:
    struct Candidate {
        const Reading *reading;
        Miss miss;
        bool is_allowed;
        std::tuple<unsigned, std::ptrdiff_t, unsigned, unsigned> distance; // the least is the nearest
    };

    Candidate assess(const Reading &reading, const Steps &steps, const Token *statement);
    std::vector<Candidate> find_nearest(std::span<const Reading *const> readings, const Token *statement);
    Mismatch describe_flaw(std::span<const Candidate> nearest, std::string_view mnemonic) const;
    Error complain(const Requirement &requirement, std::string_view range) const;
    Error describe(std::span<const Candidate> nearest, std::string_view mnemonic) const;
    Error describe_operand(std::span<const Candidate> nearest, std::string_view mnemonic) const;
    std::string advise_on_modifier(const Miss &miss) const;
    std::string expectations(std::span<const Candidate> nearest) const;

    const Target &target_;
    const TargetState &state_;
    Matcher &matcher_;
    const Object &object_;
    mutable unsigned suggestions_left_ = 20; // each reads all names of registers, and the source may add any number
};

// "offset 4098 does not fit 'ld.w'".
std::string does_not_fit(const OperandClass &operand_class, std::string_view operand, std::string_view mnemonic);

} // namespace xasm
