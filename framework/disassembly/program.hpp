// Disassembly: from a file's bytes to a listing, or to source. decode/ turns the bytes of one instruction into text;
// this stage finds where the instructions are, and gives names to what they refer to.
//
// Every input becomes a Program: sections with addresses, and in each its labels, its relocations, and the places where
// code and data begin. An image is taken as an executable without symbols (image_input.hpp). A Walker (walker.hpp) goes
// through a section item by item, and has two clients. For a call that the linker is to complete, they write:
//
//     disassembly_listing.hpp          4:   ebfffffe    bl  puts    @ R_ARM_CALL
//     source.hpp                                        bl  puts
//
// The listing is written as the walker goes. Source must give the same file again, which depends on layout and not only
// on each line, so it is assembled and compared before any of it is printed.
#pragma once

#include "decode/decoder.hpp"
#include "read/elf_file.hpp"
#include "rows/row_target.hpp"

namespace xasm {

struct ProgramLabel {
    std::uint64_t offset; // in bytes, up to and with the section's size
    const InputSymbol *symbol;
    std::string_view mapping; // of the code that the symbol's value says is there; or empty
};

// Where code of one kind starts, or data.
struct Region {
    std::uint64_t offset;
    bool is_code;
    std::string_view mapping{};
};

struct ProgramSection : InputSection {
    // Thread-local zeros take no addresses of their own.
    bool is_loaded() const { return is_allocated() && size != 0 && (has_contents() || (flags & SHF_TLS) == 0); }
    std::uint64_t address_at(std::uint64_t offset) const { return address + unit.to_addresses(offset); }
    // Also for the address just past its end.
    std::optional<std::uint64_t> offset_of(std::uint64_t place) const {
        const bool is_within = place - address <= unit.to_addresses(size);
        return is_within ? std::optional(unit.to_bytes(place - address)) : std::nullopt;
    }
    // Those at one offset.
    std::span<const ProgramLabel> labels_at(std::uint64_t offset) const;
    // The best name of the last place up to that offset that has one; null where none has.
    const ProgramLabel *label_before(std::uint64_t offset) const;

    std::uint32_t index = 0;
    AddressUnit unit;
    std::uint64_t load_address = 0; // where it is stored
    // These and the relocations are in the order of their offsets. Of the labels at one, the best name comes first.
    std::vector<ProgramLabel> labels;
    std::vector<Region> regions; // the first is at zero
    bool has_mapping_symbols = false;
};

// A decoder keeps what it has worked out, so the members of an archive share one where they name the same CPU.
class Decoders {
public:
    Decoders(const RowTarget &of_target, AssemblyOptions with_options)
        : target(of_target), options(std::move(with_options)) {}

    // `file` is null for an image. The result is good until the next call.
    Decoder &find(const InputElf *file);

    const RowTarget &target;
    const AssemblyOptions options;

private:
    struct Entry {
        std::string attributes;
        xasm_object_info object{};
        std::unique_ptr<Decoder> decoder;
    };

    std::map<std::string, Entry> known_;
};

class Program {
public:
    enum class Kind : std::uint8_t { object, executable, image };

    // Throws an Error where the file is not one of the target's.
    Program(Decoders &decoders, InputElf file, bool is_image, std::string_view file_name);
    Program(const Program &) = delete;
    Program &operator=(const Program &) = delete;

    const std::vector<InputSymbol> &symbols() const { return file_.symbols; }
    const std::vector<InputGroup> &groups() const { return file_.groups; }
    std::uint64_t entry() const { return file_.entry; } // zero where there is none
    std::uint32_t elf_flags() const { return file_.flags; }

    // False for what only marks a place, such as a section's symbol or a mapping symbol.
    bool is_named(const InputSymbol &symbol) const { return is_named_[index_of(symbol)]; }
    std::size_t index_of(const InputSymbol &symbol) const {
        return static_cast<std::size_t>(&symbol - file_.symbols.data());
    }

    // The section in which code of `from` finds that address; null where there is none.
    const ProgramSection *section_at(std::uint64_t address, const ProgramSection &from) const;

    // An address in the target's range.
    std::uint64_t wrap(std::uint64_t address) const { return address & low_bits(8 * address_size); }

    const RowTarget &target;
    const AssemblyOptions &options;
    Decoder &decoder;
    const Kind kind;
    const unsigned address_size;          // in bytes
    const std::string name;               // of the file, for messages
    std::vector<ProgramSection> sections; // by their indices in the file

private:
    void take_sections();
    void find_load_addresses();
    std::optional<Region> read_mapping_symbol(const InputSymbol &symbol);
    std::pair<std::uint64_t, std::string_view> read_value(const InputSymbol &symbol) const;
    void take_symbols();
    void find_regions(ProgramSection &section, std::string_view usual_mapping, bool file_has_mappings) const;

    InputElf file_;
    std::vector<bool> is_named_;
    std::vector<const ProgramSection *> by_address_; // those that are loaded, unless it is an object
};

} // namespace xasm
