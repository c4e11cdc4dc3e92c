// Writes a program as source, in the spellings that it is told.
#pragma once

#include "disassembly/source_names.hpp"
#include "disassembly/spellings.hpp"

namespace xasm {

// What is known of a stretch of the text: the bytes that it must give.
struct SourceItem {
    Spellings::Key key() const { return {section, offset}; }

    std::size_t text_begin;
    std::size_t text_end;
    std::uint64_t offset;
    std::uint64_t size;
    std::uint32_t section;
    ItemSpelling spelling;
    bool is_exact;            // see Decoded
    bool has_kept_relocation; // which its text gives
};

// The same text is another spelling in the exact state.
inline std::size_t hash_of_spelling(std::string_view text, bool is_exact) {
    return std::hash<std::string_view>()(text) + (is_exact ? 1 : 0);
}

// What tells a section apart from others of its name, as the text has it.
struct SourceSection {
    const ProgramSection *section;
    std::string group;
    std::string linked_to;
    std::int64_t unique;
};

struct SourceText {
    std::string text;
    std::vector<SourceItem> items; // in the order of the text, and so of their keys
    std::vector<SourceSection> sections;
};

// It adds to the labels in `names`, and to the broken blocks. Throws an Error for what no source can say.
SourceText write_source_text(const Program &program, const Notation &notation, SourceNames &names,
                             Spellings &spellings);

} // namespace xasm
