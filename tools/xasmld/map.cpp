#include "xasmld/map.hpp"

#include "read/input.hpp"
#include "relocate/relocator.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace xasm::ld {
namespace {

using placement::OutputSection;
using placement::Part;

// The text fills its column, or else has a line to itself.
std::string in_column(const std::string &text, std::size_t width) {
    return text.size() < width - 1 ? format_text("{:{}}", text, width) : format_text("{}\n{:{}}", text, "", width);
}

// A statement as it was written, on one line.
std::string on_one_line(std::string_view source) {
    std::string text;
    for (const char character : source) {
        const bool is_blank = static_cast<unsigned char>(character) <= ' ';
        if (!is_blank || !text.ends_with(' ')) {
            text += is_blank ? ' ' : character;
        }
    }
    return escaped(text);
}

class MapWriter {
public:
    explicit MapWriter(const Link &link);

    void add_archive_members();
    void add_discarded_sections();
    void add_regions();
    void add_steps();

    std::string text;

private:
    static constexpr std::size_t name_width = 16;
    static constexpr std::size_t size_width = 10;

    void add_output_section(const OutputSection &section);
    void add_input_section(const LinkSection &section);
    void add_statement(const Part &part);
    void add_value(const std::string &value, const std::string &what);
    void add_extent(const std::string &name, std::uint64_t address, std::uint64_t size, const std::string &rest);
    std::string address_text(std::uint64_t address) const;

    const Link &link_;
    std::size_t address_width_;
    std::unordered_map<const LinkSection *, std::vector<const LinkSymbol *>> symbols_; // the global ones, by address
};

MapWriter::MapWriter(const Link &link) : link_(link), address_width_(2 + 2 * link.identity.address_size) {
    for (const LinkSymbol &symbol : link.globals.all()) {
        if (symbol.kind == LinkSymbol::Kind::defined && symbol.section != nullptr) {
            symbols_[symbol.section].push_back(&symbol);
        }
    }
    for (auto &[section, symbols] : symbols_) {
        std::ranges::stable_sort(symbols, {}, &LinkSymbol::value);
    }
}

std::string MapWriter::address_text(std::uint64_t address) const {
    const std::uint64_t mask = link_.identity.address_size == sizeof(std::uint32_t) ? UINT32_MAX : UINT64_MAX;
    return format_text("{:#0{}x}", address & mask, address_width_);
}

void MapWriter::add_extent(const std::string &name, std::uint64_t address, std::uint64_t size,
                           const std::string &rest) {
    text += format_text("{}{} {:#{}x}{}{}\n", in_column(name, name_width), address_text(address), size, size_width,
                        rest.empty() ? "" : " ", rest);
}

void MapWriter::add_value(const std::string &value, const std::string &what) {
    text += format_text("{:{}}{:{}}{}\n", "", name_width, value, address_width_ + name_width, what);
}

void MapWriter::add_archive_members() {
    constexpr std::size_t member_width = 30;
    std::string lines;
    for (const ObjectFile &file : link_.files) {
        if (!file.archive.empty()) {
            const std::string user = file.wanted_by != nullptr ? escaped(file.wanted_by->title()) + ' ' : "";
            const std::string reason =
                file.wanted_for != nullptr ? escaped(link_.title_of(*file.wanted_for)) : "--whole-archive";
            lines += format_text("{}{}({})\n", in_column(escaped(file.title()), member_width), user, reason);
        }
    }
    if (!lines.empty()) {
        text += "Archive member included to satisfy reference by file (symbol)\n\n" + lines + '\n';
    }
}

void MapWriter::add_discarded_sections() {
    bool has_any = false;
    for (const ObjectFile &file : link_.files) {
        for (const LinkSection &section : file.sections) {
            if (section.is_dropped() && section.pieces == nullptr) {
                text += std::exchange(has_any, true) ? "" : "Discarded input sections\n\n";
                add_extent(' ' + escaped(section.name), 0, section.extent(), escaped(file.title()));
            }
        }
    }
    text += has_any ? "\n" : "";
}

void MapWriter::add_regions() {
    const auto add_row = [this](std::string_view name, std::string_view origin, std::string_view length,
                                std::string_view attributes) {
        text.append(trim(format_text("{:16} {:18} {:18} {}", name, origin, length, attributes))).append("\n");
    };
    text += "Memory Configuration\n\n";
    add_row("Name", "Origin", "Length", "Attributes");
    for (const placement::Region &region : link_.placement->regions()) {
        add_row(escaped(region.name), address_text(region.origin),
                format_text("{:#0{}x}", region.length, address_width_), on_one_line(region.attribute_text));
    }
    add_row("*default*", address_text(0), address_text(UINT64_MAX), "");
    text += '\n';
}

void MapWriter::add_steps() {
    text += "Linker script and memory map\n\n";
    std::string_view last_path;
    for (const ObjectFile &file : link_.files) {
        const std::string_view path = file.archive.empty() ? file.name : file.archive;
        if (std::exchange(last_path, path) != path) {
            text += format_text("LOAD {}\n", escaped(path));
        }
    }
    for (const placement::Placement::Step &step : link_.placement->steps()) {
        if (step.section != nullptr) {
            add_output_section(*step.section);
        } else {
            add_statement(step.part);
        }
    }
}

void MapWriter::add_output_section(const OutputSection &section) {
    if (section.is_removed) {
        // What is left of it is at most assignments.
        text += section.statement != nullptr ? format_text("\n{}\n", escaped(section.name)) : "";
        std::ranges::for_each(section.parts, [this](const Part &part) { add_statement(part); });
        return;
    }
    text += '\n';
    add_extent(escaped(section.name), section.address, section.size,
               section.load != section.address && section.is_allocated() ? "load address " + address_text(section.load)
                                                                         : "");
    std::uint64_t end = section.address;
    const auto pad_to = [&](std::uint64_t address) {
        if (address > end) {
            add_extent(" *fill*", end, address - end, "");
            end = address;
        }
    };
    for (const Part &part : section.parts) {
        if (part.kind == Part::Kind::input) {
            const LinkSection &input = as_link_section(part.input());
            pad_to(input.address);
            add_input_section(input);
            end = std::max(end, input.address + input.extent());
        } else if (part.kind == Part::Kind::data) {
            const auto &data = part.as<script::Data>();
            pad_to(part.address);
            add_extent("", part.address, section.unit.extent(data.size),
                       format_text("{:#x} {}", part.value, on_one_line(data.range)));
            end = part.address + section.unit.extent(data.size);
        } else {
            pad_to(part.address);
            add_statement(part);
        }
    }
    pad_to(section.address + section.size);
}

void MapWriter::add_input_section(const LinkSection &section) {
    const auto symbols = symbols_.find(&section);
    if (section.size == 0 && symbols == symbols_.end()) {
        return;
    }
    const bool is_own = &section.object() == &link_.own_file;
    add_extent(' ' + escaped(section.name), section.address, section.extent(),
               is_own ? "linker stubs" : escaped(section.object().title()));
    if (symbols != symbols_.end()) {
        for (const LinkSymbol *symbol : symbols->second) {
            // It is shown where it lies, without what the target keeps in its value.
            const std::uint64_t address = link_.relocator->read_marks(symbol->address(), symbol->type).address;
            add_value(address_text(address), escaped(link_.title_of(*symbol)));
        }
    }
}

void MapWriter::add_statement(const Part &part) {
    if (part.kind == Part::Kind::assignment) {
        add_value(part.is_ignored ? "[!provide]" : address_text(part.value),
                  "        " + on_one_line(part.as<script::Assignment>().range));
    }
}

// In the largest unit that divides it.
std::string usage_size(std::uint64_t size, AddressUnit unit) {
    constexpr auto prefixes = std::to_array<std::string_view>({"", "K", "M", "G"});
    constexpr std::uint64_t kibi = 1024;
    std::size_t prefix = 0;
    for (; size != 0 && size % kibi == 0 && prefix + 1 < prefixes.size(); size /= kibi) {
        ++prefix;
    }
    return format_text("{} {}{}", size, prefixes[prefix], unit == AddressUnit() ? 'B' : 'W');
}

} // namespace

