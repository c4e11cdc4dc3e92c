#include "cli/stale_outputs.hpp"

#include "formats/format.hpp"
#include "read/input.hpp"
#include "support/text.hpp"

#include <zlib.h>

#include <array>
#include <filesystem>
#include <system_error>
#include <vector>

namespace xasm {
namespace {

class Checksum {
public:
    void add(const void *bytes, std::size_t count) {
        crc_ = count > 0 ? crc32_z(crc_, static_cast<const Bytef *>(bytes), count) : crc_;
        size_ += count;
    }

    std::string text() const { return format_text("{} {:08x}", size_, crc_); }

private:
    std::uint64_t size_ = 0;
    uLong crc_ = 0;
};

} // namespace

std::string family_for(std::string_view description) {
    Checksum checksum;
    checksum.add(description.data(), description.size());
    return " of " + checksum.text();
}

std::vector<std::string> files_of_family(const std::string &folder, std::string_view family) {
    std::vector<std::string> paths;
    std::error_code unreadable;
    for (const auto &entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
        const std::string path = folder + entry.path().filename().string();
        try {
            if (link_status(path).is_regular() && InputFile(path, false).tag().ends_with(family)) {
                paths.push_back(path);
            }
        } catch (const std::system_error &) {
            // What cannot be read is not known to be an output.
        }
    }
    return paths;
}

std::string tag_for(FileContents contents) {
    Checksum checksum;
    for (const std::span<const std::uint8_t> piece : contents) {
        checksum.add(piece.data(), piece.size());
    }
    return checksum.text();
}

bool is_recognized(const std::string &path, Recognizer recognize) {
    try {
        std::array<char, recognized_size> start{};
        return recognize({start.data(), InputFile(path, false).read(start)});
    } catch (const std::system_error &) {
        return false;
    }
}

std::optional<ElfKind> elf_kind(std::string_view start) {
    // In either class of ELF, EI_DATA gives the byte order of e_type and e_machine.
    constexpr std::size_t order_offset = 5;
    constexpr std::size_t type_offset = 16;
    constexpr std::size_t machine_offset = 18;
    constexpr char big_endian = 2;
    if (start.size() < machine_offset + 2 || !start.starts_with("\177ELF")) {
        return std::nullopt;
    }
    const auto half_word = [start](std::size_t offset) {
        const ByteSpan bytes = as_byte_span(start.substr(offset, 2));
        return static_cast<std::uint16_t>(load_integer(bytes, start[order_offset] == big_endian));
    };
    return ElfKind{half_word(type_offset), half_word(machine_offset)};
}

std::optional<ElfKind> elf_kind_of_file(const std::string &path) {
    try {
        std::array<char, recognized_size> start{};
        return file_status(path).is_regular() ? elf_kind({start.data(), InputFile(path, false).read(start)})
                                              : std::nullopt;
    } catch (const std::system_error &) {
        return std::nullopt;
    }
}

bool is_for_machine(const std::string &path, unsigned machine) {
    const std::optional<ElfKind> kind = elf_kind_of_file(path);
    return kind && kind->machine == machine;
}

bool has_matching_tag(const std::string &path) {
    try {
        const InputFile file(path, false);
        const std::string tag = file.tag();
        if (tag.empty()) {
            return false;
        }
        Checksum checksum;
        std::vector<char> chunk(64 << 10);
        while (const std::size_t count = file.read(chunk)) {
            checksum.add(chunk.data(), count);
        }
        return tag.starts_with(checksum.text());
    } catch (const std::system_error &) {
        return false;
    }
}

} // namespace xasm
