#include "read/compressed.hpp"

#include <zlib.h>

namespace xasm {

CompressedSection read_compression_header(const InputBytes &input, const InputElf &file, const InputSection &section) {
    constexpr std::uint64_t zstandard = 2; // ELFCOMPRESS_ZSTD
    const auto refuse = [&](std::string_view problem) {
        input.damaged(format_text("the compressed section '{}' {}", escaped(section.name), problem));
    };
    const bool is_gnu = (section.flags & SHF_COMPRESSED) == 0;
    const std::size_t field = file.address_size;
    const std::size_t header_size = is_gnu ? 12 : 3 * field;
    const ByteSpan bytes = section.contents;
    if (bytes.size() < header_size || (is_gnu && !as_characters(bytes).starts_with("ZLIB"))) {
        refuse("has no header");
    }
    CompressedSection result{bytes.subspan(header_size), 0, 1};
    if (is_gnu) {
        result.size = load_integer(bytes.subspan(4, 8), true);
    } else if (const std::uint64_t method = load_integer(bytes.first(4), file.big_endian); method == ELFCOMPRESS_ZLIB) {
        result.size = load_integer(bytes.subspan(field, field), file.big_endian);
        result.alignment = std::max<std::uint64_t>(load_integer(bytes.subspan(2 * field, field), file.big_endian), 1);
    } else if (method == zstandard) {
        throw Error({}, format_text("'{}' has sections that are compressed with zstd", escaped(input.name)),
                    "only zlib is supported: compile with -gz=zlib, or leave out the debug information with -S");
    } else {
        refuse(format_text("uses the unknown method {}", method));
    }
    if (result.size / most_expanded_bytes_per_byte > result.stream.size() || !is_single_bit(result.alignment)) {
        refuse("has an impossible size or alignment");
    }
    return result;
}

Bytes decompress(const InputBytes &input, std::string_view section_name, ByteSpan stream, std::uint64_t size) {
    Bytes bytes;
    uLongf written = to_size(size);
    const int status = ::uncompress(bytes.room_for(to_size(size) + 1), &written, stream.data(), stream.size());
    if (status == Z_MEM_ERROR) {
        throw std::bad_alloc();
    }
    if (status != Z_OK || written != size) {
        input.damaged(
            format_text("the compressed section '{}' does not expand to its {} bytes", escaped(section_name), size));
    }
    bytes.keep(written);
    return bytes;
}

} // namespace xasm
