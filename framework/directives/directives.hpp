// The directives that every target has.
//
// A directive is an entry of the statement table: a name, and a handler that parses the operands and acts on them. A
// handler throws Error for a mistake, which ends only that statement. Related directives form a group, which has one
// file and registers its own handlers. Take:
//
//     .section .rodata          sections.hpp: switches the Emitter; section_kinds.hpp knows the name's flags
//     table: .short 1, 2        data.hpp: parses each expression, and emits 01 00 02 00
//     .balign 8                 spacing.hpp: ends the fragment with an alignment
//     .size table, . - table    symbols.hpp: keeps the expression, which layout finds to be 8
//
// The other groups are commons.hpp (`.comm`), linking.hpp (`.reloc`, `.weakref`, `.symver`), structures.hpp
// (`.struct`), control.hpp (`.include`, `.error`), identification.hpp (`.ident`) and ignored.hpp (those ignored or
// refused). floats.hpp parses floats for them. Macros and conditionals are in expand/, and `.loc` and `.cfi_*` in
// dwarf/.
#pragma once

#include "emit/definitions.hpp"
#include "emit/emitter.hpp"
#include "expand/input.hpp"
#include "expr/expression_parser.hpp"
#include "isa/settings.hpp"
#include "lex/statement_table.hpp"

#include <memory>

namespace xasm {

class Macros;

// Owns all the groups. The constructor adds their handlers to the table, so it must outlive the table's use.
class Directives {
public:
    // What the directives need from later stages.
    struct Callbacks {
        std::function<void()> before_leaving_subsection; // not called where the source stays in the same one
        std::function<std::optional<std::uint32_t>(std::string_view)> find_relocation;
        std::function<void(std::string_view)> print; // a line of `.print`, with its newline; may be empty
    };

    // About how many entries it adds to the table, for sizing that.
    static constexpr std::size_t count = 195;

    // Each group of directives gets only those of the arguments that it uses.
    Directives(StatementTable &table, Object &object, Emitter &emitter, ExpressionParser &parser,
               Definitions &definitions, Input &input, Sources &sources, Diagnostics &diagnostics,
               const Settings &settings, const Limits &limits, Callbacks callbacks);
    ~Directives();

    // `name = x`, `name == x` or `. = x`. The cursor starts at the name. Like a handler, it throws.
    void assignment(Cursor &cursor);

    // For a token that is SpecialToken::line_marker.
    void line_marker(const Token &token);

    // At the end of all source, before layout. It reports what is wrong, and does not throw.
    void finish();

    const Macros &macros() const;

private:
    struct Groups;
    std::unique_ptr<Groups> groups_;
};

} // namespace xasm
