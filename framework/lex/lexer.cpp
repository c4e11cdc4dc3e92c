#include "lex/lexer.hpp"

#include "lex/dialect_lexer.hpp"
#include "lex/literals.hpp"
#include "lex/names.hpp"

namespace xasm {
namespace {

using Byte = unsigned char;

const char *end_of_line(const char *position, const char *end) {
    for (;; ++position) {
        position = scan_until(position, [](Characters text) { return (text == '\n') | (text == 0); });
        if (*position == '\n' || position >= end) {
            return std::min(position, end);
        }
    }
}

// The slow path for numbers: octal, binary, `1f`, malformed, or long enough to overflow.
const char *read_unusual_number(const char *start, Token &token) {
    const char *end = end_of_name(start);
    classify_number({start, end}, token);
    return end;
}

inline const char *read_number(const char *start, Token &token) {
    constexpr std::ptrdiff_t longest_safe = 18; // characters that cannot overflow, in either base
    const char *position = start;
    std::uint64_t number = 0;
    bool plain = true;
    if (start[0] == '0' && start[1] == 'x') {
        for (position += 2; digit_value(*position) < 16; ++position) {
            number = number << 4 | digit_value(*position);
        }
        plain = position > start + 2;
    } else {
        for (; digit_value(*position) < 10; ++position) {
            number = number * 10 + digit_value(*position);
        }
        plain = start[0] != '0' || position == start + 1;
    }
    token.kind = XASM_TOKEN_INTEGER;
    token.key = number;
    const bool done = plain && position - start <= longest_safe && !Lexer::is_name_character(*position);
    return done ? position : read_unusual_number(start, token);
}

const char *read_string(const char *position, const char *end, Token &token) {
    token.kind = XASM_TOKEN_STRING;
    for (++position;; ++position) {
        position = scan_until(
            position, [](Characters text) { return (text == '"') | (text == '\\') | (text == '\n') | (text == 0); });
        if (position >= end || *position == '\n') {
            make_special(token, SpecialToken::unterminated_string);
            return std::min(position, end);
        }
        if (*position == '"') {
            return position + 1;
        }
        if (*position == '\\') {
            position += position[1] == '\r' && position[2] == '\n' ? 2 : 1;
        }
    }
}

// 'a, 'a' or '\n'.
const char *read_character(const char *position, const char *end, Token &token) {
    ++position;
    if (position >= end || *position == '\n' || (*position == '\r' && position[1] == '\n')) {
        return position;
    }
    token.kind = XASM_TOKEN_INTEGER;
    std::string_view rest(position, std::min<std::size_t>(static_cast<std::size_t>(end - position), 4));
    token.key = static_cast<Byte>(take_character(rest));
    return rest.data() + (*rest.data() == '\'' ? 1 : 0);
}

bool is_line_marker(const char *position) {
    position += std::strspn(position + 1, " \t") + 1;
    position += std::strncmp(position, "line ", 5) == 0 ? 5 : 0;
    const std::size_t digits = std::strspn(position, "0123456789");
    return digits > 0 && position[digits + std::strspn(position + digits, " \t")] == '"';
}

// Whether the text starts with a name that is hardly a word of a sentence: one with no small letter, with an underscore
// or a digit, or with only a number or parameters after it.
bool starts_macro_name(const char *text) {
    const std::string_view name(text, end_of_name(text));
    const char *value = name.end() + std::strspn(name.end(), " \t");
    const auto is_small = [](char each) { return each >= 'a' && each <= 'z'; };
    return !name.empty() && digit_value(name.front()) >= 10 &&
           (std::ranges::none_of(name, is_small) || name.find_first_of("_0123456789") != std::string_view::npos ||
            *name.end() == '(' || (digit_value(*value) < 10 && std::strchr("\r\n", *end_of_name(value)) != nullptr));
}

// Recognises `#if`, `#include "cfg.h"` and so on, which show that the C preprocessor was not run. A comment may well
// start with "# if" or "# define", so after a blank, those count only if the rest could not be a sentence.
bool is_preprocessor_directive(const char *position) {
    const char *start = position + 1 + std::strspn(position + 1, " \t");
    if (*start != 'i' && *start != 'e' && *start != 'd' && *start != 'u') {
        return false;
    }
    const std::string_view name(start, end_of_name(start));
    const char *operand = name.end() + std::strspn(name.end(), " \t");
    const bool touches_hash = start == position + 1;
    if (name == "include" || name == "include_next") {
        return *operand == '"' || *operand == '<' || (touches_hash && starts_macro_name(operand));
    }
    if (name == "define" || name == "undef") {
        return touches_hash || starts_macro_name(operand);
    }
    return name == "ifdef" || name == "ifndef" || name == "elif" || name == "elifdef" || name == "elifndef" ||
           name == "endif" || (touches_hash && (name == "if" || name == "else" || name == "error"));
}

// The first token after any labels, among the tokens read so far.
const Token *skip_labels(const Token *first, const Token *end) {
    while (end - first >= 2 && Cursor(first + 1).is(':')) {
        first += 2;
    }
    return first;
}

// Whether this token, a `$` with more of a name after it, may be an immediate prefix.
bool may_be_prefix(const Token *first, const Token *token) {
    const Token *statement = skip_labels(first, token);
    if (statement == token) {
        return false;
    }
    const Cursor previous(token - 1);
    const bool is_number = digit_value(token->text[1]) < 10;
    if (statement->text[0] == '.') { // a target's directive may take `$8` as an operand
        return is_number && (previous.is(',') || previous.is_name());
    }
    return is_number || (!previous.is('#') && !previous.is(':'));
}

// Whether the tokens before this one are those of a `.symver` directive.
bool names_version(const Token *first, const Token *token) {
    while (token != first) {
        --token;
        if (special_kind_of(*token) == SpecialToken::version_sign ||
            (Cursor(token).is(".symver") && (token == first || Cursor(token - 1).is(':')))) {
            return true;
        }
    }
    return false;
}

} // namespace

void classify_number(std::string_view text, Token &token) {
    if (const char last = text.back();
        (last == 'f' || last == 'b') && text.find_first_not_of("0123456789") == text.size() - 1) {
        make_special(token, last == 'f' ? SpecialToken::forward_label : SpecialToken::backward_label);
        token.key = 0;
        for (const char digit : text.substr(0, text.size() - 1)) {
            token.key = token.key * 10 + digit_value(digit);
        }
    } else if (const std::optional<WideInteger> number = read_integer(text); !number) {
        make_special(token, SpecialToken::malformed_number);
    } else if (*number > UINT64_MAX) {
        make_special(token, SpecialToken::big_number);
    } else {
        token.key = static_cast<std::uint64_t>(*number);
    }
}

bool is_prime(const Token *first, const Token &token) {
    if (*token.text != '\'' || token.after_blank != 0 || &token - skip_labels(first, &token) < 2 ||
        (&token)[-1].kind != XASM_TOKEN_NAME) {
        return false;
    }
    const char next = token.text[1];
    return next == '\n' || next == 0 || (!Lexer::is_name_character(next) && next != '\\' && token.text[2] != '\'');
}

Lexer::Lexer(Syntax syntax) : syntax_(std::move(syntax)) {
    if (syntax_.dialect) {
        starts_.fill(Start::dialect);
        dialect_lexer_ = std::make_shared<DialectLexer>(syntax_);
        return;
    }
    const auto set = [this](std::string_view characters, Start start) {
        for (const char character : characters) {
            starts_[static_cast<Byte>(character)] = start;
        }
    };
    static constexpr auto names_and_punctuation = [] {
        std::array<Start, 256> starts{};
        std::ranges::transform(name_characters, starts.begin(),
                               [](bool is_name) { return is_name ? Start::name : Start::punctuation; });
        return starts;
    }();
    starts_ = names_and_punctuation;
    set("0123456789", Start::digit);
    set(" \t\r\f\v", Start::blank);
    set("\"", Start::quote);
    set("'", Start::apostrophe);
    set("#/\\", Start::special);
    set(syntax_.immediate_prefixes, Start::special);
    set("#", Start::hash);
    set({&syntax_.register_prefix, 1}, Start::punctuation);
    set(syntax_.separators, Start::end_of_statement);
    for (const std::string &comment : syntax_.comments) {
        set(std::string_view(comment).substr(0, 1), Start::special);
    }
    if (syntax_.separators.find('@') != std::string::npos) {
        set("@", Start::special); // it may be part of a version
    }
    set("\n", Start::end_of_statement);
    starts_[0] = Start::zero;
}

bool Lexer::starts_comment(const char *position) const {
    return std::any_of(syntax_.comments.begin(), syntax_.comments.end(), [position](const std::string &comment) {
        return comment[0] == *position &&
               (comment.size() == 1 || std::strncmp(position, comment.c_str(), comment.size()) == 0);
    });
}

// Reads a character that may be a comment's start or an immediate prefix. A comment ends the statement.
const char *Lexer::read_comment_or_prefix(const char *position, const char *end, const Token *first,
                                          Token &token) const {
    const std::ptrdiff_t index = &token - first;
    const Token *previous = index > 0 ? &token - 1 : nullptr;
    const auto follows = [previous](char punctuation) {
        return previous != nullptr && Cursor(previous).is(punctuation);
    };
    if (follows('\\') && (token.after_blank == 0 || *position == '@')) { // `\@` in a macro's body
        return position + 1;
    }
    if (*position == '#' && index == 0 && (is_line_marker(position) || is_preprocessor_directive(position))) {
        make_special(token, SpecialToken::line_marker);
        return end_of_line(position, end);
    }
    const bool is_comment = starts_comment(position);
    const bool is_separator = !is_comment && *position == '@' && syntax_.separators.find('@') != std::string::npos;
    if (*position == '@' && (is_comment || is_separator) && token.after_blank == 0 && names_version(first, &token)) {
        make_special(token, SpecialToken::version_sign);
        return position + 1;
    }
    if (is_separator) {
        token.kind = XASM_TOKEN_END;
        return position;
    }
    if (is_comment || (*position == '#' && (index == 0 || (index == 2 && follows(':'))))) {
        token.kind = XASM_TOKEN_END;
        return end_of_line(position, end);
    }
    if (is_name_character(*position) && is_name_character(position[1]) &&
        (syntax_.immediate_prefixes.find(*position) == std::string::npos || !may_be_prefix(first, &token))) {
        const char *after = end_of_name(position);
        token.kind = XASM_TOKEN_NAME;
        token.key = name_key(position, static_cast<std::size_t>(after - position));
        return after;
    }
    // In `=$+8`, the `$` means the current address. As a prefix it would silently give the number 8.
    const bool means_here = *position == '$' && follows('=') && position[1 + std::strspn(position + 1, " \t")] == '+';
    if (!means_here && syntax_.immediate_prefixes.find(*position) != std::string::npos) {
        token.key = '#';
    }
    return position + 1;
}

// Reads any token other than a name, a number or plain punctuation. A block comment leaves the token's text null.
const char *Lexer::read_rare(const char *start, const char *end, const Token *first, Token &token) const {
    const Start kind = starts_[static_cast<Byte>(*start)];
    if (kind == Start::zero) {
        token.kind = start >= end ? XASM_TOKEN_END : XASM_TOKEN_PUNCTUATION;
        return std::min(start + 1, end);
    }
    if (kind == Start::quote) {
        return read_string(start, end, token);
    }
    if (kind == Start::apostrophe) {
        return is_prime(first, token) ? start + 1 : read_character(start, end, token);
    }
    if (start[0] != '/' || start[1] != '*') {
        return read_comment_or_prefix(start, end, first, token);
    }
    const std::size_t close = std::string_view(start, end).find("*/", 2);
    if (close == std::string_view::npos) {
        make_special(token, SpecialToken::unterminated_comment);
        return end;
    }
    token.text = nullptr;
    return start + close + 2;
}

bool Lexer::is_prefix(char character) const {
    return character == syntax_.register_prefix || syntax_.immediate_prefixes.find(character) != std::string::npos;
}

const char *Lexer::read_other(const char *end, const Token *first, Token &token) const {
    const char *start = token.text;
    const Start kind = starts_[static_cast<Byte>(*start)];
    if (kind == Start::end_of_statement) {
        token.kind = XASM_TOKEN_END;
        return start;
    }
    return kind == Start::punctuation ? start + 1 : read_rare(start, end, first, token);
}

const char *Lexer::read_statement(const char *position, const char *end, Tokens &tokens) const {
    tokens.clear();
    constexpr std::size_t usual_count = 16; // which spares the first statement several reallocations
    Token *token = tokens.room_for(usual_count);
    const Token *limit = token + tokens.capacity();
    for (const char *previous_end = position;;) {
        Start kind = starts_[static_cast<Byte>(*position)];
        while (kind == Start::blank) {
            kind = starts_[static_cast<Byte>(*++position)];
        }
        const char *const start = position;
        const bool after_blank = start != previous_end;
        if (kind == Start::name) {
            position = end_of_name(start);
            const auto size = static_cast<std::uint32_t>(position - start);
            *token = {start, size, XASM_TOKEN_NAME, after_blank, 0, name_key(start, size)};
        } else {
            *token = {start, 1, XASM_TOKEN_PUNCTUATION, after_blank, 0, static_cast<Byte>(*start)};
            if (kind == Start::punctuation || (kind == Start::hash && token > tokens.data() && token[-1].key != ':')) {
                ++position;
            } else if (kind == Start::end_of_statement) {
                break;
            } else if (kind == Start::digit) {
                position = read_number(start, *token);
                token->size = static_cast<std::uint32_t>(position - start);
            } else if (kind == Start::dialect) [[unlikely]] {
                return dialect_lexer_->read_statement(start, end, tokens);
            } else {
                position = read_rare(start, end, tokens.data(), *token);
                if (token->kind == XASM_TOKEN_END) {
                    break;
                }
                if (token->text == nullptr) {
                    continue;
                }
                token->size = special_kind_of(*token) == SpecialToken::unterminated_comment
                                  ? 2
                                  : static_cast<std::uint32_t>(position - start);
            }
        }
        previous_end = position;
        if (++token == limit) [[unlikely]] {
            tokens.truncate(tokens.capacity());
            token = tokens.room_for(1);
            limit = tokens.data() + tokens.capacity();
        }
    }
    *token = {token->text, 0, XASM_TOKEN_END, token->after_blank, 0, 0};
    tokens.truncate(static_cast<std::size_t>(token + 1 - tokens.data()));
    return std::min(position + 1, end);
}

std::optional<Token> Lexer::take_token(std::string_view &text) {
    bool after_blank = false;
    for (; !text.empty() && static_cast<Byte>(text.front()) <= ' '; text.remove_prefix(1)) {
        after_blank = true;
    }
    if (text.empty()) {
        return std::nullopt;
    }
    Token token{text.data(), 1, XASM_TOKEN_PUNCTUATION, after_blank, 0, static_cast<Byte>(text.front())};
    if (is_name_character(text.front())) {
        while (token.size < text.size() && is_name_character(text[token.size])) {
            ++token.size;
        }
        const auto number = digit_value(text.front()) < 10 ? read_integer(text_of(token)) : std::nullopt;
        token.kind = number ? XASM_TOKEN_INTEGER : XASM_TOKEN_NAME;
        token.key = number ? static_cast<std::uint64_t>(*number) : word(text_of(token));
    }
    text.remove_prefix(token.size);
    return token;
}

std::vector<Token> Lexer::split(std::string_view text) {
    std::vector<Token> tokens;
    tokens.reserve(std::min<std::size_t>(text.size(), 4));
    while (const std::optional<Token> token = take_token(text)) {
        tokens.push_back(*token);
    }
    if (!tokens.empty()) {
        tokens.front().after_blank = 1;
    }
    return tokens;
}

} // namespace xasm
