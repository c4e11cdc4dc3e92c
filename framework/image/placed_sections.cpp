#include "image/placed_sections.hpp"

namespace xasm {

std::vector<PlacedSection> by_address(std::span<const PlacedSection> sections) {
    std::vector<PlacedSection> chosen;
    std::ranges::copy_if(sections, std::back_inserter(chosen),
                         [](const PlacedSection &each) { return each.size != 0; });
    std::ranges::stable_sort(chosen, {}, &PlacedSection::address);
    return chosen;
}

} // namespace xasm
