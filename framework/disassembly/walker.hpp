// Divides a section into items: instructions, and runs of data.
//
// No item reaches past a label or the end of its region, so decoding finds its feet again at each. Where a file has no
// mapping symbols, a literal that an earlier instruction loads is taken as data.
#pragma once

#include "disassembly/data_relocations.hpp"
#include "disassembly/program.hpp"

#include <queue>

namespace xasm {

// In bytes. No row has more.
inline constexpr std::uint64_t longest_item_of_code = 32;

struct Item {
    enum class Kind : std::uint8_t {
        instruction,
        unknown_code,   // where an instruction should be, but no row has these bits
        relocated_data, // one value, which gives a relocation
        data,
        end // of the section: it has no bytes, but may have labels and relocations
    };

    bool is_code() const { return kind == Kind::instruction || kind == Kind::unknown_code; }

    Kind kind = Kind::end;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    bool is_marked_as_code = false;               // by a mapping symbol, whatever its kind
    std::span<const ProgramLabel> labels;         // at its start
    std::span<const InputRelocation> relocations; // within it
    const InputRelocation *taken = nullptr;       // the one of those that its own text gives
    // In the place of `taken`: one that names the place of a distance, which the bits may hold as well.
    const InputRelocation *kept = nullptr;
    const RelocatedData *data = nullptr;         // for `relocated_data`
    const InputRelocation *subtracted = nullptr; // there, the second of a pair that gives a difference

    // For code. `decoded` is good until the decoder is next asked.
    DecodeRequest request;
    const Decoded *decoded = nullptr;
    DecodeState next;
    const Mode *region_mode = nullptr; // that its region starts in
    std::string_view region_mapping;
};

class Walker {
public:
    // Goes from one offset up to another; an instruction that starts before `stop` may reach past it.
    Walker(const Program &program, const DataRelocations &data_relocations, const ProgramSection &section,
           std::uint64_t start = 0, std::uint64_t stop = UINT64_MAX);

    // The last item is the `end`. The result is good until the next call.
    const Item &next();

private:
    struct Literal {
        bool operator>(const Literal &other) const { return offset > other.offset; }

        std::uint64_t offset;
        std::uint64_t end;
    };

    void pass_boundaries();
    void read_code();
    void read_data(std::uint64_t end);
    bool read_relocated_data();
    void decode_with(const InputRelocation *relocation);
    void decode_near_relocations();
    bool is_kept(const InputRelocation &relocation) const;
    void decode_with_kept(const InputRelocation &relocation);
    void try_longer_row(const InputRelocation &relocation);
    void note_literals();
    std::span<const InputRelocation> relocations_before(std::uint64_t end) const;

    const Program &program_;
    const DataRelocations &data_relocations_;
    const ProgramSection &section_;
    std::uint64_t offset_;
    std::uint64_t stop_;
    Item item_;

    // What is still ahead.
    std::span<const ProgramLabel> labels_;
    std::span<const Region> regions_;
    std::span<const InputRelocation> relocations_;
    std::priority_queue<Literal, std::vector<Literal>, std::greater<>> literals_;

    std::uint64_t boundary_ = 0; // the next label, region or literal, or the section's end
    std::uint64_t literal_end_ = 0;
    bool is_in_code_ = false;
    DecodeState state_;
};

} // namespace xasm
