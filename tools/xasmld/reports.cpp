#include "xasmld/reports.hpp"

#include "read/input.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace xasm::ld {
namespace {

void warn_of_alignment(const Link &link) {
    std::map<const placement::Region *, std::uint64_t> ends; // of the last section in each region, and outside of all
    for (const placement::OutputSection *section : link.placement->sections()) {
        if (!section->is_allocated() || !section->takes_room()) {
            continue;
        }
        const placement::Region *region = section->region;
        const std::uint64_t first = region != nullptr ? region->origin : section->address;
        std::uint64_t &end = ends.try_emplace(region, first).first->second;
        const bool has_address = section->statement != nullptr && section->statement->address;
        if (!has_address && section->address > end && section->address - end < section->alignment) {
            link.diagnostics.warning(section->name, format_text("alignment moves the start of '{}' from {:#x} to {:#x}",
                                                                escaped(section->name), end, section->address));
        }
        end = section->address + section->size;
    }
}

void warn_of_rwx_segments(const Link &link) {
    for (const placement::Segment &segment : link.placement->segments()) {
        if (segment.type == PT_LOAD && (segment.flags & PF_W) != 0 && (segment.flags & PF_X) != 0) {
            link.diagnostics.warning(
                {}, format_text("the segment at {:#x} is both writable and executable", segment.address));
        }
    }
}

} // namespace

std::string linked_files(const Link &link, bool has_members) {
    std::string text;
    std::set<std::string_view> archives;
    for (const ObjectFile &file : link.files) {
        if (!file.archive.empty() && archives.insert(file.archive).second) {
            text += escaped(file.archive) + '\n';
        }
        if (file.archive.empty() || has_members) {
            text += escaped(file.title()) + '\n';
        }
    }
    return text;
}

std::string symbol_trace(const Link &link, std::span<const std::string> names, std::string_view program) {
    std::set<const LinkSymbol *> traced;
    for (const std::string &name : names) {
        traced.insert(link.globals.find(name));
    }
    std::string text;
    for (const ObjectFile &file : link.files) {
        for (const LinkSymbol *symbol : file.symbols) {
            if (symbol != nullptr && traced.contains(symbol)) {
                const bool is_use = std::ranges::find(file.undefined, symbol) != file.undefined.end();
                text += format_text("{}: {}: {} {}\n", program, escaped(file.title()),
                                    is_use ? "reference to" : "definition of", escaped(symbol->name));
            }
        }
    }
    return text;
}

std::string removed_sections(const Link &link, std::string_view program) {
    std::string text;
    for (const ObjectFile &file : link.files) {
        for (const LinkSection &section : file.sections) {
            if (!section.is_live && !section.is_duplicate && !section.is_discarded && section.size != 0) {
                text += format_text("{}: removing unused section '{}' in file '{}'\n", program, escaped(section.name),
                                    escaped(file.title()));
            }
        }
    }
    return text;
}

void warn_as_asked(const Link &link, const ReportOptions &options) {
    if (options.warns_of_alignment) {
        warn_of_alignment(link);
    }
    if (options.warns_of_rwx_segments) {
        warn_of_rwx_segments(link);
    }
}

} // namespace xasm::ld
