#pragma once

#include "isa/target.hpp"

namespace xasm {

// Suffixes multiply, so a search for spellings must be narrowed.
struct SpellingSearch {
    std::function<bool(const std::string &start)> is_promising; // a spelling is followed only while its start is
    std::size_t optional_up_to = SIZE_MAX; // a part that may be left out is added only to a start of at most this size
    std::size_t most = 20000;              // a spelling counts for each row that has it
};

// Shows `visit` the ways to spell the target's mnemonics, in any mode, in the order of the rows.
void visit_spellings(const Target &target, const SpellingSearch &search,
                     const std::function<void(const std::string &spelling, std::string_view stem)> &visit);

} // namespace xasm
