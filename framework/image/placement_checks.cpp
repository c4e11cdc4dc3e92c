#include "image/placement.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

class PlacementChecks {
public:
    PlacementChecks(const Object &object, const Settings &settings, Diagnostics &diagnostics)
        : object_(object), settings_(settings), diagnostics_(diagnostics) {}

    bool is_addressable(const PlacedSection &section, const OutputFormat &format) {
        const AddressUnit unit = section.first().address_unit;
        const std::uint64_t text_alignment = std::max<std::uint64_t>(unit.to_addresses(settings_.text_alignment), 1);
        if (section.first().name == ".text" && !section.first().origin && section.address % text_alignment != 0) {
            report(section, format_text("section '.text' cannot start at {:#x}", section.address),
                   format_text("its address must be a multiple of {}", text_alignment));
            return false;
        }
        const std::uint64_t highest =
            std::min(low_bits(8 * std::size_t{object_.address_size}), unit.to_addresses(UINT64_MAX));
        const unsigned size_in_file = (unit.bits() + 7) / 8;
        // Banks may be stored beyond what the processor can address.
        const bool is_code_space = object_.sections.memories().space_of(section.memory).empty();
        const std::uint64_t reach = is_code_space ? std::min(highest, low_bits(settings_.address_bits)) : highest;
        return fits(section, section.address, reach, "the target") &&
               fits(section, section.load, highest, "the target") &&
               (!section.first().has_contents() ||
                fits(section, section.load, format.last_address / size_in_file, format.title));
    }

    // The sections are in the order of `start`.
    bool are_apart(std::span<const PlacedSection> sections, std::uint64_t PlacedSection::*start,
                   std::string_view verb) {
        const auto last_of = [start](const PlacedSection &section) { return section.*start + section.size - 1; };
        const PlacedSection *furthest = nullptr;
        bool all_are_apart = true;
        for (const PlacedSection &section : sections) {
            if (furthest != nullptr && section.*start <= last_of(*furthest)) {
                report_overlap(section, *furthest, start, verb);
                all_are_apart = false;
            }
            furthest = furthest == nullptr || last_of(section) > last_of(*furthest) ? &section : furthest;
        }
        return all_are_apart;
    }

    // A gap this large is nearly always that between flash and RAM.
    void check_gaps(std::span<const PlacedSection> stored, const OutputFormat &format) {
        constexpr std::uint64_t largest_gap = 4 << 20; // in bytes
        for (std::size_t index = 1; index < stored.size(); ++index) {
            const PlacedSection &before = stored[index - 1];
            const Section &section = stored[index].first();
            const std::uint64_t end = before.load + before.size;
            const std::uint64_t gap = section.address_unit.to_bytes(stored[index].load - end);
            if (gap > largest_gap && section.origin) {
                report(stored[index], format_text("{} would have a gap of {} MiB before this", format.title, gap >> 20),
                       "use --oformat=ihex, or declare a memory with a size and a fill");
                return;
            }
            if (gap > largest_gap) {
                const auto alignment = std::max<std::uint64_t>(section.address_unit.to_addresses(section.alignment), 1);
                report(stored[index],
                       format_text("{} would have a gap of {} MiB between '{}' and '{}'", format.title, gap >> 20,
                                   before.first().name, section.name),
                       format_text("store it apart from where it runs, with --section-load={}={:#x}, or use "
                                   "--oformat=ihex",
                                   stored[index].output, end + (-end & (alignment - 1))));
                return;
            }
        }
    }

private:
    void report_overlap(const PlacedSection &section, const PlacedSection &other, std::uint64_t PlacedSection::*start,
                        std::string_view verb) {
        const auto describe = [&](const PlacedSection &each) {
            return format_text("{} from {:#x} to {:#x}", verb, each.*start, each.*start + each.size - 1);
        };
        if (!section.first().origin && !other.first().origin) {
            const std::string &name = other.first().name;
            report(section,
                   format_text("section '{}' overlaps '{}': it {}", section.first().name, name, describe(section)),
                   format_text("'{}' {}", name, describe(other)));
            return;
        }
        // The origin that comes later in the source is the likelier mistake.
        const auto rank = [](const PlacedSection *each) {
            return std::pair(each->first().origin.has_value(), each->first().index);
        };
        const PlacedSection *later = rank(&section) > rank(&other) ? &section : &other;
        const PlacedSection *earlier = later == &section ? &other : &section;
        diagnostics_.error(later->first().declared_at,
                           format_text("what follows this origin overlaps other code or data: it {}", describe(*later)),
                           format_text("the other, in '{}', {}", earlier->first().name, describe(*earlier)),
                           source_of(object_, earlier->first()));
    }

    bool fits(const PlacedSection &section, std::uint64_t start, std::uint64_t highest, std::string_view space) {
        if (start <= highest && section.size - 1 <= highest - start) {
            return true;
        }
        report(section, format_text("section '{}' at {:#x} goes past {:#x}, the last address of {}",
                                    section.first().name, start, highest, space));
        return false;
    }

    void report(const PlacedSection &section, std::string_view message, std::string_view note = {}) {
        diagnostics_.error(source_of(object_, section.first()), message, note);
    }

    const Object &object_;
    const Settings &settings_;
    Diagnostics &diagnostics_;
};

// The sections, in their order, in one list for each key.
template <class Key> auto grouped_by(const std::vector<PlacedSection> &sections, Key key) {
    std::map<std::invoke_result_t<Key, const PlacedSection &>, std::vector<PlacedSection>> groups;
    for (const PlacedSection &section : sections) {
        groups[key(section)].push_back(section);
    }
    return groups;
}

} // namespace

// One mistake often fails several checks, so they stop at the first.
void check_placement(const Object &object, std::span<const PlacedSection> sections, const Settings &settings,
                     const OutputFormat &format, Diagnostics &diagnostics) {
    PlacementChecks checks(object, settings, diagnostics);
    const std::vector<PlacedSection> running = by_address(sections);
    if (!std::ranges::all_of(running, [&](const PlacedSection &each) { return checks.is_addressable(each, format); })) {
        return;
    }
    // Each bank has addresses of its own. Whether memories can share a file is a matter for the formats.
    const Memories &memories = object.sections.memories();
    const auto addresses_of = [&](const PlacedSection &each) {
        const bool is_bank = each.memory != 0 && memories[each.memory].bank;
        return std::pair(memories.space_of(each.memory), is_bank ? each.memory : 0);
    };
    bool are_apart = true;
    for (const auto &[key, group] : grouped_by(running, addresses_of)) {
        are_apart &= checks.are_apart(group, &PlacedSection::address, "lies");
    }
    for (const auto &[store, group] :
         grouped_by(by_load_address(sections), [](const auto &each) { return each.store; })) {
        const bool is_filled = store != 0 && memories[store].size && memories[store].fill; // gaps are meant
        if (are_apart && checks.are_apart(group, &PlacedSection::load, "is stored") && format.fills_gaps &&
            !is_filled) {
            checks.check_gaps(group, format);
        }
    }
}

} // namespace xasm
