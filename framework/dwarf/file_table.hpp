#pragma once

#include "dwarf/buffer.hpp"

#include <array>
#include <map>

namespace xasm {

// The numbered source files of the line table.
class FileTable {
public:
    using Checksum = std::array<std::uint8_t, 16>;

    struct File {
        std::string directory; // empty for that of the compilation
        std::string name;
        std::optional<Checksum> checksum;
        std::string_view range;
    };

    explicit FileTable(const DwarfOptions &options) : options_(options) {}

    // As `.file` does. The directory of file 0 is that of the compilation.
    void define(std::uint32_t number, File file);

    // For -g: the number of a file, which is given one at its first use.
    std::uint32_t number_of(std::string_view path);

    void clear();

    bool empty() const { return files_.empty(); }
    bool has(std::uint32_t number) const { return (number != 0 && number <= unbroken_) || files_.contains(number); }

    // Throws where a number was left out.
    void check_numbers() const;

    // With --debug-prefix-map applied.
    std::string compilation_directory() const { return remapped(own_directory()); }
    std::string main_file() const;

    // The directories and files of a line table's header.
    void write(DwarfBuffer &header, unsigned version, const DwarfContext &context) const;

private:
    struct Directories {
        std::vector<std::string_view> names;
        std::map<std::string_view, std::size_t> numbers;
    };

    const std::string &own_directory() const;
    Directories directories(unsigned version) const;
    void write_lists(DwarfBuffer &header, const Directories &directories) const;
    void write_described(DwarfBuffer &header, const Directories &directories, const DwarfContext &context) const;
    std::string remapped(std::string_view path) const;
    std::string name_of(const File &file) const;

    const DwarfOptions &options_;
    mutable std::string compilation_directory_;
    std::map<std::uint32_t, File> files_;
    std::map<std::string, std::uint32_t, std::less<>> numbers_by_path_;
    std::uint32_t unbroken_ = 0; // files 1 to this are all defined
};

} // namespace xasm
