#include "link/call_frames.hpp"

#include "link/relocations.hpp"

namespace xasm {
namespace {

constexpr std::uint32_t frame_word = 4;
constexpr std::uint32_t function_offset = 2 * frame_word; // in an FDE

struct FrameRecord {
    enum class Kind : std::uint8_t { cie, fde, terminator };

    Kind kind;
    std::uint32_t start;
    std::uint32_t size;
    std::size_t cie = 0;                    // of an FDE: its index among the records
    std::vector<std::size_t> relocations{}; // their indices, in the order of the file
    const LinkSection *function = nullptr;  // of an FDE
};

bool is_big_endian_object(const LinkSection &section) { return section.object().bytes[EI_DATA] == ELFDATA2MSB; }

std::vector<FrameRecord> split_frames(const LinkSection &section) {
    const ByteSpan bytes = section.contents;
    const auto refuse = [&](std::size_t start, std::string_view problem) {
        const std::string title = section.object().title();
        InputBytes{title, {}}.damaged(format_text("the record at .eh_frame+{:#x} {}", start, problem));
    };
    const auto word = [&](std::size_t offset) {
        return load_integer(bytes.subspan(offset, frame_word), is_big_endian_object(section));
    };
    std::vector<FrameRecord> records;
    for (std::size_t start = 0; start < bytes.size(); start += records.back().size) {
        const std::size_t left = bytes.size() - start;
        if (left < frame_word || word(start) > left - frame_word || bytes.size() > Piecewise::largest_section) {
            refuse(start, "goes beyond the section's end");
        }
        FrameRecord record{FrameRecord::Kind::terminator, static_cast<std::uint32_t>(start),
                           static_cast<std::uint32_t>(word(start) + frame_word)};
        if (record.size != frame_word) {
            if (record.size < function_offset) {
                refuse(start, "is too short");
            }
            const std::uint64_t distance = word(start + frame_word);
            record.kind = distance == 0 ? FrameRecord::Kind::cie : FrameRecord::Kind::fde;
            if (distance != 0) {
                const std::uint64_t wanted = start + frame_word - distance;
                const auto cie = std::ranges::lower_bound(
                    records, wanted, {}, [](const FrameRecord &each) { return std::uint64_t{each.start}; });
                if (cie == records.end() || cie->start != wanted || cie->kind != FrameRecord::Kind::cie) {
                    refuse(start, "points to no CIE");
                }
                record.cie = static_cast<std::size_t>(cie - records.begin());
            }
        }
        records.push_back(std::move(record));
    }
    for (std::size_t index = 0; index < section.table.size(); ++index) {
        const InputRelocation stored = section.table[index];
        if (stored.offset >= bytes.size()) {
            refuse_relocation(section, stored, "lies beyond the section's contents");
        }
        FrameRecord &record = *std::prev(std::ranges::upper_bound(
            records, stored.offset, {}, [](const FrameRecord &each) { return std::uint64_t{each.start}; }));
        record.relocations.push_back(index);
        if (record.kind == FrameRecord::Kind::fde && stored.offset == record.start + function_offset &&
            record.function == nullptr) {
            record.function = symbol_of(section, stored).section;
        }
    }
    return records;
}

} // namespace

std::vector<const LinkSection *> add_frame_references(const LinkSection &frames, FrameReferences &references) {
    constexpr std::size_t most_cie_relocations = 8; // one is usual, for the personality routine
    const std::vector<FrameRecord> records = split_frames(frames);
    std::vector<const LinkSection *> functions;
    for (const FrameRecord &record : records) {
        if (record.kind != FrameRecord::Kind::fde) {
            continue;
        }
        functions.push_back(record.function != nullptr ? record.function : &frames);
        if (records[record.cie].relocations.size() > most_cie_relocations) {
            refuse_relocation(frames, frames.table[records[record.cie].relocations.back()],
                              "is one of too many in its CIE");
        }
        for (const FrameRecord *part : {&record, &records[record.cie]}) {
            for (const std::size_t index : part->relocations) {
                LinkSymbol &symbol = symbol_of(frames, frames.table[index]);
                if (symbol.section != record.function || record.function == nullptr) {
                    references.emplace(functions.back(), &symbol);
                }
            }
        }
    }
    return functions;
}

// Edits the sections of one output section, in their order.
class LinkedFrames::Editor {
public:
    explicit Editor(LinkedFrames &frames) : link_(frames.link_), pointers_(frames.pointers_) {}

    void edit(std::span<LinkSection *const> sections) {
        std::uint64_t alignment = 1;
        const LinkSection *last = nullptr;
        for (const LinkSection *section : sections) {
            alignment = std::max(alignment, section->alignment);
            last = section->contents.empty() ? last : section;
        }
        for (LinkSection *section : sections) {
            if (!section->contents.empty()) {
                edit(*section, section == last, std::min(alignment, most_padding));
            }
        }
    }

private:
    static constexpr std::uint64_t most_padding = 4096;

