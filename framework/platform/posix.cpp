// The headers of this folder, for POSIX systems. What only Linux has is used where the C library declares it.

// Without these, a 32-bit system cannot open or examine a file that is large, or has a large inode number or date.
#define _FILE_OFFSET_BITS 64
#define _TIME_BITS 64

#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "platform/process.hpp"
#include "platform/shared_library.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/auxv.h>
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <vector>

namespace xasm {
namespace {

constexpr mode_t readable_and_writable = 0666;
constexpr const char *tag_attribute = "user.xasm.output";

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

int number_of(StandardStream stream) {
    constexpr std::array numbers = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
    return numbers[static_cast<std::size_t>(stream)];
}

// `call` is one of the stat family.
template <class File> FileStatus status_from(int (*call)(File, struct stat *), File file) {
    using Kind = FileStatus::Kind;
    struct stat status {};
    if (call(file, &status) != 0) {
        return {errno == ENOENT || errno == ENOTDIR ? Kind::missing : Kind::unknown, 0, {}};
    }
    const Kind kind = S_ISREG(status.st_mode)   ? Kind::regular
                      : S_ISDIR(status.st_mode) ? Kind::folder
                      : S_ISLNK(status.st_mode) ? Kind::link
                                                : Kind::stream;
    return {kind, static_cast<std::uint64_t>(status.st_size), {status.st_dev, status.st_ino}};
}

Descriptor opened(int number) {
    if (number < 0) {
        throw_errno();
    }
    return Descriptor(number);
}

// A network file system may report a failed write only now.
void close_written(Descriptor &descriptor) {
    if (::close(descriptor.release()) != 0) {
        throw_errno();
    }
}

void write_all(int descriptor, FileContents contents) {
    std::vector<iovec> parts;
    parts.reserve(contents.size());
    for (const std::span<const std::uint8_t> piece : contents) {
        parts.push_back({const_cast<std::uint8_t *>(piece.data()), piece.size()});
    }
    for (std::span<iovec> rest(parts); !rest.empty();) {
        const ssize_t result =
            ::writev(descriptor, rest.data(), static_cast<int>(std::min<std::size_t>(rest.size(), IOV_MAX)));
        if (result < 0 && errno != EINTR) {
            throw_errno();
        }
        auto written = static_cast<std::size_t>(std::max<ssize_t>(result, 0));
        for (; !rest.empty() && written >= rest.front().iov_len; rest = rest.subspan(1)) {
            written -= rest.front().iov_len;
        }
        if (written > 0) {
            rest.front() = {static_cast<char *>(rest.front().iov_base) + written, rest.front().iov_len - written};
        }
    }
}

std::string path_of(const Descriptor &descriptor) { return "/proc/self/fd/" + std::to_string(descriptor.number()); }

// The result is not open where the file system has no such files, or there is no /proc to name one through.
Descriptor open_unnamed([[maybe_unused]] const std::string &folder) {
#ifdef O_TMPFILE
    Descriptor file(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, readable_and_writable));
    if (file.is_open() && ::access(path_of(file).c_str(), F_OK) == 0) {
        return file;
    }
#endif
    return Descriptor();
}

void end_after_bus_error(int signal, siginfo_t *cause, void * /*context*/) {
    if (cause->si_code != BUS_ADRERR) {
        ::raise(signal); // the handler has been reset
        return;
    }
    constexpr std::string_view message = "error: a plugin or an input file is cut short, or was changed while in use\n";
    [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, message.data(), message.size());
    std::_Exit(EXIT_FAILURE);
}

} // namespace

FileStatus file_status(const std::string &path) { return status_from(::stat, path.c_str()); }

FileStatus file_status(StandardStream stream) { return status_from(::fstat, number_of(stream)); }

FileStatus link_status(const std::string &path) { return status_from(::lstat, path.c_str()); }

