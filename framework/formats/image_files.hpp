// Which memories of an image go into which file, and the making of those files.
//
// A file's name says what it holds. With the memories `code`, of 16 bits, and `data`:
//
//     -o rom.bin                                 both, which they can share only if they lie in one space, apart
//     -o rom.bin --memory-file data=ram.bin      `code` in rom.bin, and `data` in ram.bin
//     -o rom-{memory}.bin                        rom-code.bin and rom-data.bin
//     --memory-file code=rom{lane}.bin           rom0.bin with the low byte of each word, and rom1.bin
#pragma once

#include "formats/format.hpp"

namespace xasm {

inline constexpr std::string_view memory_placeholder = "{memory}";
inline constexpr std::string_view lane_placeholder = "{lane}";

inline bool has_lanes(std::string_view path) { return path.find(lane_placeholder) != std::string_view::npos; }

// Whether the name stands for several files.
inline bool is_file_pattern(std::string_view path) {
    return has_lanes(path) || path.find(memory_placeholder) != std::string_view::npos;
}

struct OutputFile {
    std::string path;
    std::string pattern; // the name that was asked for, before its placeholders were replaced
    Pieces contents;
};

// The files point into the memories' sections. `common` has what does not differ between them. Throws Error.
std::vector<OutputFile> make_image_files(std::span<const MemoryImage> memories, const OutputContents &common,
                                         const ImageOptions &options, std::uint64_t most_bytes);

// For memories that come from no assembly. The format must have no sections, and an entry point must be a number.
std::vector<OutputFile> make_image_files(std::span<const MemoryImage> memories, bool big_endian,
                                         const ImageOptions &options, std::uint64_t most_bytes);

} // namespace xasm
