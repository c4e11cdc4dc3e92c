// An ELF file of either class and byte order, as the System V gABI describes it.
//
// Sections and symbols keep the indices that they have in the file, so entry zero of each is the null one. What ELF
// spreads over several tables is joined: a section has its relocations and its group, and a symbol its full section
// index.
#pragma once

#include "read/input.hpp"

#include <xasm/elf.hpp>

namespace xasm {

struct InputRelocation {
    std::uint64_t offset = 0; // no more than the section's size. How many bytes it covers depends on the target
    std::int64_t addend = 0;
    std::uint32_t type = 0;
    std::uint32_t symbol = 0;
    bool has_addend = false; // RELA; with REL, the addend is in the contents
};

// The relocations of a section as they are stored, for a client that needs few of them or each only once. Their
// symbols and offsets are not checked.
class InputRelocationTable {
public:
    InputRelocationTable() = default;
    InputRelocationTable(ByteSpan records, unsigned address_size, bool big_endian, bool has_addends)
        : records_(as_characters(records).data()), is_64_(address_size == 8), big_endian_(big_endian),
          has_addends_(has_addends) {
        count_ = records.size() / record_size();
    }

    std::size_t size() const { return count_; }
    bool empty() const { return count_ == 0; }
    bool has_addends() const { return has_addends_; }

    InputRelocation operator[](std::size_t index) const {
        const char *record = records_ + index * record_size();
        if (is_64_) {
            const std::uint64_t info = wide(record + 8);
            return {wide(record), has_addends_ ? static_cast<std::int64_t>(wide(record + 16)) : 0,
                    static_cast<std::uint32_t>(info), static_cast<std::uint32_t>(info >> 32), has_addends_};
        }
        const std::uint32_t info = narrow(record + 4);
        return {narrow(record), has_addends_ ? static_cast<std::int32_t>(narrow(record + 8)) : 0, info & 0xff,
                info >> 8, has_addends_};
    }

private:
    std::size_t record_size() const { return std::size_t{is_64_ ? 8U : 4U} * (has_addends_ ? 3 : 2); }
    std::uint64_t wide(const char *field) const { return in_memory_order(load<std::uint64_t>(field), 8, big_endian_); }
    std::uint32_t narrow(const char *field) const {
        const auto number = load<std::uint32_t>(field);
        return big_endian_ ? __builtin_bswap32(number) : number;
    }

    const char *records_ = nullptr;
    std::size_t count_ = 0;
    bool is_64_ = false;
    bool big_endian_ = false;
    bool has_addends_ = false;
};

struct InputSection {
    bool is_allocated() const { return (flags & SHF_ALLOC) != 0; }
    bool is_code() const { return (flags & SHF_EXECINSTR) != 0; }
    bool has_contents() const { return type != SHT_NOBITS && type != SHT_NULL; }

    std::string_view name;
    std::uint32_t type = 0;
    std::uint64_t flags = 0;
    std::uint64_t address = 0;
    std::uint64_t size = 0;
    std::uint32_t link = 0; // with SHF_LINK_ORDER, a section's index or zero
    std::uint32_t info = 0;
    std::uint64_t alignment = 1; // a power of two
    std::uint64_t entry_size = 0;
    ByteSpan contents; // as stored, also with SHF_COMPRESSED

    // Only in an object: a linker has applied those of an executable. In the order of the file.
    std::vector<InputRelocation> relocations;
    InputRelocationTable stored_relocations; // instead, with `Relocations::stored`
    std::uint32_t group = 0;                 // its index in `groups`, plus one
};

struct InputSymbol {
    // `reserved` is any other index with a meaning of its own, which `section` then holds.
    enum class Home : std::uint8_t { undefined, section, absolute, common, reserved };

    bool is_defined() const { return home == Home::section || home == Home::absolute; }
    std::uint8_t visibility() const { return other & visibility_mask; }

    std::string_view name;
    std::uint64_t value = 0; // it may lie outside its section
    std::uint64_t size = 0;
    std::uint32_t section = 0;
    Home home = Home::undefined;
    std::uint8_t binding = STB_LOCAL;
    std::uint8_t type = STT_NOTYPE;
    std::uint8_t other = 0;
};

struct InputGroup {
    std::string_view signature;
    std::uint32_t symbol = 0; // that gives the signature
    bool is_comdat = false;
    std::vector<std::uint32_t> sections;
};

// A PT_LOAD entry of the program headers.
struct InputSegment {
    std::uint32_t flags = 0;
    std::uint64_t address = 0;
    std::uint64_t load_address = 0;
    std::uint64_t memory_size = 0;
    ByteSpan contents;
};

struct InputElf {
    bool is_object() const { return type == ET_REL; }

    unsigned address_size = 4; // in bytes: 8 for ELF64
    bool big_endian = false;
    std::uint8_t osabi = 0;
    std::uint16_t type = 0;
    std::uint16_t machine = 0;
    std::uint32_t flags = 0;
    std::uint64_t entry = 0;

    std::vector<InputSection> sections;
    std::vector<InputSymbol> symbols; // the dynamic ones, where the file has no others
    std::vector<InputGroup> groups;
    std::vector<InputSegment> segments;
};

// Names may share their bytes, and segments too. These limits, as multiples of the file's size, keep a small file from
// standing for a huge one.
inline constexpr std::uint64_t most_name_bytes_per_byte = 64;
inline constexpr std::uint64_t most_loaded_bytes_per_byte = 16;

bool is_elf(ByteSpan bytes);

enum class Relocations : std::uint8_t { decoded, stored };

// Throws Error.
InputElf read_elf(const InputBytes &input, Relocations relocations = Relocations::decoded);

} // namespace xasm
