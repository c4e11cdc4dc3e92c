#include "driver/job.hpp"

#include "assembly/failures.hpp"
#include "driver/command_line.hpp"
#include "driver/heap.hpp"
#include "driver/help.hpp"
#include "driver/make_rule.hpp"
#include "driver/trace_log.hpp"
#include "inspect/check_target.hpp"
#include "inspect/draw_lines.hpp"
#include "loader/plugin_library.hpp"
#include "loader/target_loader.hpp"
#include "support/text.hpp"

#include <unistd.h>

#include <array>

namespace xasm {
namespace {

std::string parent_of(const std::string &path) {
    const std::size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, slash);
}

// The build tree and an installed tree have the same shape. A third party may put its plugin beside its `as`.
std::vector<std::string> own_plugin_folders(const Invocation &invocation) {
    std::vector<std::string> folders = {parent_of(program_folder()) + "/lib/xasm"};
    if (invocation.stands_for_as) {
        folders.push_back(parent_of(invocation.path));
    }
    return folders;
}

// As a compiler names it: in the current folder.
std::string default_output(const Request &request, const Invocation &invocation) {
    const std::string &input = request.inputs.front();
    if (invocation.stands_for_as || input == standard_stream) {
        return "a.out";
    }
    constexpr std::array image_endings = {".bin", ".hex", ".mem"};
    const std::string name = input.substr(input.rfind('/') + 1);
    return name.substr(0, name.rfind('.')) +
           (request.is_image ? image_endings[static_cast<std::size_t>(request.image.format)] : ".o");
}

// It prefers $PWD, as compilers do, so that one --debug-prefix-map fits both.
std::string working_directory() {
    const std::unique_ptr<char, decltype(&std::free)> name(get_current_dir_name(), std::free);
    return name ? name.get() : ".";
}

} // namespace

Job::Job(Invocation invocation, Request request)
    : invocation_(std::move(invocation)), request_(std::move(request)), console_(invocation_.name, request_),
      search_(request_.plugin_folders, own_plugin_folders(invocation_)) {
    if (request_.verbose) {
        request_.assembly.trace = open_trace_log(invocation_.name);
    }
}

bool Job::run() {
    bool succeeded = false;
    try {
        succeeded = perform();
    } catch (...) {
        console_.report(current_failure());
    }
    if (!outputs_written_) {
        for (const std::string &path : assembly_ ? assembly_->sources().files_read() : std::vector<std::string>()) {
            outputs_.protect(path);
        }
        outputs_.discard();
    }
    return succeeded;
}

bool Job::perform() {
    switch (request_.task) {
    case Task::version:
        Console::print(version_text(invocation_));
        return true;
    case Task::help:
    case Task::target_help:
        return show_help();
    case Task::list_targets:
        return list_targets();
    case Task::draw_lines:
        return prepare_target() && print_drawn_lines();
    case Task::check_target:
    case Task::assemble:
        break;
    }
    if (request_.banner) {
        Console::remark(version_text(invocation_));
    }
    if (request_.task == Task::check_target && request_.inputs.empty()) {
        return prepare_target();
    }
    // A command line that names no file may be a mere slip, which must not cost the user an unrelated a.out.
    if (request_.inputs.empty() && request_.output.empty()) {
        if (!prepare_target()) {
            return false;
        }
        plan_outputs();
        return assemble();
    }
    plan_outputs();
    return prepare_target() && assemble();
}

bool Job::list_targets() {
    for (const Argument &argument : request_.unclaimed) {
        request_.mistakes.emplace_back("", format_text("unknown option '{}'", argument.spelling));
    }
    if (report_mistakes()) {
        return false;
    }
    std::string_view gap;
    for (const FoundTarget &found : search_.list()) {
        try {
            const Target target(load_target(search_, found.path, {}, request_.assembly.trace));
            Console::print(std::string(std::exchange(gap, "\n")) + target_help(target, found.path));
        } catch (const std::exception &) {
            // One broken file must not hide the others.
            Diagnostic diagnostic = current_failure();
            diagnostic.severity = Severity::warning;
            console_.report(diagnostic);
        }
    }
    if (gap.empty()) {
        throw Error({}, "no target was found", search_.describe_targets());
    }
    return true;
}

bool Job::show_help() {
    if (request_.task == Task::help) {
        Console::print(host_help(invocation_) + '\n');
        if (request_.plugin.empty() && !invocation_.stands_for_as) {
            Console::print(
                format_text("With --plugin, this shows a target's own options too; {}.\n", search_.describe_targets()));
            return true;
        }
    }
    open_target();
    Console::print(target_help(*target_, plugin_path_));
    return true;
}

