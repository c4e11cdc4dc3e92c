#include "directives/linking.hpp"

#include "expand/directive.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

// Reads `name@VERSION`, which spans several tokens unless it is quoted. The result has no quotes.
std::string_view versioned_name(const Token &first) {
    if (first.kind == XASM_TOKEN_STRING) {
        return {first.text + 1, first.size - 2};
    }
    const char *end = first.text;
    while (Lexer::is_name_character(*end) || *end == '@') {
        ++end;
    }
    return {first.text, end};
}

} // namespace

LinkingDirectives::LinkingDirectives(StatementTable &table, Object &object, Emitter &emitter, ExpressionParser &parser,
                                     Definitions &definitions, Diagnostics &diagnostics, FindRelocation find_relocation)
    : object_(object), emitter_(emitter), parser_(parser), definitions_(definitions), diagnostics_(diagnostics),
      find_relocation_(std::move(find_relocation)) {
    define(table, {".reloc"}, [this](Cursor &cursor) { relocate(cursor); });
    define(table, {".weakref"}, [this](Cursor &cursor) { refer_weakly(cursor); });
    define(table, {".symver"}, [this](Cursor &cursor) { add_version(cursor); });
}

void LinkingDirectives::relocate(Cursor &cursor) {
    const Cursor start = cursor;
    Value place = parser_.parse(cursor);
    if (place.term == 0) {
        place.term = object_.symbols.start_of(emitter_.section());
    }
    expect_comma(cursor, "a relocation's name");
    const std::string_view name = expect_name(cursor, "a relocation's name");
    // Every ELF machine has zero for the relocation that does nothing.
    const std::optional<std::uint32_t> type = equal_ignoring_case(name, "BFD_RELOC_NONE") ? 0 : find_relocation_(name);
    if (!type) {
        throw Error(name, format_text("this target has no relocation '{}'", name));
    }
    const Value value = cursor.accept(',') ? parser_.parse(cursor) : constant(0);
    if (place.modifier != 0 || value.modifier != 0) {
        throw Error(cursor.since(start), "the operands of '.reloc' can have no modifier");
    }
    object_.deferred.relocations.push_back({place, value, *type, cursor.since(start)});
    emitter_.note_explicit_relocation(*type);
}

void LinkingDirectives::refer_weakly(Cursor &cursor) {
    const std::string_view range = cursor.text();
    Symbol alias = parser_.parse_symbol(cursor);
    expect_comma(cursor, "the symbol that it stands for");
    const Symbol target = parser_.parse_symbol(cursor);
    if (alias == target) {
        throw Error(range, "a symbol cannot be a weak reference to itself");
    }
    alias = definitions_.assign(alias, address_of(target), false, range);
    if (alias != 0) {
        object_.symbols[alias].is_anonymous = true;
        weak_references_.push_back({alias, target});
    }
}

void LinkingDirectives::add_version(Cursor &cursor) {
    Version version{parser_.parse_symbol(cursor), {}, Version::Original::kept};
    expect_comma(cursor, "a name with a version");
    const Token &first = cursor.peek();
    version.name = versioned_name(first);
    const std::size_t at = version.name.find('@');
    if (at == 0 || at == std::string_view::npos || version.name.find_first_not_of('@', at) > at + 3) {
        throw unexpected_token(first, "a name with a version, such as name@VERSION");
    }
    do {
        cursor.next();
    } while (!cursor.at_end() && cursor.peek().text < version.name.end());
    if (cursor.accept(',')) {
        using enum Version::Original;
        version.original = cursor.is("local") ? local : cursor.is("hidden") ? hidden : removed;
        if (!cursor.accept("local") && !cursor.accept("hidden") && !cursor.accept("remove")) {
            throw unexpected_token(cursor.peek(), "'local', 'hidden' or 'remove'");
        }
    }
    expect_end(cursor);
    versions_.push_back(version);
}

void LinkingDirectives::finish() {
    Symbols &symbols = object_.symbols;
    // A symbol that is used only through `.weakref` aliases becomes weak, however long the chain of aliases.
    std::vector<bool> is_reached(weak_references_.empty() ? 0 : symbols.end());
    for (const WeakReference &reference : weak_references_) {
        for (Symbol target = reference.target; symbols[reference.alias].referenced && !is_reached[target];) {
            is_reached[target] = true;
            const SymbolRecord &record = symbols[target];
            if (record.definition == Definition::value && record.is_anonymous && Expressions::is_symbol(record.where)) {
                target = record.where;
            }
        }
    }
    for (const WeakReference &reference : weak_references_) {
        SymbolRecord &target = symbols[reference.target];
        if (is_reached[reference.target] && target.definition == Definition::none && !target.referenced &&
            target.binding == STB_LOCAL) {
            target.binding = STB_WEAK;
            target.listed = true;
        }
    }
    for (const Version &version : versions_) {
        apply_version(version);
    }
}

// A defined symbol gets a second name. An undefined one is renamed, and so is any with `@@@`.
void LinkingDirectives::apply_version(const Version &version) {
    Symbols &symbols = object_.symbols;
    const SymbolRecord original = symbols[version.symbol];
    const std::size_t at = version.name.find('@');
    const std::size_t signs = version.name.find_first_not_of('@', at) - at;
    if (original.definition == Definition::common || (signs == 2 && !original.is_defined())) {
        diagnostics_.error(version.name,
                           format_text("'{}' must be defined here to have this version", original.name()));
        return;
    }
    std::string_view name = version.name;
    if (signs == 3) {
        name = symbols.keep(std::string(name).erase(at, original.is_defined() ? 1 : 2));
    }
    if (!original.is_defined() || signs == 3 || version.original == Version::Original::removed) {
        if (original.name().find('@') != std::string_view::npos && original.name() != name) {
            diagnostics_.error(version.name, format_text("this symbol is already renamed to '{}'", original.name()));
        }
        symbols.rename(version.symbol, name);
        return;
    }
    if (const Symbol known = symbols.find(name); known != 0 && symbols[known].where == version.symbol) {
        return;
    }
    const Symbol alias = definitions_.assign(symbols.intern(name), address_of(version.symbol), false, name);
    if (alias == 0) {
        return;
    }
    symbols[alias].binding = original.binding;
    symbols[alias].visibility = original.visibility;
    if (version.original == Version::Original::local) {
        symbols[version.symbol].binding = STB_LOCAL;
    } else if (version.original == Version::Original::hidden) {
        symbols[version.symbol].visibility = STV_HIDDEN;
    }
}

} // namespace xasm
