// Where a name is defined and used.
#pragma once

#include "query/answers.hpp"

namespace xasm::query {

class Analysis;
struct Mention;
struct Word;

struct Occurrence {
    Span span;
    bool is_definition;
    bool is_assembled; // else it only has the same spelling, in text that the assembler has not read as this name
};

struct Occurrences {
    std::vector<Occurrence> all;
    std::string linked_name; // of a symbol that is global or undefined, and so may occur in other sources too
};

// Of the symbol, macro or other name at the cursor.
Occurrences find_occurrences(Analysis &analysis, const Point &point);
// Of a symbol that this source shares with others.
std::vector<Occurrence> find_linked(Analysis &analysis, std::string_view name);

// The definitions that were assembled, or else the others.
std::vector<Span> definitions_among(std::span<const Occurrence> occurrences);

// What else the cursor can lead to: from a mnemonic to its row, and from an `.include` to its file.
std::vector<Span> find_rows_or_file(Analysis &analysis, const Point &point);

// The mentions that are written as this word. One in a body has a mention in each expansion.
std::vector<const Mention *> mentions_of(Analysis &analysis, std::uint32_t file, const Word &word);

struct OutlineEntry {
    std::string name;
    Role role;
    bool is_data; // a label outside of code
    Span span;
};

// What a file defines, in the order of its text. Numeric and `.L` labels are left out.
std::vector<OutlineEntry> outline_of(Analysis &analysis, const std::string &path);

} // namespace xasm::query
