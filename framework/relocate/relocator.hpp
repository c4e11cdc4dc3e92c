// Applying relocations. No target has a table for this: the rows are the relocations.
//
// A class names the relocation for its operand, so the rows already say where the value goes, and how far it reaches.
// Take a relocation R_NEAR against `done`, at the bytes 12 00, and this text:
//
//     class near  -256..254 step 2  relative 2  reloc R_NEAR
//     bnz {s:gpr}, {to:near}  => 00010 s:3 to[8:1]
//
// 1. RowsByRelocation (rows_by_relocation.hpp) finds the rows that have a slot for R_NEAR, and compiles no others.
// 2. The fixed bits at the place, 00010, choose among them. Each such row and slot is a RowField (row_field.hpp).
// 3. The class gets the value as it would in an image: the address of `done`, less that of the instruction plus 2. It
//    tests the range, and the row places the result. Only the slot's bits change, so `s` need never be decoded.
//
// With REL the addend is in those same bits, and the decoder's narrowing reads it from there first. Where a plugin's
// linkage refuses a row, the other rows of that mnemonic are tried, as the assembler would: that is how a call becomes
// one that changes the instruction set. What rows cannot say follows the word `link` on the `relocation` line
// (link_clauses.hpp). A branch that cannot get to its target goes by way of a veneer (veneer_kinds.hpp).
//
// This stage knows no file and no symbol table.
#pragma once

#include "object/address_unit.hpp"

#include <xasm/elf.hpp>
#include <xasm/operand.hpp>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace xasm {

class RowTarget;
struct ProgramTraits;
struct RelocationRecipe;
struct VeneerKind;

// What a relocation refers to, once it has its address.
struct RelocationSymbol {
    std::uint64_t value = 0;           // as in an executable's symbol table, but an address for STT_TLS too
    std::uint64_t section_address = 0; // of its output section
    std::uint8_t type = STT_NOTYPE;    // from this and the value, the plugin reads its marks back
    bool is_absent = false;            // weak, and defined nowhere. Its value is zero
    bool is_absolute = false;          // in no section
};

// Where a relocation applies.
struct RelocationSite {
    std::span<std::uint8_t> section; // all of its bytes, in the byte order of the object file
    std::uint64_t offset = 0;        // in bytes. It is checked against the section's size
    std::uint64_t address = 0;       // of that place, in address units
    AddressUnit unit{};              // of the section
};

// How one type of relocation is applied.
struct RelocationRule {
    enum class Kind : std::uint8_t {
        nothing,     // a marker: it changes no byte, and its symbol need not be defined
        data,        // a `data` line names it
        instruction, // it goes into a row's slot
        own_bits,    // its `relocation` line says where it goes
        refused      // unknown, or it needs what a static linker does not make, such as a GOT. `apply` says which
    };

    std::string_view name; // empty for a number that the target does not know
    std::uint32_t number = 0;
    Kind kind = Kind::refused;
    bool is_thread_local = false; // its symbol must be
    bool has_veneers = false;     // a `veneer` line names it
    std::uint8_t size = 0;        // the most bytes that it changes, from its place on; zero for a LEB128 number
    std::uint8_t plain_size = 0;  // of data that is the symbol plus the addend and no more; else zero
    std::int64_t bias = 0;        // add it to the addend of a RELA table, which on a `rel` target counts from the PC

    // Not empty for the low part of an address whose symbol labels the instruction with the high part. The caller finds
    // the relocation of one of these types there, and passes that one's symbol and address, and the sum of the addends.
    std::vector<std::uint32_t> high_parts;

    RelocationRecipe *recipe = nullptr;
};

// What formulas may know of the whole program.
struct LinkedLayout {
    std::uint64_t tls_start = 0; // of the segment of thread-local storage
    std::uint64_t tls_size = 0;
    std::uint64_t tls_alignment = 1;
    // The value of a global symbol or, failing that, the address of an output section of that name.
    std::function<std::optional<std::uint64_t>(std::string_view name)> address_of;
};

// Like its target, it serves one thread at a time. A mistake in a row or in the plugin is thrown as TargetError.
class Relocator {
public:
    // The program's merged flags and attributes choose the CPU; it may be null. It and the target must outlive this.
    // `address_size` is 4 for ELF32, and 8 for ELF64. Throws Error where the plugin does not start.
    Relocator(const RowTarget &target, const ProgramTraits *program, bool big_endian, unsigned address_size);
    ~Relocator();

