// Where each statement's bytes came to lie, as data: for the library and the language server.
#pragma once

#include "emit/statement_record.hpp"
#include "object/object.hpp"
#include "source/sources.hpp"

namespace xasm {

struct PlacedStatement {
    std::string_view range; // without labels and comment; in a macro, part of its expansion
    SourceLine line;        // for one in a macro, that of the outermost call
    const Section *section;
    std::uint64_t offset;  // in bytes, from the start of the section
    std::uint64_t size;    // in bytes; zero for a statement that emits nothing
    std::uint64_t address; // in the section's words; in an object, it counts from the start of the section
    std::span<const std::uint8_t> bytes; // empty in a section without contents
    bool is_instruction;
};

// The sections must be filled. The result points into the object and the sources.
PlacedStatement place_statement(const Object &object, const Sources &sources, const StatementRecord &record);

} // namespace xasm
