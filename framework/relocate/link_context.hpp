// What all parts of the relocator share: the target, an instance of its plugin, and the CPU that the program is for.
#pragma once

#include "decode/empty_assembly.hpp"
#include "relocate/relocator.hpp"
#include "rows/row_target.hpp"

namespace xasm {

class LinkContext {
public:
    // As for the Relocator.
    LinkContext(const RowTarget &its_target, const ProgramTraits *program, bool is_big_endian, unsigned address_size);

    // The one in which a row with that requirement is assembled.
    const Mode &mode_for(const Requirement &requirement) const;

    const LinkedLayout &layout() const { return layout_; }
    void set_layout(LinkedLayout given);
    // Of the symbol or the output section that a `from` names.
    std::optional<std::uint64_t> address_of_base(std::string_view name) const;

    // The plugin's view of a symbol's value.
    struct Marked {
        std::uint64_t address;
        std::uint8_t marks = 0;
        std::string_view mapping{};
    };
    Marked read_marks(std::uint64_t value, std::uint8_t type) const;

    // A symbol and an addend, on their way to a class.
    struct Reference {
        std::uint64_t value;   // with the marks
        std::uint64_t address; // without
        std::int64_t addend;
        std::uint8_t marks;
        std::uint8_t type;
        bool is_number; // an absolute address, which is all in the addend
    };
    Reference refer_to(const RelocationSymbol &symbol, std::int64_t addend) const;

    // Asks a class's linkage, as for an image. It may change the addend. Where it refuses, `message` may say why.
    bool consult(const xasm_linkage &linkage, std::uint16_t modifier, std::uint64_t state, Reference &reference,
                 std::string_view &message) const;

    // The number itself, or else the one that is in the range and the same in as many bits as an address has.
    std::int64_t wrap_into(NumberRange range, std::int64_t number) const {
        if (range.holds(number) || !fits_bits(number, address_bits + 1)) {
            return number;
        }
        const std::int64_t as_signed = sign_extend(number, address_bits);
        return range.holds(as_signed) ? as_signed : number;
    }

    const RowTarget &target;
    const bool big_endian;
    const unsigned word_bits;    // of the ELF class
    const unsigned address_bits; // after which the program counter wraps around
    const std::optional<xasm_object_info> object;
    EmptyAssembly assembly;
    FlagValues flags; // the program's features, and the states that the linker's options turn on

private:
    LinkedLayout layout_;
    mutable std::vector<std::pair<std::string_view, std::optional<std::uint64_t>>> bases_; // that have been asked for
    Symbol any_symbol_; // what a linkage is told that it refers to
};

} // namespace xasm
