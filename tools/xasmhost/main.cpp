#include "xasmhost/command_line.hpp"

#include "platform/process.hpp"
#include "support/text.hpp"
#include "xasmhost/job.hpp"

#include <cstdlib>

namespace {

std::string statistics(std::string_view program) {
    const xasm::ResourceUsage usage = xasm::resource_usage();
    const auto total = usage.processor_time.count();
    return xasm::format_text("{0}: total time in assembly: {1}.{2:06} s\n{0}: peak memory: {3} KiB\n", program,
                             total / 1'000'000, total % 1'000'000, xasm::with_commas(usage.peak_kibibytes));
}

} // namespace

int main(int count, char **words) {
    xasm::handle_file_signals();

    const xasm::Invocation invocation = xasm::current_invocation(count > 0 ? words[0] : "xasmhost", "as");
    xasm::Request request = xasm::read_command_line({words + (count > 0 ? 1 : 0), words + count});
    const bool wants_statistics = request.statistics;
    xasm::Job job(invocation, std::move(request));
    const bool succeeded = job.run();
    if (wants_statistics) {
        xasm::Console::remark(statistics(invocation.name));
    }
    // All is written and closed. The system frees memory much faster than destructors would.
    std::_Exit(succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
}
