#include "link/file_store.hpp"

#include "platform/files.hpp"
#include "source/files.hpp"

#include <system_error>

namespace xasm {

std::string joined_path(std::string_view folder, std::string_view name) {
    if (folder.empty() || name.starts_with('/')) {
        return std::string(name);
    }
    return std::string(folder).append(folder.ends_with('/') ? "" : "/").append(name);
}

std::string FileStore::rooted(std::string_view path) const {
    for (const std::string_view prefix : {"=", "$SYSROOT"}) {
        if (path.starts_with(prefix)) {
            return options_.sysroot + std::string(path.substr(prefix.size()));
        }
    }
    return std::string(path);
}

bool FileStore::exists(const std::string &path) const {
    if (options_.read_file) {
        return options_.read_file(path).has_value();
    }
    const FileStatus::Kind kind = file_status(path).kind;
    return kind == FileStatus::Kind::regular || kind == FileStatus::Kind::stream;
}

ByteSpan FileStore::read(const std::string &path) {
    if (options_.read_file) {
        if (const std::optional<ByteSpan> bytes = options_.read_file(path)) {
            return *bytes;
        }
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    // A mapping takes whole pages, and a process may have only so many.
    constexpr std::uint64_t least_mapped_size = 32 << 10;
    if (const FileStatus status = file_status(path); status.is_regular() && status.size >= least_mapped_size) {
        const InputFile file(path, false);
        const std::size_t size = to_size(file.status().size);
        const std::shared_ptr<const std::uint8_t> mapping = file.map(size);
        owners_.push_back(mapping);
        return {mapping.get(), size};
    }
    const TextBlock block = read_file(path, most_stream_bytes);
    if (block.text.size() > most_stream_bytes) {
        throw Error({}, format_text("'{}' gives more than {} MiB", path, most_stream_bytes >> 20), "save it to a file");
    }
    owners_.push_back(block.owner);
    return as_byte_span(block.text);
}

FileStore::File FileStore::open(const std::string &path, std::string_view range) {
    auto found = opened_.find(path);
    if (found == opened_.end()) {
        if (options_.on_open) {
            options_.on_open(path);
        }
        try {
            found = opened_.emplace(path, read(path)).first;
        } catch (const std::system_error &failure) {
            throw Error(range, format_text("cannot read '{}': {}", path, failure.code().message()));
        } catch (Error &error) {
            error.range = range;
            throw;
        }
    }
    return {found->first, found->second};
}

FileStore::File FileStore::open_regular(const std::string &path, std::string_view range) {
    if (!options_.read_file && file_status(path).kind == FileStatus::Kind::stream && !is_null_device(path)) {
        throw Error(range, format_text("'{}' is a device or a pipe, which may never end", path));
    }
    return open(path, range);
}

} // namespace xasm
