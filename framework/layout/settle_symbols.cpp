#include "layout/settle_symbols.hpp"

#include "support/text.hpp"

#include <elf.h>

namespace xasm {
namespace {

bool is_alias(const SymbolRecord &symbol) { return symbol.definition == Definition::value && symbol.where != 0; }

// Along a chain of aliases, the nearest one that has a type or a size hands it down.
void inherit(Symbols &symbols, Symbol alias, Symbol label) {
    for (Symbol from = alias; from != label;) {
        from = is_alias(symbols[from]) && Expressions::is_symbol(symbols[from].where) ? symbols[from].where : label;
        SymbolRecord &record = symbols[alias];
        record.marks |= symbols[from].marks;
        record.type = record.type == STT_NOTYPE ? symbols[from].type : record.type;
        if (const SymbolSize *size = symbols.sizes.find(from);
            size != nullptr && symbols.sizes.find(alias) == nullptr) {
            const SymbolSize copy = *size;
            symbols.sizes[alias] = copy;
        }
    }
}

} // namespace

void define_section_names(Object &object) {
    for (const std::unique_ptr<Section> &section : object.sections.all()) {
        const Symbol symbol = object.symbols.find(section->name);
        if (SymbolRecord &record = object.symbols[symbol];
            symbol != 0 && record.definition == Definition::none && record.referenced && record.binding == STB_LOCAL) {
            object.symbols.place(symbol, section->start());
            record.hidden = symbol != section->group;
        }
    }
}

void settle_aliases(Object &object) {
    Symbols &symbols = object.symbols;
    for (const Symbol symbol : symbols.aliases()) {
        SymbolRecord &record = symbols[symbol];
        if (!is_alias(record)) {
            continue;
        }
        std::optional<Resolved> resolved;
        try {
            resolved = object.expressions.resolve(address_of(symbol));
        } catch (const Error &error) {
            throw FatalError(record.name(), error.message);
        }
        if (!resolved || resolved->minus != 0) {
            if (const std::optional<std::int64_t> number = object.expressions.constant_of(record.value())) {
                record.where = 0;
                record.number = *number;
            }
        } else if (resolved->plus == 0) {
            record.where = 0;
            record.number = resolved->number;
        } else if (const SymbolRecord &label = symbols[resolved->plus]; label.definition == Definition::label) {
            inherit(symbols, symbol, resolved->plus);
            const std::int64_t bytes =
                calculate(Operator::multiply, resolved->number, object.sections.bytes_per_address());
            symbols.place(symbol, {label.where, wrapping_add(label.number, bytes)});
        }
    }
}

void settle_the_rest(Object &object, Diagnostics &diagnostics) {
    Symbols &symbols = object.symbols;
    for (const Symbol symbol : symbols.aliases()) {
        if (SymbolRecord &record = symbols[symbol]; is_alias(record) && record.binding != STB_LOCAL) {
            if (const std::optional<Resolved> resolved = object.expressions.resolve(record.value());
                !resolved || resolved->minus != 0) {
                diagnostics.error(record.name(),
                                  format_text("the value of '{}' cannot be put in the symbol table", record.name()),
                                  object.expressions.why_unknown(record.value()));
            }
        }
    }
    std::map<const char *, Error> errors; // in the order of the source
    for (auto &[symbol, size] : symbols.sizes.entries()) {
        try {
            const std::optional<std::int64_t> number = object.expressions.constant_of(size.value);
            if (!number) {
                throw Error({}, format_text("the size of '{}' is not a number", symbols[symbol].name()),
                            object.expressions.why_unknown(size.value));
            }
            size.value = constant(*number);
        } catch (const Error &error) {
            errors.try_emplace(size.range.data(), size.range, error.message, error.note);
            size.value = {};
        }
    }
    for (const auto &[position, error] : errors) {
        diagnostics.error(error);
    }
}

} // namespace xasm
