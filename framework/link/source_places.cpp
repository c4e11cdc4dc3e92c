#include "link/source_places.hpp"

#include "link/debug_lines.hpp"
#include "link/demangling.hpp"
#include "platform/process.hpp"
#include "read/compressed.hpp"

#include <cctype>

namespace xasm {
namespace {

// The name that the source has for a symbol, without its scopes and parameters.
std::string bare_name(std::string_view name) {
    const std::string plain = demangled(name);
    const std::string stem = plain.substr(0, plain.find_first_of("(<"));
    return stem.substr(stem.find_last_of(": ") + 1);
}

// The first place from `start` on where the text has the name as a whole word.
std::size_t find_whole_word(std::string_view text, std::string_view name, std::size_t start) {
    const auto is_in_word = [text](std::size_t index) {
        return index < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[index])) != 0 || text[index] == '_');
    };
    std::size_t found = name.empty() ? std::string_view::npos : text.find(name, start);
    while (found != std::string_view::npos && (is_in_word(found - 1) || is_in_word(found + name.size()))) {
        found = text.find(name, found + 1);
    }
    return found;
}

} // namespace

class SourcePlaces::ObjectPlaces {
public:
    ObjectPlaces(const Link &link, const ObjectFile &file)
        : link_(link), input_{file.name, file.bytes}, elf_(read_elf(input_, Relocations::stored)),
          addresses_(elf_.sections.size()) {
        std::uint64_t next = gap;
        for (const LinkSection &section : file.sections) {
            if (section.is_allocated() && section.index != 0) {
                addresses_[section.index] = next;
                next += (section.unit.extent(elf_.sections[section.index].size) / gap + 1) * gap;
            }
        }
        for (const InputSymbol &symbol : elf_.symbols) {
            const bool is_label =
                symbol.type == STT_NOTYPE && !symbol.name.starts_with('$') && !symbol.name.starts_with('.');
            if (symbol.home == InputSymbol::Home::section && !symbol.name.empty() &&
                (is_label || symbol.type == STT_FUNC || symbol.type == STT_OBJECT || symbol.type == STT_TLS)) {
                labels_.emplace(
                    std::pair(symbol.section, link.relocator->read_marks(symbol.value, symbol.type).address), &symbol);
            }
        }
        lines_.emplace(DwarfSections{relocated(".debug_line"), relocated(".debug_info"), relocated(".debug_abbrev"),
                                     relocated(".debug_str"), relocated(".debug_line_str"), relocated(".debug_addr"),
                                     elf_.big_endian});
    }

    struct Found {
        std::optional<DebugLine> line;
        std::string_view owner; // the function or the variable that it lies in
    };

    Found find(std::uint32_t section, std::uint64_t offset) const {
        Found found;
        const std::uint64_t start = addresses_[section];
        if (start != 0) {
            found.line = lines_->of_code(start + offset);
        }
        if (const auto after = labels_.upper_bound({section, offset}); after != labels_.begin()) {
            const auto &[place, symbol] = *std::prev(after);
            if (place.first == section && (symbol->size == 0 || offset - place.second < symbol->size)) {
                found.owner = symbol->name;
                found.line = found.line || start == 0 ? found.line : lines_->of_variable(start + place.second);
            }
        }
        return found;
    }

private:
    static constexpr std::uint64_t gap = 16;

    // Empty where it is missing or damaged.
    ByteSpan relocated(std::string_view name) {
        const auto section = std::ranges::find_if(elf_.sections, [name](const InputSection &each) {
            return each.group == 0 &&
                   (each.name == name || (each.name.starts_with(".z") && each.name.substr(2) == name.substr(1)));
        });
        if (section == elf_.sections.end()) {
            return {};
        }
        Bytes &bytes = copies_.emplace_back();
        try {
            if (!is_compressed(*section)) {
                bytes.append(section->contents);
            } else if (const CompressedSection packed = read_compression_header(input_, elf_, *section);
                       packed.size <= link_.options.most_output_bytes) {
                bytes = decompress(input_, name, packed.stream, packed.size);
            }
            for (std::size_t index = 0; index < section->stored_relocations.size(); ++index) {
                apply(section->stored_relocations[index], bytes);
            }
        } catch (const Error &) {
            return {};
        }
        return bytes;
    }

    void apply(const InputRelocation &relocation, std::span<std::uint8_t> bytes) const {
        Relocator &relocator = *link_.relocator;
        const RelocationRule &rule = relocator.rule(relocation.type);
        if (relocation.symbol >= elf_.symbols.size() || rule.kind == RelocationRule::Kind::nothing ||
            rule.is_thread_local) {
            return;
        }
        const InputSymbol &symbol = elf_.symbols[relocation.symbol];
        const std::uint64_t value =
            symbol.home == InputSymbol::Home::section ? addresses_[symbol.section] + symbol.value : 0;
        const std::int64_t addend =
            relocation.has_addend ? relocation.addend : relocator.addend_at(rule, bytes, relocation.offset);
        relocator.apply(rule, {bytes, relocation.offset, relocation.offset}, {.value = value}, addend);
    }

