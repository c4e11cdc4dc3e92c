#include "xasmld/job.hpp"

#include "platform/process.hpp"
#include "xasmld/command_line.hpp"

#include <cstdlib>

int main(int count, char **words) {
    xasm::handle_file_signals();
    xasm::ld::Job job(xasm::current_invocation(count > 0 ? words[0] : "xasmld", "ld"),
                      xasm::ld::read_command_line({words + (count > 0 ? 1 : 0), words + count}));
    // All is written and closed. The system frees memory much faster than destructors would.
    std::_Exit(job.run() ? EXIT_SUCCESS : EXIT_FAILURE);
}
