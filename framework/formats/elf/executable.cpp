#include "formats/elf/executable.hpp"

#include "formats/elf/file.hpp"
#include "support/text.hpp"

#include <xasm/elf.hpp>
#include <xasm/operand.hpp>

namespace xasm {
namespace {

std::uint32_t permissions_of(const ElfExecutable::Section &section) {
    return PF_R | ((section.header.flags & SHF_WRITE) != 0 ? PF_W : 0) |
           ((section.header.flags & SHF_EXECINSTR) != 0 ? PF_X : 0);
}

// No system maps memories whose addresses count words.
std::uint64_t page_of(const ElfExecutable &executable) {
    return executable.bytes_per_word == 1 ? executable.page_size : 1;
}

class ExecutableWriter {
public:
    ExecutableWriter(const ElfExecutable &executable, const ElfFormat &format)
        : executable_(executable), format_(format), offsets_(executable.sections.size() + 1) {}

    Pieces write() {
        place_segments();
        add_sections();
        if (executable_.has_symbol_table) {
            add_symbols();
        }
        ElfFileHeader header = executable_.header;
        header.type = ET_EXEC;
        if (!format_.is_64() && header.entry > UINT32_MAX) {
            throw Error({}, format_text("the entry point {:#x} does not fit ELF32", header.entry));
        }
        return file_.write(header, headers_);
    }

private:
    using Section = ElfExecutable::Section;
    using Segment = ElfExecutable::Segment;

    const Section &section(std::uint32_t number) const { return executable_.sections[number - 1]; }

    void place_segments() {
        const std::vector<Segment> &segments = executable_.segments;
        headers_.resize(segments.size());
        if (const std::optional<bool> runs = executable_.has_executable_stack) {
            headers_.push_back({.type = PT_GNU_STACK, .flags = PF_R | PF_W | (*runs ? PF_X : 0)});
        }
        end_ = file_.headers_size(headers_.size());
        // Only these decide where sections lie in the file. The others point into them.
        for (std::size_t index = 0; index < segments.size(); ++index) {
            if (segments[index].header.type == PT_LOAD) {
                headers_[index] = place(segments[index]);
            }
        }
        for (std::size_t index = 0; index < segments.size(); ++index) {
            if (segments[index].header.type != PT_LOAD) {
                headers_[index] =
                    segments[index].header.type == PT_PHDR ? own_table(segments[index]) : place(segments[index]);
            }
        }
    }

    ElfProgramHeader place(const Segment &segment) {
        ElfProgramHeader header = segment.header;
        // Without paging, the file still keeps the sections' own alignment.
        const std::uint64_t page =
            std::max(page_of(executable_), std::min(header.alignment, ElfExecutable::usual_page));
        if (header.type == PT_LOAD) {
            header.alignment = page;
        }
        if (segment.sections.empty()) {
            header.file_size = header.memory_size = segment.has_headers ? file_.headers_size(headers_.size()) : 0;
            return header;
        }
        header.offset = offsets_[segment.sections.front()];
        const bool is_placed = header.offset != 0;
        if (!is_placed) {
            header.offset = end_ + (header.address - end_) % page;
        }
        for (const std::uint32_t number : segment.sections) {
            place_section(number, header);
        }
        if (!is_placed) {
            end_ = std::max(end_, header.offset + header.file_size);
        }
        if (header.file_size > executable_.most_bytes || end_ > executable_.most_bytes) {
            throw Error({},
                        format_text("the segment that starts with '{}' makes the file too large",
                                    section(segment.sections.front()).name),
                        "sections that lie far apart need segments of their own; --max-output-size raises the limit");
        }
        if (segment.has_headers) {
            include_headers(header, section(segment.sections.front()).name);
        }
        return header;
    }

    void place_section(std::uint32_t number, const ElfProgramHeader &segment) {
        const Section &own = section(number);
        const std::uint64_t distance = (own.header.address - segment.address) * executable_.bytes_per_word;
        const std::uint64_t offset = segment.offset + std::min(distance, segment.file_size);
        if (own.contents.empty()) {
            offsets_[number] = offsets_[number] != 0 ? offsets_[number] : offset;
            return;
        }
        const bool fits = distance <= segment.file_size && own.contents.size() <= segment.file_size - distance;
        if (!fits || (offsets_[number] != 0 ? offsets_[number] != offset : offset < end_)) {
            throw Error({}, format_text("the section '{}' has no place of its own in its segment", own.name),
                        "the sections of a segment must follow each other, and may not overlap");
        }
        offsets_[number] = offset;
        end_ = std::max(end_, offset + own.contents.size());
    }

    static void include_headers(ElfProgramHeader &header, std::string_view first) {
        const std::uint64_t before = std::exchange(header.offset, 0);
        if (std::min(header.address, header.load_address) < before) {
            throw Error({}, format_text("there is no room for the file's headers before '{}'", first),
                        "start it at SIZEOF_HEADERS or later, or take FILEHDR and PHDRS off its segment");
        }
        header.address -= before;
        header.load_address -= before;
        header.file_size += before;
        header.memory_size += before;
    }

