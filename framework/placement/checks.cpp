// What is wrong with the places that a script has given its sections.
#include "placement/extents.hpp"
#include "placement/plan.hpp"
#include "support/text.hpp"

namespace xasm::placement {
namespace {

struct SectionExtent : Extent {
    const PlannedSection *section;
};

const PlannedSection &section_of(const Extent &extent) { return *static_cast<const SectionExtent &>(extent).section; }

// An orphan has no line in the script.
std::string_view line_of(const Extent &extent) {
    return section_of(extent).statement != nullptr ? extent.name : std::string_view();
}

class SectionChecks {
public:
    explicit SectionChecks(const Plan &plan) : plan_(plan) {
        for (const Placement::Step &step : plan.steps) {
            if (step.section != nullptr && planned(*step.section).uses_region() && step.section->takes_room() &&
                step.section->size != 0) {
                extents_.push_back(extent_of(planned(*step.section)));
            }
        }
        for (const SectionExtent &extent : extents_) {
            all_.push_back(&extent);
            if (extent.section->is_allocated()) {
                allocated_.push_back(&extent);
            }
        }
    }

    // One mistake often fails several checks, so they stop at the first.
    void run() {
        const std::size_t errors = plan_.diagnostics.error_count();
        for (const Extent *extent : allocated_) {
            if (const std::optional<Error> error = find_misplacement(*extent)) {
                plan_.diagnostics.error(line_of(*extent), error->message, error->note);
            }
        }
        check_thread_locals();
        if (plan_.diagnostics.error_count() == errors) {
            for (const Overflow &overflow : find_overflows(all_)) {
                plan_.diagnostics.error(overflow.error(line_of(*overflow.first)), largest_in(*overflow.region));
            }
        }
        if (plan_.diagnostics.error_count() == errors && plan_.options.checks_overlaps) {
            check_overlaps();
        }
    }

private:
    // For a section that is put at an address, and not into a region: the one that it starts in. It may well go on into
    // the next region, but not into nothing.
    const Region *region_around(std::uint64_t start, std::uint64_t size, std::uint64_t Region::*origin) const {
        const Region *around = nullptr;
        for (const Region &region : plan_.regions) {
            if (region.space.empty() && !region.is_bank && region.spans(region.*origin, start + size - 1)) {
                return region.spans(region.*origin, start) ? &region : nullptr;
            }
            const bool has_start = region.space.empty() && !region.is_bank && region.spans(region.*origin, start);
            around = around == nullptr && has_start ? &region : around;
        }
        return around;
    }

    SectionExtent extent_of(const PlannedSection &section) const {
        const Region *region = section.region;
        const Region *store = section.load_region;
        if (store == nullptr) {
            const bool is_stored_there =
                region != nullptr && section.load - section.address == region->load_origin - region->origin;
            store = is_stored_there ? region : region_around(section.load, section.size, &Region::load_origin);
        }
        if (region == nullptr) {
            region = region_around(section.address, section.size, &Region::origin);
        }
        return {{section.name, section.address, section.load, section.size, region, store, section.has_contents()},
                &section};
    }

    std::optional<Error> find_misplacement(const Extent &extent) const {
        const PlannedSection &section = section_of(extent);
        if (extent.region == nullptr && section.named_region == nullptr && !section.has_address() &&
            !plan_.script.regions.empty()) {
            return Error({}, format_text("section '{}' at {:#x} is in no region", section.name, section.address),
                         section.statement != nullptr
                             ? format_text("name one after its braces, as in '> {}'", plan_.script.regions[0].name)
                             : "the script does not place it, and no region has attributes that fit it");
        }
        if (const Region *region = section.region != nullptr ? section.region : section.named_region;
            region != nullptr && (section.address < region->origin || section.region == nullptr ||
                                  (section.has_address() && !region->spans(region->origin, section.address)))) {
            return Error({},
                         format_text("section '{}' at {:#x} is not in {}", section.name, section.address,
                                     describe_name(*region)),
                         format_text("that has the addresses from {}", describe_range(*region)));
        }
        if (const std::optional<Error> error = check_loaded(extent)) {
            return Error({}, error->message, "store it elsewhere with 'AT>', or mark it '(NOLOAD)'");
        }
        const AddressUnit unit = (section.flags & SHF_EXECINSTR) != 0 ? plan_.options.unit : section.unit;
        if (std::optional<Error> error = check_width(extent, unit, plan_.options.unit)) {
            return error;
        }
        const std::uint64_t highest = low_bits(plan_.options.address_bits);
        const bool is_code_space = extent.region == nullptr || extent.region->space.empty();
        const std::uint64_t highest_in_file = std::max<std::uint64_t>(highest, UINT32_MAX);
        std::optional<Error> error =
            check_reach(extent, extent.address, is_code_space ? highest : highest_in_file, "the target");
        return error || !extent.has_contents ? error : check_reach(extent, extent.load, highest_in_file, "the target");
    }

