#include "dialect/dialect_directives.hpp"

#include "expand/directive.hpp"

namespace xasm {
namespace {

void expect_comma_or_equals(Cursor &cursor, std::string_view what) {
    if (!cursor.accept('=')) {
        expect_comma(cursor, what);
    }
}

// "name", <name> or name.
std::string read_file_name(Cursor &cursor) {
    if (cursor.peek().kind == XASM_TOKEN_STRING || cursor.at_end()) {
        return expect_string(cursor);
    }
    const std::string_view text = cursor.unbroken_text();
    return std::string(text.starts_with('<') && text.ends_with('>') ? text.substr(1, text.size() - 2) : text);
}

} // namespace

DialectDirectives::DialectDirectives(StatementTable &table, TargetState &state, Symbols &symbols,
                                     ExpressionParser &parser, Definitions &definitions, TextDefinitions &texts,
                                     Input &input, Sources &sources)
    : state_(state), symbols_(symbols), parser_(parser), definitions_(definitions), texts_(texts), input_(input),
      sources_(sources) {
    // The target's own directive or row of the same name comes first.
    const auto add = [&](std::string_view name, StatementHandler handler) {
        if (table.find(name) == nullptr && state.target.mnemonics.all_readings(name).empty()) {
            table[name] = std::move(handler);
        }
    };
    add(".equate", [this](Cursor &cursor) { equate(cursor); });
    add(".enum", [this](Cursor &cursor) { start_enumeration(cursor); });
    add(".endenum", [this](Cursor &cursor) {
        if (std::exchange(enumeration_, {}).empty()) {
            throw Error(directive_name(cursor), format_text("this '{}' ends no list of names", directive_name(cursor)));
        }
    });
    add(".define", [this](Cursor &cursor) { define_text(cursor); });
    add(".undef", [this](Cursor &cursor) { texts_.remove(expect_name(cursor, "a name")); });
    add(".register", [this](Cursor &cursor) { name_register(cursor); });
    add(".unregister", [this](Cursor &cursor) {
        const std::string_view name = expect_name(cursor, "a name");
        if (!state_.set_alias(name, nullptr)) {
            throw Error(name, format_text("the source has given no register the name '{}'", name));
        }
        texts_.remove(name);
    });
    table[".include"] = [this](Cursor &cursor) { include(cursor); };
    let_see_texts(table, ".ifdef", true);
    let_see_texts(table, ".ifndef", false);
    let_see_texts(table, ".ifnotdef", false);
}

// For a name that stands for text, the condition is known, and `.if` gets it as a number.
void DialectDirectives::let_see_texts(StatementTable &table, std::string_view name, bool is_met_by_text) {
    table[name] = [this, is_met_by_text, for_symbol = table[name], for_number = table[".if"]](Cursor &cursor) {
        const Token *operand = &cursor.peek();
        if (!cursor.is_name() || operand[1].kind != XASM_TOKEN_END || !texts_.has(cursor.text())) {
            for_symbol(cursor);
            return;
        }
        const Token number{operand->text, operand->size, XASM_TOKEN_INTEGER, 1, 0, is_met_by_text ? 1U : 0U};
        const std::array<Token, 3> statement{operand[-1], number, operand[1]};
        Cursor condition(&statement[1]);
        for_number(condition);
        cursor.next();
    };
}

void DialectDirectives::equate(Cursor &cursor) {
    const std::string_view range = cursor.text();
    const Symbol symbol = parser_.parse_symbol(cursor);
    expect_comma_or_equals(cursor, "a value");
    define_constant(symbol, parser_.parse(cursor), range);
}

// A program and the header that it includes often both name the same register.
void DialectDirectives::define_constant(Symbol symbol, Value value, std::string_view range) {
    const SymbolRecord &record = symbols_[symbol];
    if (!record.is_constant() || record.redefinable || value.term != 0 || value.modifier != 0 ||
        record.number != value.number) {
        definitions_.assign(symbol, value, false, range);
    }
}

void DialectDirectives::start_enumeration(Cursor &cursor) {
    enumeration_ = directive_name(cursor);
    next_member_ = cursor.at_end() ? next_member_ : parser_.parse_constant(cursor);
}

void DialectDirectives::read_members(Cursor cursor) {
    while (!cursor.at_end()) {
        const std::string_view name = expect_name(cursor, "a name");
        define_constant(symbols_.intern(name), constant(next_member_), name);
        const bool has_size = cursor.accept(':') && !cursor.at_end();
        next_member_ = wrapping_add(next_member_, has_size ? parser_.parse_constant(cursor, 0, INT64_MAX) : 1);
        if (!cursor.accept(',') && !cursor.at_end()) {
            throw unexpected_token(cursor.peek(), "',' or the end of the statement");
        }
    }
}

void DialectDirectives::define_text(Cursor &cursor) {
    const std::string_view name = expect_name(cursor, "a name");
    if (cursor.is('(') && cursor.peek().after_blank == 0) {
        throw Error(cursor.text(), "a name that stands for text has no parameters", "write a macro instead");
    }
    std::string text;
    while (!cursor.at_end()) {
        append_spaced(cursor.next(), text);
    }
    texts_.define(name, std::move(text));
    // An `.elseif` is read while lines are skipped, where names are not replaced. It must not compare the name itself.
    parser_.compares_undefined_symbols = false;
}

void DialectDirectives::name_register(Cursor &cursor) {
    const std::string_view name = expect_name(cursor, "a name");
    expect_comma_or_equals(cursor, "a register");
    const Cursor start = cursor;
    const Register *found = state_.register_names().read(*cursor.abi());
    if (found == nullptr) {
        throw unexpected_token(cursor.peek(), "a register");
    }
    const Register meaning = *found;
    const Register *earlier = state_.register_names().find(name);
    if (earlier != nullptr && (earlier->bank != meaning.bank || earlier->number != meaning.number)) {
        throw Error(name, format_text("'{}' already names another register", name));
    }
    state_.set_alias(name, &meaning);
    if (state_.register_names().prefix != 0) { // so that the name also works without the prefix
        texts_.define(name, std::string(cursor.since(start)));
    }
}

// A header that comes with the target is found beside it, whatever the case of its name in the source.
void DialectDirectives::include(Cursor &cursor) {
    const Cursor start = cursor;
    const std::string name = read_file_name(cursor);
    const std::string_view use = cursor.since(start);
    expect_end(cursor);
    const std::string_view target_file = input_.lexer().dialect()->file;
    const std::string_view folder = target_file.substr(0, target_file.rfind('/') + 1);
    std::optional<Error> failure;
    for (const std::string &path :
         {name, format_text("{}{}", folder, name), format_text("{}{}", folder, lower_case(name))}) {
        try {
            input_.push_include(sources_.add_include(path, use), use);
            return;
        } catch (const Error &error) {
            failure = failure.value_or(error);
            if (!error.message.starts_with("cannot find")) {
                break;
            }
        }
    }
    sources_.fail_to_include(*failure);
}

} // namespace xasm
