// xasmld, the linker's command. The work is all in framework/link; this folder only reads a command line, moves files
// out, and describes the result. For `xasmld -T flash.ld main.o -lc -Map=main.map -o main`:
//
// 1. read_command_line (command_line.hpp) fills a Request from the table in link_options.cpp. An option that is not in
//    the table is put aside, since it may be the target's.
// 2. A Linker reads the files. At the first object it asks for the target: the one of --plugin, the one that the
//    program's own name or folder says (cli/invocation.hpp), or else the installed one that has the object's machine.
// 3. Only then are the format and all inputs known, since a script may name both. So the outputs are planned last, and
//    OutputFiles is told of every file that was opened.
// 4. If there was no error, `main` and the map (map.hpp) are written. Otherwise those of an earlier run are removed.
#pragma once

#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/output_files.hpp"
#include "link/linker.hpp"
#include "rows/row_target.hpp"
#include "xasmld/request.hpp"

namespace xasm::ld {

// Carries out one command line.
class Job {
public:
    Job(Invocation invocation, Request request);

    // Returns whether all went well. Otherwise it has said why, and has written no output but perhaps the map.
    bool run();

private:
    bool perform();
    void show_help();
    bool link();
    bool report_mistakes();
    void check_names_of_machine();
    void print_reports();

    void open_named_target();
    void open_target(const std::string &name);
    const RowTarget &target_for(const ObjectIdentity &object);
    void note_input(const std::string &path);

    const OutputFormat *image_format() const;
    void check_image_request();
    std::string output_path() const;
    std::string map_path() const;
    std::string first_input() const;
    ImageOptions named_image() const;
    void expect_outputs(OutputFiles &outputs) const;
    void protect_inputs(OutputFiles &outputs) const;
    std::string dependency_rules(std::span<const OutputFile> files) const;
    void write_outputs();
    bool is_own_program(const std::string &path) const;
    void remove_stale_outputs();
    void write_map_of_failure();

    Invocation invocation_;
    Request request_;
    Console console_;
    PluginSearch search_;
    std::optional<RowTarget> target_;
    std::vector<std::string> row_files_; // the plugin or the .isa files
    std::vector<std::string> opened_;    // by the linker

    SourceOptions source_options_;
    Limits limits_;
    Sources sources_{source_options_, limits_};
    Diagnostics diagnostics_;
    std::optional<Linker> linker_;
};

} // namespace xasm::ld
