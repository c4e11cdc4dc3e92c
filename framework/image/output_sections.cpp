#include "image/output_sections.hpp"

#include "support/text.hpp"

#include <charconv>

namespace xasm {
namespace {

using Kind = OutputSection::Kind;
using Addresses = std::map<std::string, std::uint64_t>;

// `.data` and `.data.table` are of the family `.data`, and `.database` is not.
bool is_of_family(std::string_view name, std::string_view family) {
    return name.starts_with(family) && (name.size() == family.size() || name[family.size()] == '.');
}

bool is_in_image(const Object &object, const Section &section) {
    const auto is_kept = [](const Section &each) {
        return (each.flags & (SHF_ALLOC | SHF_EXCLUDE)) == SHF_ALLOC && !each.is_discarded;
    };
    const Section *described = linked_section(object, section);
    return is_kept(section) && (described == nullptr || is_kept(*described));
}

// Only the names that DWARF and debuggers define count: `.debug_config` is the program's own.
bool is_debug_section(std::string_view name) {
    constexpr auto kinds = std::to_array<std::string_view>(
        {"abbrev",   "addr",     "aranges",  "frame",    "gdb_scripts", "gnu_pubnames", "gnu_pubtypes", "info",
         "line",     "line_str", "loc",      "loclists", "macinfo",     "macro",        "names",        "pubnames",
         "pubtypes", "ranges",   "rnglists", "str",      "str_offsets", "sup",          "types"});
    const std::string_view kind = name.substr(name.find('_') + 1);
    return (name.starts_with(".debug_") || name.starts_with(".zdebug_")) &&
           std::ranges::any_of(kinds, [kind](std::string_view each) { return is_of_family(kind, each); });
}

// Whether a section that is not allocated is one that only tools read.
bool is_for_tools(const Section &section) {
    constexpr auto families = std::to_array<std::string_view>({".debug", ".comment", ".note", ".stab", ".stabstr",
                                                               ".line", ".llvm", ".llvmbc", ".llvmcmd", ".stack_sizes",
                                                               ".GCC.command.line", ".gnu.warning", ".gnu.build"});
    constexpr auto prefixes = std::to_array<std::string_view>({".llvm_", ".gnu_debug"});
    // Every name that begins with `.note` has the type of a note, `.notes` too.
    return (section.type != SHT_PROGBITS && section.type != SHT_NOTE) || (section.flags & SHF_EXCLUDE) != 0 ||
           is_debug_section(section.name) ||
           std::ranges::any_of(families, [&](std::string_view each) { return is_of_family(section.name, each); }) ||
           std::ranges::any_of(prefixes, [&](std::string_view each) { return section.name.starts_with(each); });
}

std::optional<std::uint64_t> given_address(const Addresses &addresses, std::string_view name) {
    const auto found = addresses.find(std::string(name));
    return found == addresses.end() ? std::nullopt : std::optional(found->second);
}

// Empty for a section that belongs to none.
std::string_view family_of(const Section &section) {
    // Start-up code copies the one and clears the other, so it is the contents that decide between them.
    for (const std::string_view family : {".data", ".bss", ".sdata", ".sbss"}) {
        if (is_of_family(section.name, family)) {
            return section.has_contents() ? ".data" : ".bss";
        }
    }
    for (const std::string_view family : section_families) {
        if (is_of_family(section.name, family) && section.has_contents()) {
            const bool must_be_constant = family == ".text" || family == ".rodata";
            return must_be_constant && (section.flags & SHF_WRITE) != 0 ? std::string_view() : family;
        }
    }
    return {};
}

std::string_view output_name(const Object &object, const Section &section, const ImageOptions &options) {
    const std::string_view name = section.name;
    if (options.starts.contains(section.name) || options.loads.contains(section.name)) {
        return name;
    }
    if (const Section *described = linked_section(object, section);
        described != nullptr && name.size() > described->name.size() && name.ends_with(described->name)) {
        return name.substr(0, name.size() - described->name.size()); // one table, in parts named after the code
    }
    const std::string_view family = family_of(section);
    return family.empty() ? name : family;
}

Kind kind_of(const Section &section) {
    if (!section.has_contents()) {
        return Kind::zeros;
    }
    // The tables of constructors are writable only for the sake of dynamic linking.
    const std::string_view family = family_of(section);
    if (family == ".data" || (family.empty() && (section.flags & SHF_WRITE) != 0)) {
        return Kind::data;
    }
    return family == ".text" || (family.empty() && section.is_code()) ? Kind::code : Kind::constants;
}

// The number in `.init_array.00100`. Sections without one get `otherwise`.
std::int64_t priority_of(const Section &section, std::string_view family, std::int64_t otherwise) {
    const std::string_view digits = std::string_view(section.name).substr(family.size());
    std::uint32_t priority = 0;
    const char *end = digits.data() + digits.size();
    const bool is_number = digits.size() > 1 && std::from_chars(digits.data() + 1, end, priority).ptr == end;
    return is_number ? priority : otherwise;
}

void sort_inputs(OutputSection &output) {
    if (output.inputs.size() < 2) {
        return;
    }
    // `.ctors` runs from its end and has its numbers inverted, so there the plain section leads.
    const bool is_array = output.name.ends_with("_array") && family_of(*output.inputs.front()) == output.name;
    const bool is_list = output.name == ".ctors" || output.name == ".dtors";
    std::unordered_map<std::string_view, std::pair<std::int64_t, std::size_t>> order;
    for (const Section *section : output.inputs) {
        const std::int64_t priority = is_array || is_list ? priority_of(*section, output.name, is_list ? -1 : INT64_MAX)
                                      : section->name == output.name ? 0
                                                                     : 1;
        order.try_emplace(section->name, priority, order.size());
    }
    std::ranges::stable_sort(output.inputs, {}, [&](const Section *section) { return order[section->name]; });
}

void check_addresses_are_used(const Object &object, std::span<const OutputSection> outputs, const Addresses &addresses,
                              Diagnostics &diagnostics) {
    for (const auto &[name, address] : addresses) {
        if (std::ranges::find(outputs, name, &OutputSection::name) != outputs.end()) {
            continue;
        }
        const auto &all = object.sections.all();
        const auto namesake = std::ranges::find(all, name, [](const auto &section) { return section->name; });
        if (namesake != all.end()) {
            diagnostics.error(source_of(object, **namesake),
                              format_text("section '{}' is given an address, but is not allocated", name),
                              format_text("write '.section {}, \"a\"'", name));
            continue;
        }
        std::vector<std::string_view> names;
        names.reserve(all.size());
        for (const auto &section : all) {
            names.emplace_back(section->name);
        }
        diagnostics.error({}, format_text("there is no section '{}' to place at {:#x}", name, address),
                          did_you_mean(name, names));
    }
}

} // namespace

std::vector<OutputSection> group_sections(Object &object, const ImageOptions &options) {
    std::vector<OutputSection> outputs;
    // By name, and then by whether it has contents and by its memory.
    std::map<std::string_view, std::map<std::pair<bool, MemoryId>, std::size_t>> indices;
    for (const auto &section : object.sections.all()) {
        section->is_left_out = !is_in_image(object, *section);
        if (section->is_left_out) {
            continue;
        }
        const std::string_view name = output_name(object, *section, options);
        auto &namesakes = indices[name];
        const bool is_first_of_name = namesakes.empty();
        const auto [entry, is_new] = namesakes.try_emplace({section->has_contents(), section->memory}, outputs.size());
        if (is_new) {
            outputs.push_back({name, kind_of(*section)});
            outputs.back().start = is_first_of_name ? given_address(options.starts, name) : std::nullopt;
            outputs.back().load = is_first_of_name ? given_address(options.loads, name) : std::nullopt;
        }
        OutputSection &output = outputs[entry->second];
        output.kind = std::max(output.kind, kind_of(*section));
        output.inputs.push_back(section.get());
    }
    const std::uint64_t code_start = given_address(options.starts, ".text").value_or(object.sections.code_origin());
    for (OutputSection &output : outputs) {
        sort_inputs(output);
        if (const MemoryId memory = output.inputs.front()->memory;
            memory != 0 && object.sections.memories()[memory].name == output.name) {
            output.kind = Kind::memory_start;
        } else if (output.name != ".text" && !output.is_writable() && output.start && *output.start <= code_start) {
            output.kind = Kind::before_code; // such as a vector table
        }
    }
    std::ranges::stable_sort(outputs, {}, [](const OutputSection &output) {
        return std::pair(output.kind, output.kind == Kind::before_code ? *output.start : 0);
    });
    return outputs;
}

void check_sections(const Object &object, std::span<const OutputSection> outputs, const ImageOptions &options,
                    Diagnostics &diagnostics) {
    for (const auto &section : object.sections.all()) {
        if ((section->flags & SHF_ALLOC) == 0 && section->size != 0 && !is_for_tools(*section) &&
            !options.starts.contains(section->name) && !options.loads.contains(section->name)) {
            diagnostics.error(
                source_of(object, *section),
                format_text("section '{}' is not allocated, so the image would lack its contents", section->name),
                format_text(R"(write '.section {}, "a"' to have it there, or "e" to leave it out)", section->name));
        }
    }
    check_addresses_are_used(object, outputs, options.starts, diagnostics);
    check_addresses_are_used(object, outputs, options.loads, diagnostics);
}

const Section *linked_section(const Object &object, const Section &section) {
    const SymbolRecord &link = object.symbols[section.linked_to];
    return link.definition == Definition::label ? &object.sections.section_of(link.place()) : nullptr;
}

// The standard sections exist before any line names them, so their first label may have to stand in.
std::string_view source_of(const Object &object, const Section &section) {
    for (Symbol symbol = 1; section.declared_at.data() == nullptr && symbol < object.symbols.end(); ++symbol) {
        const SymbolRecord &record = object.symbols[symbol];
        if (record.definition == Definition::label && !record.is_anonymous &&
            &object.sections.section_of(record.place()) == &section) {
            return record.name();
        }
    }
    return section.declared_at;
}

} // namespace xasm
