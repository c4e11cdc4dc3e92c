#pragma once

#include "isa/flags.hpp"
#include "isa/number_range.hpp"

#include <optional>
#include <string_view>

namespace xasm {

// What a `relocation` line declares.
struct RelocationType {
    std::string_view name;
    std::uint32_t number = 0;
    bool names_symbol = false;
    bool thread_local_symbol = false;
    bool is_stored = false; // with RELA, data holds the addend too
    std::optional<NumberRange> addend;
    bool is_marker = false;                   // it names no symbol, and has no addend
    bool is_kept = false;                     // it is written even where the assembler supplies the value
    bool is_always_written = false;           // in an object, the assembler never supplies a symbol's value
    bool may_shrink = false;                  // the linker may shorten or delete its instruction
    const Requirement *requirement = nullptr; // it is written only in a mode that meets this

    // A class's `R_A+R_B@4` is a chain of copies of the declared types.
    const RelocationType *next = nullptr;
    std::uint8_t offset = 0; // in bytes, from the first of the chain
};

} // namespace xasm