    // Two CIEs are equal if their bytes are, and what their relocations name.
    static std::string key_of(const LinkSection &section, const FrameRecord &cie) {
        Bytes key;
        key.append(section.contents.subspan(cie.start, cie.size));
        for (const std::size_t index : cie.relocations) {
            const LinkRelocation &relocation = section.relocations[index];
            for (const std::uint64_t number : {relocation.offset - cie.start, std::uint64_t{relocation.type},
                                               static_cast<std::uint64_t>(relocation.addend),
                                               std::uint64_t{reinterpret_cast<std::uintptr_t>(relocation.symbol)}}) {
                append_integer(key, number, sizeof number, false);
            }
        }
        return std::string(as_characters(key));
    }

    void edit(LinkSection &section, bool is_last, std::uint64_t alignment) {
        link_.read_relocations(section);
        const std::vector<FrameRecord> records = split_frames(section);
        std::vector<bool> is_kept(records.size());
        for (std::size_t index = 0; index < records.size(); ++index) {
            const FrameRecord &record = records[index];
            if (record.kind == FrameRecord::Kind::fde &&
                (record.function == nullptr || !record.function->is_dropped())) {
                is_kept[index] = is_kept[record.cie] = true;
            }
        }
        // Any other terminator would hide the records after it.
        if (is_last && records.back().kind == FrameRecord::Kind::terminator) {
            is_kept.back() = true;
        }

        LinkSymbol &holder = link_.add_local({}, section, 0, STT_SECTION);
        Bytes bytes;
        std::vector<LinkRelocation> relocations;
        std::vector<Piecewise::Piece> pieces;
        std::vector<Place> places(records.size());
        for (std::size_t index = 0; index < records.size(); ++index) {
            const FrameRecord &record = records[index];
            const auto start = static_cast<std::uint32_t>(bytes.size());
            pieces.push_back({record.start, start, &holder});
            if (!is_kept[index]) {
                continue;
            }
            places[index] = {&section, start};
            if (record.kind == FrameRecord::Kind::cie) {
                const auto [first, is_new] = cies_.try_emplace(key_of(section, record), places[index]);
                places[index] = first->second;
                if (!is_new) {
                    continue;
                }
            } else if (record.kind == FrameRecord::Kind::fde) {
                pointers_.push_back({{&section, start + frame_word}, places[record.cie]});
            }
            if (record.kind != FrameRecord::Kind::terminator) {
                pad_open_record(section, alignment);
                open_ = {&section, start};
            }
            bytes.append(section.contents.subspan(record.start, record.size));
            for (const std::size_t each : record.relocations) {
                relocations.push_back(section.relocations[each]);
                relocations.back().offset += start - std::uint64_t{record.start};
            }
        }
        pieces.push_back({static_cast<std::uint32_t>(section.size), static_cast<std::uint32_t>(bytes.size()), &holder});
        Piecewise::attach(link_, section, pieces);
        section.set_contents(std::move(bytes));
        section.relocations = std::move(relocations);
        section.table = {};
        section.alignment = section.size == 0 ? 1 : section.alignment;
    }

    // Zeros between two sections would read as the terminator, so the last record of the first one takes them in. There
    // they mean DW_CFA_nop.
    void pad_open_record(const LinkSection &next, std::uint64_t alignment) const {
        if (open_.section == nullptr || open_.section == &next || open_.section->size % alignment == 0) {
            return;
        }
        Bytes padded;
        padded.append(open_.section->contents);
        padded.append(to_size(-open_.section->size % alignment), 0);
        store_integer(&padded[to_size(open_.offset)], padded.size() - open_.offset - frame_word, frame_word,
                      link_.identity.big_endian);
        open_.section->set_contents(std::move(padded));
    }

    Link &link_;
    std::vector<CiePointer> &pointers_;
    std::unordered_map<std::string, Place> cies_;
    Place open_{}; // the last CIE or FDE so far
};

LinkedFrames::LinkedFrames(Link &link) : link_(link) {
    std::vector<LinkSection *> sections;
    for (const placement::OutputSection *output : link.placement->sections()) {
        sections.clear();
        for (const placement::Part &part : output->parts) {
            if (part.kind == placement::Part::Kind::input && is_call_frames(as_link_section(part.input()))) {
                sections.push_back(&as_link_section(part.input()));
            }
        }
        Editor(*this).edit(sections);
    }
}

void LinkedFrames::finish() const {
    for (const auto &[word, cie] : pointers_) {
        const std::span<std::uint8_t> bytes = word.section->own_contents();
        const std::uint64_t distance = word.section->address + word.offset - (cie.section->address + cie.offset);
        if (word.offset + frame_word > bytes.size() || distance > INT32_MAX) {
            throw Error({}, format_text("an FDE of '{}' cannot reach its CIE", word.section->object().title()));
        }
        store_integer(&bytes[to_size(word.offset)], distance, frame_word, link_.identity.big_endian);
    }
}

} // namespace xasm
