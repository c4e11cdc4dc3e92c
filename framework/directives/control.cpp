#include "directives/control.hpp"

#include "expand/directive.hpp"

namespace xasm {

ControlDirectives::ControlDirectives(StatementTable &table, Input &input, Sources &sources, ExpressionParser &parser,
                                     Diagnostics &diagnostics, std::function<void(std::string_view)> print)
    : input_(input), sources_(sources), parser_(parser), diagnostics_(diagnostics), print_(std::move(print)) {
    define(table, {".include"}, [this](Cursor &cursor) { include(cursor); });
    define(table, {".end"}, [this](Cursor &cursor) {
        cursor.skip_rest();
        input_.leave_all();
    });
    define(table, {".error", ".err"}, [this](Cursor &cursor) { complain(cursor, Severity::error); });
    define(table, {".warning"}, [this](Cursor &cursor) { complain(cursor, Severity::warning); });
    define(table, {".fail"}, [this](Cursor &cursor) { fail(cursor); });
    define(table, {".abort"},
           [](Cursor &cursor) { throw FatalError(directive_name(cursor), "the source stops the assembly here"); });
    define(table, {".print"}, [this](Cursor &cursor) {
        const std::string line = expect_string(cursor) + '\n';
        if (print_) {
            print_(line);
        }
    });
    define(table, {".nop"}, [this](Cursor &cursor) { no_operation(cursor); });
}

void ControlDirectives::include(Cursor &cursor) {
    const std::string_view use = cursor.text();
    const std::string name = expect_string(cursor);
    expect_end(cursor);
    try {
        input_.push_include(sources_.add_include(name, use), use);
    } catch (const Error &error) {
        sources_.fail_to_include(error);
    }
}

void ControlDirectives::complain(Cursor &cursor, Severity severity) {
    const std::string_view directive = directive_name(cursor);
    const std::string message =
        cursor.at_end() ? format_text("the source reaches this '{}'", directive) : expect_string(cursor);
    if (severity == Severity::error) {
        diagnostics_.error(directive, message);
    } else {
        diagnostics_.warning(directive, message);
    }
}

void ControlDirectives::fail(Cursor &cursor) {
    constexpr std::int64_t first_warning_code = 500;
    const std::string_view directive = directive_name(cursor);
    const std::int64_t code = parser_.parse_constant(cursor);
    const std::string message = format_text("the source fails with code {}", code);
    if (code < first_warning_code) {
        diagnostics_.error(directive, message);
    } else {
        diagnostics_.warning(directive, message);
    }
}

void ControlDirectives::no_operation(Cursor &cursor) {
    const Use use{Use::Kind::generated, directive_name(cursor)};
    if (!cursor.at_end()) {
        throw Error(cursor.text(), "'.nop' with a size is not supported", "repeat 'nop' with '.rept'");
    }
    input_.push_expansion(sources_.add_generated("nop\n", use.range), 1, use);
}

} // namespace xasm
