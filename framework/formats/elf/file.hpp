#pragma once

#include "formats/elf/structures.hpp"
#include "formats/pieces.hpp"

namespace xasm {

// What objects and executables share: the list of sections, and its layout in the file.
class ElfFile {
public:
    struct Entry {
        ElfSectionHeader header;
        Pieces::Piece borrowed; // the contents are one or the other
        Bytes owned;
    };

    explicit ElfFile(const ElfFormat &format) : format_(format), entries_(1) {}

    // Sections count from 1. Those that are given no offset follow the segments, in this order. The others must lie in
    // a segment.
    Entry &add(std::string_view name, ElfSectionHeader header, Bytes contents = {});
    // For borrowed contents. It leaves them as they are where compressing would not shorten them.
    void compress(Entry &entry) const;
    // `section_numbers` is for .symtab_shndx, and may be empty.
    void add_symbols(Bytes table, Bytes names, Bytes section_numbers, std::uint32_t first_global);

    // The bytes before the first section.
    std::uint64_t headers_size(std::size_t segments) const {
        return format_.file_header_size() + segments * format_.program_header_size();
    }

    // It fills in the header's counts and offsets. Throws Error.
    Pieces write(ElfFileHeader header, std::span<const ElfProgramHeader> segments = {});

private:
    std::uint64_t assign_offsets(std::uint64_t offset);
    void set_counts(ElfFileHeader &header, std::size_t segments);

    const ElfFormat &format_;
    ElfStrings section_names_;
    std::vector<Entry> entries_;
};

} // namespace xasm
