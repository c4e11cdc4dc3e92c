// A file as it is written, whether or not its lines were assembled.
#pragma once

#include "lex/dialect.hpp"
#include "query/answers.hpp"

namespace xasm::query {

class Analysis;
struct Mention;

struct Word : Highlight {
    const Mention *mention = nullptr;
    bool is_guess = false; // the assembler has not read it here, and the mention is another of the same spelling
};

// Offsets of a statement. Where it has only labels, the first two are its end.
struct StatementBounds {
    std::uint32_t operation; // its mnemonic, directive or macro
    std::uint32_t operation_end;
    std::uint32_t end; // at its comment, separator or newline
};

struct Words {
    // The word that the cursor is in, or else the one that it is just after.
    const Word *at(std::size_t offset) const;
    // Null in a comment.
    const StatementBounds *statement_at(std::size_t offset) const;

    std::vector<Word> all; // punctuation is left out
    std::vector<StatementBounds> statements;
};

// Of a dialect's directive that comes after a name: the `equ` of `{name} equ {value}`. Empty for any other.
std::string_view second_word_of(const Dialect::Directive &directive);

// `file` counts the files of the analysis' Sources.
Words read_words(Analysis &analysis, std::uint32_t file);

std::vector<Highlight> highlight_source(Analysis &analysis, const std::string &path);

} // namespace xasm::query