bool is_descriptor_link(const std::string &path) {
    std::error_code unknown;
    const std::string folder =
        std::filesystem::canonical(std::filesystem::absolute(path, unknown).parent_path(), unknown);
    return folder == "/dev/fd" || (folder.starts_with("/proc/") && folder.ends_with("/fd"));
}

bool is_null_device(std::string_view path) { return path == "/dev/null"; }

bool is_terminal(StandardStream stream) { return ::isatty(number_of(stream)) != 0; }

Descriptor::~Descriptor() {
    if (is_open()) {
        ::close(number_);
    }
}

InputFile::InputFile(const std::string &path, bool may_wait)
    : descriptor_(opened(::open(path.c_str(), O_RDONLY | O_CLOEXEC | (may_wait ? 0 : O_NONBLOCK)))) {}

InputFile InputFile::standard_input() { return InputFile(opened(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0))); }

FileStatus InputFile::status() const { return status_from(::fstat, descriptor_.number()); }

std::size_t InputFile::read(std::span<char> buffer) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        const ssize_t count = ::read(descriptor_.number(), &buffer[filled], buffer.size() - filled);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            filled += static_cast<std::size_t>(count);
        } else if (errno != EINTR) {
            throw_errno();
        }
    }
    return filled;
}

std::shared_ptr<const std::uint8_t> InputFile::map(std::size_t size) const {
    void *const mapping = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor_.number(), 0);
    if (mapping == MAP_FAILED) {
        throw_errno();
    }
    return {static_cast<const std::uint8_t *>(mapping),
            [mapping, size](const std::uint8_t * /*start*/) { ::munmap(mapping, size); }};
}

std::string InputFile::tag() const {
#ifdef __linux__
    std::array<char, 64> text{};
    const ssize_t size = ::fgetxattr(descriptor_.number(), tag_attribute, text.data(), text.size());
    return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
#else
    return {};
#endif
}

void write_standard_output(FileContents contents) { write_all(STDOUT_FILENO, contents); }

void write_in_place(const std::string &path, FileContents contents) {
    // To open a redirected stream again would wipe what is in it already.
    const FileStatus status = file_status(path);
    for (const StandardStream stream : {StandardStream::output, StandardStream::error}) {
        if (status.is_same_file(file_status(stream))) {
            write_all(number_of(stream), contents);
            return;
        }
    }
    Descriptor file = opened(::open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
    write_all(file.number(), contents);
    close_written(file);
}

PendingFile::PendingFile(std::string path) : path_(std::move(path)) {
    const std::string folder = path_.substr(0, path_.rfind('/') + 1);
    descriptor_ = open_unnamed(folder.empty() ? "." : folder);
    for (unsigned attempt = 0; !descriptor_.is_open(); ++attempt) {
        temporary_path_ = folder + ".xasm-" + std::to_string(::getpid()) + '-' + std::to_string(attempt);
        const int number =
            ::open(temporary_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, readable_and_writable);
        if (number >= 0 || errno != EEXIST) {
            descriptor_ = opened(number);
        }
    }
}

PendingFile::~PendingFile() {
    if (!temporary_path_.empty()) {
        ::unlink(temporary_path_.c_str());
    }
}

void PendingFile::write(FileContents contents) { write_all(descriptor_.number(), contents); }

void PendingFile::set_tag([[maybe_unused]] std::string_view tag) {
#ifdef __linux__
    ::fsetxattr(descriptor_.number(), tag_attribute, tag.data(), tag.size(), 0);
#endif
}

void PendingFile::make_executable() {
    // The file was made with the umask applied, so its read bits say who is to have access.
    struct stat status {};
    if (::fstat(descriptor_.number(), &status) == 0) {
        const mode_t readers = status.st_mode & (S_IRUSR | S_IRGRP | S_IROTH);
        ::fchmod(descriptor_.number(), (status.st_mode & readable_and_writable) | readers >> 2);
    }
}

void PendingFile::commit() {
    if (!temporary_path_.empty()) {
        close_written(descriptor_);
        if (::rename(temporary_path_.c_str(), path_.c_str()) != 0) {
            throw_errno();
        }
        temporary_path_.clear();
        return;
    }
    // A link cannot replace a name, so for a moment there is no file. A rename would avoid that, but needs a temporary
    // name that a killed run leaves behind.
    const std::string unnamed = path_of(descriptor_);
    while (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
        if (errno != EEXIST || (::unlink(path_.c_str()) != 0 && errno != ENOENT)) {
            throw_errno();
        }
    }
    close_written(descriptor_);
}

std::shared_ptr<char> allocate_pages(std::size_t size, PageUse use) {
    // A huge page must be aligned, and lie wholly in the block. What is mapped only to align it is never touched.
    const bool can_be_huge = size >= huge_page_size;
    const std::size_t mapped = can_be_huge ? size + huge_page_size : size;
    void *const mapping = mapped < size
                              ? MAP_FAILED
                              : ::mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) {
        throw std::bad_alloc();
    }
    void *start = mapping;
    if (std::size_t room = mapped; can_be_huge) {
        std::align(huge_page_size, size, start, room);
#ifdef MADV_HUGEPAGE
        ::madvise(start, size, MADV_HUGEPAGE);
#endif
    }
    if (use == PageUse::at_once) {
#ifdef MADV_POPULATE_WRITE
        ::madvise(start, size, MADV_POPULATE_WRITE);
#endif
    }
    return {static_cast<char *>(start), [mapping, mapped](char * /*start*/) { ::munmap(mapping, mapped); }};
}

