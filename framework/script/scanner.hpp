// A position in a script's text.
//
// The language has no one set of tokens: `*` multiplies in an expression and is a wildcard in a pattern, and `a-b` is a
// difference or a file's name. So there is no lexer that runs ahead. The parser says what kind of word it expects.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace xasm::script {

enum class WordKind : std::uint8_t {
    symbol,          // in an expression; also keywords and numbers
    name,            // of a section, a region, a segment, or a symbol that is being assigned: it may hold `-` and `/`
    section_pattern, // wildcards too
    file_pattern,    // here `/*` inside a word starts no comment, as in `*/drivers/*.o`
    path,            // all up to a blank, a comma or a parenthesis
};

// The text from the start of `first` to the end of `last`.
inline std::string_view span_of(std::string_view first, std::string_view last) {
    return {first.data(), static_cast<std::size_t>(last.data() + last.size() - first.data())};
}

// Copy it to look ahead, and assign it to go back. Blanks and comments are skipped as soon as a token has been taken.
// All errors are thrown as Error.
class Scanner {
public:
    explicit Scanner(std::string_view text);

    bool at_end() const { return rest_.empty(); }
    bool at(std::string_view punctuation) const { return rest_.starts_with(punctuation); }
    bool take(std::string_view punctuation);
    // `purpose` completes "expected ';' ...", and may be empty.
    void expect(std::string_view punctuation, std::string_view purpose = {});

    // The word that comes next, which is not taken. It is empty where there is none, or where it is in quotes.
    std::string_view peek(WordKind kind) const;
    bool take_keyword(std::string_view keyword);
    // Takes the keyword and the parenthesis after it, if both are there.
    bool take_call(std::string_view keyword);
    // A word, or a string without its quotes. It is never empty. `what` completes "expected ...".
    std::string_view word(WordKind kind, std::string_view what);
    // The same, but it may be an empty string.
    std::string_view message();

    // An empty range where the next token starts, and the text from there to the end of the last token taken.
    std::string_view mark() const { return rest_.substr(0, 0); }
    std::string_view since(std::string_view mark) const { return span_of(mark, last_); }

    // Says that the next token is not what was expected.
    [[noreturn]] void refuse(std::string_view expected, std::string note = {}) const;

private:
    std::string_view advance(std::size_t size);
    std::string_view quoted();
    void skip_blanks();
    void skip_line_comment();

    std::string_view rest_;
    std::string_view last_; // the last token taken
};

} // namespace xasm::script
