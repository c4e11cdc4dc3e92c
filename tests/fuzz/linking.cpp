#include "fuzz/linking.hpp"

#include "assembly/assembly.hpp"
#include "cli/folders.hpp"
#include "cli/image_options.hpp"
#include "cli/response_files.hpp"
#include "link/linker.hpp"
#include "loader/target_loader.hpp"
#include "read/input.hpp"
#include "rows/row_target.hpp"
#include "source/rendering.hpp"
#include "xasmld/command_line.hpp"
#include "xasmld/map.hpp"
#include "xasmld/reports.hpp"

#include <deque>
#include <map>

namespace xasm::test {
namespace {

using LinkedFiles = std::map<std::string, std::vector<std::uint8_t>>; // each on the heap, so that a read past it shows

// Small, to keep each run quick, and to let a short input reach it.
constexpr std::uint64_t most_linked_bytes = 1 << 20;

const std::deque<RowTarget> &linking_targets() {
    static const std::deque<RowTarget> targets = [] {
        const PluginSearch search({}, {installed_plugin_folder(), installed_plugin_folder() + "/examples"});
        std::deque<RowTarget> all;
        for (const FoundTarget &found : search.list()) {
            try {
                all.emplace_back(load_target(search, found.path, {}));
            } catch (const TargetError &) {
                // Some of the examples' files are only there to be included.
            }
        }
        return all;
    }();
    return targets;
}

// Empty after a mistake.
std::vector<std::uint8_t> assemble_object(std::string_view target_name, std::string_view source) {
    for (const RowTarget &target : linking_targets()) {
        if (target.settings.name != target_name) {
            continue;
        }
        AssemblyOptions options;
        options.source.may_read = [](const std::string &) { return false; };
        options.limits.output_bytes = most_linked_bytes;
        options.limits.expansion_bytes = 1 << 16;
        options.print = [](std::string_view) {};
        Assembly assembly(target, options, [](const Diagnostic &) {});
        assembly.read_text("input.s", source);
        if (assembly.finish()) {
            const Bytes object = assembly.output().joined();
            return {object.begin(), object.end()};
        }
    }
    return {};
}

LinkedFiles split_into_files(std::string_view input) {
    constexpr std::string_view divider = "\n%% ";
    LinkedFiles files;
    for (std::size_t start = input.find(divider); start != std::string_view::npos;) {
        const std::size_t end = input.find(divider, start + 1);
        const std::string_view part = input.substr(0, end).substr(std::min(start + divider.size(), end));
        const std::string_view heading = part.substr(0, part.find('\n'));
        const std::string_view contents = part.substr(std::min(heading.size() + 1, part.size()));
        const std::size_t blank = heading.find(' ');
        files[std::string(heading.substr(0, blank))] = blank == std::string_view::npos
                                                           ? std::vector<std::uint8_t>(contents.begin(), contents.end())
                                                           : assemble_object(heading.substr(blank + 1), contents);
        start = end;
    }
    return files;
}

void write_program(const Linker &linker, const ld::Request &request) {
    try {
        const OutputFormat *format = find_format(request.format);
        if (format == nullptr || !format->is_image || format->has_sections) {
            linker.write_executable().joined();
            return;
        }
        ImageOptions image = request.image;
        image.format = format;
        name_image(image, "a.out", true);
        for (const OutputFile &file : linker.write_image(image)) {
            file.contents.joined();
        }
    } catch (const Error &) {
        // The format cannot hold the program.
    }
}

void link_in_memory(std::string_view command_line, const LinkedFiles &files) {
    std::vector<std::string> words = split_words(command_line);
    std::erase_if(words, [](const std::string &word) { return word.starts_with('@'); }); // it would name a real file
    ld::Request request = ld::read_command_line(words);
    LinkOptions &options = request.link;
    options.most_output_bytes = most_linked_bytes;
    options.read_file = [&files](const std::string &path) {
        const auto found = files.find(path.starts_with("./") ? path.substr(2) : path);
        return found != files.end() ? std::optional(std::span<const std::uint8_t>(found->second)) : std::nullopt;
    };
    options.find_target = [&request](const ObjectIdentity &object) -> const RowTarget & {
        for (const RowTarget &target : linking_targets()) {
            if (target.settings.elf_machine == object.machine) {
                ld::claim_target_options(request, target);
                return target;
            }
        }
        throw Error({}, "no target has this machine");
    };

    SourceOptions source_options;
    source_options.may_read = [](const std::string &) { return false; };
    const Limits limits;
    Sources sources(source_options, limits);
    Diagnostics diagnostics(sources, request.diagnostics, [](const Diagnostic &each) { render_text(each, false); });
    Linker linker(options, sources, diagnostics);
    if (linker.run()) {
        ld::warn_as_asked(linker.link(), request.reports);
        write_program(linker, request);
    }
    ld::linked_files(linker.link(), true);
    ld::symbol_trace(linker.link(), request.reports.traced_symbols, "ld");
    if (linker.is_placed()) {
        ld::map_text(linker.link(), request.reports);
        ld::memory_usage(linker.link());
        ld::removed_sections(linker.link(), "ld");
    }
}

} // namespace

void run_linker_script(std::string_view input) {
    constexpr std::string_view program = R"(
%% main.o arm
    .global _start
    .weak _stack_top
_start: bl far
    .word _stack_top, zeros, 0
    .section .vectors, "a"; .word _start
    .section .rodata.str, "aMS", %progbits, 1; .asciz "text"
    .section .init_array.00200, "aw"; .word _start
    .section .tdata, "awT"; .word 1
    .section .debug_info; .word _start
    .data; .balign 8; .word far
    .comm zeros, 16
%% far.o arm
    .section .text.far, "ax"; .global far; .type far, %function
far: .fnstart; bx lr; .cantunwind; .fnend
    .section named, "aw"; .byte 1
    .bss; .space 4
%% included.ld
included = 1;
)";
    static LinkedFiles files = split_into_files(program);
    files["input.ld"].assign(input.begin(), input.end());
    link_in_memory(input.size() % 2 == 0 ? "-T input.ld main.o far.o" : "-T input.ld main.o far.o --gc-sections",
                   files);
}

void run_link(std::string_view input) {
    linking_targets();
    link_in_memory(input.substr(0, input.find('\n')), split_into_files(input));
}

} // namespace xasm::test