    // Each thread gets a copy of one block, whose contents come before its zeros.
    void check_thread_locals() const {
        const OutputSection *last = nullptr;
        const OutputSection *between = nullptr;
        for (const Placement::Step &step : plan_.steps) {
            const OutputSection *section = step.section;
            if (section == nullptr || !section->is_allocated() || section->size == 0) {
                continue;
            }
            if ((section->flags & SHF_TLS) == 0) {
                between = section;
                continue;
            }
            if (last != nullptr && (between != nullptr || !last->has_contents())) {
                plan_.diagnostics.error(section->statement != nullptr ? section->name : std::string_view(),
                                        format_text("the thread-local section '{}' cannot follow '{}'", section->name,
                                                    (between != nullptr ? between : last)->name),
                                        "thread-local sections must be neighbours, and all zeros must be in the last");
                return;
            }
            last = section;
            between = nullptr;
        }
    }

    std::vector<std::string> largest_in(const Region &region) const {
        constexpr std::size_t most = 5;
        struct Item {
            std::uint64_t size;
            const Placeable *input; // null for what the script itself adds
            const PlannedSection *section;
        };
        std::vector<Item> items;
        for (const SectionExtent &extent : extents_) {
            if (extent.region == &region || (extent.store == &region && extent.has_contents)) {
                std::uint64_t rest = extent.size;
                for (const Part &part : extent.section->parts) {
                    if (part.kind == Part::Kind::input && part.input().size != 0) {
                        items.push_back({part.input().extent(), &part.input(), extent.section});
                        rest -= items.back().size;
                    }
                }
                items.push_back({rest, nullptr, extent.section});
            }
        }
        std::erase_if(items, [](const Item &item) { return item.size == 0; });
        std::ranges::stable_sort(items, std::greater(), &Item::size);
        items.resize(std::min(items.size(), most));
        std::vector<std::string> notes;
        for (const auto &[size, input, section] : items) {
            const PlaceableFile file = input != nullptr && input->file != nullptr ? *input->file : PlaceableFile{};
            const std::string what = input == nullptr    ? format_text("room and padding in '{}'", section->name)
                                     : file.name.empty() ? format_text("'{}'", input->name)
                                     : file.archive.empty()
                                         ? format_text("'{}' of {}", input->name, file.name)
                                         : format_text("'{}' of {}({})", input->name, file.archive, file.name);
            notes.push_back(format_text("{} {}, with {}", notes.empty() ? "the largest in it is" : "then", what,
                                        describe_count(size, region.unit)));
        }
        return notes;
    }

    // Sections that a script starts at one address are overlays, which take turns there. Then nothing can be said of
    // what else may share addresses.
    static bool has_overlays(std::span<const Extent *const> group) {
        return std::ranges::adjacent_find(group, [](const Extent *left, const Extent *right) {
                   return left->address == right->address && !section_of(*left).start && !section_of(*right).start &&
                          (left->load != right->load || !left->has_contents || !right->has_contents);
               }) != group.end();
    }

    void check_overlaps() const {
        std::vector<Overlap> overlaps;
        for (const std::vector<const Extent *> &group : group_by_addresses(allocated_)) {
            if (!has_overlays(group)) {
                std::ranges::copy(find_overlaps(group, false), std::back_inserter(overlaps));
            }
        }
        if (overlaps.empty()) {
            for (const std::vector<const Extent *> &group : group_by_store(allocated_)) {
                std::ranges::copy(find_overlaps(group, true), std::back_inserter(overlaps));
            }
        }
        for (const Overlap &overlap : overlaps) {
            plan_.diagnostics.error(overlap.error(line_of(*overlap.extent)));
        }
    }

    const Plan &plan_;
    std::vector<SectionExtent> extents_;
    std::vector<const Extent *> all_;
    std::vector<const Extent *> allocated_;
};

} // namespace

void check_sections(const Plan &plan) { SectionChecks(plan).run(); }

} // namespace xasm::placement
