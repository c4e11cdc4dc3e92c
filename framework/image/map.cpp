#include "image/map.hpp"

#include "formats/symbol_table.hpp"
#include "support/text.hpp"

#include <set>

namespace xasm {
namespace {

constexpr std::string_view constant_section = "(constant)";

struct MapSymbol {
    MemoryId memory;
    std::uint64_t address;
    std::string_view section;
    std::string_view name;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison's own 0 for a pointer
    auto operator<=>(const MapSymbol &) const = default;
};

// By memory, and then by address. A constant that several units include is there once.
std::vector<MapSymbol> symbols_for_map(const Object &object) {
    std::vector<MapSymbol> symbols;
    std::set<MapSymbol> seen;
    for (Symbol symbol = 1; symbol < object.symbols.end(); ++symbol) {
        const SymbolRecord &record = object.symbols[symbol];
        if (!record.is_defined() || !is_written(record, false) || record.name().starts_with(".L")) {
            continue;
        }
        const Section *section = record.is_constant() ? nullptr : &object.sections.section_of(record.place());
        const MapSymbol entry{section != nullptr ? section->placed_in : 0, value_of(object, symbol, {}),
                              section != nullptr ? std::string_view(section->name) : constant_section, record.name()};
        if ((section == nullptr || (!section->is_left_out && !section->is_discarded)) && seen.insert(entry).second) {
            symbols.push_back(entry);
        }
    }
    std::ranges::stable_sort(symbols, {}, [](const MapSymbol &each) { return std::pair(each.memory, each.address); });
    return symbols;
}

// For each memory, from 1 on: how many of its words the sections take, where they run or are stored.
std::vector<std::uint64_t> words_in_use(const Memories &memories, std::span<const PlacedSection> sections) {
    std::vector<std::uint64_t> used(memories.all().size() + 1);
    for (const PlacedSection &section : sections) {
        used[section.memory] += section.size;
        used[section.store] += section.store != section.memory ? section.size : 0;
    }
    return used;
}

// Columns as wide as their widest cell, two blanks apart.
class MapTable {
public:
    // Without memories, the column for them is left out.
    explicit MapTable(std::optional<std::size_t> omitted) : omitted_(omitted) {}

    void add(std::vector<std::string> row) {
        if (omitted_) {
            row.erase(row.begin() + static_cast<std::ptrdiff_t>(*omitted_));
        }
        widths_.resize(row.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths_[column] = std::max(widths_[column], row[column].size());
        }
        rows_.push_back(std::move(row));
    }

    // A row that sets the widths, and is not shown.
    void widen(std::vector<std::string> row) {
        add(std::move(row));
        rows_.pop_back();
    }

    std::string text() const {
        std::string text;
        for (const std::vector<std::string> &row : rows_) {
            for (std::size_t column = 0; column + 1 < row.size(); ++column) {
                text += format_text("{:<{}}  ", row[column], widths_[column]);
            }
            text += row.back() + '\n';
        }
        return text;
    }

private:
    std::optional<std::size_t> omitted_;
    std::vector<std::size_t> widths_;
    std::vector<std::vector<std::string>> rows_;
};

class MapWriter {
public:
    MapWriter(const Object &object, std::span<const PlacedSection> sections, unsigned address_size)
        : object_(object), memories_(object.sections.memories()), sections_(sections), digits_(2 * address_size) {}

    std::string list_memories() const {
        if (memories_.all().empty()) {
            return {};
        }
        MapTable table(std::nullopt);
        table.add({"start", "size", "used", "bits", "space", "bank", "memory"});
        const std::vector<std::uint64_t> used = words_in_use(memories_, sections_);
        for (MemoryId id = 1; id < used.size(); ++id) {
            const Memory &memory = memories_[id];
            table.add({hex(memory.start), memory.size ? hex(*memory.size) : "-", hex(used[id]),
                       std::to_string(memory.address_unit.bits()), memory.space.empty() ? "-" : memory.space,
                       memory.bank ? std::to_string(*memory.bank) : "-", memory.name});
        }
        return table.text() + '\n';
    }

    std::string list_sections() const {
        MapTable table = table_with_memories_in(3);
        table.widen({hex(0), hex(0), hex(0), "", ""});
        table.add({"start", "size", "load", "memory", "section"});
        std::vector<PlacedSection> sorted = by_address(sections_);
        std::ranges::stable_sort(sorted, {}, &PlacedSection::memory);
        for (const PlacedSection &section : sorted) {
            table.add({hex(section.address), hex(section.size),
                       section.first().has_contents() ? hex(section.load) : "-", name_of(section.memory),
                       section.first().name});
        }
        return table.text();
    }

    std::string list_symbols() const {
        MapTable table = table_with_memories_in(1);
        table.widen({hex(0), "", std::string(constant_section), ""});
        table.add({"address", "memory", "section", "symbol"});
        for (const MapSymbol &symbol : symbols_for_map(object_)) {
            table.add(
                {hex(symbol.address), name_of(symbol.memory), std::string(symbol.section), std::string(symbol.name)});
        }
        return table.text();
    }

private:
    MapTable table_with_memories_in(std::size_t column) const {
        return MapTable(memories_.all().empty() ? std::optional(column) : std::nullopt);
    }
    std::string name_of(MemoryId id) const { return id != 0 ? memories_[id].name : "-"; }
    std::string hex(std::uint64_t number) const {
        return format_text("0x{:0{}x}", number & low_bits(4 * std::size_t{digits_}), digits_);
    }

    const Object &object_;
    const Memories &memories_;
    std::span<const PlacedSection> sections_;
    unsigned digits_;
};

} // namespace

std::string make_map(const Object &object, std::span<const PlacedSection> sections, unsigned address_size) {
    const MapWriter writer(object, sections, address_size);
    return writer.list_memories() + writer.list_sections() + '\n' + writer.list_symbols();
}

} // namespace xasm
