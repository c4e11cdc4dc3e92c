// What linking leaves for the formats: each memory, with the sections that lie in it.
#pragma once

#include "object/sections.hpp"

namespace xasm {

// Neighbouring input sections of one name. Its numbers count addresses, which are the words of its memory.
struct ImageSection {
    std::string_view name;
    std::span<Section *const> inputs;    // the linker has none to give
    std::uint64_t address;               // where it runs
    std::uint64_t load;                  // where it is stored
    std::uint64_t size;                  // not zero
    std::span<const std::uint8_t> bytes; // empty for a section without contents
};

struct MemoryImage {
    struct Extent {
        std::uint64_t start; // where its first word is stored
        std::uint64_t size;  // zero where it has no limit
    };

    // For messages and the names of files.
    std::string_view title() const { return !name.empty() ? name : !space.empty() ? space : "default"; }

    std::string_view name{};     // empty for the sections that lie in no declared memory
    std::string_view space{};    // the name of its address space; empty for the default one
    unsigned word_bits = 8;      // at each address: 1 to 64
    unsigned bytes_per_word = 1; // the container, in the object's byte order, with the word in its low bits
    std::optional<Extent> extent{};
    std::optional<std::uint64_t> fill{};  // the word for all of the extent that no section covers
    std::vector<ImageSection> sections{}; // in any order. Those with contents are stored without overlaps
    bool is_stored = true;                // false for a memory that no file holds
};

} // namespace xasm
