// The course of a link. The files that it leaves are in job_outputs.cpp.
#include "xasmld/job.hpp"

#include "assembly/failures.hpp"
#include "disassembly/machine_search.hpp"
#include "link/inputs.hpp"
#include "loader/target_loader.hpp"
#include "read/input.hpp"
#include "support/text.hpp"
#include "xasmld/command_line.hpp"
#include "xasmld/gnu_names.hpp"
#include "xasmld/link_options.hpp"
#include "xasmld/map.hpp"
#include "xasmld/reports.hpp"

namespace xasm::ld {

Job::Job(Invocation invocation, Request request)
    : invocation_(std::move(invocation)), request_(std::move(request)),
      console_(invocation_.name, request_.colour, request_.json),
      search_(request_.plugin_folders, own_plugin_folders(invocation_)),
      diagnostics_(sources_, request_.diagnostics, [this](const Diagnostic &each) { console_.report(each); }) {}

bool Job::run() {
    bool succeeded = false;
    try {
        succeeded = perform();
    } catch (...) {
        console_.report(current_failure());
    }
    if (!succeeded && request_.task == Task::link) {
        remove_stale_outputs();
        write_map_of_failure();
    }
    return succeeded;
}

bool Job::perform() {
    switch (request_.task) {
    case Task::version:
        Console::print(version_text());
        return true;
    case Task::help:
    case Task::target_help:
        show_help();
        return true;
    case Task::print_sysroot:
        Console::print(request_.link.sysroot.empty() ? "" : request_.link.sysroot + '\n');
        return true;
    case Task::link:
        break;
    }
    if (request_.banner) {
        Console::print(version_text());
    }
    if (report_mistakes()) {
        return false;
    }
    open_named_target();
    if (report_mistakes()) {
        return false;
    }
    if (request_.link.inputs.empty() && request_.link.default_script.empty()) {
        if (!request_.banner) {
            throw Error({}, "no input file", "name the objects, or see --help");
        }
        if (!request_.unclaimed.empty()) {
            throw Error({}, format_text("unknown option '{}'", request_.unclaimed.front().spelling));
        }
        return true;
    }
    return link();
}

void Job::show_help() {
    open_named_target();
    if (request_.task == Task::help) {
        Console::print(help_text(invocation_.name) + '\n');
    } else if (!target_) {
        throw Error({}, "no target is named", format_text("use --plugin TARGET; {}", search_.describe_targets()));
    }
    Console::print(target_ ? target_help_text(*target_)
                           : format_text("With --plugin, this shows a target's own options too; {}.\n",
                                         search_.describe_targets()));
}

bool Job::report_mistakes() {
    const std::vector<Error> mistakes = std::exchange(request_.mistakes, {});
    for (const Error &mistake : mistakes) {
        diagnostics_.report(to_diagnostic(mistake));
    }
    return !mistakes.empty();
}

void Job::open_named_target() {
    if (!request_.plugin.empty()) {
        open_target(request_.plugin);
    } else if (invocation_.is_stand_in) {
        if (const std::optional<ImpliedTarget> implied = find_implied_target(invocation_, search_)) {
            open_target(implied->plugin);
        }
    }
    // The value of an unknown option passes for an input, so the option must be judged before any input is missed.
    for (const LinkInput &input : request_.link.inputs) {
        if (target_ || request_.unclaimed.empty()) {
            break;
        }
        if (const std::optional<ElfKind> kind = elf_kind_of_file(input.text); kind && kind->type == ET_REL) {
            open_target(find_target_of_machine(search_, kind->machine, escaped(input.text)).path);
        }
    }
}

void Job::open_target(const std::string &name) {
    target_.emplace(load_target(search_, name, request_.forms, {}, &row_files_));
    row_files_.push_back(target_->definition.origin);
    claim_target_options(request_, *target_);
    const auto is_script = [](const LinkInput &input) { return input.kind == LinkInput::Kind::script; };
    if (request_.verbose && request_.link.default_script.empty() &&
        std::ranges::none_of(request_.link.inputs, is_script)) {
        // Users cut the script out between these two lines, to start their own from it.
        const std::string rule(50, '=');
        Console::print(
            format_text("using internal linker script:\n{0}\n{1}\n{0}\n", rule, default_script_of(*target_)));
    }
}

const RowTarget &Job::target_for(const ObjectIdentity &object) {
    if (!target_) {
        open_target(find_target_of_machine(search_, object.machine, escaped(object.name)).path);
    }
    if (!request_.mistakes.empty()) {
        // The last one ends the link.
        const Error last = std::move(request_.mistakes.back());
        request_.mistakes.pop_back();
        report_mistakes();
        throw Error(last);
    }
    return *target_;
}

void Job::note_input(const std::string &path) {
    opened_.push_back(path);
    if (request_.verbose) {
        Console::print(format_text("opening {}\n", escaped(path)));
    }
}

bool Job::link() {
    request_.link.find_target = [this](const ObjectIdentity &object) -> const RowTarget & {
        return target_for(object);
    };
    request_.link.on_open = [this](const std::string &path) { note_input(path); };
    Linker &linker = linker_.emplace(request_.link, sources_, diagnostics_);
    const bool is_linked = linker.run();
    check_names_of_machine();
    if (is_linked) {
        // Without an object there is no target, which might have claimed them.
        for (const Argument &argument : request_.unclaimed) {
            request_.mistakes.emplace_back("", format_text("unknown option '{}'", argument.spelling));
        }
        check_image_request();
        report_mistakes();
        warn_as_asked(linker.link(), request_.reports);
    }
    print_reports();
    if (!is_linked || diagnostics_.error_count() > 0) {
        // With the input and the output swapped, this explains the errors.
        OutputFiles outputs;
        expect_outputs(outputs);
        protect_inputs(outputs);
        outputs.check();
        return false;
    }
    write_outputs();
    return true;
}

void Job::check_names_of_machine() {
    const Link &link = linker_->link();
    check_gnu_name(request_.emulation, "-m", link);
    check_gnu_name(link.script.output_architecture, "OUTPUT_ARCH", link);
    const std::string_view format = request_.format.empty() ? scripted_format(link) : request_.format;
    if (format.starts_with("elf")) {
        check_gnu_name(format, request_.format.empty() ? "OUTPUT_FORMAT" : "--oformat", link);
    } else if (!format.empty() && image_format() == nullptr) {
        const std::vector<std::string_view> names = format_names();
        diagnostics_.error(format, format_text("unknown output format '{}'", escaped(format)),
                           "the formats are " +
                               join_words(std::vector<std::string>(names.begin(), names.end()), "and"));
    }
}

// They are printed after an error too, where they are most wanted: a region is full, or a symbol is missing.
void Job::print_reports() {
    const Link &link = linker_->link();
    const ReportOptions &reports = request_.reports;
    if (reports.trace > 0) {
        Console::print(linked_files(link, reports.trace > 1));
    }
    if (!reports.traced_symbols.empty()) {
        Console::remark(symbol_trace(link, reports.traced_symbols, invocation_.name));
    }
    if (!linker_->is_placed()) {
        return;
    }
    if (reports.removed_sections && request_.link.collects_garbage) {
        Console::remark(removed_sections(link, invocation_.name));
    }
    if (request_.map == standard_stream) {
        Console::print(map_text(link, reports));
    } else if (request_.map.empty() && reports.cross_references) {
        Console::print(cross_references(link));
    }
    if (reports.memory_usage) {
        Console::print(memory_usage(link));
    }
}

} // namespace xasm::ld
