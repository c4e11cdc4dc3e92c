// What reading the source leaves for layout to finish.
#pragma once

#include "object/sections.hpp"
#include "support/chunked_vector.hpp"

#include <optional>

namespace xasm {

// Data whose value is late. A file with debug information has very many, so it is packed.
struct DataFixup {
    Value value() const { return {number, term, modifier, 0}; }

    const char *source; // where the expression starts; may be null
    std::int64_t number;
    std::uint32_t term;
    FragmentId fragment;
    std::uint32_t offset;
    std::uint16_t modifier;
    std::uint8_t size;
};

// The same in a memory that does not pack bytes.
struct WordFixup {
    Value value;
    Place place;
    std::string_view range;
    std::size_t bits;
};

struct LateNumber {
    Value value;
    const char *source;
};

// A relocation that the source or the plugin asked for by its number.
struct ExplicitRelocation {
    Value place;
    Value value;
    std::uint32_t type;
    std::string_view range;
};

// An `.assert` that could not be judged on its line.
struct Assertion {
    Value condition;
    std::uint32_t section;
    std::string_view range;
    std::string_view message;
};

// A repeated unit of up to eight bytes.
struct Fill {
    // Fills `count` bytes. If that is not a multiple of the unit's size, zeros come first.
    void store(std::uint8_t *out, std::size_t count, bool big_endian) const {
        const std::size_t single_bytes = size == 1 || bits == 0 ? count : count % size;
        std::fill_n(out, single_bytes, size == 1 ? static_cast<std::uint8_t>(bits) : 0);
        for (std::size_t at = single_bytes; at < count; at += size) {
            store_integer(out + at, bits, size, big_endian);
        }
    }

    std::uint64_t bits = 0;
    std::uint8_t size = 1;
};

// The instructions that fill a gap in code.
struct Padding {
    std::vector<Fill> instructions; // the shortest first
    std::optional<Fill> past_limit; // fills what `padding-limit` leaves
    std::string_view refusal;       // the error, in a state where even a no-op would change what the code does
    std::size_t unit_size = 8;
};

// The variable part that `.align`, `.org` or a `.space` of late size leaves.
struct Gap {
    Value amount; // the alignment in bytes, the place to go to, or how often to repeat
    Fill fill{};
    const Padding *padding = nullptr; // instead of `fill`
    std::uint64_t most_skipped = 0;   // an alignment that needs more bytes is left out
    std::string_view code_mapping{};
    bool ends_section = false;          // the source has not asked for it, and nothing follows it
    bool is_in_shrinkable_mode = false; // for the linker's padding
    std::string_view range;
};

struct MappingMark {
    Place place;
    std::string_view name;
};

// An instruction that follows something other than an instruction, and so may be misaligned.
struct CodeStart {
    Place place;
    std::uint64_t alignment; // in bytes; the instruction cannot run without it
    std::string_view range;
};

// How an instruction's bytes depend on the low bits of its address. The section must be aligned to match.
struct AlignmentNeed {
    std::uint8_t power = 0;      // of two, in bytes; zero where they do not depend on it
    std::uint8_t least_size = 0; // where relaxation chooses: no shorter encoding depends on it
    bool if_relocated = false;   // they depend on it even where the linker supplies the operand
};

struct AlignmentRequest {
    FragmentId fragment; // of the instruction
    std::uint32_t term;  // of its late operand; zero where it has none, or several
    AlignmentNeed need;
};

struct Deferred {
    ChunkedVector<DataFixup> data_fixups;
    PodVector<WordFixup> word_fixups;
    ChunkedVector<LateNumber> leb128s;
    ChunkedVector<Gap> gaps;
    ChunkedVector<ExplicitRelocation> relocations;
    PodVector<Assertion> assertions;
    PodVector<MappingMark> mappings;
    PodVector<CodeStart> code_starts;
    PodVector<AlignmentRequest> alignment_requests;
    Padding linker_padding; // fills the variable parts of that name
};

} // namespace xasm
