// `include "base.isa"` in an `.isa` file. The files are read here, before any row is looked at, so the compiler of
// rows never opens one: rows that come from a plugin cannot include.
#pragma once

#include "isa/row_line.hpp"
#include "loader/target_loader.hpp"
#include "platform/files.hpp"

namespace xasm {

class RowIncludes {
public:
    // Each included file's path is added to `included` before it is read.
    RowIncludes(const PluginSearch &search, std::vector<std::string> &included, const TextInMemory &in_memory)
        : search_(search), included_(included), in_memory_(in_memory) {}

    // Adds the file to the list, after all that it includes and that has not been read before. Throws Error where it
    // cannot be read, and TargetError for a mistake in an `include`.
    void read(const std::string &path, std::vector<RowFile> &files);

private:
    struct Visited {
        FileStatus status;
        std::string path;
        bool is_open;
    };

    std::string text_of_file(const std::string &path) const;
    void add(const std::string &path, std::string text, std::vector<RowFile> &files);
    void include(const RowLine &line, std::string_view name, std::vector<RowFile> &files);
    std::string find(const RowLine &line, std::string_view name) const;

    const PluginSearch &search_;
    std::vector<std::string> &included_;
    const TextInMemory &in_memory_;
    std::vector<Visited> visited_;
    std::size_t included_count_ = 0;
    std::uint64_t included_size_ = 0;
};

} // namespace xasm
