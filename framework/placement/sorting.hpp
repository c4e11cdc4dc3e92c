// The order of the input sections within an output section.
#pragma once

#include "placement/matching.hpp"

namespace xasm::placement {

// Applies SORT and its like to what one description has matched. `default_sort` is that of --sort-section.
void sort_matches(std::vector<Match> &matches, const script::InputSections &description, script::Sort default_sort);

// Puts neighbouring inputs with SHF_LINK_ORDER in the order of the sections that they describe, since a table such as
// an unwind index is searched by address. True if any has moved.
bool sort_by_linked_sections(std::span<Part> parts);

} // namespace xasm::placement
