#include "assembly/failures.hpp"
#include "cli/folders.hpp"
#include "cli/response_files.hpp"
#include "platform/process.hpp"
#include "xasmhost/command_line.hpp"
#include "xasmls/server.hpp"

#include <cstdlib>
#include <iostream>

namespace {

constexpr std::string_view help = R"(Usage: xasmls [--plugin TARGET] [OPTION]...

Speaks the Language Server Protocol on standard input and output, for sources and for .isa files.

The options are those of xasmhost, whose --help lists them. It writes no file, whatever they say.
Without --plugin, each source takes further options from the nearest file named .xasm, in its folder or above.
That file can name an installed target or an .isa file, but not the path of a native plugin.

  --stdio     has no effect; some editors add it
  --version   print the version
  -h, --help  print this
)";

bool run(std::vector<std::string> words, const xasm::Console &console) {
    std::erase(words, "--stdio");
    xasm::ExpandedWords expanded = xasm::expand_response_files(words);
    xasm::Request request = xasm::read_command_line(expanded.words);
    if (request.task == xasm::Task::version || request.task == xasm::Task::help) {
        xasm::Console::print(request.task == xasm::Task::help ? help : "xasmls " XASM_VERSION "\n");
        return true;
    }
    // Those that need the target to be seen are shown in the editor, since the target may yet change.
    expanded.mistakes.insert(expanded.mistakes.end(), request.mistakes.begin(), request.mistakes.end());
    for (const xasm::Error &mistake : expanded.mistakes) {
        console.report(xasm::to_diagnostic(mistake));
    }
    if (!expanded.mistakes.empty()) {
        return false;
    }
    // With a buffer of its own, the stream can tell whether a message is waiting.
    std::ios::sync_with_stdio(false);
    std::FILE *output = xasm::reserve_standard_output();
    xasm::lsp::Connection connection(*std::cin.rdbuf(), [output](std::string_view bytes) {
        if (std::fwrite(bytes.data(), 1, bytes.size(), output) != bytes.size() || std::fflush(output) != 0) {
            std::_Exit(EXIT_FAILURE); // the editor has gone
        }
    });
    return xasm::lsp::serve(connection,
                            {std::move(expanded.words), xasm::working_directory(), xasm::installed_plugin_folder()});
}

} // namespace

int main(int count, char **words) {
    xasm::handle_file_signals();
    const xasm::Console console("xasmls", xasm::Colour::automatic, false);
    try {
        return run({words + (count > 0 ? 1 : 0), words + count}, console) ? EXIT_SUCCESS : EXIT_FAILURE;
    } catch (...) {
        console.report(xasm::current_failure());
        return EXIT_FAILURE;
    }
}
