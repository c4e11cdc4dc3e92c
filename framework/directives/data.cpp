#include "directives/data.hpp"

#include "directives/floats.hpp"
#include "emit/size_errors.hpp"
#include "expand/directive.hpp"
#include "lex/lexer.hpp"

namespace xasm {
namespace {

// An operand that is just a number of 2^63 or more, with at most a sign. Expressions have only 64 bits.
struct WideLiteral {
    WideInteger bits;
    bool is_negative;
};

std::optional<WideLiteral> read_wide_literal(Cursor &cursor) {
    Cursor after = cursor;
    const bool negated = after.accept('-');
    const Token &literal = after.next();
    const bool is_wide = literal.kind == XASM_TOKEN_INTEGER ? literal.key > INT64_MAX
                                                            : special_kind_of(literal) == SpecialToken::big_number;
    if (!is_wide || (!after.at_end() && !after.is(','))) {
        return std::nullopt;
    }
    cursor = after;
    const WideInteger magnitude =
        literal.kind == XASM_TOKEN_INTEGER ? WideInteger{literal.key} : read_integer(text_of(literal)).value_or(0);
    return WideLiteral{negated ? -magnitude : magnitude, negated};
}

std::string wide_leb128(WideLiteral literal, bool is_signed) {
    if (literal.is_negative && !is_signed) {
        throw Error({}, "an unsigned LEB128 number cannot be this far below zero");
    }
    // A negative number is worked on as its complement, so that zeros come in from the left either way.
    const unsigned complement = literal.is_negative ? 0x7f : 0;
    std::string bytes;
    for (WideInteger rest = literal.is_negative ? ~literal.bits : literal.bits;; rest >>= 7) {
        const bool is_last = rest < (is_signed ? 0x40 : 0x80);
        bytes += static_cast<char>(((static_cast<unsigned>(rest) & 0x7f) ^ complement) | (is_last ? 0 : 0x80));
        if (is_last) {
            return bytes;
        }
    }
}

// A string that is an operand by itself. In `"H" + 1` it is part of an expression.
bool is_whole_string(Cursor cursor) {
    return cursor.next().kind == XASM_TOKEN_STRING && (cursor.at_end() || cursor.is(','));
}

// As in RFC 4648: four characters for three bytes, and one `=` at the end for each byte that the last group lacks.
std::string decode_base64(std::string_view text, std::string_view range) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    if (text.size() % 4 != 0) {
        throw Error(range, format_text("Base64 comes in groups of 4 characters, but this string has {}", text.size()));
    }
    text.remove_suffix(text.ends_with("==") ? 2 : text.ends_with('=') ? 1 : 0);
    std::string bytes;
    std::size_t bits = 0;
    unsigned count = 0;
    for (const char character : text) {
        const std::size_t digit = alphabet.find(character);
        if (digit == std::string_view::npos) {
            throw Error(range, "this string is not Base64",
                        "it may hold letters, digits, '+' and '/', and up to two '=' at its end");
        }
        bits = bits << 6 | digit;
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

} // namespace

DataDirectives::DataDirectives(StatementTable &table, Emitter &emitter, ExpressionParser &parser, Sources &sources,
                               const Object &object, bool bytes_take_strings)
    : emitter_(emitter), parser_(parser), sources_(sources), object_(object) {
    const auto of_size = [this](std::size_t size) { return [this, size](Cursor &cursor) { integers(cursor, size); }; };
    for (const auto &[name, size] : integer_directives) {
        table[name] = of_size(size);
    }
    if (bytes_take_strings) {
        define(table, {".byte", ".dc.b"}, [this](Cursor &cursor) { bytes_or_strings(cursor); });
    }
    table[".word"] = [this](Cursor &cursor) {
        emitter_.address_unit().packs_bytes() ? integers(cursor, 4) : words(cursor);
    };
    define(table, {".words"}, [this](Cursor &cursor) { words(cursor); });
    define(table, {".dc.a"}, [this](Cursor &cursor) { integers(cursor, object_.address_size); });
    define(table, {".octa"}, [this](Cursor &cursor) { for_each_operand(cursor, [&] { wide_integer(cursor); }); });
    define(table, {".uleb128"}, [this](Cursor &cursor) { leb128s(cursor, false); });
    define(table, {".sleb128"}, [this](Cursor &cursor) { leb128s(cursor, true); });

    const auto floats = [this](FloatFormat format) {
        return [this, format](Cursor &cursor) {
            for_each_operand(cursor, [&] {
                const Fill number = expect_float(cursor, format);
                emitter_.integer(number.bits, number.size);
            });
        };
    };
    define(table, {".float16", ".hfloat"}, floats(FloatFormat::half));
    define(table, {".bfloat16"}, floats(FloatFormat::brain));
    define(table, {".float", ".single", ".dc.s"}, floats(FloatFormat::single));
    define(table, {".double", ".dc.d"}, floats(FloatFormat::double_precision));

    define(table, {".ascii"}, [this](Cursor &cursor) { strings(cursor, 1, false); });
    define(table, {".asciz", ".string", ".string8"}, [this](Cursor &cursor) { strings(cursor, 1, true); });
    define(table, {".string16"}, [this](Cursor &cursor) { strings(cursor, 2, true); });
    define(table, {".string32"}, [this](Cursor &cursor) { strings(cursor, 4, true); });
    define(table, {".string64"}, [this](Cursor &cursor) { strings(cursor, 8, true); });
    define(table, {".base64"}, [this](Cursor &cursor) {
        for_each_operand(cursor, [&] {
            const std::string_view range = cursor.text();
            emitter_.bytes(decode_base64(expect_string(cursor), range));
        });
    });
    define(table, {".incbin"}, [this](Cursor &cursor) { include_binary(cursor); });
}

void DataDirectives::integers(Cursor &cursor, std::size_t size) {
    for_each_operand(cursor, [&] {
        const Cursor start = cursor;
        const Value value = parser_.parse(cursor);
        emitter_.value(value, size, cursor.since(start));
    });
}

void DataDirectives::bytes_or_strings(Cursor &cursor) {
    for_each_operand(cursor, [&] {
        if (is_whole_string(cursor)) {
            emitter_.bytes(expect_string(cursor));
            return;
        }
        const Cursor start = cursor;
        const Value value = parser_.parse(cursor);
        emitter_.value(value, 1, cursor.since(start));
    });
}

// One word of the memory for each value, and for each character of a string.
void DataDirectives::words(Cursor &cursor) {
    const unsigned bits = emitter_.address_unit().bits();
    for_each_operand(cursor, [&] {
        const Cursor start = cursor;
        if (!is_whole_string(cursor)) {
            const Value value = parser_.parse(cursor);
            emitter_.value_of_width(value, bits, cursor.since(start));
            return;
        }
        for (const char character : expect_string(cursor)) {
            emitter_.value_of_width(constant(static_cast<unsigned char>(character)), bits, cursor.since(start));
        }
    });
}

void DataDirectives::wide_integer(Cursor &cursor) {
    Cursor after = cursor;
    const WideInteger complement = after.accept('~') ? ~WideInteger{0} : 0;
    const std::optional<WideLiteral> literal = read_wide_literal(after);
    cursor = literal ? after : cursor;
    const WideInteger number =
        literal ? literal->bits ^ complement : static_cast<WideInteger>(parser_.parse_constant(cursor));
    const auto low = static_cast<std::uint64_t>(number);
    const auto high = static_cast<std::uint64_t>(number >> 64);
    emitter_.integer(object_.big_endian ? high : low, sizeof low);
    emitter_.integer(object_.big_endian ? low : high, sizeof low);
}

void DataDirectives::leb128s(Cursor &cursor, bool is_signed) {
    for_each_operand(cursor, [&] {
        if (const std::optional<WideLiteral> literal = read_wide_literal(cursor)) [[unlikely]] {
            if (!emitter_.address_unit().packs_bytes()) {
                throw leb128_among_words(emitter_.address_unit(), {});
            }
            emitter_.bytes(wide_leb128(*literal, is_signed));
            return;
        }
        const Cursor start = cursor;
        const Value value = parser_.parse(cursor);
        emitter_.leb128(value, is_signed, cursor.since(start));
    });
}

// Strings with no comma between them are concatenated.
void DataDirectives::strings(Cursor &cursor, std::size_t character_size, bool terminated) {
    for_each_operand(cursor, [&] {
        if (cursor.peek().kind != XASM_TOKEN_STRING) {
            throw unexpected_token(cursor.peek(), "a string in quotes");
        }
        text_.clear();
        while (cursor.peek().kind == XASM_TOKEN_STRING) {
            decode_string(cursor.next(), text_);
        }
        if (terminated) {
            text_ += '\0';
        }
        if (character_size == 1) {
            emitter_.bytes(text_);
            return;
        }
        if (!emitter_.address_unit().packs_bytes()) {
            for (const char character : text_) {
                emitter_.integer(static_cast<unsigned char>(character), character_size);
            }
            return;
        }
        Bytes wide;
        for (const char character : text_) {
            append_integer(wide, static_cast<unsigned char>(character), character_size, object_.big_endian);
        }
        emitter_.bytes({reinterpret_cast<const char *>(wide.data()), wide.size()});
    });
}

void DataDirectives::include_binary(Cursor &cursor) {
    const std::string_view written = cursor.text();
    const TextBlock file = sources_.read_binary(expect_string(cursor), written);
    std::string_view bytes = file.text;
    const auto read_amount = [&] {
        return static_cast<std::size_t>(parser_.parse_constant(cursor, 0, static_cast<std::int64_t>(bytes.size())));
    };
    if (accept_operand(cursor)) {
        bytes.remove_prefix(read_amount());
    }
    if (cursor.accept(',')) {
        // As in GNU as, a count of zero means all.
        const std::size_t count = read_amount();
        bytes = count == 0 ? bytes : bytes.substr(0, count);
    }
    emitter_.bytes(bytes);
}

} // namespace xasm
