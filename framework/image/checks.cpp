#include "image/checks.hpp"

#include "placement/extents.hpp"
#include "placement/placement.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

using placement::Extent;

struct PlacedExtent : Extent {
    const PlacedSection *placed;
};

const PlacedSection &placed_of(const Extent &extent) { return *static_cast<const PlacedExtent &>(extent).placed; }

std::uint64_t last_address(const Object &object, AddressUnit unit) {
    return std::min(low_bits(8 * std::size_t{object.address_size}), unit.to_addresses(UINT64_MAX));
}

class ImageChecks {
public:
    ImageChecks(const Object &object, std::span<const PlacedSection> sections, Diagnostics &diagnostics)
        : object_(object), memories_(object.sections.memories()), diagnostics_(diagnostics),
          regions_(placement::regions_of(memories_)) {
        const auto region_of = [this](MemoryId id) { return id != 0 ? &regions_[id - 1] : nullptr; };
        extents_.reserve(sections.size());
        for (const PlacedSection &each : sections) {
            // Room that `.origin . + 16` has skipped counts as used.
            const Section &first = each.first();
            if (each.size != 0 || (first.origin && first.origin->kind != PieceOrigin::Kind::absolute)) {
                extents_.push_back({{first.name, each.address, each.load, each.size, region_of(each.memory),
                                     region_of(each.store), first.has_contents()},
                                    &each});
                all_.push_back(&extents_.back());
            }
        }
    }

    void check_memories() {
        std::vector<const Extent *> housed;
        std::ranges::copy_if(all_, std::back_inserter(housed), [this](const Extent *each) {
            return each->size == 0 || (has_memory(placed_of(*each)) && (!each->has_contents || can_be_stored(*each)));
        });
        for (const placement::Overflow &overflow : placement::find_overflows(housed)) {
            diagnostics_.error(overflow.error(source_before(placed_of(*overflow.first), overflow.room)));
        }
    }

    // Only the lowest section that fails is reported.
    bool are_addressable(const Settings &settings, const OutputFormat &format) {
        std::vector<const Extent *> sorted = all_;
        std::ranges::stable_sort(sorted, {}, &Extent::address);
        return std::ranges::all_of(
            sorted, [&](const Extent *each) { return each->size == 0 || is_addressable(*each, settings, format); });
    }

    void check_overlaps(const OutputFormat &format) {
        bool all_are_apart = true;
        for (const std::vector<const Extent *> &group : placement::group_by_addresses(all_)) {
            all_are_apart &= are_apart(group, false);
        }
        for (const std::vector<const Extent *> &group : placement::group_by_store(all_)) {
            const MemoryId store = placed_of(*group.front()).store;
            const bool is_filled = store != 0 && memories_[store].size && memories_[store].fill; // gaps are meant
            if (all_are_apart && are_apart(group, true) && format.fills_gaps && !is_filled) {
                check_gaps(group, format);
            }
        }
    }

private:
    // Variables may lie in RAM that nobody has declared, as long as their section names no memory.
    bool has_memory(const PlacedSection &section) {
        const Section &first = section.first();
        if (section.memory != 0) {
            return true;
        }
        if (first.memory != 0 && first.memory != memories_.home()) {
            return refuse_address(section, "lies", section.address, first.memory);
        }
        for (const Memory &memory : memories_.all()) {
            if (memory.space.empty() && memory.start >= section.address &&
                memory.start - section.address < section.size) {
                return report(section,
                              format_text("section '{}' at {:#x} runs into the memory '{}'", first.name,
                                          section.address, memory.name),
                              format_text("that has the addresses from {}", memory.describe_range()));
            }
        }
        return true;
    }

    bool can_be_stored(const Extent &extent) {
        const PlacedSection &section = placed_of(extent);
        const Section &first = section.first();
        if (const std::optional<Error> error = placement::check_loaded(extent)) {
            return report(section, error->message, "use '.reserve' for a variable, or drop 'noload' from the memory");
        }
        const bool needs_memory = first.memory != 0 && (memories_.home() != 0 || memories_[first.memory].has_contents);
        if (section.store == 0 && needs_memory) {
            return refuse_address(section, section.load == section.address ? "lies" : "is stored", section.load,
                                  memories_[first.memory].has_contents ? first.memory : memories_.home());
        }
        if (const std::optional<Error> error =
                placement::check_width(extent, first.address_unit, object_.sections.code_unit())) {
            return report(section, error->message,
                          format_text("the memory '{}' is not loaded, so put only '.space' there, in '.bss'",
                                      memories_[first.memory].name));
        }
        return true;
    }

    bool refuse_address(const PlacedSection &section, std::string_view verb, std::uint64_t address, MemoryId near) {
        const Memory &memory = memories_[near];
        const auto is_bank_there = [&](const Memory &each) {
            return each.bank && each.space == memory.space && each.spans(each.start, address);
        };
        const auto bank = std::ranges::find_if(memories_.all(), is_bank_there);
        const bool is_ambiguous = bank != memories_.all().end() && address == section.address;
        return report(section,
                      format_text("section '{}' {} at {:#x}, which is in {}", section.first().name, verb, address,
                                  is_ambiguous ? "several banks" : "no memory"),
                      is_ambiguous
                          ? format_text("choose one first, as with '.memory {}'", bank->name)
                          : format_text("'{}' has the addresses from {}", memory.name, memory.describe_range()));
    }

