#pragma once

#include "cli/argument_parser.hpp"
#include "cli/console.hpp"
#include "formats/options.hpp"
#include "link/options.hpp"

namespace xasm::ld {

// Of several tasks the last one here wins, so --version and --help win wherever they stand.
enum class Task : std::uint8_t { link, print_sysroot, target_help, help, version };

// What is to be said about a link, besides its errors.
struct ReportOptions {
    bool cross_references = false; // --cref
    bool lists_discarded = true;   // in the map
    bool memory_usage = false;     // --print-memory-usage
    bool removed_sections = false; // --print-gc-sections
    unsigned trace = 0;            // how often -t was given
    std::vector<std::string> traced_symbols;
    bool warns_of_alignment = false;    // --warn-section-align
    bool warns_of_rwx_segments = false; // --warn-rwx-segments
};

// All that a command line asks for.
struct Request {
    Task task = Task::link;
    bool banner = false; // -v, which may be all that is asked
    bool verbose = false;

    std::string plugin;
    std::vector<std::string> plugin_folders;
    std::vector<std::string> forms;
    std::vector<Argument> unclaimed; // the target's own options, or mistakes
    std::string emulation;           // -m

    LinkOptions link;
    std::vector<std::string> response_files;

    // These change as the command line is read.
    bool is_whole_archive = false;
    bool takes_bytes = false; // -b binary
    std::vector<bool> pushed_states;
    std::size_t open_groups = 0;

    // An empty path is an output that nobody asked for, or that takes its default name.
    std::string output;
    std::string map;
    std::string dependencies;
    std::string format; // --oformat; without it, the script decides
    ImageOptions image;
    ReportOptions reports;

    DiagnosticOptions diagnostics;
    bool json = false;
    Colour colour = Colour::automatic;

    std::vector<Error> mistakes;
    bool is_incomplete = false; // a response file could not be read, so there may be more inputs
};

} // namespace xasm::ld
