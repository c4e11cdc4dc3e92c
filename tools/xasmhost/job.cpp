#include "xasmhost/job.hpp"

#include "assembly/failures.hpp"
#include "cli/help_text.hpp"
#include "cli/make_rule.hpp"
#include "cli/trace_log.hpp"
#include "inspect/check_target.hpp"
#include "inspect/decoding_checks.hpp"
#include "inspect/draw_lines.hpp"
#include "loader/target_loader.hpp"
#include "platform/process.hpp"
#include "read/input.hpp"
#include "rows/row_advice.hpp"
#include "support/chunk_memory.hpp"
#include "support/text.hpp"
#include "xasmhost/command_line.hpp"
#include "xasmhost/help.hpp"
#include "xasmhost/image_request.hpp"
#include "xasmhost/named_files.hpp"
#include "xasmhost/testing/source_test.hpp"

#include <array>

namespace xasm {
namespace {

// The first input's name with the format's extension, in the current folder. As `as`, it is a.out.
std::string default_output(const Request &request, const Invocation &invocation) {
    const std::string &input = request.inputs.front();
    if (invocation.is_stand_in || input == standard_stream) {
        return "a.out";
    }
    const std::string name = input.substr(input.rfind('/') + 1);
    return name.substr(0, name.rfind('.')).append(request.format->extension);
}

// Compilers' output needs at least this much for its symbols, fragments and fixups.
std::uint64_t expected_chunk_memory(std::span<const std::string> inputs) {
    std::uint64_t source_bytes = 0;
    for (const std::string &path : inputs) {
        source_bytes += file_status(path).size;
    }
    return source_bytes + source_bytes / 2;
}

} // namespace

Job::Job(Invocation invocation, Request request)
    : invocation_(std::move(invocation)), request_(std::move(request)),
      console_(invocation_.name, request_.colour, request_.json),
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
        remove_stale_outputs();
    }
    return succeeded;
}

// A file is not removed if there is any chance that it is an input.
void Job::remove_stale_outputs() {
    try {
        // A command line that names no file may be a mere slip, which must not cost the user an unrelated a.out.
        const bool assembles = request_.task == Task::assemble || request_.task == Task::check_target;
        if (!outputs_planned_ && assembles && !request_.inputs.empty()) {
            plan_outputs();
        }
        if (outputs_planned_ && request_.assembly.image) {
            expect_earlier_files(outputs_, *request_.assembly.image, request_.inputs.front());
            protect_named_inputs();
        }
        const Sources *sources = assembly_ ? &assembly_->sources() : nullptr;
        if (sources != nullptr) {
            protect(sources->files_read());
        }
        if (!outputs_.has_stale()) {
            return;
        }
        // Only the target knows its names for `.include`, and its machine.
        if (!target_) {
            open_target();
            protect_named_inputs();
        }
        if (const auto named = find_named_files(request_, target_->settings, sources)) {
            protect(*named);
            protect_foreign_object();
            outputs_.remove_stale();
        }
    } catch (const std::exception &) {
        // The run's own error has been reported, and this one would most likely repeat it.
    }
}

// An object for another machine, as the host's compiler makes, cannot be this command's earlier output.
void Job::protect_foreign_object() {
    if (!request_.format->is_image && file_status(request_.output).is_regular() &&
        !is_for_machine(request_.output, target_->settings.elf_machine)) {
        outputs_.protect(request_.output);
    }
}

void Job::protect(std::span<const std::string> inputs) {
    for (const std::string &path : inputs) {
        outputs_.protect(path);
    }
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
    case Task::test:
        return run_tests();
    case Task::check_target:
    case Task::assemble:
        break;
    }
    if (request_.banner) {
        Console::remark(version_text(invocation_));
    }
    if (!prepare_target()) {
        return false;
    }
    if (request_.task == Task::check_target && request_.inputs.empty()) {
        return true;
    }
    plan_outputs();
    return assemble();
}

bool Job::list_targets() {
    for (const Argument &argument : request_.unclaimed) {
        if (!is_byte_order(argument)) {
            request_.mistakes.emplace_back("", format_text("unknown option '{}'", argument.spelling));
        }
    }
    if (report_mistakes()) {
        return false;
    }
    bool has_listed = false;
    for (const FoundTarget &found : search_.list()) {
        try {
            const RowTarget target(load_target(search_, found.path, {}, request_.assembly.trace));
            Console::print(target_line(target, found));
            has_listed = true;
        } catch (const std::exception &) {
            // One broken file must not hide the others.
            Diagnostic diagnostic = current_failure();
            diagnostic.severity = Severity::warning;
            console_.report(diagnostic);
        }
    }
    if (!has_listed) {
        throw Error({}, "no target was found", search_.describe_targets());
    }
    return true;
}