std::string map_text(const Link &link, const ReportOptions &options) {
    MapWriter writer(link);
    writer.add_archive_members();
    if (options.lists_discarded) {
        writer.add_discarded_sections();
    }
    writer.add_regions();
    writer.add_steps();
    if (options.cross_references) {
        writer.text += cross_references(link);
    }
    return std::move(writer.text);
}

std::string memory_usage(const Link &link) {
    std::string text = "Memory region         Used Size  Region Size  %age Used\n";
    for (const placement::Region &region : link.placement->regions()) {
        text += format_text("{:>16}: {:>13} {:>12}", escaped(region.name), usage_size(region.used(), region.unit),
                            usage_size(region.length, region.unit));
        if (region.length != 0) {
            const double share = static_cast<double>(region.used()) / static_cast<double>(region.length);
            text += format_text(" {:9.2f}%", 100 * share);
        }
        text += '\n';
    }
    return text;
}

std::string cross_references(const Link &link) {
    constexpr std::size_t symbol_width = 50;
    std::unordered_map<const LinkSymbol *, std::vector<const ObjectFile *>> users;
    for (const ObjectFile &file : link.files) {
        for (const LinkSymbol *symbol : file.undefined) {
            users[symbol].push_back(&file);
        }
    }
    std::vector<const LinkSymbol *> symbols;
    for (const LinkSymbol &symbol : link.globals.all()) {
        if (symbol.kind == LinkSymbol::Kind::defined && symbol.file != nullptr && symbol.file != &link.own_file) {
            std::vector<const ObjectFile *> &files = users[&symbol];
            files.insert(files.begin(), symbol.file);
        }
        if (users.contains(&symbol)) {
            symbols.push_back(&symbol);
        }
    }
    std::ranges::sort(symbols, {}, &LinkSymbol::name);
    std::string text = format_text("\nCross Reference Table\n\n{:{}}File\n", "Symbol", symbol_width);
    for (const LinkSymbol *symbol : symbols) {
        std::string name = escaped(link.title_of(*symbol));
        for (const ObjectFile *file : users[symbol]) {
            text += format_text("{:{}} {}\n", std::exchange(name, {}), symbol_width - 1, escaped(file->title()));
        }
    }
    return text;
}

} // namespace xasm::ld
