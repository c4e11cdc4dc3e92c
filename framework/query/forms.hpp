// What the target's rows say about a mnemonic.
#pragma once

#include "isa/target.hpp"

namespace xasm::query {

class Analysis;

// For the mnemonic at the cursor, or anywhere in an instruction that has none: the row that took the statement. Where
// layout chose among several of one size, or none fits, those that might.
std::vector<const Form *> rows_at(Analysis &analysis, std::uint32_t file, std::size_t offset);

// Each form that the mode allows, with what its operands take. `chosen` come first. Where the mode allows none, those
// of other modes, with what they need.
std::string describe_forms(const Target &target, std::string_view spelling, const Mode &mode,
                           std::span<const Form *const> chosen);

// The readings that a statement could use in the mode or, with null, in some mode.
std::vector<const Reading *> usable_readings(const Target &target, std::string_view spelling, const Mode *mode,
                                             std::size_t most = SIZE_MAX);

} // namespace xasm::query