    const Link &link_;
    InputBytes input_;
    InputElf elf_;
    std::vector<std::uint64_t> addresses_; // of each section; zero for one that is not allocated
    std::map<std::pair<std::uint32_t, std::uint64_t>, const InputSymbol *> labels_;
    std::vector<Bytes> copies_;
    std::optional<DebugLines> lines_;
};

struct SourcePlaces::SourceText {
    TextBlock block;
    std::vector<std::string_view> lines;
};

SourcePlaces::SourcePlaces(const Link &link) : link_(link) {}

SourcePlaces::~SourcePlaces() = default;

SourcePlaces::ObjectPlaces &SourcePlaces::places_in(const ObjectFile &file) {
    std::unique_ptr<ObjectPlaces> &places = objects_[&file];
    if (!places) {
        places = std::make_unique<ObjectPlaces>(link_, file);
    }
    return *places;
}

// A source that cannot be read has no lines.
const SourcePlaces::SourceText &SourcePlaces::source_at(const std::string &path) {
    std::unique_ptr<SourceText> &source = sources_[path];
    if (source) {
        return *source;
    }
    source = std::make_unique<SourceText>();
    std::string_view rest;
    try {
        if (link_.options.read_file) {
            rest = as_characters(link_.options.read_file(path).value_or(ByteSpan()));
        } else {
            source->block = read_file(path, largest_source, Streams::refused);
            rest = source->block.text;
        }
        rest = rest.size() <= largest_source ? as_source_text(rest, path) : "";
    } catch (const Error &) {
        return *source;
    }
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        source->lines.push_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return *source;
}

// The caret goes under `name`, if the line has it.
Location SourcePlaces::locate(const ObjectFile &file, const std::optional<DebugLine> &line, std::string_view name) {
    constexpr std::size_t longest_line = 4096;
    if (!line) {
        return {.file = file.title()};
    }
    const std::string here = working_directory() + '/';
    Location location{.file = line->path.substr(line->path.starts_with(here) ? here.size() : 0), .line = line->line};
    const std::vector<std::string_view> &lines = source_at(line->path).lines;
    if (line->line > lines.size() || lines[line->line - 1].size() > longest_line) {
        return location;
    }
    location.line_text = lines[line->line - 1];
    const std::string word = bare_name(name);
    std::size_t start = find_whole_word(location.line_text, word, line->column != 0 ? line->column - 1 : 0);
    start = start != std::string_view::npos ? start : find_whole_word(location.line_text, word, 0);
    if (start != std::string_view::npos) {
        location.column = static_cast<std::uint32_t>(start + 1);
        location.end_column = static_cast<std::uint32_t>(start + 1 + word.size());
    }
    return location;
}

SourcePlace SourcePlaces::of_use(const LinkSection &section, std::uint64_t offset) {
    const ObjectFile &file = section.object();
    if (section.index == 0) {
        return {{}, format_text("at {}+{:#x}, which the linker has made", section.name, offset)};
    }
    // Relaxation may have moved the relocation since it was read.
    const auto relocation = std::ranges::lower_bound(section.relocations, offset, {}, &LinkRelocation::offset);
    std::string_view name;
    if (relocation != section.relocations.end() && relocation->offset == offset) {
        name = relocation->symbol->name;
        if (section.relocations.size() == section.table.size()) {
            offset = section.table[static_cast<std::size_t>(relocation - section.relocations.begin())].offset;
        }
    }
    const auto [line, owner] = places_in(file).find(section.index, section.unit.to_addresses(offset));
    const std::string where = format_text("at {}+{:#x} of {}", section.name, offset, file.title());
    return {locate(file, line, name),
            owner.empty() ? where : format_text("in '{}', {}", link_.title_of({.name = owner}), where)};
}

SourcePlace SourcePlaces::of_definition(const LinkSymbol &symbol) {
    const ObjectFile &file = *symbol.file;
    if (symbol.section == nullptr || symbol.section->index == 0) {
        return {{.file = file.title()}, format_text("the value {:#x} in {}", symbol.value, file.title())};
    }
    const std::uint64_t offset = link_.relocator->read_marks(symbol.value, symbol.type).address;
    return {locate(file, places_in(file).find(symbol.section->index, offset).line, symbol.name),
            format_text("at {}+{:#x} of {}", symbol.section->name, offset, file.title())};
}

} // namespace xasm
