#include "emit/definitions.hpp"

#include "support/text.hpp"

namespace xasm {

Symbol Definitions::redefine(Symbol symbol, std::string_view range) {
    const SymbolRecord &record = symbols_[symbol];
    if (!record.redefinable) {
        diagnostics_.error(range, format_text("'{}' is already defined", record.name()), "the first definition is here",
                           record.name());
        return 0;
    }
    const Symbol successor = record.referenced ? symbols_.replace(symbol) : symbol;
    symbols_[successor].redefinable = false;
    return successor;
}

Symbol Definitions::assign(Symbol symbol, Value value, bool redefinable, std::string_view range) {
    if (value.modifier != 0) {
        throw Error(range, "a symbol cannot stand for a value with a relocation modifier");
    }
    if (!redefinable) {
        symbols_[symbol].redefinable = false;
    }
    symbol = claim(symbol, range);
    if (symbol != 0) {
        symbols_.define(symbol, value);
        symbols_[symbol].redefinable = redefinable;
    }
    return symbol;
}

} // namespace xasm
