#include "xasmld/gnu_names.hpp"

#include "loader/plugin_search.hpp"
#include "read/input.hpp"
#include "rows/row_target.hpp"
#include "support/text.hpp"

namespace xasm::ld {
namespace {

// What the objects are, where the name says otherwise; else nothing.
std::string find_disagreement(const std::string &name, const Link &link) {
    const auto has = [&name](std::string_view part) { return name.find(part) != std::string::npos; };
    const unsigned bits = 8 * link.identity.address_size;
    if (has(bits == 32 ? "elf64" : "elf32")) {
        return format_text("an ELF{} object", bits);
    }
    if (has(link.identity.big_endian ? "little" : "big")) {
        return link.identity.big_endian ? "big-endian" : "little-endian";
    }
    // A text file's target has whatever name its author likes, and a generic format names no machine.
    const bool is_generic = name == "elf" || name == "elf-exec" || name == format_text("elf{}-little", bits) ||
                            name == format_text("elf{}-big", bits);
    const Target &target = *link.target;
    if (!is_generic && !is_row_file(target.definition.origin) && !has(lower_case(target.settings.name))) {
        return format_text("for {}", target.settings.name);
    }
    return {};
}

} // namespace

void check_gnu_name(std::string_view name, std::string_view what, const Link &link) {
    if (name.empty() || link.target == nullptr) {
        return;
    }
    if (const std::string truth = find_disagreement(lower_case(name), link); !truth.empty()) {
        link.diagnostics.error(name, format_text("{} asks for '{}', but '{}' is {}", what, escaped(name),
                                                 escaped(link.identity.name), truth));
    }
}

std::string_view scripted_format(const Link &link) {
    const std::optional<script::OutputFormat> &format = link.script.output_format;
    if (!format) {
        return {};
    }
    if (!link.options.big_endian && !format->name.starts_with("elf")) {
        return format->name;
    }
    return link.identity.big_endian ? format->big_endian : format->little_endian;
}

} // namespace xasm::ld
