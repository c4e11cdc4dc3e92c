#include "driver/output_files.hpp"

#include "driver/request.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <filesystem>

namespace xasm {
namespace {

// `stream` is what "-" stands for.
std::optional<std::pair<dev_t, ino_t>> regular_file(const std::string &path, int stream) {
    struct stat status {};
    const int result = path == standard_stream ? ::fstat(stream, &status) : ::stat(path.c_str(), &status);
    if (result != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return std::pair(status.st_dev, status.st_ino);
}

bool is_link(const std::string &path) {
    struct stat status {};
    return ::lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
}

// With `-o prog.s prog.o`, or with the output's name forgotten, the source is no input, yet must survive.
bool has_source_name(std::string_view path) {
    constexpr std::array<std::string_view, 6> endings = {".s", ".S", ".sx", ".asm", ".inc", ".isa"};
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view each) { return path.ends_with(each); });
}

// Returns zero, or the number of the error.
int write_pieces(int descriptor, std::span<const Pieces::Piece> pieces) {
    std::vector<iovec> parts;
    parts.reserve(pieces.size());
    for (const Pieces::Piece piece : pieces) {
        parts.push_back({const_cast<std::uint8_t *>(piece.data()), piece.size()});
    }
    for (std::span rest(parts); !rest.empty();) {
        const ssize_t result =
            ::writev(descriptor, rest.data(), static_cast<int>(std::min<std::size_t>(rest.size(), IOV_MAX)));
        if (result < 0) {
            return errno;
        }
        auto written = static_cast<std::size_t>(result);
        for (; !rest.empty() && written >= rest.front().iov_len; rest = rest.subspan(1)) {
            written -= rest.front().iov_len;
        }
        if (written > 0) {
            rest.front() = {static_cast<char *>(rest.front().iov_base) + written, rest.front().iov_len - written};
        }
    }
    return 0;
}

int write_file(const std::string &path, std::span<const Pieces::Piece> pieces) {
    constexpr mode_t readable_and_writable = 0666;
    const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, readable_and_writable);
    if (descriptor < 0) {
        return errno;
    }
    const int failure = write_pieces(descriptor, pieces);
    return ::close(descriptor) != 0 && failure == 0 ? errno : failure;
}

} // namespace

void OutputFiles::expect(const std::string &path) {
    if (path.empty()) {
        return;
    }
    Output output{path, regular_file(path, STDOUT_FILENO), {}};
    if (output.identity && has_source_name(path)) {
        output.objection = "would replace a source file";
    }
    outputs_.push_back(std::move(output));
}

void OutputFiles::protect(const std::string &input) {
    for (Output &output : outputs_) {
        if (output.identity && output.identity == regular_file(input, STDIN_FILENO)) {
            output.objection = "is also an input";
        }
    }
}

void OutputFiles::check() const {
    const auto resolved = [](const Output &output) {
        std::error_code unknown;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(output.path, unknown), unknown);
    };
    for (auto output = outputs_.begin(); output != outputs_.end(); ++output) {
        if (!output->objection.empty()) {
            throw Error({}, format_text("the output '{}' {}", output->path, output->objection));
        }
        for (auto earlier = outputs_.begin(); earlier != output; ++earlier) {
            const bool is_stream = output->path == standard_stream || std::filesystem::is_other(output->path);
            if (!is_stream && resolved(*earlier) == resolved(*output)) {
                throw Error({}, format_text("two outputs would both be written to '{}'", output->path));
            }
        }
    }
}

void OutputFiles::write(const std::string &path, std::span<const Pieces::Piece> pieces) {
    const auto output =
        std::find_if(outputs_.begin(), outputs_.end(), [&](const Output &each) { return each.path == path; });
    // A new file leaves other names of the old one as they were, and spares the flush that follows a truncation.
    if (output != outputs_.end() && output->identity && path != standard_stream && !is_link(path)) {
        replaced_.emplace_back(::open(path.c_str(), O_PATH | O_CLOEXEC));
        ::unlink(path.c_str());
    }
    if (const int failure = path == standard_stream ? write_pieces(STDOUT_FILENO, pieces) : write_file(path, pieces)) {
        throw Error({}, format_text("cannot write '{}': {}", path, std::strerror(failure)));
    }
}

void OutputFiles::write(const std::string &path, std::string_view text) {
    const Pieces::Piece piece(reinterpret_cast<const std::uint8_t *>(text.data()), text.size());
    write(path, {&piece, 1});
}

void OutputFiles::discard() const {
    const std::string stream(standard_stream);
    for (const Output &output : outputs_) {
        const auto identity = regular_file(output.path, STDOUT_FILENO);
        // /dev/stdout may lead to a regular file, which belongs to whoever redirected it.
        if (!identity || !output.objection.empty() || identity == regular_file(stream, STDOUT_FILENO) ||
            identity == regular_file(stream, STDERR_FILENO)) {
            continue;
        }
        std::error_code gone;
        std::filesystem::remove(std::filesystem::canonical(output.path, gone), gone);
    }
}

} // namespace xasm
