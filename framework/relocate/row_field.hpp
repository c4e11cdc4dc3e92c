// One slot of one row, as the place of a relocation: which bits are the row's, which are the slot's, and how a value
// gets into those and out again.
#pragma once

#include "decode/row_plan.hpp"
#include "relocate/failure.hpp"
#include "relocate/link_context.hpp"
#include "relocate/rows_by_relocation.hpp"

namespace xasm {

// Applies the modifiers of a use. `place` is the address that a modifier's formula may read.
std::int64_t apply_modifiers(const RelocationUse &use, std::int64_t value, std::uint64_t place, const Target &target);

// In the following, `start` points to the instruction's first byte.
class RowField {
public:
    RowField(const LinkContext &context, const Form &its_form, std::size_t slot, RelocationUse its_use);

    // The bytes that the linker reads or writes if it does not look at the fixed bits, counted from `start`.
    std::size_t own_begin() const { return own_begin_; }
    std::size_t own_end() const { return own_end_; }
    // Rows with equal ones do the same.
    std::vector<std::uint64_t> signature() const;

    bool matches(const std::uint8_t *start) const;
    // Whether this row can take the other's place, since the other operands lie in the same bits.
    bool can_replace(const RowField &other) const;
    // Whether the slot gets the bytes that data of that size and use would.
    bool is_like_data(std::size_t size, const RelocationUse &of_data) const;

    // What the class gets for a reference from that place, as in an image.
    std::int64_t value_for(const LinkContext::Reference &reference, std::uint64_t place) const;

    // Tests the value, and works out the variables that hold it.
    bool take(std::int64_t value, std::uint64_t place, const std::uint8_t *start, Variables &variables,
              RelocationFailure &failure) const;

    // Puts those in the slot's bits. With `whole`, it writes the row's fixed bits too.
    void write(const Variables &variables, std::uint8_t *start, bool whole) const;

    // The value that gives the slot's bits as they are. Of several, it is the one nearest to zero.
    std::optional<std::int64_t> read(const std::uint8_t *start, RowPlans &plans) const;

    // The words that hold the slot, as one number, the first word highest.
    std::int64_t read_whole(const std::uint8_t *start) const;

    const Form *form;
    const OperandClass *operand_class;
    const Mode *mode;
    RelocationUse use;
    std::size_t offset;        // of the relocation's place in the instruction
    bool is_allowed;           // by the program's CPU
    std::string_view obstacle; // why the linker cannot use this row; mostly empty

private:
    // The masks are of the bytes as they lie in memory.
    struct Word {
        std::uint64_t fixed_mask = 0;
        std::uint64_t fixed_bits = 0;
        std::uint64_t slot_mask = 0;
        std::uint64_t other_mask = 0; // the other operands
        std::size_t offset = 0;
        std::size_t size = 0;
        std::size_t unit_size = 0;
        bool is_written = false; // in a chain, the slot's other words are another relocation's
        std::span<const Encoding::Piece> pieces;
    };

    // A slot whose table lacks some numbers, as when one condition code means another instruction.
    struct KeywordSlot {
        unsigned variable;
        const KeywordTable *table;
    };

    void find_keyword_slots();
    bool has_keyword(const KeywordSlot &slot, const std::uint8_t *start) const;
    void follow_formulas();
    void cut_into_words();
    std::uint64_t slot_bits(const Word &word, const Variables &variables) const;
    void read_variables(std::uint64_t wanted, const std::uint8_t *start, KnownBits *bits) const;
    bool run_class(std::int64_t value, Variables &variables, RelocationFailure &failure) const;
    bool fits_row(const Variables &variables, RelocationFailure &failure) const;
    std::optional<std::int64_t> search(const std::uint8_t *start, RowPlans &plans) const;
    bool gives_bits(std::int64_t value, const std::uint8_t *start) const;

    const LinkContext *context_;
    std::size_t slot_;
    std::uint64_t own_variables_;       // the slot's, and those computed from them
    std::uint64_t other_variables_ = 0; // of other slots, which those formulas or the conditions read
    std::vector<Word> words_;
    std::vector<KeywordSlot> keyword_slots_;
    std::vector<Encoding::Computed> computed_;
    std::vector<Condition> conditions_;
    std::vector<Encoding::Piece> narrow_pieces_; // whose room the class does not vouch for
    std::size_t own_begin_ = 0;
    std::size_t own_end_ = 0;
    mutable std::unordered_map<std::uint64_t, std::optional<std::int64_t>> read_before_; // by the slot's bits
};

} // namespace xasm
