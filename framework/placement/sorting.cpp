#include "placement/sorting.hpp"

#include <charconv>
#include <map>

namespace xasm::placement {
namespace {

using script::Sort;

// The number in `.init_array.00100`, or -1. `.ctors` runs from its end, so its numbers are inverted.
std::int64_t init_priority_of(std::string_view name) {
    constexpr std::int64_t highest = 65535;
    const std::size_t dot = name.rfind('.');
    std::uint32_t number = 0;
    const char *end = name.data() + name.size();
    if (dot == std::string_view::npos || dot + 1 == name.size() ||
        std::from_chars(name.data() + dot + 1, end, number).ptr != end) {
        return -1;
    }
    const std::string_view stem = name.substr(0, dot);
    return stem == ".ctors" || stem == ".dtors" ? highest - number : number;
}

struct SectionOrder {
    SectionOrder(const script::SectionPattern &pattern, Sort default_sort)
        : first(pattern.sort == Sort::unsorted ? default_sort : pattern.sort),
          second(pattern.then_sort == Sort::unsorted ? default_sort : pattern.then_sort) {
        second = second == first || !sorts() ? Sort::unsorted : second;
    }

    bool sorts() const { return first != Sort::unsorted && first != Sort::never; }
    std::pair<Sort, Sort> key() const { return {first, second}; }

    bool operator()(const Match &left, const Match &right) const {
        return precedes(first, *left.section, *right.section) ||
               (!precedes(first, *right.section, *left.section) && precedes(second, *left.section, *right.section));
    }

    static bool precedes(Sort sort, const Placeable &left, const Placeable &right) {
        if (sort == Sort::init_priority) {
            return std::pair(init_priority_of(left.name), left.name) <
                   std::pair(init_priority_of(right.name), right.name);
        }
        return sort == Sort::name ? left.name < right.name
                                  : sort == Sort::alignment && left.alignment > right.alignment;
    }

    Sort first;
    Sort second;
};

// Where only some patterns of a description sort, as in `*(.a SORT(.b*))`, a section of those goes before the first
// section so far that is greater. Any other goes to the end. `leaders` are the ones that went to the end.
void sort_some(std::span<Match> matches, const SectionOrder &order, Sort default_sort) {
    struct Leader {
        Match match;
        std::vector<Match> before;
    };
    std::vector<Leader> leaders;
    std::vector<std::size_t> records; // the leaders that are greater than all before them
    for (const Match &match : matches) {
        const auto greater = std::ranges::partition_point(
            records, [&](std::size_t record) { return !order(match, leaders[record].match); });
        if (greater != records.end() && SectionOrder(*match.pattern, default_sort).sorts()) {
            leaders[*greater].before.push_back(match);
            continue;
        }
        if (records.empty() || order(leaders[records.back()].match, match)) {
            records.push_back(leaders.size());
        }
        leaders.push_back({match, {}});
    }
    auto out = matches.begin();
    for (Leader &leader : leaders) {
        std::ranges::stable_sort(leader.before, order);
        out = std::ranges::copy(leader.before, out).out;
        *out++ = leader.match;
    }
}

// Sorts the items at `places` among themselves.
template <class Item, class Less> void sort_at(const std::vector<Item *> &places, Less less) {
    std::vector<Item> items;
    items.reserve(places.size());
    for (const Item *place : places) {
        items.push_back(*place);
    }
    std::ranges::stable_sort(items, less);
    for (std::size_t index = 0; index < items.size(); ++index) {
        *places[index] = items[index];
    }
}

void sort_sections(std::span<Match> matches, const script::InputSections &description, Sort default_sort) {
    std::map<std::pair<Sort, Sort>, SectionOrder> orders;
    for (const script::SectionPattern &pattern : description.sections) {
        if (const SectionOrder order(pattern, default_sort); order.sorts()) {
            orders.try_emplace(order.key(), order);
        }
    }
    if (orders.size() == 1) {
        sort_some(matches, orders.begin()->second, default_sort);
        return;
    }
    // Patterns that sort in different ways have no common order.
    for (const auto &[key, order] : orders) {
        std::vector<Match *> places;
        for (Match &match : matches) {
            if (SectionOrder(*match.pattern, default_sort).key() == key) {
                places.push_back(&match);
            }
        }
        sort_at(places, order);
    }
}

// A member goes by its archive's name, and then by its own.
std::pair<std::string_view, std::string_view> file_order(const Match &match) {
    const PlaceableFile file = match.section->file != nullptr ? *match.section->file : PlaceableFile{};
    return {file.archive.empty() ? file.name : file.archive, file.name};
}

} // namespace

void sort_matches(std::vector<Match> &matches, const script::InputSections &description, Sort default_sort) {
    if (!description.sorts_files) {
        sort_sections(matches, description, default_sort);
        return;
    }
    std::ranges::stable_sort(matches, {}, file_order);
    for (auto first = matches.begin(); first != matches.end();) {
        const auto last = std::find_if(first, matches.end(),
                                       [&](const Match &each) { return file_order(each) != file_order(*first); });
        sort_sections({first, last}, description, default_sort);
        first = last;
    }
}

bool sort_by_linked_sections(std::span<Part> parts) {
    const auto precedes = [](const Part &left, const Part &right) {
        return left.input().linked_to->address < right.input().linked_to->address;
    };
    bool has_moved = false;
    std::vector<Part *> run;
    const auto end_run = [&] {
        if (!std::ranges::is_sorted(run,
                                    [&](const Part *left, const Part *right) { return precedes(*left, *right); })) {
            sort_at(run, precedes);
            has_moved = true;
        }
        run.clear();
    };
    for (Part &part : parts) {
        if (part.kind != Part::Kind::input) {
            end_run();
        } else if (part.input().linked_to != nullptr && (part.input().flags & SHF_LINK_ORDER) != 0) {
            run.push_back(&part);
        }
    }
    end_run();
    return has_moved;
}

} // namespace xasm::placement
