#pragma once

#include "emit/literal_pools.hpp"
#include "layout/candidate_tester.hpp"

namespace xasm {

// Words the errors about late values.
class FixupErrors {
public:
    // `barriers` are the places where a literal pool could go.
    FixupErrors(const Object &object, const Target &target, const InstructionFixups &fixups,
                std::vector<LiteralPools::Barrier> barriers, const Sources &sources)
        : object_(object), target_(target), fixups_(fixups), barriers_(std::move(barriers)), sources_(sources) {}

    // Why the resolver refused a value. `user` is the mnemonic in quotes, or words for the data.
    Error explain(const Resolution &resolution, const OperandClass &operand_class, Value value, std::string_view range,
                  std::string_view user) const;

    // Why a candidate does not fit.
    Error explain(const InstructionFixup &fixup, const Candidate &candidate, const CandidateTester::Outcome &outcome,
                  const Site &site) const;

    // The source range of a late operand.
    std::string_view range_of(const InstructionFixup &fixup, const Candidate &candidate, std::size_t slot) const;

    // The source range of the last late operand that the formula reads, or else of the mnemonic.
    std::string_view range_read_by(const Formula &formula, const InstructionFixup &fixup,
                                   const Candidate &candidate) const;

private:
    std::string spell_nesting(Value value) const;
    Error explain_distance(const InstructionFixup &fixup, const OperandClass &operand_class, std::string_view range,
                           std::int64_t distance, const Site &site) const;
    std::string advise_on_pool(const OperandClass &operand_class, const Site &site) const;

    const Object &object_;
    const Target &target_;
    const InstructionFixups &fixups_;
    std::vector<LiteralPools::Barrier> barriers_;
    const Sources &sources_;
};

} // namespace xasm
