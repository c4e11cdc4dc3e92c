// Questions that an editor asks about a source or a target. This header has what the answers are made of.
//
// No rule of the language is written here again. The source is really assembled, and the stages are watched while they
// work. Take:
//
//     1  .macro put n
//     2    .byte \n
//     3  .endm
//     4  size = 3
//     5  put size
//
// 1. An Analysis (analysis.hpp) runs an Assembly, to which a SourceTrace (source_trace.hpp) listens. It hears of each
//    statement that is carried out, and of each *mention*: a name that the assembler reads, with what it meant there.
// 2. One mention is the `size` of the expansion `.byte size`, which is in no file. written_places.hpp compares that
// text
//    with line 2, sees that an argument gave the word, and finds it on line 5.
// 3. Names (names.hpp) gives it the same number as the mention on line 4, so navigation.hpp can go from the one to the
//    other. hover.hpp adds the value, and the byte that line 5 gave.
//
// Some text is never assembled: a branch that is skipped, a macro that nobody calls, and all that follows a fatal
// error. So words.hpp runs the lexer over each whole file, and a word that has no mention is looked up by its spelling.
// The words are also the file's colours, and tell completion.hpp what kind of thing is being typed.
//
// findings.hpp places the diagnostics, forms.hpp describes a mnemonic, and row_files.hpp has all about `.isa` files.
#pragma once

#include "source/diagnostics.hpp"

namespace xasm::query {

// A part of a file, in bytes from the start of its text. A byte-order mark does not count.
struct Span {
    bool is_known() const { return !path.empty(); }
    bool operator==(const Span &) const = default;
    bool operator<(const Span &other) const {
        return std::tie(path, begin, end) < std::tie(other.path, other.begin, other.end);
    }

    std::string path; // canonical
    std::size_t begin = 0;
    std::size_t end = 0;
};

// Where the cursor is, in the same terms.
struct Point {
    std::string path;
    std::size_t offset = 0;
};

// The one name by which answers know a file. A name that is no absolute path, as of a new buffer, stays as it is.
std::string canonical_path(const std::string &path);

struct Finding {
    struct Note {
        std::string message;
        Span span; // may be unknown
        bool operator==(const Note &) const = default;
    };

    bool operator==(const Finding &) const = default;

    Severity severity;
    Span span;
    std::string message;
    std::vector<Note> notes;
};

enum class Role : std::uint8_t {
    other, // a name of which nothing is known
    mnemonic,
    directive, // in rows: a word that starts a declaration or a clause
    macro,     // in rows: a fragment, or a loop's variable
    parameter, // in rows: a slot
    register_name,
    label,
    constant, // in rows: a feature or a state
    keyword,  // an operand that a row spells out
    operand_class,
    arrow,
    number,
    string,
    comment
};

// A piece of a file that has a colour. They come in order, and never overlap.
struct Highlight {
    std::uint32_t begin;
    std::uint32_t end;
    Role role;
    bool is_definition = false;
};

} // namespace xasm::query
