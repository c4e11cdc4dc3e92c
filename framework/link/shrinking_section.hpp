#pragma once

#include "link/link.hpp"
#include "object/deferred.hpp"

namespace xasm {

// An input section out of which relaxation deletes bytes. It keeps the section as its file has it, so that any choice
// can be taken back, and offsets here are those of the file unless a comment says otherwise.
class ShrinkingSection {
public:
    // Instructions that may be replaced, or padding.
    struct Edit {
        std::uint64_t offset;
        std::uint64_t size;
        std::uint64_t new_size;
        std::uint64_t alignment = 0;      // for padding: what comes after it needs this
        std::uint64_t new_code = 0;       // for instructions, in the order of memory
        std::uint64_t deleted_before = 0; // as of the last `lay_out`
    };

    // Its relocations must be in the order of their offsets, and stay so.
    explicit ShrinkingSection(LinkSection &its_section);

    // Each must lie within the section, and after the one before. Both return the edit's index.
    std::size_t add_instructions(std::uint64_t offset, std::size_t size);
    std::size_t add_padding(std::uint64_t offset, std::uint64_t size);
    bool has_room(std::uint64_t offset, std::uint64_t size) const;

    // From now on it moves with its place.
    void add_symbol(LinkSymbol &symbol) { symbols_.push_back({&symbol, symbol.value, symbol.size}); }

    std::uint64_t original_code(std::size_t edit) const;
    void replace(std::size_t edit, std::uint64_t code, std::size_t size);
    std::uint64_t address_of(std::size_t edit) const {
        return section.address + edits_[edit].offset - edits_[edit].deleted_before;
    }

    // Sizes the padding and the section, and moves the symbols. Returns whether there was anything to do.
    bool lay_out();

    // Gives the section its new contents, and its relocations their new offsets.
    void write(const Padding &padding, const Link &link);

    LinkSection &section;

private:
    struct MovingSymbol {
        LinkSymbol *symbol;
        std::uint64_t offset;
        std::uint64_t size;
    };

    // The new offset of a place. One among deleted bytes comes to lie where they were.
    std::uint64_t moved(std::uint64_t offset) const;
    void write_padding(const Edit &edit, const Padding &padding, const Link &link, Bytes &out) const;

    ByteSpan original_;
    Bytes owned_original_; // if the section had contents of its own
    std::vector<std::uint64_t> relocation_offsets_;
    std::vector<Edit> edits_;
    std::vector<MovingSymbol> symbols_;
    bool has_changed_ = false;
};

} // namespace xasm
