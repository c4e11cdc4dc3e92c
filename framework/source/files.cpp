#include "source/files.hpp"

#include "support/descriptor.hpp"
#include "support/pod_vector.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <system_error>

namespace xasm {
namespace {

// Below this, reading is quicker than mapping.
constexpr std::size_t least_mapped_size = 64 << 10;

[[noreturn]] void fail(std::string_view name, int code = errno) {
    throw Error({}, format_text("cannot read '{}': {}", name, std::generic_category().message(code)));
}

TextBlock map_whole(int descriptor, std::size_t size, bool is_to_be_read, std::string_view name) {
    // The file is laid over zero pages, which are the padding where it ends at the end of a page.
    const std::size_t padded = size + text_padding;
    void *start = mmap(nullptr, padded, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) {
        fail(name);
    }
    std::shared_ptr<char> owner(static_cast<char *>(start), [padded](char *block) { munmap(block, padded); });
    if (mmap(start, size, PROT_READ, MAP_PRIVATE | MAP_FIXED | (is_to_be_read ? MAP_POPULATE : 0), descriptor, 0) ==
        MAP_FAILED) {
        fail(name);
    }
    return {std::move(owner), {static_cast<char *>(start), size}};
}

TextBlock read_to_end(int descriptor, std::size_t chunk, std::uint64_t most, std::string_view name) {
    const auto bytes = std::make_shared<PodVector<char>>();
    while (bytes->size() <= most) {
        const ssize_t count = read(descriptor, bytes->room_for(chunk + text_padding), chunk);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            bytes->extend(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            fail(name);
        }
    }
    const std::size_t size = bytes->size();
    bytes->append(text_padding, 0);
    return {{bytes, bytes->data()}, {bytes->data(), size}};
}

// Without a byte-order mark, UTF-16 shows in the zero beside each ASCII character.
bool is_utf16(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
        return true;
    }
    constexpr std::size_t sample_size = 8;
    const std::string_view sample = text.substr(0, sample_size);
    for (std::size_t index = 1; index < sample.size(); ++index) {
        if ((sample[index] == 0) == (sample[index - 1] == 0)) {
            return false;
        }
    }
    return sample.size() == sample_size;
}

// Such a file would be one line, and its first comment would hide all the rest.
bool has_only_carriage_returns(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    return text.find('\n') == none && text.find_first_not_of(" \t\r", text.find('\r')) != none;
}

} // namespace

TextBlock allocate_block(std::size_t size) {
    std::shared_ptr<char> owner(static_cast<char *>(std::calloc(size + text_padding, 1)), std::free);
    if (!owner) {
        throw std::bad_alloc();
    }
    const std::string_view text(owner.get(), size);
    return {std::move(owner), text};
}

TextBlock read_file(const std::string &path, std::uint64_t most, Streams streams) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | (streams == Streams::refused ? O_NONBLOCK : 0)));
    struct stat status {};
    if (!file.is_open() || fstat(file.number(), &status) != 0) {
        fail(path);
    }
    if (S_ISDIR(status.st_mode)) {
        fail(path, EISDIR);
    }
    if (!S_ISREG(status.st_mode) && path != "/dev/null") {
        if (streams == Streams::refused) {
            throw Error({}, format_text("'{}' is a device or a pipe, which may never end", path),
                        "only regular files can be included");
        }
        return read_to_end(file.number(), least_mapped_size, most, path);
    }
    constexpr std::size_t least_chunk = 256; // the files of /proc claim to be empty
    const auto size = static_cast<std::size_t>(status.st_size);
    return size >= least_mapped_size ? map_whole(file.number(), size, size <= most, path)
                                     : read_to_end(file.number(), std::max(size, least_chunk), most, path);
}

TextBlock read_standard_input(std::uint64_t most) {
    return read_to_end(STDIN_FILENO, least_mapped_size, most, "standard input");
}

std::string_view as_source_text(std::string_view contents, std::string_view name) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (is_utf16(contents)) {
        throw Error({}, format_text("'{}' is UTF-16 text; save it as UTF-8", name));
    }
    if (has_only_carriage_returns(contents)) {
        throw Error({}, format_text("the lines of '{}' end in CR alone; save it with LF or CRLF", name));
    }
    return contents.substr(contents.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

} // namespace xasm
