// Output formats: the last stage, which turns the assembled sections into the bytes of a file.
//
// There are two kinds. An object file keeps sections, symbols and relocations for a linker. A memory image has been
// placed already (image/image.hpp), so all that is left of it is bytes at addresses. With -Ttext=0x100, the source
// `.byte 1, 2, 3` is one MemoryBlock, and the image formats write it as:
//
//     binary      01 02 03
//     ihex        :03010000010203F6, then :00000001FF
//     readmemh    @00000100, then 01, 02 and 03 on a line each
//
// An image goes through three steps on its way there. image_files.hpp decides which memories go into which file.
// arrangement.hpp fills the gaps, packs the words, and splits them into lanes. That leaves a FileImage for each file.
//
// To add a format, write one file here with its writer, and give it a row in table.cpp. The rest is made from that
// row: the value of --oformat and its help, the default name of the output, the checks of addresses and gaps, and the
// way that an old output is told from a user's file.
#pragma once

#include "formats/file_image.hpp"
#include "formats/memory_image.hpp"
#include "formats/options.hpp"
#include "formats/pieces.hpp"
#include "formats/symbol_table.hpp"
#include "isa/settings.hpp"

namespace xasm {

// What a writer is given. Symbols have their final values, and sections their final contents.
struct OutputContents {
    const Object &object;
    const Settings &settings;
    const MarkedValue &marked_value;
    const ElfOptions &elf;

    // Only for an image.
    const FileImage *image = nullptr;
    std::span<const MemoryImage *const> memories{}; // that it was made from; those without contents come last
    std::string_view path{};
};

// The result may point into the contents. Throws Error for what the format cannot hold.
using FormatWriter = Pieces(const OutputContents &contents);

struct OutputFormat {
    std::string_view name;      // the value of --oformat
    std::string_view extension; // of the default output
    std::string_view title;     // for messages
    FormatWriter *write;

    bool is_image = true;
    std::uint64_t last_address = UINT64_MAX; // the highest byte that a file can give an address to
    bool fills_gaps = false;                 // so a large gap between sections is an error
    bool starts_at_zero = false;             // and so is one before the first section
    bool has_words = false;                  // so it takes --word-size
    bool has_entry = false;                  // so it takes --entry
    bool has_sections = false;               // so it holds debug information, and has no lanes

    // Tells from a file's first bytes that it is surely an output, which a failed run may remove. It is null where a
    // user's own file could look the same; such outputs are tagged instead.
    bool (*recognize)(std::string_view start) = nullptr;
};

// As many bytes as `recognize` is given, of a file that has them.
inline constexpr std::size_t recognized_size = 64;

std::span<const OutputFormat> output_formats();
// Null where there is none of that name.
const OutputFormat *find_format(std::string_view name);
// The default, which is no image.
const OutputFormat &object_format();

// "a, b or c": the names of the formats that have the property.
std::string formats_with(bool OutputFormat::*property);

} // namespace xasm