    // The last label that is not past the first word that does not fit. No nearer line is known after layout.
    std::string_view source_before(const PlacedSection &section, std::uint64_t room) const {
        std::string_view nearest = source_of(object_, section.first());
        std::uint64_t nearest_offset = 0;
        for (Symbol symbol = 1; symbol < object_.symbols.end(); ++symbol) {
            const SymbolRecord &record = object_.symbols[symbol];
            if (record.definition != Definition::label || record.is_anonymous ||
                std::ranges::count(section.inputs, &object_.sections.section_of(record.place())) == 0) {
                continue;
            }
            const auto offset = static_cast<std::uint64_t>(object_.expressions.address_of(symbol)) - section.address;
            if (offset <= room && offset >= nearest_offset) {
                nearest = record.name();
                nearest_offset = offset;
            }
        }
        return nearest;
    }

    bool is_addressable(const Extent &extent, const Settings &settings, const OutputFormat &format) {
        const PlacedSection &section = placed_of(extent);
        const AddressUnit unit = section.first().address_unit;
        const std::uint64_t text_alignment = std::max<std::uint64_t>(unit.to_addresses(settings.text_alignment), 1);
        if (extent.name == ".text" && !section.first().origin && section.address % text_alignment != 0) {
            return report(section, format_text("section '.text' cannot start at {:#x}", section.address),
                          format_text("its address must be a multiple of {}", text_alignment));
        }
        const auto fits = [&](std::uint64_t start, std::uint64_t highest, std::string_view what) {
            const std::optional<Error> error = placement::check_reach(extent, start, highest, what);
            return !error || report(section, error->message);
        };
        // Banks may be stored beyond what the processor can address.
        const std::uint64_t highest = last_address(object_, unit);
        const bool is_code_space = memories_.space_of(section.memory).empty();
        const unsigned size_in_file = (unit.bits() + 7) / 8;
        return fits(section.address, is_code_space ? std::min(highest, low_bits(settings.address_bits)) : highest,
                    "the target") &&
               fits(section.load, highest, "the target") &&
               (!extent.has_contents || fits(section.load, format.last_address / size_in_file, format.title));
    }

    bool are_apart(std::span<const Extent *const> group, bool in_store) {
        const std::vector<placement::Overlap> overlaps = placement::find_overlaps(group, in_store);
        for (const placement::Overlap &overlap : overlaps) {
            const auto first_of = [](const Extent *each) -> const Section & { return placed_of(*each).first(); };
            if (!first_of(overlap.extent).origin && !first_of(overlap.other).origin) {
                diagnostics_.error(overlap.error(source_of(object_, first_of(overlap.extent))));
                continue;
            }
            // The origin that comes later in the source is the likelier mistake.
            const auto rank = [&](const Extent *each) {
                return std::pair(first_of(each).origin.has_value(), first_of(each).index);
            };
            const Extent *later = rank(overlap.extent) > rank(overlap.other) ? overlap.extent : overlap.other;
            const Extent *earlier = later == overlap.extent ? overlap.other : overlap.extent;
            diagnostics_.error(
                first_of(later).declared_at,
                format_text("what follows this origin overlaps other code or data: it {}", overlap.describe(*later)),
                format_text("the other, in '{}', {}", earlier->name, overlap.describe(*earlier)),
                source_of(object_, first_of(earlier)));
        }
        return overlaps.empty();
    }

    // A gap this large is nearly always that between flash and RAM.
    void check_gaps(std::span<const Extent *const> stored, const OutputFormat &format) {
        constexpr std::uint64_t largest_gap = 4 << 20; // in bytes
        for (std::size_t index = 1; index < stored.size(); ++index) {
            const PlacedSection &before = placed_of(*stored[index - 1]);
            const PlacedSection &after = placed_of(*stored[index]);
            const Section &section = after.first();
            const std::uint64_t end = before.load + before.size;
            const std::uint64_t gap = section.address_unit.to_bytes(after.load - end);
            if (gap > largest_gap && section.origin) {
                report(after, format_text("{} would have a gap of {} MiB before this", format.title, gap >> 20),
                       "use --oformat=ihex, or declare a memory with a size and a fill");
                return;
            }
            if (gap > largest_gap) {
                const auto alignment = std::max<std::uint64_t>(section.address_unit.to_addresses(section.alignment), 1);
                report(after,
                       format_text("{} would have a gap of {} MiB between '{}' and '{}'", format.title, gap >> 20,
                                   before.first().name, section.name),
                       format_text("store it apart from where it runs, with --section-load={}={:#x}, or use "
                                   "--oformat=ihex",
                                   after.output, end + (-end & (alignment - 1))));
                return;
            }
        }
    }

    bool report(const PlacedSection &section, std::string_view message, std::string_view note = {}) {
        diagnostics_.error(source_of(object_, section.first()), message, note);
        return false;
    }

    const Object &object_;
    const Memories &memories_;
    Diagnostics &diagnostics_;
    std::vector<placement::Region> regions_;
    std::vector<PlacedExtent> extents_;
    std::vector<const Extent *> all_;
};

} // namespace

// One mistake often fails several checks, so they stop at the first.
void check_placement(const Object &object, std::span<const PlacedSection> sections, const Settings &settings,
                     const OutputFormat &format, Diagnostics &diagnostics) {
    const std::size_t errors = diagnostics.error_count();
    ImageChecks checks(object, sections, diagnostics);
    if (!object.sections.memories().all().empty() && !object.sections.image->is_patch) {
        checks.check_memories();
    }
    if (diagnostics.error_count() == errors && checks.are_addressable(settings, format)) {
        checks.check_overlaps(format);
    }
}

std::uint64_t last_code_address(const Object &object, const Settings &settings) {
    return std::min(last_address(object, settings.address_unit), low_bits(settings.address_bits));
}

} // namespace xasm
