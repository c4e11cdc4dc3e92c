#include "driver/command_line.hpp"

#include "driver/job.hpp"
#include "support/text.hpp"

#include <sys/resource.h>

#include <csignal>
#include <cstdlib>

namespace {

std::string statistics(std::string_view program) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const auto microseconds = [](const timeval &time) { return time.tv_sec * 1'000'000 + time.tv_usec; };
    const long total = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    return xasm::format_text("{0}: total time in assembly: {1}.{2:06} s\n{0}: peak memory: {3} KiB\n", program,
                             total / 1'000'000, total % 1'000'000, xasm::with_commas(usage.ru_maxrss));
}

} // namespace

int main(int count, char **words) {
    // Past a limit on file size the write must fail: to be killed would leave half an output.
    std::signal(SIGXFSZ, SIG_IGN);

    const xasm::Invocation invocation = xasm::current_invocation(count > 0 ? words[0] : "xasmhost");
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
