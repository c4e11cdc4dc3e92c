#include "script/scanner.hpp"

#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <array>

namespace xasm::script {
namespace {

bool is_one_of(char character, std::string_view set) { return set.find(character) != std::string_view::npos; }

bool is_ascii(char character) { return static_cast<unsigned char>(character) < 0x80; }

bool is_control(char character) { return static_cast<unsigned char>(character) < ' ' || character == '\x7f'; }

bool is_symbol_character(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || is_one_of(character, "_.$");
}

// Whether the first character of `text` goes on a word. Only a path may hold other characters than ASCII's: a no-break
// space that became part of a pattern would make it match nothing, in silence.
bool continues_word(std::string_view text, WordKind kind) {
    const char character = text.front();
    if (is_symbol_character(character)) {
        return true;
    }
    switch (kind) {
    case WordKind::symbol:
        return false;
    case WordKind::name:
        return is_one_of(character, "-+/\\~@") && !text.starts_with("/*") && !text.substr(1).starts_with('=');
    case WordKind::section_pattern:
        return is_one_of(character, "-+/\\~@:=*?[]!^") && !text.starts_with("/*");
    case WordKind::file_pattern:
        return is_one_of(character, "-+/\\~@:=*?[]!^");
    case WordKind::path:
        return !is_control(character) && !is_one_of(character, " (){},;\"");
    }
    return false;
}

} // namespace

Scanner::Scanner(std::string_view text) : rest_(text), last_(text.substr(0, 0)) { skip_blanks(); }

void Scanner::skip_blanks() {
    for (;;) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f\v"), rest_.size()));
        if (at("/*")) {
            const std::size_t end = rest_.find("*/", 2);
            if (end == std::string_view::npos) {
                throw Error(rest_.substr(0, 2), "this comment has no end");
            }
            rest_.remove_prefix(end + 2);
        } else if (at("#")) {
            skip_line_comment();
        } else if (at("//")) {
            throw Error(rest_.substr(0, 2), "'//' starts no comment in a linker script", "write /* ... */");
        } else {
            return;
        }
    }
}

// Such comments let the output of the C preprocessor pass, with its line markers. In a script that was meant for the
// preprocessor and has not been through it, they would silently enable both branches of an `#if`.
void Scanner::skip_line_comment() {
    constexpr auto directives = std::to_array<std::string_view>({"if", "ifdef", "ifndef", "include", "define"});
    Scanner after_sign = *this;
    after_sign.rest_.remove_prefix(1);
    if (const std::string_view name = after_sign.peek(WordKind::symbol);
        std::ranges::find(directives, name) != directives.end()) {
        throw Error(span_of(rest_, name), format_text("'#{}' needs the C preprocessor", name),
                    "run the script through 'cpp -P' first");
    }
    rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
}

std::string_view Scanner::advance(std::size_t size) {
    last_ = rest_.substr(0, size);
    rest_.remove_prefix(size);
    skip_blanks();
    return last_;
}

bool Scanner::take(std::string_view punctuation) {
    if (!at(punctuation)) {
        return false;
    }
    advance(punctuation.size());
    return true;
}

void Scanner::expect(std::string_view punctuation, std::string_view purpose) {
    if (take(punctuation)) {
        return;
    }
    const std::string expected = format_text("'{}'{}{}", punctuation, purpose.empty() ? "" : " ", purpose);
    // What is missing at the end of a line is shown there, and not at the next line, which is right.
    const bool ends_line = span_of(last_, mark()).substr(last_.size()).find('\n') != std::string_view::npos;
    if (ends_line && !last_.empty() && !at_end() && is_ascii(rest_.front())) {
        throw Error(last_.substr(last_.size() - 1), "expected " + expected);
    }
    refuse(expected);
}

std::string_view Scanner::peek(WordKind kind) const {
    std::size_t size = 0;
    while (size < rest_.size() && continues_word(rest_.substr(size), kind)) {
        ++size;
    }
    return rest_.substr(0, size);
}

bool Scanner::take_keyword(std::string_view keyword) {
    return at(keyword) && peek(WordKind::symbol) == keyword && take(keyword);
}

bool Scanner::take_call(std::string_view keyword) {
    Scanner ahead = *this;
    if (!ahead.take_keyword(keyword) || !ahead.take("(")) {
        return false;
    }
    *this = ahead;
    return true;
}

std::string_view Scanner::quoted() {
    const std::size_t end = rest_.find('"', 1);
    if (end == std::string_view::npos) {
        throw Error(rest_.substr(0, 1), "this string has no end");
    }
    if (rest_.substr(0, end).find('\0') != std::string_view::npos) {
        throw Error(rest_.substr(0, 1), "this string holds a zero byte");
    }
    return advance(end + 1).substr(1, end - 1);
}

std::string_view Scanner::word(WordKind kind, std::string_view what) {
    if (at("\"") && !at("\"\"")) {
        return quoted();
    }
    const std::size_t size = peek(kind).size();
    if (size == 0) {
        refuse(what);
    }
    return advance(size);
}

std::string_view Scanner::message() { return at("\"") ? quoted() : word(WordKind::name, "a message in quotes"); }

void Scanner::refuse(std::string_view expected, std::string note) const {
    if (at_end()) {
        throw Error(last_, format_text("expected {}, but the text ends here", expected), std::move(note));
    }
    if (is_control(rest_.front())) {
        const unsigned byte = static_cast<unsigned char>(rest_.front());
        throw Error(rest_.substr(0, 1), format_text("expected {}, but found the byte {:#04x}", expected, byte));
    }
    constexpr std::size_t longest_shown = 60;
    std::size_t size = std::clamp<std::size_t>(peek(WordKind::symbol).size(), 1, longest_shown);
    const auto continues_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0) == 0x80; };
    while (size < std::min(rest_.size(), longest_shown) && continues_character(rest_[size])) {
        ++size;
    }
    const std::string_view found = rest_.substr(0, size);
    throw Error(found, format_text("expected {}, but found '{}'", expected, found), std::move(note));
}

} // namespace xasm::script
