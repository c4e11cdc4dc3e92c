#include "placement/extents.hpp"

#include "support/text.hpp"

#include <map>

namespace xasm::placement {
namespace {

using GroupKey = std::pair<std::string_view, const Region *>;

template <class Key>
std::vector<std::vector<const Extent *>> group_extents(std::span<const Extent *const> extents,
                                                       std::uint64_t Extent::*start, Key key) {
    std::map<GroupKey, std::vector<const Extent *>> groups;
    for (const Extent *extent : extents) {
        if (extent->size != 0 && (start == &Extent::address || extent->has_contents)) {
            groups[key(*extent)].push_back(extent);
        }
    }
    std::vector<std::vector<const Extent *>> lists;
    lists.reserve(groups.size());
    for (auto &entry : groups) {
        std::ranges::stable_sort(entry.second, {},
                                 [start](const Extent *each) { return std::pair(each->*start, each->address); });
        lists.push_back(std::move(entry.second));
    }
    return lists;
}

} // namespace

std::string describe_range(const Region &region) {
    return region.length == UINT64_MAX - region.origin || region.length == 0
               ? format_text("{:#x} on", region.origin)
               : format_text("{:#x} to {:#x}", region.origin, region.origin + region.length - 1);
}

std::string describe_name(const Region &region) {
    return format_text("the {} '{}'", region.is_memory ? "memory" : "region", region.name);
}

std::string describe_count(std::uint64_t count, AddressUnit unit) {
    return format_text("{} {}", with_commas(static_cast<long long>(count)), unit.noun(count != 1));
}

Error Overflow::error(std::string_view range) const {
    return {range, format_text("{} overflows by {}", describe_name(*region), describe_count(excess, region->unit)),
            format_text("it has {}, from {}; the section '{}' goes past that",
                        describe_count(region->length, region->unit), describe_range(*region), first->name)};
}

std::vector<Overflow> find_overflows(std::span<const Extent *const> extents) {
    std::map<const Region *, Overflow> overflows;
    const auto note = [&](const Extent &extent, const Region &region, std::uint64_t start, std::uint64_t origin) {
        const std::uint64_t limit = origin + std::min(region.length, UINT64_MAX - origin);
        if (const std::uint64_t end = start + extent.size; end > limit) {
            const Overflow first{&region, &extent, limit - std::min(start, limit), 0};
            Overflow &overflow = overflows.try_emplace(&region, first).first->second;
            overflow.excess = std::max(overflow.excess, end - limit);
        }
    };
    for (const Extent *extent : extents) {
        if (extent->region != nullptr) {
            note(*extent, *extent->region, extent->address, extent->region->origin);
        }
        if (extent->store != nullptr && extent->has_contents && extent->size != 0) {
            note(*extent, *extent->store, extent->load, extent->store->load_origin);
        }
    }
    std::vector<Overflow> list;
    list.reserve(overflows.size());
    for (const auto &entry : overflows) {
        list.push_back(entry.second);
    }
    return list;
}

std::string Overlap::describe(const Extent &which) const {
    const std::uint64_t start = is_in_store ? which.load : which.address;
    return format_text("{} from {:#x} to {:#x}", is_in_store ? "is stored" : "lies", start, start + which.size - 1);
}

Error Overlap::error(std::string_view range) const {
    return {range, format_text("section '{}' overlaps '{}': it {}", extent->name, other->name, describe(*extent)),
            format_text("'{}' {}", other->name, describe(*other))};
}

std::vector<std::vector<const Extent *>> group_by_addresses(std::span<const Extent *const> extents) {
    return group_extents(extents, &Extent::address, [](const Extent &each) {
        return each.region != nullptr ? GroupKey(each.region->space, each.region->is_bank ? each.region : nullptr)
                                      : GroupKey();
    });
}

std::vector<std::vector<const Extent *>> group_by_store(std::span<const Extent *const> extents) {
    return group_extents(extents, &Extent::load, [](const Extent &each) {
        const Region *store = each.store;
        const bool is_apart = store != nullptr && (store->is_memory || store->is_bank || !store->space.empty());
        return GroupKey({}, is_apart ? store : nullptr);
    });
}

std::vector<Overlap> find_overlaps(std::span<const Extent *const> group, bool in_store) {
    const auto start_of = [in_store](const Extent *extent) { return in_store ? extent->load : extent->address; };
    const auto last_of = [&](const Extent *extent) { return start_of(extent) + extent->size - 1; };
    std::vector<Overlap> overlaps;
    const Extent *furthest = nullptr;
    for (const Extent *extent : group) {
        if (furthest != nullptr && start_of(extent) <= last_of(furthest)) {
            overlaps.push_back({extent, furthest, in_store});
        }
        furthest = furthest == nullptr || last_of(extent) > last_of(furthest) ? extent : furthest;
    }
    return overlaps;
}

std::optional<Error> check_loaded(const Extent &extent) {
    if (!extent.has_contents || extent.store == nullptr || extent.store->has_contents) {
        return std::nullopt;
    }
    return Error({}, format_text("section '{}' has contents at {:#x}, in {}, which is not loaded", extent.name,
                                 extent.load, describe_name(*extent.store)));
}

std::optional<Error> check_width(const Extent &extent, AddressUnit unit, AddressUnit code_unit) {
    const unsigned bits = (extent.store != nullptr ? extent.store->unit : code_unit).bits();
    if (!extent.has_contents || bits == unit.bits()) {
        return std::nullopt;
    }
    return Error({},
                 format_text("section '{}' has contents in words of {} bits, which cannot be stored among words of {}",
                             extent.name, unit.bits(), bits));
}

std::optional<Error> check_reach(const Extent &extent, std::uint64_t start, std::uint64_t highest,
                                 std::string_view what) {
    if (start <= highest && extent.size - 1 <= highest - start) {
        return std::nullopt;
    }
    return Error({}, format_text("section '{}' at {:#x} goes past {:#x}, the last address of {}", extent.name, start,
                                 highest, what));
}

} // namespace xasm::placement