bool Job::show_help() {
    if (request_.task == Task::help) {
        Console::print(host_help(invocation_) + '\n');
        if (request_.plugin.empty() && !invocation_.is_stand_in) {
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
    return !request_.checks_target || check_rows();
}

bool Job::check_rows() {
    DecodingReport report{check_target(*target_), {}};
    if (report.errors.empty()) {
        report = check_decoding(*target_);
    }
    report_all(report.errors, Severity::error);
    const bool are_fatal = request_.assembly.diagnostics.fatal_warnings;
    report_all(report.undecodable, are_fatal ? Severity::error : Severity::warning);
    return report.errors.empty() && (!are_fatal || report.undecodable.empty());
}

void Job::report_all(std::span<const TargetError> mistakes, Severity severity) {
    for (const TargetError &mistake : mistakes) {
        Diagnostic diagnostic = to_diagnostic(mistake);
        diagnostic.severity = severity;
        if (severity == Severity::error || !request_.assembly.diagnostics.hide_warnings) {
            console_.report(diagnostic);
        }
    }
}

bool Job::assemble() {
    // Before reading from what may be a terminal, so that nobody types a source whose output is then refused.
    if (request_.inputs.front() == standard_stream) {
        outputs_.check();
    }
    AssemblyOptions &options = request_.assembly;
    options.print = Console::print;
    options.dwarf.working_directory = working_directory;
    options.dwarf.producer = "xasm " XASM_VERSION;
    assembly_.emplace(*target_, options, [this](const Diagnostic &diagnostic) { console_.report(diagnostic); });
    read_inputs();
    if (assembly_->finish()) {
        write_outputs();
    } else {
        point_out_lookalikes();
        outputs_.check(); // with the input and the output swapped, this explains the errors
    }
    return outputs_written_ && !assembly_->has_errors();
}

// Such a row loads and never matches, so it may be the cause of the errors.
void Job::point_out_lookalikes() {
    if (!target_->definition.files.empty() || !target_->definition.extra_forms.empty()) {
        report_all(find_lookalike_characters(*target_), Severity::warning);
    }
}

bool Job::run_tests() {
    // Without --plugin, each test names its own target.
    if (request_.plugin.empty() && !request_.checks_target ? report_mistakes() : !prepare_target()) {
        return false;
    }
    if (request_.inputs.empty()) {
        throw Error({}, "no input file", "name the tests");
    }
    bool have_passed = true;
    for (const std::string &path : request_.inputs) {
        have_passed &= run_test(path);
    }
    return have_passed;
}

bool Job::run_test(const std::string &path) {
    Sources sources(request_.assembly.source, request_.assembly.limits);
    const std::string_view text = path == standard_stream ? sources.add_standard_input() : sources.add_file(path);
    const std::vector<TestConfiguration> configurations = configurations_of(text, request_.words);
    std::vector<TestFailure> failures = run_source_test(text, path, configurations);
    std::size_t count = 0;
    for (const TestConfiguration &configuration : configurations) {
        count += configuration.expectations.size();
    }
    if (count == 0 && failures.empty()) {
        failures.emplace_back().message = "this test expects nothing; write '= BYTES' or 'error: TEXT' in a comment";
    }
    std::ranges::stable_sort(failures, {}, &TestFailure::line);
    const std::vector<std::string_view> lines = lines_of(text);
    for (const TestFailure &failure : failures) {
        console_.report(to_diagnostic(failure, lines, path));
    }
    if (failures.empty()) {
        Console::print(format_text("{}: {} {} met\n", path, count, count == 1 ? "expectation" : "expectations"));
    }
    return failures.empty();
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
    if (request_.plugin.empty() && !invocation_.is_stand_in) {
        throw Error({}, "no target is named",
                    format_text("use --plugin TARGET, or see --help; {}", search_.describe_targets()));
    }
    if (request_.plugin.empty()) {
        ImpliedTarget implied = implied_target(invocation_, search_);
        request_.plugin = std::move(implied.plugin);
        request_.assembly.triple = std::move(implied.triple);
    }
    reserve_chunk_memory(std::min(expected_chunk_memory(request_.inputs), request_.assembly.limits.input_bytes));
    const Trace &trace = request_.assembly.trace;
    TargetDefinition definition = load_target(search_, request_.plugin, request_.forms, trace, &included_rows_);
    plugin_path_ = definition.origin;
    target_.emplace(std::move(definition), trace);
}

void Job::plan_outputs() {
    outputs_planned_ = true;
    if (request_.inputs.empty()) {
        if (!invocation_.is_stand_in && !request_.plugin.empty() && is_terminal(StandardStream::input)) {
            throw Error({}, "no input file", "name one, or write - to type the source");
        }
        request_.inputs.emplace_back(standard_stream);
    }
    const bool has_default_name = request_.output.empty();
    if (has_default_name) {
        request_.output = default_output(request_, invocation_);
    }
    if (request_.listing_path.empty() && request_.wants_listing()) {
        request_.listing_path = standard_stream;
    }
    if (std::optional<ImageOptions> &image = request_.assembly.image) {
        name_image(*image, request_.output, has_default_name);
        expect_named_files(outputs_, *image);
    } else {
        outputs_.expect(request_.output, request_.format->recognize);
    }
    for (const std::string *path :
         {&request_.map, &request_.json_map, &request_.dependencies, &request_.listing_path}) {
        outputs_.expect(*path);
    }
    protect_named_inputs();
}

void Job::protect_named_inputs() {
    protect(request_.inputs);
    protect(request_.forms);
    protect(included_rows_);
    protect(request_.response_files);
    outputs_.protect(plugin_path_.empty() ? request_.plugin : plugin_path_);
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

std::string Job::dependency_rule() {
    std::vector<std::string> files = assembly_->sources().files_read();
    if (is_row_file(plugin_path_)) {
        files.push_back(plugin_path_);
    }
    files.insert(files.end(), request_.forms.begin(), request_.forms.end());
    files.insert(files.end(), included_rows_.begin(), included_rows_.end());
    std::string rules;
    for (const OutputFile &output : assembly_->outputs()) {
        rules += make_rule(path_of(output), files);
    }
    return rules;
}

std::string Job::listing() {
    Sources high_level(request_.assembly.source, request_.assembly.limits);
    ListingOptions options = request_.listing;
    options.read_source = [&high_level](const std::string &path) -> std::string_view {
        try {
            return high_level.add_include(path, {});
        } catch (const Error &) {
            return {}; // a compiler's output is often assembled away from its source
        }
    };
    std::string text = assembly_->listing(options);
    protect(high_level.files_read());
    return text;
}

const std::string &Job::path_of(const OutputFile &output) const {
    return request_.format->is_image ? output.path : request_.output;
}

void Job::write_outputs() {
    if (expect_files_of_patterns(outputs_, assembly_->outputs(), *request_.format, request_.inputs.front())) {
        protect_named_inputs();
    }
    const std::string json_map = request_.json_map.empty() ? "" : assembly_->json_map();
    const std::string map = request_.map.empty() ? "" : assembly_->map();
    const std::string rule = request_.dependencies.empty() ? "" : dependency_rule();
    const std::string listed = request_.wants_listing() ? listing() : "";
    protect(assembly_->sources().files_read());
    outputs_.check();
    if (request_.show_encoding || request_.show_operands) {
        Console::print(assembly_->instructions({request_.show_encoding, request_.show_operands}));
    }

    // The main outputs come last, so that make never finds one beside an old rule.
    const std::array texts = {as_byte_span(map), as_byte_span(rule), as_byte_span(listed), as_byte_span(json_map)};
    std::vector<OutputFiles::Contents> contents = {{request_.map, {&texts[0], 1}},
                                                   {request_.dependencies, {&texts[1], 1}},
                                                   {request_.listing_path, {&texts[2], 1}},
                                                   {request_.json_map, {&texts[3], 1}}};
    for (const OutputFile &output : assembly_->outputs()) {
        contents.push_back({path_of(output), output.contents.all()});
    }
    std::erase_if(contents, [](const OutputFiles::Contents &each) { return each.path.empty(); });
    outputs_.write(contents);
    outputs_written_ = true;
}

} // namespace xasm
