#include "statements/labels.hpp"

namespace xasm {

void Labels::define(const Token &name) {
    const std::string_view range = text_of(name);
    if (name.kind == XASM_TOKEN_NAME) {
        define(range);
        return;
    }
    diagnostics_.set_statement(range);
    if (name.kind == XASM_TOKEN_INTEGER) {
        place(symbols_.advance_numeric(name.key, range), range);
        return;
    }
    Cursor cursor(&name);
    place(claim(parser_.parse_symbol(cursor), range.substr(1, range.size() - 2)), range);
}

} // namespace xasm
