// Compressed sections: those with SHF_COMPRESSED, and GNU's older ones, whose names start with `.zdebug_`.
#pragma once

#include "read/elf_file.hpp"

namespace xasm {

struct CompressedSection {
    ByteSpan stream;         // in zlib's format
    std::uint64_t size;      // of what it expands to
    std::uint64_t alignment; // of that too
};

// Deflate cannot do better than this, so a section that claims more is damaged.
inline constexpr std::uint64_t most_expanded_bytes_per_byte = 1032;

inline bool is_compressed(const InputSection &section) {
    return section.has_contents() && ((section.flags & SHF_COMPRESSED) != 0 || section.name.starts_with(".zdebug_"));
}

// Both throw Error.
CompressedSection read_compression_header(const InputBytes &input, const InputElf &file, const InputSection &section);
Bytes decompress(const InputBytes &input, std::string_view section_name, ByteSpan stream, std::uint64_t size);

} // namespace xasm