    ElfProgramHeader own_table(const Segment &segment) const {
        const auto holder = std::ranges::find_if(headers_, [](const ElfProgramHeader &each) {
            return each.type == PT_LOAD && each.offset == 0 && each.file_size != 0;
        });
        if (holder == headers_.end()) {
            throw Error({}, "there is a PT_PHDR segment, but no PT_LOAD segment holds the program headers");
        }
        const std::uint64_t offset = format_.file_header_size();
        const std::uint64_t size = headers_.size() * format_.program_header_size();
        return {PT_PHDR, segment.header.flags,  offset, holder->address + offset, holder->load_address + offset, size,
                size,    format_.address_size()};
    }

    void add_sections() {
        for (std::uint32_t number = 1; number <= executable_.sections.size(); ++number) {
            const Section &own = section(number);
            if (!format_.is_64() && own.header.size > UINT32_MAX) {
                throw Error({}, format_text("section '{}' is too large for ELF32", own.name));
            }
            ElfFile::Entry &entry = file_.add(own.name, own.header);
            entry.header.size = own.header.size;
            entry.header.offset = offsets_[number];
            entry.borrowed = own.contents;
            if (executable_.compresses_debug_sections && own.name.starts_with(".debug_") && offsets_[number] == 0 &&
                (own.header.flags & SHF_ALLOC) == 0) {
                file_.compress(entry);
            }
        }
    }

    void add_symbols() {
        Bytes table;
        Bytes section_numbers;
        ElfStrings names;
        const auto add = [&](ElfSymbol entry, std::uint32_t number) {
            format_.append(table, entry);
            if (executable_.sections.size() >= SHN_LORESERVE) {
                format_.append_word(section_numbers, entry.section == SHN_XINDEX ? number : 0);
            }
        };
        const auto add_all = [&](bool are_local) {
            for (const auto &[name, given, number] : executable_.symbols) {
                if ((given.binding == STB_LOCAL) == are_local) {
                    ElfSymbol entry = given;
                    entry.name = names.add(name);
                    entry.section = number == 0              ? SHN_ABS
                                    : number < SHN_LORESERVE ? static_cast<std::uint16_t>(number)
                                                             : SHN_XINDEX;
                    add(entry, number);
                }
            }
        };
        add({}, 0);
        add_all(true);
        const auto first_global = static_cast<std::uint32_t>(table.size() / format_.symbol_size());
        add_all(false);
        file_.add_symbols(std::move(table), names.take(), std::move(section_numbers), first_global);
    }

    const ElfExecutable &executable_;
    const ElfFormat &format_;
    ElfFile file_{format_};
    std::vector<ElfProgramHeader> headers_;
    std::vector<std::uint64_t> offsets_; // by section number; zero for one that is in no segment
    std::uint64_t end_ = 0;              // of what has its place in the file
};

} // namespace

void ElfExecutable::group_into_segments() {
    const auto offset_in = [this](const ElfProgramHeader &segment, const Section &section) {
        return (section.header.address - segment.address) * bytes_per_word;
    };
    // Only padding may lie between them, since a loader would store zeros in any other gap too.
    const auto continues = [&](const ElfProgramHeader &segment, const Section &section) {
        const std::uint64_t offset = offset_in(segment, section);
        return segment.flags == permissions_of(section) &&
               section.load - section.header.address == segment.load_address - segment.address &&
               (segment.file_size == segment.memory_size || section.contents.empty()) &&
               offset >= segment.memory_size &&
               offset - segment.memory_size < std::min(section.header.alignment * bytes_per_word, usual_page);
    };
    for (std::uint32_t index = 0; index < sections.size() && sections[index].is_loaded; ++index) {
        const Section &section = sections[index];
        if (segments.empty() || !continues(segments.back().header, section)) {
            segments.emplace_back().header = {.type = PT_LOAD,
                                              .flags = permissions_of(section),
                                              .address = section.header.address,
                                              .load_address = section.load};
        }
        ElfProgramHeader &segment = segments.back().header;
        segment.memory_size = offset_in(segment, section) + section.header.size;
        segment.file_size = section.contents.empty() ? segment.file_size : segment.memory_size;
        segments.back().sections.push_back(index + 1);
    }
    // A page has one set of permissions, that of the last segment mapped to it.
    const std::uint64_t page = page_of(*this);
    for (std::size_t index = 1; index < segments.size() && page != 1; ++index) {
        const ElfProgramHeader &before = segments[index - 1].header;
        if ((before.address + before.memory_size - 1) / page == segments[index].header.address / page) {
            segments[index].header.flags |= before.flags;
        }
    }
}

Pieces write_executable(const ElfExecutable &executable, const ElfFormat &format) {
    return ExecutableWriter(executable, format).write();
}

} // namespace xasm
