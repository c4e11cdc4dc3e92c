// The options that mean the same to xasmhost and to libxasm.
#pragma once

#include "assembly/options.hpp"
#include "options/option_table.hpp"
#include "options/option_values.hpp"

#include <array>
#include <tuple>

namespace xasm {

void define_symbol(AssemblyOptions &options, const std::string &value);
void set_cie_version(AssemblyOptions &options, const std::string &value);
void set_compression(AssemblyOptions &options, const std::string &value);

// Rows for the table of a client whose request has the members `assembly`, `plugin_folders` and `forms`.
template <class Request> struct AssemblyOptionRows {
    using Text = const std::string &;

    template <void (*set)(AssemblyOptions &, Text)> static void apply(Request &request, Text value) {
        set(request.assembly, value);
    }

    template <std::uint64_t Limits::*member> static void set_limit(Request &request, Text value) {
        request.assembly.limits.*member = read_size(value);
    }

    template <unsigned version> static void describe_source(Request &request, Text /*value*/) {
        request.assembly.dwarf.describe_source = true;
        if (version != 0) {
            request.assembly.dwarf.version = version;
        }
    }

    // clang-format off
    static constexpr auto target() {
        return std::to_array<Option<Request>>({
            {"--plugin-dir", " DIR", "look for targets here first",
             [](Request &request, Text value) { request.plugin_folders.push_back(value); }},
            {"--forms", " FILE", "add the rows of an .isa file to the target",
             [](Request &request, Text value) { request.forms.push_back(value); }},
            {"-EB", "", "big-endian output", [](Request &request, Text) { request.assembly.big_endian = true; }},
            {"-EL", "", "little-endian output", [](Request &request, Text) { request.assembly.big_endian = false; }},
        });
    }

    static constexpr auto symbol() {
        return std::to_array<Option<Request>>({
            {"-I", " DIR", "look here for .include and .incbin files",
             [](Request &request, Text value) { request.assembly.source.include_folders.push_back(value); }},
            {"--defsym", " NAME=VALUE", "define a symbol", apply<define_symbol>},
        });
    }

    static constexpr auto limit() {
        return std::to_array<Option<Request>>({
            {"--max-input-size", "=SIZE", "the limit on all files read", set_limit<&Limits::input_bytes>},
            {"--max-expansion-size", "=SIZE", "the limit on what macros and repeats make",
             set_limit<&Limits::expansion_bytes>},
            {"--max-output-size", "=SIZE", "the limit on the bytes stored in sections",
             set_limit<&Limits::output_bytes>},
        });
    }

    static constexpr auto object() {
        return std::to_array<Option<Request>>({
            {"-L --keep-locals", "", "keep .L labels in the symbol table",
             [](Request &request, Text) { request.assembly.elf.keep_locals = true; }},
            {"--noexecstack", "", "mark the object as needing no executable stack",
             [](Request &request, Text) { request.assembly.elf.executable_stack = false; }},
            {"--execstack", "", "mark it as needing one",
             [](Request &request, Text) { request.assembly.elf.executable_stack = true; }},
            {"--no-pad-sections", "", "do not pad a code section at its end to its alignment",
             [](Request &request, Text) { request.assembly.pads_sections = false; }},
        });
    }

    static constexpr auto debug() {
        return std::to_array<Option<Request>>({
            {"-g --gen-debug", "", "describe the assembly source in DWARF", describe_source<0>},
            {"--gdwarf-2 --gdwarf2", "", "the same, in DWARF 2", describe_source<2>},
            {"--gdwarf-3", "", "in DWARF 3", describe_source<3>},
            {"--gdwarf-4", "", "in DWARF 4", describe_source<4>},
            {"--gdwarf-5", "", "in DWARF 5", describe_source<5>},
            {"--gdwarf-cie-version", "=N", "the version of call frame entries: 1, 3 or 4", apply<set_cie_version>},
            {"--debug-prefix-map", " OLD=NEW", "replace the start of paths in debug information",
             [](Request &request, Text value) {
                 request.assembly.dwarf.prefix_map.push_back(read_pair(value, "OLD=NEW"));
             }},
            {"--compress-debug-sections", "[=TYPE]", "zlib or none", apply<set_compression>},
            {"--nocompress-debug-sections", "", "the default",
             [](Request &request, Text) { request.assembly.elf.compress_debug_sections = false; }},
        });
    }

    static constexpr auto warning() {
        return std::to_array<Option<Request>>({
            {"-W --no-warn", "", "hide warnings",
             [](Request &request, Text) { request.assembly.diagnostics = {.hide_warnings = true}; }},
            {"--fatal-warnings", "", "treat warnings as errors",
             [](Request &request, Text) { request.assembly.diagnostics = {.fatal_warnings = true}; }},
            {"--warn", "", "show warnings: the default",
             [](Request &request, Text) { request.assembly.diagnostics = {}; }},
        });
    }
    // clang-format on
};

// Arrays of rows as one.
template <class... Arrays> constexpr auto joined(const Arrays &...arrays) {
    return std::apply([](const auto &...rows) { return std::array{rows...}; }, std::tuple_cat(arrays...));
}

} // namespace xasm
