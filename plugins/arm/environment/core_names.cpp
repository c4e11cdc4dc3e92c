#include "environment/core_names.hpp"

#include <algorithm>
#include <bit>

namespace arm {
namespace {

std::string_view first_of(std::string_view names) { return names.substr(0, names.find(' ')); }

// The unit that lacks the fewest of the wanted features, and of those the smallest.
const FloatingPointUnit &nearest_unit(const Features &wanted) {
    return *std::ranges::min_element(floating_point_units(), {}, [&](const FloatingPointUnit &unit) {
        return std::pair(count_of(wanted - unit.features), count_of(unit.features));
    });
}

// Whether its name has this meaning on the architecture, and not an earlier one.
bool can_be_asked_for(const Extension &extension, const Architecture &architecture) {
    const auto meaning = std::ranges::find_if(extensions(), [&](const Extension &each) {
        return is_among(first_of(extension.names), each.names) && suits(each, architecture);
    });
    return meaning != extensions().end() && &*meaning == &extension;
}

} // namespace

int count_of(const Features &features) {
    int size = 0;
    for (const std::uint64_t word : features.words) {
        size += std::popcount(word);
    }
    return size;
}

CoreNames name_core(const Architecture &architecture, Features wanted) {
    const Features of_others = wanted - floating_point_unit_features();
    const FloatingPointUnit &unit =
        nearest_unit(wanted.has(Feature::vfp) ? wanted - of_others - architecture.features : Features{});
    CoreNames names{first_of(architecture.names), unit.features == Features{} ? "" : first_of(unit.names), {}};
    Features present = architecture.features | unit.features;
    for (const bool may_add_others : {false, true}) {
        for (const Extension &extension : extensions()) {
            const Features added = extension.adds - present;
            if (added.has_any(wanted) && (may_add_others || wanted.has_all(added)) &&
                can_be_asked_for(extension, architecture)) {
                names.extensions.push_back(first_of(extension.names));
                present = present | added;
            }
        }
    }
    return names;
}

const Architecture *architecture_recorded_as(unsigned tag, unsigned profile) {
    // 'S' stands for either of the profiles A and R.
    const unsigned wanted_profile = profile == 'S' ? 'A' : profile;
    const Architecture *found = nullptr;
    for (const Architecture &each : architectures()) {
        if (static_cast<unsigned>(each.tag) != tag || each.names == "all") {
            continue;
        }
        const bool has_profile = static_cast<unsigned>(each.profile) == wanted_profile;
        // One tag stands for all the point releases of Armv8-A, and one for those of Armv9-A.
        const bool is_point_release = each.profile == 'A' && each.features.has(Feature::v8);
        if (found == nullptr || is_point_release || (has_profile && found->profile != each.profile)) {
            found = &each;
        }
    }
    return found;
}

} // namespace arm
