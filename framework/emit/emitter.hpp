// Emitting: appending bytes to the current section.
//
// Directives and instructions all write through the Emitter. What is known goes straight into the section's buffer. A
// late value leaves zeros and a fixup, and an unknown size ends the fragment (see object/object.hpp). The Emitter also
// notes where code and data start, for targets that have mapping symbols. Take this code for a Cortex-M:
//
//     ldr r0, =0x12345678    $t   01 48         the constant waits in the literal pool
//     bx  lr                      70 47
//     .byte 7                $d   07
//     .ltorg                      00 00 00      an alignment, which layout sizes
//                                 78 56 34 12   the pool
//     .word ext                   00 00 00 00   and a fixup
//
// literal_pools.hpp collects and places such constants, and code_alignment.hpp checks that instructions are aligned.
// definitions.hpp defines symbols, and attributes.hpp encodes build attributes. size_errors.hpp has the messages shared
// with layout, and statement_record.hpp is what a listing keeps of each statement.
#pragma once

#include "object/object.hpp"
#include "source/diagnostics.hpp"

#include <optional>

namespace xasm {

class Target;
class TargetState;
struct Mode;

// Appends to the current subsection. Mistakes are thrown as Error. Amounts are in bytes, except where
// a comment says addresses; the two differ only in a memory of words. Where such a memory does not pack bytes, each
// value and each character starts a word (words.hpp).
class Emitter {
public:
    // Creates .text, and starts there.
    Emitter(Object &object, const TargetState &state, const Limits &limits, Diagnostics &diagnostics);

    // Creates .data and .bss, once. It must come before any other section is made.
    void add_data_sections();

    Subsection &subsection() const { return *current_; }
    Subsection *const &current() const { return current_; }
    Section &section() const { return *section_; }
    AddressUnit address_unit() const { return section_->address_unit; }
    void switch_to(Subsection &subsection);

    Place here() const { return {current_->fragments.back(), current_->offset()}; }

    void bytes(std::string_view data);

    // The low `size` bytes, 1 to 8, in the object's byte order.
    void integer(std::uint64_t number, std::size_t size) {
        if (is_in_data_ || begin_unusual_integer(number, size)) [[likely]] {
            append_integer(current_->bytes, number, size, object_.big_endian);
        }
    }

    // The same for a value that may be late, and must fit.
    void value(Value value, std::size_t size, std::string_view range) {
        if (value.term == 0 && value.modifier == 0 && fits_bits(value.number, 8 * size)) {
            integer(static_cast<std::uint64_t>(value.number), size);
        } else {
            unusual_value(value, size, range);
        }
    }

    // The same for a value of 1 to 64 bits, which must be whole bytes where the memory packs them.
    void value_of_width(Value value, std::size_t bits, std::string_view range);

    void leb128(Value value, bool is_signed, std::string_view range);

    // The count may be late.
    void repeat(Value count, Fill fill, std::string_view range);

    // To a power of two, unless that takes more than `most_skipped`. Without a fill, code is padded with instructions.
    void align(std::uint64_t alignment, std::optional<Fill> fill, std::uint64_t most_skipped = UINT64_MAX);

    // `.org`: pads up to a label in this section, or to a number of addresses from its start. The fill is one word.
    void origin(Value place, Fill fill, std::string_view range);

    // Does the bookkeeping for an instruction, and returns the buffer to append it to.
    Bytes &begin_code(const Mode &mode) {
        if (&mode != code_mode_) [[unlikely]] {
            begin_unusual_code(mode);
        }
        return current_->bytes;
    }

    // From here on, code has this mapping symbol, whatever its mode says.
    void set_code_mapping(std::string_view name);

    // Whether data can simply be appended to the subsection's bytes. Not in a code section whose directives the plugin
    // watches.
    bool takes_plain_data() const { return is_in_data_ && !(watches_directives_ && section_->is_code()); }

    // For the instruction that comes next, whose late operand has that term. See code_alignment.hpp.
    void request_alignment(AlignmentNeed need, std::uint32_t term) {
        if (section_->alignment >> need.power == 0) [[unlikely]] {
            object_.deferred.alignment_requests.push_back({current_->fragments.back(), term, need});
        }
    }

    // After an instruction that the linker may shrink, given the index of its fixup.
    void note_shrinkable(std::size_t fixup);

    // At a `.reloc` of that type. No distance is folded across a marker that the source writes.
    void note_explicit_relocation(std::uint32_t type);

    // After an instruction that execution never goes past.
    void note_barrier() { after_barrier_ = here(); }

    // Pads each code section to its alignment, as far as the target asks, and each table of mergeable entries.
    // Instructions' alignment requests are applied after that, so that they add no padding.
    void pad_sections(bool pads_code = true);

    // A running upper bound on size, which counts each alignment in full. Use only differences of it.
    std::uint64_t extent() const { return static_cast<std::uint64_t>(current_->offset()) + alignments_asked_; }

    // While false, data and alignment leave the mapping symbols alone.
    bool marks_data = true;

    // Throws where a label here would not have a whole address.
    Place label_place(std::string_view range) const {
        if (has_wide_words_) [[unlikely]] {
            check_whole_address(range);
        }
        return here();
    }

private:
    // The latest instruction of a section.
    struct LastCode {
        const Mode *mode;
        Place end;
        bool is_barrier;
    };

    std::string_view mapping_of(const Mode &mode) const;

    void begin_data(bool nonzero) {
        if (!is_in_data_) [[unlikely]] {
            begin_unusual_data(nonzero);
        }
    }
    void begin_unusual_data(bool nonzero);
    bool begin_unusual_integer(std::uint64_t number, std::size_t size);
    void append_words(std::uint64_t number, std::size_t bits);
    void begin_unusual_code(const Mode &mode);
    void start_code(const Mode &mode);
    void end_code();
    void note_whether_in_data();
    bool is_aligned_already(std::uint64_t alignment) const;
    Gap &add_alignment(std::uint64_t alignment, std::optional<Fill> fill, std::uint64_t most_skipped, const Mode &mode);
    void align_for_linker(std::uint64_t alignment, std::uint64_t most_skipped);
    std::optional<std::int64_t> known_offset() const;
    void unusual_value(Value value, std::size_t size, std::string_view range);
    void mark(std::string_view mapping);
    void add_gap(VariablePart variable_part, Gap gap);
    void charge(std::uint64_t count, std::uint64_t size, std::string_view range);
    void check_origin_is_no_address(std::int64_t place, std::string_view range) const;
    void check_whole_address(std::string_view range) const;

    Object &object_;
    const Target &target_;
    const TargetState &state_;
    const Limits &limits_;
    Diagnostics &diagnostics_;
    std::string_view data_mapping_;
    std::string_view code_mapping_; // the plugin's choice, or empty
    bool watches_directives_;
    Subsection *current_ = nullptr;
    Section *section_ = nullptr;
    bool has_data_sections_ = false;
    bool has_contents_ = true;
    bool has_wide_words_ = false;                 // the section has more than a byte at each address
    bool is_in_data_ = false;                     // more data is plain bytes, and needs no bookkeeping
    const Mode *code_mode_ = nullptr;             // if the last thing emitted was an instruction
    std::map<std::uint32_t, LastCode> last_code_; // by section
    Place after_barrier_{};
    std::uint64_t alignments_asked_ = 0;
    std::uint64_t bulk_bytes_ = 0; // written by fills and strings, and checked against --max-output-size
};

} // namespace xasm
