// The running process.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace xasm {

// The path by which the program was started, links not followed. `first_word`, of the command line, serves where the
// system does not tell. That word lacks the folder if the program was found through PATH.
std::string executed_path(std::string_view first_word);

// It prefers $PWD, as compilers do, so that one --debug-prefix-map fits both.
std::string working_directory();

// The entries of an environment variable that is written as PATH is.
std::vector<std::string> paths_in_variable(const char *name);

struct ResourceUsage {
    std::chrono::microseconds processor_time;
    std::int64_t peak_kibibytes;
};

ResourceUsage resource_usage();

// Makes errors of two things that would kill the process: a write past the limit on file size, and the use of a
// shared library or a mapped file that has been cut short. Signals belong to the program, so a library must not call
// this.
void handle_file_signals();

// Gives the caller the only way to standard output. Whatever else in the process writes there, such as a plugin, goes
// to standard error from now on. Throws std::system_error.
std::FILE *reserve_standard_output();

// While it lives, a request to end the process, such as Ctrl-C, waits.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts &) = delete;
    DeferredInterrupts &operator=(const DeferredInterrupts &) = delete;
    ~DeferredInterrupts();

private:
    struct Saved;
    std::unique_ptr<Saved> saved_;
};

} // namespace xasm
