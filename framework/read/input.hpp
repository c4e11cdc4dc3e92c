// Readers: from the bytes of a file that some tool has written, to plain structures.
//
//     elf_file.hpp    ELF objects and executables
//     compressed.hpp  their compressed sections
//     archive.hpp     `ar` archives
//     image.hpp       memory images in text: Intel HEX, S-records, and Verilog's $readmemh and $readmemb
//
// A reader knows no target, and opens no file. It checks all that it hands on: every index in its result is in range,
// and every span lies in the input, so a client needs no checks of its own. The first damage that it meets is thrown as
// one Error, which names the file. Its time and memory are in proportion to the input, whatever the input claims.
//
//     const InputElf file = read_elf({"boot.o", bytes});
//     for (const InputSection &section : file.sections) { ... section.name, section.contents ... }
//
// The results point into the input, which must outlive them.
#pragma once

#include "support/bytes.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <cstdint>

namespace xasm {

using ByteSpan = std::span<const std::uint8_t>;

inline ByteSpan as_byte_span(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t *>(text.data()), text.size()};
}

inline std::string_view as_characters(ByteSpan bytes) {
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

// Of 1 to 8 bytes.
inline std::uint64_t load_integer(ByteSpan bytes, bool big_endian) {
    const char *text = as_characters(bytes).data();
    std::uint64_t number = 0;
    if (bytes.size() == 4) {
        number = load<std::uint32_t>(text);
    } else if (bytes.size() == 2) {
        number = load<std::uint16_t>(text);
    } else {
        std::memcpy(&number, text, bytes.size());
    }
    return in_memory_order(number, bytes.size(), big_endian);
}

// A name from a file, fit to show: a control character or a byte that is no UTF-8 becomes an escape such as `\033`.
std::string escaped(std::string_view name);

// What a reader is given.
struct InputBytes {
    [[noreturn]] void damaged(std::string_view problem, std::string note = {}) const;
    [[noreturn]] void damaged_at(std::size_t line, std::string_view problem, std::string note = {}) const;

    std::string_view name; // for messages
    ByteSpan bytes;
};

} // namespace xasm
