#include "output/image.hpp"

#include "output/image_formats.hpp"
#include "output/symbol_table.hpp"
#include "support/text.hpp"

#include <set>

namespace xasm {
namespace {

// In bytes. A larger gap in a binary image is nearly always that between flash and RAM.
constexpr std::uint64_t largest_gap = 4 << 20;

bool is_allocated(const Section &section) { return (section.flags & SHF_ALLOC) != 0; }

// What a linker's default script does too, so that constants follow the code into ROM.
enum class Rank : std::uint8_t { before_code, code, constants, data, zeros };

Rank rank_of(const Section &section) {
    if (!section.has_contents()) {
        return Rank::zeros;
    }
    if ((section.flags & SHF_WRITE) != 0) {
        return Rank::data;
    }
    return section.is_code() ? Rank::code : Rank::constants;
}

// Whether a section that is not allocated is one that only tools read.
bool is_for_tools(const Section &section) {
    constexpr std::array<std::string_view, 6> prefixes{".debug", ".comment", ".note", ".stab", ".gnu", ".llvm"};
    return section.type != SHT_PROGBITS ||
           std::ranges::any_of(prefixes, [&](std::string_view prefix) { return section.name.starts_with(prefix); });
}

// `__data_start` for `.data`, and `__text_boot_start` for `.text.boot`.
std::string bound_name(std::string_view section, std::string_view bound) {
    std::string stem(section.substr(section.starts_with('.') ? 1 : 0));
    std::ranges::replace_if(
        stem, [](unsigned char character) { return std::isalnum(character) == 0; }, '_');
    return format_text("__{}_{}", stem, bound);
}

std::optional<std::uint64_t> look_up(const std::map<std::string, std::uint64_t> &addresses, const Section &section) {
    const auto found = addresses.find(section.name);
    return found == addresses.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Image::Image(Object &object, const Settings &settings, const ImageOptions &options, Diagnostics &diagnostics)
    : object_(object), settings_(settings), options_(options), diagnostics_(diagnostics) {}

void Image::prepare(Emitter &emitter) {
    allocate_common_symbols(emitter);
    choose_sections();
    prepared_sections_ = object_.sections.all().size();
    for (Placed &placed : placed_) {
        define_bounds(placed);
    }
}

void Image::allocate_common_symbols(Emitter &emitter) {
    Symbols &symbols = object_.symbols;
    for (Symbol symbol = 1; symbol < symbols.end(); ++symbol) {
        if (symbols[symbol].definition != Definition::common) {
            continue;
        }
        Section &section = object_.sections.find_or_add({.name = ".bss"}, SHT_NOBITS, SHF_ALLOC | SHF_WRITE);
        emitter.switch_to(section.subsections.rbegin()->second);
        const auto alignment = std::bit_ceil(static_cast<std::uint64_t>(symbols[symbol].number));
        emitter.align(std::max<std::uint64_t>(alignment, settings_.bytes_per_address), Pattern{});
        symbols[symbol].binding = binding_of(symbols[symbol]);
        symbols.place(symbol, emitter.here());
        const SymbolSize &size = symbols.sizes[symbol];
        emitter.repeat(size.value, {}, size.range);
    }
}

void Image::choose_sections() {
    for (const auto &section : object_.sections.all()) {
        if (is_allocated(*section)) {
            placed_.push_back({section.get()});
        }
    }
    // A vector table that is given an address below the code must not draw the constants after itself.
    const std::uint64_t code_start = look_up(options_.starts, *placed_.front().section).value_or(options_.origin);
    std::ranges::stable_sort(placed_, {}, [&](const Placed &placed) {
        const Rank rank = rank_of(*placed.section);
        const std::optional<std::uint64_t> start = look_up(options_.starts, *placed.section);
        const bool leads = placed.section->index != 1 && rank < Rank::data && start && *start <= code_start;
        return leads ? std::pair(Rank::before_code, *start) : std::pair(rank, std::uint64_t{0});
    });
}

void Image::define_bounds(Placed &placed) {
    Symbols &symbols = object_.symbols;
    const auto wanted = [&](std::string_view bound) {
        const Symbol symbol = symbols.find(bound_name(placed.section->name, bound));
        return symbols[symbol].definition == Definition::none ? symbol : 0;
    };
    if (const Symbol start = wanted("start"); start != 0) {
        symbols.place(start, placed.section->start());
    }
    if (const Symbol end = wanted("end"); end != 0) {
        const Subsection &last = placed.section->subsections.rbegin()->second;
        symbols.place(end, {last.runs.back(), last.offset()});
    }
    placed.load_symbol = wanted("load");
}

void Image::place() {
    for (const auto &section : object_.sections.all()) {
        if (!is_allocated(*section)) {
            if (section->size != 0 && !is_for_tools(*section) && !options_.starts.contains(section->name)) {
                diagnostics_.warning(source_of(*section),
                                     format_text("section '{}' is left out of the image", section->name),
                                     format_text("to have it there, write '.section {}, \"a\"'", section->name));
            }
        } else if (section->index > prepared_sections_) {
            const auto later = [&](const Placed &placed) { return rank_of(*placed.section) > rank_of(*section); };
            define_bounds(*placed_.insert(std::ranges::find_if(placed_, later), {section.get()}));
        }
    }
    check_named_sections(options_.starts);
    check_named_sections(options_.loads);
    assign_addresses();
    object_.expressions.phase = Phase::placed;

    const std::size_t errors = diagnostics_.error_count();
    if (std::ranges::all_of(placed_, [this](const Placed &placed) { return check_address(placed); })) {
        check_overlaps(false);
    }
    if (diagnostics_.error_count() == errors) {
        check_overlaps(true);
    }
    if (diagnostics_.error_count() == errors && options_.format == ImageFormat::binary) {
        check_gaps();
    }
}

void Image::check_named_sections(const std::map<std::string, std::uint64_t> &addresses) {
    std::vector<std::string_view> names;
    for (const Placed &placed : placed_) {
        names.emplace_back(placed.section->name);
    }
    for (const auto &[name, address] : addresses) {
        if (std::ranges::find(names, name) != names.end()) {
            continue;
        }
        if (const Section *section = object_.sections.find({.name = name})) {
            diagnostics_.error(source_of(*section),
                               format_text("section '{}' is given an address, but is not allocated", name),
                               format_text("write '.section {}, \"a\"'", name));
        } else {
            diagnostics_.error({}, format_text("there is no section '{}' to place at {:#x}", name, address),
                               did_you_mean(name, names));
        }
    }
}

// A section that follows another is stored behind it too. The first is not moved up from the origin to align it,
// since its bytes would then be for another address than the one asked for.
void Image::assign_addresses() {
    std::uint64_t next = options_.origin;
    std::uint64_t load_offset = 0;
    std::set<std::string_view> names;
    for (Placed &placed : placed_) {
        Section &section = *placed.section;
        const bool first_of_name = names.insert(section.name).second;
        const std::uint64_t alignment = std::max<std::uint64_t>(section.alignment / settings_.bytes_per_address, 1);
        section.address = next == options_.origin ? next : next + (-next & (alignment - 1));
        if (const auto start = look_up(options_.starts, section); start && first_of_name) {
            section.address = next = *start;
            load_offset = 0;
        }
        if (const auto load = look_up(options_.loads, section); load && first_of_name) {
            load_offset = *load - section.address;
        }
        placed.load = section.address + (section.has_contents() ? load_offset : 0);
        if (section.size != 0) {
            next = section.address + extent_of(section);
        }
        if (placed.load_symbol != 0 && !object_.symbols[placed.load_symbol].is_defined()) {
            object_.symbols.define(placed.load_symbol, constant(static_cast<std::int64_t>(placed.load)));
        }
    }
}

bool Image::check_address(const Placed &placed) {
    const Section &section = *placed.section;
    if (section.size == 0) {
        return true;
    }
    const std::uint64_t alignment = section.alignment / settings_.bytes_per_address;
    if (alignment > 1 && section.address % alignment != 0) {
        diagnostics_.error(source_of(section),
                           format_text("section '{}' cannot start at {:#x}", section.name, section.address),
                           format_text("its address must be a multiple of {}", alignment));
        return false;
    }
    const auto fits = [&](std::uint64_t address, std::uint64_t highest, std::string_view space) {
        if (address <= highest && extent_of(section) - 1 <= highest - address) {
            return true;
        }
        diagnostics_.error(source_of(section),
                           format_text("section '{}' at {:#x} goes past {:#x}, the last address of {}", section.name,
                                       address, highest, space));
        return false;
    };
    const std::uint64_t highest =
        std::min(low_bits(8 * std::size_t{settings_.address_size}), UINT64_MAX / settings_.bytes_per_address);
    const bool in_hex = options_.format == ImageFormat::intel_hex && section.has_contents();
    return fits(section.address, highest, "the target") && fits(placed.load, highest, "the target") &&
           (!in_hex || fits(placed.load, UINT32_MAX / settings_.bytes_per_address, "an Intel HEX file"));
}

std::vector<Image::Placed> Image::in_order(bool of_loads) const {
    std::vector<Placed> chosen;
    std::ranges::copy_if(placed_, std::back_inserter(chosen), [of_loads](const Placed &placed) {
        return placed.section->size != 0 && (!of_loads || placed.section->has_contents());
    });
    std::ranges::stable_sort(
        chosen, {}, [of_loads](const Placed &placed) { return of_loads ? placed.load : placed.section->address; });
    return chosen;
}

void Image::check_overlaps(bool of_loads) {
    const Section *furthest = nullptr;
    std::uint64_t furthest_first = 0;
    std::uint64_t furthest_last = 0;
    for (const Placed &placed : in_order(of_loads)) {
        const Section &section = *placed.section;
        const std::uint64_t first = of_loads ? placed.load : section.address;
        const std::uint64_t last = first + extent_of(section) - 1;
        if (furthest != nullptr && first <= furthest_last) {
            const std::string_view verb = of_loads ? "is stored" : "lies";
            diagnostics_.error(
                source_of(section),
                format_text("section '{}' overlaps '{}': it {} from {:#x} to {:#x}", section.name, furthest->name, verb,
                            first, last),
                format_text("'{}' {} from {:#x} to {:#x}", furthest->name, verb, furthest_first, furthest_last));
        }
        if (furthest == nullptr || last > furthest_last) {
            furthest = &section;
            furthest_first = first;
            furthest_last = last;
        }
    }
}

void Image::check_gaps() {
    const std::vector<Placed> stored = in_order(true);
    for (std::size_t index = 1; index < stored.size(); ++index) {
        const Section &before = *stored[index - 1].section;
        const Section &section = *stored[index].section;
        const std::uint64_t end = stored[index - 1].load + extent_of(before);
        const std::uint64_t gap = (stored[index].load - end) * settings_.bytes_per_address;
        if (gap > largest_gap) {
            const std::uint64_t alignment = std::max<std::uint64_t>(section.alignment / settings_.bytes_per_address, 1);
            diagnostics_.error(
                source_of(section),
                format_text("the binary image would have a gap of {} MiB between '{}' and '{}'", gap >> 20, before.name,
                            section.name),
                format_text("store it apart from where it runs, with --section-load={}={:#x}, or use --oformat=ihex",
                            section.name, end + (-end & (alignment - 1))));
            return;
        }
    }
}

std::uint64_t Image::extent_of(const Section &section) const {
    return (section.size + settings_.bytes_per_address - 1) / settings_.bytes_per_address;
}

// The standard sections exist before any line names them, so their first label may have to stand in.
std::string_view Image::source_of(const Section &section) const {
    for (Symbol symbol = 1; section.declared_at.data() == nullptr && symbol < object_.symbols.end(); ++symbol) {
        const SymbolRecord &record = object_.symbols[symbol];
        if (record.definition == Definition::label && !record.hidden &&
            &object_.sections.section_of(record.place()) == &section) {
            return record.name();
        }
    }
    return section.declared_at;
}

Pieces Image::write() const {
    std::vector<Stretch> stretches;
    for (const Placed &placed : in_order(true)) {
        stretches.push_back({placed.load * settings_.bytes_per_address, placed.section->contents});
    }
    switch (options_.format) {
    case ImageFormat::intel_hex:
        return write_intel_hex(stretches);
    case ImageFormat::readmemh:
        return write_readmemh(stretches, options_.word_size != 0 ? options_.word_size : settings_.bytes_per_address,
                              object_.big_endian);
    default:
        return write_binary(stretches);
    }
}

std::string Image::map() const {
    const unsigned digits = 2 * settings_.address_size;
    const unsigned width = digits + 2;
    const auto hex = [digits](std::uint64_t number) {
        return format_text("0x{:0{}x}", number & low_bits(4 * std::size_t{digits}), digits);
    };
    std::string text = format_text("{0:<{4}}  {1:<{4}}  {2:<{4}}  {3}\n", "start", "size", "load", "section", width);
    for (const Placed &placed : in_order(false)) {
        const Section &section = *placed.section;
        text += format_text("{}  {}  {:<{}}  {}\n", hex(section.address), hex(extent_of(section)),
                            section.has_contents() ? hex(placed.load) : "-", width, section.name);
    }

    std::vector<std::tuple<std::uint64_t, Symbol, std::string_view>> symbols;
    std::size_t longest = std::string_view("(constant)").size();
    for (Symbol symbol = 1; symbol < object_.symbols.end(); ++symbol) {
        const SymbolRecord &record = object_.symbols[symbol];
        if (!record.is_defined() || !is_written(record, false) || record.name().starts_with(".L")) {
            continue;
        }
        const Section *section = record.is_constant() ? nullptr : &object_.sections.section_of(record.place());
        if (section == nullptr || is_allocated(*section)) {
            const std::string_view place = section != nullptr ? std::string_view(section->name) : "(constant)";
            symbols.emplace_back(value_of(object_, symbol, {}), symbol, place);
            longest = std::max(longest, place.size());
        }
    }
    std::ranges::sort(symbols);
    text += format_text("\n{:<{}}  {:<{}}  symbol\n", "address", width, "section", longest);
    for (const auto &[address, symbol, place] : symbols) {
        text += format_text("{}  {:<{}}  {}\n", hex(address), place, longest, object_.symbols[symbol].name());
    }
    return text;
}

} // namespace xasm
