#pragma once

#include "emit/emitter.hpp"
#include "expr/expression_parser.hpp"
#include "lex/statement_table.hpp"
#include "source/sources.hpp"

namespace xasm {

// The directives that store integers, each with its size in bytes.
// clang-format off
inline constexpr auto integer_directives = std::to_array<std::pair<std::string_view, std::uint8_t>>({
    {".byte", 1}, {".dc.b", 1},
    {".2byte", 2}, {".short", 2}, {".hword", 2}, {".dc", 2}, {".dc.w", 2},
    {".4byte", 4}, {".long", 4}, {".int", 4}, {".word", 4}, {".dc.l", 4},
    {".8byte", 8}, {".quad", 8}});
// clang-format on

// Integers, floats, strings and `.incbin`.
class DataDirectives {
public:
    DataDirectives(StatementTable &table, Emitter &emitter, ExpressionParser &parser, Sources &sources,
                   const Object &object, bool bytes_take_strings = false);

private:
    void integers(Cursor &cursor, std::size_t size);
    void bytes_or_strings(Cursor &cursor);
    void words(Cursor &cursor);
    void wide_integer(Cursor &cursor);
    void leb128s(Cursor &cursor, bool is_signed);
    void strings(Cursor &cursor, std::size_t character_size, bool terminated);
    void include_binary(Cursor &cursor);

    Emitter &emitter_;
    ExpressionParser &parser_;
    Sources &sources_;
    const Object &object_;
    std::string text_; // of one string; kept so that strings allocate nothing
};

} // namespace xasm