bool Job::prepare_target() {
    if (report_mistakes()) {
        return false;
    }
    open_target();
    claim_target_options(request_, *target_);
    if (report_mistakes()) {
        return false;
    }
    const auto mistakes = request_.task == Task::check_target ? check_target(*target_) : std::vector<TargetError>();
    for (const TargetError &mistake : mistakes) {
        console_.report(to_diagnostic(mistake));
    }
    return mistakes.empty();
}

bool Job::assemble() {
    outputs_.check();

    AssemblyOptions &options = request_.assembly;
    options.print = Console::print;
    options.dwarf.working_directory = working_directory;
    options.dwarf.producer = "xasm " XASM_VERSION;
    assembly_.emplace(*target_, options, [this](const Diagnostic &diagnostic) { console_.report(diagnostic); });
    read_inputs();
    if (assembly_->finish()) {
        write_outputs();
    }
    return outputs_written_ && !assembly_->has_errors();
}

bool Job::print_drawn_lines() {
    Sources sources(request_.assembly.source, request_.assembly.limits);
    Prologue prologue;
    for (const std::string &input : request_.inputs) {
        prologue.emplace_back(input, input == standard_stream ? sources.add_standard_input() : sources.add_file(input));
    }
    const auto drawn = draw_lines(*target_, request_.assembly, prologue, request_.seed);
    if (const auto *mistake = std::get_if<Diagnostic>(&drawn)) {
        console_.report(*mistake);
        return false;
    }
    Console::print(std::get<std::string>(drawn));
    return true;
}

void Job::open_target() {
    if (request_.plugin.empty() && !invocation_.stands_for_as) {
        throw Error({}, "no target is named",
                    format_text("use --plugin TARGET, or see --help; {}", search_.describe_targets()));
    }
    if (request_.plugin.empty()) {
        ImpliedTarget implied = implied_target(invocation_, search_);
        request_.plugin = std::move(implied.plugin);
        request_.assembly.triple = std::move(implied.triple);
    }
    prepare_heap(request_.inputs);
    const Trace &trace = request_.assembly.trace;
    TargetDefinition definition = load_target(search_, request_.plugin, request_.forms, trace);
    plugin_path_ = definition.origin;
    outputs_.protect(plugin_path_);

    target_.emplace(std::move(definition), trace);
}

void Job::plan_outputs() {
    if (request_.inputs.empty()) {
        if (!invocation_.stands_for_as && !request_.plugin.empty() && isatty(STDIN_FILENO) != 0) {
            throw Error({}, "no input file", "name one, or write - to type the source");
        }
        request_.inputs.emplace_back(standard_stream);
    }
    if (request_.output.empty()) {
        request_.output = default_output(request_, invocation_);
    }
    for (const std::string &path : {request_.output, request_.map, request_.dependencies, request_.listing_path}) {
        outputs_.expect(path);
    }
    for (const auto *paths : {&request_.inputs, &request_.forms, &request_.response_files}) {
        for (const std::string &path : *paths) {
            outputs_.protect(path);
        }
    }
    outputs_.protect(request_.plugin);
}

bool Job::report_mistakes() {
    for (const Error &mistake : request_.mistakes) {
        console_.report(to_diagnostic(mistake));
    }
    return !request_.mistakes.empty();
}

void Job::read_inputs() {
    if (request_.alternate_macros) {
        assembly_->read_text("--alternate", ".altmacro\n");
    }
    for (const std::string &input : request_.inputs) {
        if (input == standard_stream) {
            assembly_->read_standard_input();
        } else {
            assembly_->read_file(input);
        }
    }
}

void Job::write_outputs() {
    std::vector<std::string> files_read = assembly_->sources().files_read();
    for (const std::string &path : files_read) {
        outputs_.protect(path);
    }
    outputs_.check();
    outputs_.write(request_.output, assembly_->output().all());

    if (!request_.map.empty()) {
        outputs_.write(request_.map, assembly_->map());
    }
    if (!request_.dependencies.empty()) {
        if (is_row_file(plugin_path_)) {
            files_read.push_back(plugin_path_);
        }
        files_read.insert(files_read.end(), request_.forms.begin(), request_.forms.end());
        outputs_.write(request_.dependencies, make_rule(request_.output, files_read));
    }
    if (request_.listing.source || request_.listing.symbols) {
        const std::string path = request_.listing_path.empty() ? std::string(standard_stream) : request_.listing_path;
        outputs_.write(path, assembly_->listing(request_.listing));
    }
    if (request_.show_encoding || request_.show_operands) {
        Console::print(assembly_->instructions({request_.show_encoding, request_.show_operands}));
    }
    outputs_written_ = true;
}

} // namespace xasm
