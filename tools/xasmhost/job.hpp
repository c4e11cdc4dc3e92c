// xasmhost, the assembler's command. The work is all in framework/; this folder only reads a command line, and moves
// files in and out. For `xasmhost --plugin cpu -mcpu=small boot.s`:
//
// 1. read_command_line (command_line.hpp) fills a Request from the table in host_options.cpp. The target is not loaded
//    yet, so `-mcpu=small` is put aside.
// 2. The Job loads the target. Where the program is run as a compiler's `as`, its own name or folder says which
//    (cli/invocation.hpp). The target then claims the options that were put aside, and any that is left is an error.
// 3. The output gets its default name, boot.o, and OutputFiles is told of all that is to be written and read.
// 4. An Assembly reads boot.s. If there was no error, all outputs are written. Otherwise a boot.o from an earlier run
//    is removed, unless the source may include it (named_files.hpp).
#pragma once

#include "assembly/assembly.hpp"
#include "cli/console.hpp"
#include "cli/invocation.hpp"
#include "cli/output_files.hpp"
#include "rows/row_target.hpp"
#include "xasmhost/request.hpp"

namespace xasm {

// Carries out one command line.
class Job {
public:
    Job(Invocation invocation, Request request);

    // Returns whether all went well. Otherwise it has said why, and has written no output.
    bool run();

private:
    bool perform();
    bool list_targets();
    bool show_help();
    bool prepare_target();
    bool check_rows();
    bool assemble();
    bool run_tests();
    bool run_test(const std::string &path);
    bool print_drawn_lines();

    void open_target();
    void plan_outputs();
    bool report_mistakes();
    void report_all(std::span<const TargetError> mistakes, Severity severity);
    void point_out_lookalikes();
    void read_inputs();
    std::string dependency_rule();
    std::string listing();
    const std::string &path_of(const OutputFile &output) const;
    void write_outputs();
    void protect_named_inputs();
    void protect(std::span<const std::string> inputs);
    void protect_foreign_object();
    void remove_stale_outputs();

    Invocation invocation_;
    Request request_;
    Console console_;
    PluginSearch search_;
    OutputFiles outputs_;
    std::string plugin_path_;
    std::vector<std::string> included_rows_; // the .isa files that others include
    std::optional<RowTarget> target_;
    std::optional<Assembly> assembly_;
    bool outputs_planned_ = false;
    bool outputs_written_ = false;
};

} // namespace xasm
