#include "layout/symbol_values.hpp"

#include "support/text.hpp"

#include <xasm/elf.hpp>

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

// Such as the alias of a `.weakref`. It has no value of its own: each use of it is a use of its target.
bool is_other_name(const SymbolRecord &symbol) {
    return is_alias(symbol) && symbol.is_anonymous && !symbol.redefinable && Expressions::is_symbol(symbol.where) &&
           symbol.number == 0;
}

std::optional<Relocatable> resolve_alias(Object &object, Symbol alias) {
    try {
        return object.expressions.resolve(address_of(alias));
    } catch (const Error &error) {
        throw FatalError(object.symbols[alias].name(), error.message);
    }
}

// Lets an alias that remains skip the one that it names, so that no use walks a long chain.
void shorten_chain(Symbols &symbols, SymbolRecord &record) {
    if (!Expressions::is_symbol(record.where)) {
        return;
    }
    const SymbolRecord &next = symbols[record.where];
    const bool hands_down_nothing =
        next.type == STT_NOTYPE && next.marks == 0 && symbols.sizes.find(record.where) == nullptr;
    if (is_other_name(next) || (!is_other_name(record) && is_alias(next) && hands_down_nothing)) {
        record.where = next.where;
        record.number = wrapping_add(record.number, next.number);
    }
}

void settle_alias(Object &object, Symbol symbol) {
    Symbols &symbols = object.symbols;
    SymbolRecord &record = symbols[symbol];
    const std::optional<Relocatable> resolved = resolve_alias(object, symbol);
    if (is_other_name(record)) {
        shorten_chain(symbols, record);
        return;
    }
    if (resolved && resolved->minus == 0 && symbols[resolved->plus].definition == Definition::label) {
        const SymbolRecord &label = symbols[resolved->plus];
        inherit(symbols, symbol, resolved->plus);
        const std::int64_t bytes = object.sections.section_of(label.place()).address_unit.to_bytes(resolved->number);
        symbols.place(symbol, {label.where, wrapping_add(label.number, bytes)});
    } else if (const std::optional<std::int64_t> number = resolved && resolved->is_constant()
                                                              ? resolved->number
                                                              : object.expressions.constant_of(record.value())) {
        symbols.define(symbol, constant(*number));
    } else {
        shorten_chain(symbols, record);
    }
}

} // namespace

void define_section_names(Object &object) {
    for (const std::unique_ptr<Section> &section : object.sections.of_current_unit()) {
        const Symbol symbol = object.symbols.find(section->name);
        if (SymbolRecord &record = object.symbols[symbol];
            symbol != 0 && record.definition == Definition::none && record.referenced && record.binding == STB_LOCAL) {
            object.symbols.place(symbol, section->start());
            record.is_anonymous = symbol != section->group;
        }
    }
}

void evaluate_aliases(Object &object) {
    Symbols &symbols = object.symbols;
    if (symbols.aliases().empty()) {
        return;
    }
    const Expressions::StableValues stable(object.expressions);
    std::vector<bool> is_seen(symbols.end());
    std::vector<Symbol> chain;
    for (const Symbol first : symbols.aliases()) {
        // Each alias is settled after the one that it names, and so finds its value and type in one step.
        for (Symbol each = first; Expressions::is_symbol(each) && is_alias(symbols[each]) && !is_seen[each];
             each = symbols[each].where) {
            is_seen[each] = true;
            chain.push_back(each);
        }
        if (chain.size() > 1) {
            resolve_alias(object, first); // a circle is shown where it starts
        }
        for (; !chain.empty(); chain.pop_back()) {
            settle_alias(object, chain.back());
        }
    }
}

void finish_symbols(Object &object, Diagnostics &diagnostics) {
    Symbols &symbols = object.symbols;
    const Expressions::StableValues stable(object.expressions);
    for (const Symbol symbol : symbols.aliases()) {
        if (SymbolRecord &record = symbols[symbol]; is_alias(record) && record.binding != STB_LOCAL) {
            if (const std::optional<Relocatable> resolved = object.expressions.resolve(record.value());
                !resolved || resolved->minus != 0) {
                diagnostics.error(record.name(),
                                  format_text("the value of '{}' cannot be put in the symbol table", record.name()),
                                  object.expressions.why_unknown(record.value()));
            } else if (const SymbolRecord &target = symbols[resolved->plus];
                       target.definition == Definition::common && !record.is_anonymous) {
                diagnostics.error(record.name(),
                                  format_text("the value of '{}' cannot be put in the symbol table", record.name()),
                                  format_text("'{}' is common, so only the linker gives it a place", target.name()));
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