const std::string_view library_prefix = "lib";
const std::string_view library_suffix = ".so";

std::string last_loader_failure() {
    const char *reason = ::dlerror();
    return reason != nullptr ? reason : "";
}

std::vector<std::string> paths_in_variable(const char *name) {
    const char *value = std::getenv(name);
    std::vector<std::string> paths;
    for (std::string_view rest = value != nullptr ? value : ""; !rest.empty();) {
        const std::size_t colon = std::min(rest.find(':'), rest.size());
        paths.emplace_back(rest.substr(0, colon));
        rest.remove_prefix(std::min(colon + 1, rest.size()));
    }
    return paths;
}

std::string executed_path(std::string_view first_word) {
#ifdef __linux__
    if (const unsigned long address = ::getauxval(AT_EXECFN)) {
        return reinterpret_cast<const char *>(address); // NOLINT(performance-no-int-to-ptr)
    }
#endif
    return std::string(first_word);
}

std::string working_directory() {
    const char *logical = std::getenv("PWD");
    std::error_code unknown;
    if (logical != nullptr && logical[0] == '/' && std::filesystem::equivalent(logical, ".", unknown)) {
        return logical;
    }
    const std::string physical = std::filesystem::current_path(unknown);
    return unknown ? "." : physical;
}

ResourceUsage resource_usage() {
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    const auto duration = [](const timeval &time) {
        return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
    };
    return {duration(usage.ru_utime) + duration(usage.ru_stime), usage.ru_maxrss};
}

void handle_file_signals() {
    std::signal(SIGXFSZ, SIG_IGN);
    struct sigaction action {};
    action.sa_sigaction = end_after_bus_error;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_RESETHAND);
    ::sigaction(SIGBUS, &action, nullptr);
}

std::FILE *reserve_standard_output() {
    const int own = ::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    std::FILE *file = own < 0 ? nullptr : ::fdopen(own, "w");
    if (file == nullptr || ::dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
        throw_errno();
    }
    return file;
}

struct DeferredInterrupts::Saved {
    sigset_t mask;
};

DeferredInterrupts::DeferredInterrupts() : saved_(std::make_unique<Saved>()) {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        sigaddset(&interrupts, signal);
    }
    ::pthread_sigmask(SIG_BLOCK, &interrupts, &saved_->mask);
}

DeferredInterrupts::~DeferredInterrupts() { ::pthread_sigmask(SIG_SETMASK, &saved_->mask, nullptr); }

} // namespace xasm
