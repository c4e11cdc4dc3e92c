// The table of regions, and the choice of one for a section that names none.
#include "object/memories.hpp"
#include "object/section_memories.hpp"
#include "placement/plan.hpp"
#include "support/text.hpp"

namespace xasm::placement {

std::vector<Region> regions_of(const Memories &memories) {
    std::vector<Region> regions;
    regions.reserve(memories.all().size());
    for (const Memory &memory : memories.all()) {
        regions.push_back({.name = memory.name,
                           .origin = memory.start,
                           .length = memory.size.value_or(UINT64_MAX - memory.start),
                           .space = memory.space,
                           .unit = memory.address_unit,
                           .is_bank = memory.bank.has_value(),
                           .is_memory = true,
                           .has_contents = memory.has_contents,
                           .load_origin = memory.load,
                           .end = memory.start});
    }
    return regions;
}

void plan_regions(Plan &plan) {
    if (plan.options.memories != nullptr) {
        plan.regions = regions_of(*plan.options.memories);
    }
    for (const Region &region : plan.regions) {
        plan.regions_by_name.emplace(region.name, plan.index_of(region));
    }
    plan.planned_regions.resize(plan.regions.size() + plan.script.regions.size() + 1);
    for (const script::Region &line : plan.script.regions) {
        const auto [entry, is_new] = plan.regions_by_name.try_emplace(line.name, plan.regions.size());
        if (is_new) {
            plan.regions.push_back({.name = line.name, .unit = plan.options.unit});
        }
        if (const script::Region *first = std::exchange(plan.planned_regions[entry->second].line, &line)) {
            plan.diagnostics.error(line.name, format_text("the region '{}' is already declared", line.name),
                                   "the first declaration is here", first->name);
        }
        plan.regions[entry->second].attribute_text = line.attribute_text;
        plan.regions[entry->second].is_memory = false;
    }
    plan.planned_regions.resize(plan.regions.size() + 1);
    for (const script::RegionAlias &alias : plan.script.region_aliases) {
        if (const Region *region = region_named(plan, alias.region);
            region != nullptr && !plan.regions_by_name.try_emplace(alias.alias, plan.index_of(*region)).second) {
            plan.diagnostics.error(alias.alias, format_text("'{}' already names a region", alias.alias));
        }
    }
}

std::string nearest_region(const Plan &plan, std::string_view name) {
    std::vector<std::string_view> names;
    names.reserve(plan.regions_by_name.size());
    for (const auto &entry : plan.regions_by_name) {
        names.push_back(entry.first);
    }
    std::ranges::sort(names);
    return names.empty() ? "regions are declared with MEMORY" : did_you_mean(name, names);
}

const Region *region_named(Plan &plan, std::string_view name) {
    const Region *region = plan.find_region(name);
    if (region == nullptr && !name.empty() && !plan.diagnostics.gave_up()) {
        plan.diagnostics.error(name, format_text("there is no region '{}'", name), nearest_region(plan, name));
    }
    return region;
}

const Region *region_by_attributes(const Plan &plan, Traits traits) {
    using Line = script::Region;
    // To GNU ld all that is loaded and is no code counts as `w`, constants too.
    const bool is_data = (traits & data) != 0 || (traits & (allocated | read_only | code)) == allocated;
    const auto letter_if = [traits](Trait trait, unsigned letter) { return (traits & trait) != 0 ? letter : 0; };
    const unsigned letters = letter_if(read_only, Line::read_only) | letter_if(code, Line::executable) |
                             letter_if(allocated, Line::allocated) | letter_if(loaded, Line::initialized) |
                             (is_data ? unsigned{Line::writable} : 0);
    for (const Line &line : plan.script.regions) {
        if ((line.attributes & letters) != 0 && (line.negated_attributes & letters) == 0) {
            return plan.find_region(line.name);
        }
    }
    return nullptr;
}

const Region *memory_meant_for(const Plan &plan, std::string_view name, Traits traits, std::uint32_t type) {
    if (plan.options.memories == nullptr || (traits & allocated) == 0) {
        return nullptr;
    }
    const std::uint64_t flags = SHF_ALLOC | ((traits & read_only) == 0 ? SHF_WRITE : 0);
    const MemoryId id = memory_of_section(*plan.options.memories, {name, type, flags});
    return id != 0 ? &plan.regions[id - 1] : nullptr;
}

} // namespace xasm::placement
