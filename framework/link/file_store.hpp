// Finds and opens the files of a link, and keeps their bytes until its end.
#pragma once

#include "link/options.hpp"
#include "read/input.hpp"

#include <memory>
#include <unordered_map>

namespace xasm {

class FileStore {
public:
    // The most that is read from a pipe. Regular files are mapped, and have no limit.
    static constexpr std::uint64_t most_stream_bytes = std::uint64_t{512} << 20;

    struct File {
        std::string_view path;
        ByteSpan bytes;
    };

    explicit FileStore(const LinkOptions &options) : options_(options) {}

    bool exists(const std::string &path) const;
    // A path is opened once. Throws an Error at `range`.
    File open(const std::string &path, std::string_view range = {});
    // The same for a file that another one names. That must be no device or pipe, since it might never end.
    File open_regular(const std::string &path, std::string_view range = {});

    // With the system root for a leading `=` or `$SYSROOT`.
    std::string rooted(std::string_view path) const;

private:
    ByteSpan read(const std::string &path);

    const LinkOptions &options_;
    std::unordered_map<std::string, ByteSpan> opened_;
    std::vector<std::shared_ptr<const void>> owners_;
};

// `folder/name`, unless the name is absolute or the folder is empty.
std::string joined_path(std::string_view folder, std::string_view name);
// With its last slash; empty where it has none.
inline std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

} // namespace xasm
