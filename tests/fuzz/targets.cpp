#include "fuzz/targets.hpp"

#include "assembly/assembly.hpp"
#include "fuzz/disassembly.hpp"
#include "fuzz/language_server.hpp"
#include "fuzz/linking.hpp"
#include "fuzz/readers.hpp"
#include "inspect/check_target.hpp"
#include "loader/target_loader.hpp"
#include "platform/shared_library.hpp"
#include "rows/row_target.hpp"
#include "source/rendering.hpp"
#include "xasmhost/command_line.hpp"
#include "xasmhost/testing/expectations.hpp"

#include <sstream>

namespace xasm::test {
namespace {

// An input may start as an assembly test does, with `/* options: ...`. Only options that name no file are taken.
std::vector<std::string> options_of(std::string_view source) {
    constexpr auto harmless =
        std::to_array<std::string_view>({"-m", "-E", "-g", "-T", "-Z", "-L", "-al", "--gdwarf", "--oformat",
                                         "--section-", "--defsym=", "--show-", "--f"});
    std::vector<std::string> words;
    std::istringstream line(std::string(source.substr(0, source.starts_with("/* options:") ? source.find('\n') : 0)));
    for (std::string word; line >> word;) {
        if (std::ranges::any_of(harmless, [&](std::string_view start) { return word.starts_with(start); })) {
            words.push_back(word);
        }
    }
    return words;
}

void assemble(const Target &target, std::string_view source) {
    Request request = read_command_line(options_of(source));
    claim_target_options(request, target);
    AssemblyOptions &options = request.assembly;
    options.source.may_read = [](const std::string &) { return false; };
    // Small limits keep each run quick, and let a short input reach them.
    options.limits.output_bytes = 1 << 20;
    options.limits.expansion_bytes = 1 << 16;
    options.print = [](std::string_view) {};

    std::size_t shown = 0;
    Assembly assembly(target, options, [&shown](const Diagnostic &diagnostic) {
        if (++shown < 4) {
            render_text(diagnostic, true);
            render_json(diagnostic);
        }
    });
    assembly.read_text("input.s", source);
    if (!assembly.finish()) {
        return;
    }
    if (options.image) {
        assembly.map();
    }
    if (options.record_statements) {
        assembly.listing(request.listing);
        assembly.instructions({true, true});
    }
}

void run_rows(std::string_view input) {
    constexpr std::string_view divider = "\n%%\n";
    const std::size_t rows_end = std::min(input.find(divider), input.size());
    try {
        TargetDefinition definition;
        definition.origin = "input.isa";
        definition.files.push_back({"input.isa", std::string(input.substr(0, rows_end))});
        RowTarget target(std::move(definition));
        assemble(target, input.substr(std::min(rows_end + divider.size(), input.size())));
        check_target(target);
    } catch (const TargetError &) {
        // The proper answer to a mistake in the rows.
    }
}

} // namespace

void run_fuzz_input(const std::string &name, std::string_view input) {
    if (run_reader(name, input)) {
        return;
    }
    if (name == "disassembly") {
        run_disassembly(input);
        return;
    }
    if (name == "language-server") {
        run_language_server(input);
        return;
    }
    if (name == "script") {
        run_linker_script(input);
        return;
    }
    if (name == "link") {
        run_link(input);
        return;
    }
    if (name == "expectations") {
        read_options(input);
        without_error_lines(input, read_expectations(input, std::vector<std::string>{";", "//"}));
        return;
    }
    if (name == "rows") {
        run_rows(input);
        return;
    }
    // A target compiles its rows as they are used, so keeping it saves most of the time.
    static std::map<std::string, std::optional<RowTarget>> targets;
    std::optional<RowTarget> &target = targets[name];
    if (!target) {
        target.emplace(load_target(PluginSearch({}, {program_folder() + "/../lib/xasm"}), name, {}));
    }
    assemble(*target, input);
}

} // namespace xasm::test