    // Takes apart the value of a defined symbol of that ELF type: its address, and the plugin's marks.
    struct Unmarked {
        std::uint64_t address;
        std::uint8_t marks;
    };
    Unmarked read_marks(std::uint64_t value, std::uint8_t type) const;

    // Any number is valid. A rule is compiled when it is first asked for, and then stays where it is.
    const RelocationRule &rule(std::uint32_t type) {
        return type < common_.size() && common_[type] != nullptr ? *common_[type] : compile(type);
    }

    // After each placement, before `apply` or `fits`.
    void set_layout(LinkedLayout layout);

    // With REL: the addend that the place holds. It is as a source would write it, so that the symbol plus the addend
    // is what a branch goes to. Zero where `apply` is going to refuse the relocation anyway. Throws Error for bits that
    // no addend gives.
    std::int64_t addend_at(const RelocationRule &rule, std::span<const std::uint8_t> section, std::uint64_t offset,
                           AddressUnit unit = {}) {
        if (rule.plain_size == 4 && offset < section.size() && section.size() - offset >= 4) {
            const auto word = load<std::uint32_t>(reinterpret_cast<const char *>(&section[to_size(offset)]));
            return static_cast<std::int32_t>(in_memory_order(word, 4, is_big_endian_));
        }
        return read_addend(rule, section, offset, unit);
    }

    // Patches the place. Where it cannot, it changes nothing and returns false. The relocations of one place must come
    // in the order of their file.
    bool apply(const RelocationRule &rule, const RelocationSite &site, const RelocationSymbol &symbol,
               std::int64_t addend) {
        // Debug information has hundreds of thousands of these. A section's symbol has no marks.
        const std::int64_t value = wrapping_add(static_cast<std::int64_t>(symbol.value), addend);
        if (rule.plain_size == 4 && (symbol.type == STT_SECTION || !has_marks_) && fits_bits(value, 32) &&
            site.offset < site.section.size() && site.section.size() - site.offset >= 4) {
            store_integer(&site.section[to_size(site.offset)], static_cast<std::uint64_t>(value), 4, is_big_endian_);
            return true;
        }
        return relocate(rule, site, symbol, addend, true);
    }

    // Whether `apply` would succeed. It writes nothing.
    bool fits(const RelocationRule &rule, const RelocationSite &site, const RelocationSymbol &symbol,
              std::int64_t addend) {
        return relocate(rule, site, symbol, addend, false);
    }

    // Why the last `apply` or `fits` failed: a whole message that names the relocation and the symbol, with the
    // distance and the reach where it is about those, and perhaps a note. It has no range; the caller knows the place.
    Error failure(std::string_view symbol_name) const;

    // Whether that failure was one that a veneer may mend: the target is too far, or in another instruction set.
    bool wants_veneer() const;

    // Whether the last relocation left its value for a second one at the same place. At a section's end that is an
    // error in the input.
    bool is_holding() const;

    // Whether a function's value says what kind of code it is. Other symbols do not say that.
    bool has_marks() const { return has_marks_; }
    // The value of a function at that address, whose code lies under that mapping symbol. Nothing if there is none.
    std::optional<std::uint64_t> function_under(std::string_view mapping, std::uint64_t address) const;
    // Likewise, of one whose code is of the kind that the branch at the site arrives in, as it is written.
    std::uint64_t function_entered_from(const RelocationRule &rule, const RelocationSite &site, std::uint64_t address);

    // Those that the CPU allows for this type, the preferred one first.
    std::span<const VeneerKind *const> veneer_kinds(const RelocationRule &rule);

private:
    class Stages;

    const RelocationRule &compile(std::uint32_t type);
    std::int64_t read_addend(const RelocationRule &rule, std::span<const std::uint8_t> section, std::uint64_t offset,
                             AddressUnit unit);
    bool relocate(const RelocationRule &rule, const RelocationSite &site, const RelocationSymbol &symbol,
                  std::int64_t addend, bool writes);

    std::unique_ptr<Stages> stages_;
    std::array<const RelocationRule *, 256> common_{}; // all of ELF32's numbers
    bool is_big_endian_;
    bool has_marks_; // the plugin keeps something in symbols' values
};

} // namespace xasm
