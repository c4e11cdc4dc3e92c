// The platform: every call of the operating system.
//
// The rest of the project uses only standard C++ and the four headers here: this one, memory.hpp, process.hpp and
// shared_library.hpp. None of them includes a header of the system. posix.cpp implements them for Linux and its
// relatives, so a port to another system is one more such file.
//
// This header has what std::filesystem lacks for files. The chief case is an output that must appear whole or not at
// all, even if the process is killed:
//
//     PendingFile file("boot.o");    a new file in that folder, still without a name
//     file.write(contents);
//     file.commit();                 only now is it boot.o; without this call, nothing is left
//
// All that can fail throws std::system_error.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace xasm {

enum class StandardStream : std::uint8_t { input, output, error };

struct FileStatus {
    // A `stream` is a device, a pipe or a socket. A path is `unknown` where it cannot be examined.
    enum class Kind : std::uint8_t { missing, regular, folder, link, stream, unknown };

    bool is_regular() const { return kind == Kind::regular; }
    // Whether both are one regular file, by whatever names or links they were reached.
    bool is_same_file(const FileStatus &other) const { return is_regular() && other.is_regular() && id == other.id; }

    Kind kind = Kind::missing;
    std::uint64_t size = 0;
    std::pair<std::uint64_t, std::uint64_t> id; // the device and the inode
};

FileStatus file_status(const std::string &path);
FileStatus file_status(StandardStream stream);
// Of a symbolic link itself, not of what it leads to.
FileStatus link_status(const std::string &path);

// Whether a symbolic link stands for a file that some process has open, as /dev/fd/3 does, and not for a path.
bool is_descriptor_link(const std::string &path);
bool is_null_device(std::string_view path);
bool is_terminal(StandardStream stream);

// Owns an open file.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor &&other) noexcept : number_(other.release()) {}
    Descriptor &operator=(Descriptor &&other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }
    int release() { return std::exchange(number_, -1); }

private:
    int number_;
};

class InputFile {
public:
    // To open a pipe waits for a writer, unless `may_wait` is false.
    InputFile(const std::string &path, bool may_wait);
    static InputFile standard_input();

    FileStatus status() const;
    // Returns how much of the buffer it has filled, which is less than all only at the end of the file.
    std::size_t read(std::span<char> buffer) const;
    // The first `size` bytes of a regular file, which the system reads only where they are touched. If the file is then
    // cut short, so is the process: see `handle_file_signals`.
    std::shared_ptr<const std::uint8_t> map(std::size_t size) const;
    // What PendingFile::set_tag gave it, or nothing.
    std::string tag() const;

private:
    explicit InputFile(Descriptor descriptor) : descriptor_(std::move(descriptor)) {}

    Descriptor descriptor_;
};

// A file's contents, as byte ranges to write one after another.
using FileContents = std::span<const std::span<const std::uint8_t>>;

void write_standard_output(FileContents contents);
// For a device, a pipe or an open file, which cannot be replaced.
void write_in_place(const std::string &path, FileContents contents);

// A new file that takes its name only when it is whole. Until then it has no name at all where the file system allows,
// so that nothing is left of it however the process ends. Elsewhere it has a temporary name in the same folder.
class PendingFile {
public:
    explicit PendingFile(std::string path);
    PendingFile(const PendingFile &) = delete;
    PendingFile &operator=(const PendingFile &) = delete;
    ~PendingFile();

    void write(FileContents contents);
    // Keeps a short text with the file, outside of its contents. Not every file system can, and that is no failure.
    void set_tag(std::string_view tag);
    // For whoever may read it. Not every file system can, and that is no failure.
    void make_executable();
    // Replaces whatever has the name. Other hard links of the old file keep the old contents.
    void commit();

private:
    std::string path_;
    std::string temporary_path_; // empty where the file has no name
    Descriptor descriptor_;
};

} // namespace xasm
