#include "formats/elf/file.hpp"

#include <xasm/elf.hpp>
#include <xasm/operand.hpp>

#include <zlib.h>

namespace xasm {

ElfFile::Entry &ElfFile::add(std::string_view name, ElfSectionHeader header, Bytes contents) {
    header.name = section_names_.add(name);
    header.size = contents.size();
    return entries_.emplace_back(Entry{header, {}, std::move(contents)});
}

void ElfFile::compress(Entry &entry) const {
    Bytes packed;
    format_.append_compression_header(packed, entry.header.size, entry.header.alignment);
    uLongf size = compressBound(entry.borrowed.size());
    if (::compress(packed.room_for(size), &size, entry.borrowed.data(), entry.borrowed.size()) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.extend(size);
    if (packed.size() < entry.borrowed.size()) {
        entry.header.flags |= SHF_COMPRESSED;
        entry.header.size = packed.size();
        entry.header.alignment = format_.address_size();
        entry.borrowed = {};
        entry.owned = std::move(packed);
    }
}

void ElfFile::add_symbols(Bytes table, Bytes names, Bytes section_numbers, std::uint32_t first_global) {
    const auto number = static_cast<std::uint32_t>(entries_.size());
    add(".symtab",
        {.type = SHT_SYMTAB,
         .link = number + 1,
         .info = first_global,
         .alignment = format_.address_size(),
         .entry_size = format_.symbol_size()},
        std::move(table));
    add(".strtab", {.type = SHT_STRTAB, .alignment = 1}, std::move(names));
    if (!section_numbers.empty()) {
        add(".symtab_shndx",
            {.type = SHT_SYMTAB_SHNDX,
             .link = number,
             .alignment = sizeof(std::uint32_t),
             .entry_size = sizeof(std::uint32_t)},
            std::move(section_numbers));
    }
}

// Returns the offset of the section headers, which come last.
std::uint64_t ElfFile::assign_offsets(std::uint64_t offset) {
    // A section's alignment applies to its address. Its offset in the file needs no more than this for any reader.
    constexpr std::uint64_t most_file_alignment = 16;
    const auto align = [&offset](std::uint64_t alignment) { offset += -offset & (alignment - 1); };
    for (Entry &entry : std::span(entries_).subspan(1)) {
        if (entry.header.offset == 0) {
            align(std::clamp<std::uint64_t>(entry.header.alignment, 1, most_file_alignment));
            entry.header.offset = offset;
            offset += entry.borrowed.size() + entry.owned.size();
        }
    }
    align(format_.address_size());
    if (!format_.is_64() && offset > UINT32_MAX) {
        throw Error({}, "the object is larger than the 4 GiB that ELF32 can describe");
    }
    return offset;
}

// Numbers that are too large for the file's header go into the header of section zero.
void ElfFile::set_counts(ElfFileHeader &header, std::size_t segments) {
    const auto count = static_cast<std::uint32_t>(entries_.size());
    const std::uint32_t names = count - 1;
    ElfSectionHeader &zero = entries_[0].header;
    zero.size = count < SHN_LORESERVE ? 0 : count;
    zero.link = names < SHN_LORESERVE ? 0 : names;
    zero.info = segments < PN_XNUM ? 0 : static_cast<std::uint32_t>(segments);
    header.section_count = static_cast<std::uint16_t>(count < SHN_LORESERVE ? count : 0);
    header.section_names_index = static_cast<std::uint16_t>(names < SHN_LORESERVE ? names : SHN_XINDEX);
    header.segment_count = static_cast<std::uint16_t>(std::min<std::size_t>(segments, PN_XNUM));
}

Pieces ElfFile::write(ElfFileHeader header, std::span<const ElfProgramHeader> segments) {
    Entry &names = add(".shstrtab", {.type = SHT_STRTAB, .alignment = 1});
    names.owned = section_names_.take();
    names.header.size = names.owned.size();
    std::uint64_t end = headers_size(segments.size());
    for (const ElfProgramHeader &segment : segments) {
        end = std::max(end, segment.offset + segment.file_size);
    }
    header.section_headers_offset = assign_offsets(end);
    set_counts(header, segments.size());

    Bytes start;
    format_.append(start, header);
    for (const ElfProgramHeader &segment : segments) {
        format_.append(start, segment);
    }
    Pieces file;
    file.keep(std::move(start));
    Bytes headers;
    for (const Entry &entry : entries_) {
        format_.append(headers, entry.header);
    }
    if (!segments.empty()) {
        std::ranges::stable_sort(entries_, {}, [](const Entry &entry) { return entry.header.offset; });
    }
    for (Entry &entry : entries_) {
        if (!entry.borrowed.empty() || !entry.owned.empty()) {
            file.zeros(entry.header.offset - file.size());
            file.refer(entry.borrowed);
            file.keep(std::move(entry.owned));
        }
    }
    file.zeros(header.section_headers_offset - file.size());
    file.keep(std::move(headers));
    return file;
}

} // namespace xasm
