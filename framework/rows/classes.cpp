#include "rows/classes.hpp"

#include "isa/class_samples.hpp"
#include "rows/register_reader.hpp"
#include "rows/requirement_reader.hpp"
#include "support/scoped_value.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

using Field = OperandClass::Field;

// `name` or `name:width`.
Field read_field(RowScanner &scanner, unsigned variable) {
    if (variable >= max_variables) {
        scanner.fail("this class has too many fields");
    }
    Field field{scanner.name(), 0, variable};
    field.width = scanner.accept(":") ? static_cast<unsigned>(scanner.number(1, 64)) : 0;
    return field;
}

void set_fields(OperandClass &result, std::vector<Field> fields, const RowScanner &scanner) {
    if (fields.empty() || fields.size() > XASM_MAX_FIELDS) {
        scanner.fail(format_text("a class has 1 to {} fields", XASM_MAX_FIELDS));
    }
    result.fields = std::move(fields);
    result.is_plain = false;
}

// The fields that a plugin's class or a keyword table fills in; one without a name where none is listed.
void set_base_fields(OperandClass &result, RowScanner scanner) {
    std::vector<Field> fields;
    while (!scanner.at_end()) {
        fields.push_back(read_field(scanner, result.variable_count++));
    }
    if (fields.empty()) {
        fields.push_back({{}, 0, result.variable_count++});
    }
    set_fields(result, std::move(fields), scanner);
    result.base_field_count = static_cast<unsigned>(result.fields.size());
}

// With `store value / 4` and no step, 7 would silently become 4. Such a class takes only what it divides exactly.
void refuse_remainders(OperandClass &result, std::size_t inherited_rules, Arena &arena) {
    std::vector<OperandClass::Rule> tests;
    for (const OperandClass::Rule &rule : std::span(result.rules).subspan(inherited_rules)) {
        if (rule.variable != OperandClass::Rule::is_test) {
            for (const Formula &exact : remainder_tests(rule.formula, result.step, Operator::equal, arena)) {
                tests.push_back({exact});
            }
        }
    }
    if (tests.empty()) {
        return;
    }
    // Another field, or a test, may see to the remainder.
    const std::vector<std::vector<std::int64_t>> samples = sample_fields(result);
    if (std::ranges::adjacent_find(samples) != samples.end()) {
        result.rules.insert(result.rules.end(), tests.begin(), tests.end());
        const std::string kind = result.bank != nullptr ? "a register" : describe_range(result.range, result.step);
        result.description = arena.keep_text(kind + " that leaves no remainder where its class divides it");
    }
}

} // namespace

bool Classes::at_class_clause(RowScanner &scanner) {
    constexpr std::array<std::string_view, 19> clauses{
        "label", "only", "except", "parser", "symbol", "known", "pool",    "relative", "or", "wrap",
        "given", "step", "if",     "store",  "fields", "reloc", "linkage", "noun",     ""};
    if (scanner.peek_name() == "from") { // which is also a fine name for a register or a relocation
        return scanner.rest().starts_with("from-");
    }
    if (scanner.peek_name() == "branch") { // likewise
        return scanner.rest().starts_with("branch-target");
    }
    return std::find(clauses.begin(), clauses.end(), scanner.peek_name()) != clauses.end() &&
           !scanner.rest().starts_with("relative=") && !scanner.rest().starts_with("relative.");
}

const OperandClass &Classes::get(std::string_view text, const RowLine &user) {
    if (const OperandClass *known = find(text)) {
        return *known;
    }
    text = arena_.keep_text(text);
    RowScanner scanner(text, user);
    OperandClass result = scanner.peek() == '('
                              ? from_keywords(std::array{RowScanner(scanner.bracketed('(', ')'), user)})
                              : derive(scanner);
    scanner.expect_end();
    result.name = text;
    result.line = user;
    return add(std::move(result));
}

const OperandClass *Classes::find(std::string_view name) {
    if (const auto known = compiled_.find(name); known != compiled_.end()) {
        return &known->second;
    }
    const Declarations::Lines derived = declarations_.find(Named::operand_class, name);
    const Declarations::Lines keywords = declarations_.find(Named::keywords, name);
    const RegisterBank *bank = registers_.find_bank(name);
    const xasm_class *native = find_named(plugin_.classes, name);
    const std::size_t definitions =
        derived.size() + (keywords.empty() ? 0 : 1) + (bank != nullptr ? 1 : 0) + (native != nullptr ? 1 : 0);
    const Declarations::Lines &lines = derived.empty() ? keywords : derived;
    if (definitions > 1 && !lines.empty()) {
        throw lines.back().error(format_text("there is already a class '{}'", name));
    }
    OperandClass result;
    if (!lines.empty()) {
        result = compile_named(name, lines);
    } else if (native != nullptr) {
        result = from_plugin(*native);
    } else if (bank != nullptr) {
        result.parser = register_parser;
        result.bank = bank;
        result.registers = bank->members;
    } else {
        return nullptr;
    }
    result.name = arena_.keep_text(name);
    return &add(std::move(result));
}

const OperandClass &Classes::add(OperandClass result) {
    result.is_only_native = result.native != nullptr && result.rules.empty() && result.givens.empty() &&
                            result.wrap_bits == 0 && result.range == NumberRange{} && result.step == 1;
    result.wants_address = result.is_relative || result.pool_size != 0 || result.must_be_label;
    if (result.parser >= first_plugin_parser) {
        result.opener = static_cast<std::uint8_t>(plugin_.parsers[result.parser - first_plugin_parser].opener);
    }
    if (result.bank != nullptr) {
        result.register_code = result.bank->code_of(result.registers);
        for (std::size_t number = 0; number < result.bank->names.size(); ++number) {
            result.highest_register =
                result.registers[number] ? static_cast<std::uint8_t>(number) : result.highest_register;
        }
    }
    return compiled_.emplace(result.name, std::move(result)).first->second;
}

OperandClass Classes::compile_named(std::string_view name, const Declarations::Lines &lines) {
    constexpr unsigned longest_chain = 64;
    SmallVector<RowScanner, 8> scanners;
    bool is_table = false;
    for (const RowLine &line : lines) {
        const bool has_fragments = line.text.find('$') != std::string_view::npos;
        RowScanner &scanner = scanners.emplace_back(
            has_fragments ? preprocessor_.expand_declaration(line) : without_comment(line.text), line);
        is_table = scanner.word() == "keywords";
        scanner.name();
    }
    if (depth_ == longest_chain) {
        scanners.front().fail(format_text("the class '{}' is derived from itself", name));
    }
    const ScopedValue nesting(depth_, depth_ + 1);
    OperandClass result = is_table ? from_keywords({scanners.data(), scanners.size()}) : derive(scanners.front());
    result.line = lines.front();
    return result;
}

OperandClass Classes::from_plugin(const xasm_class &native) {
    OperandClass result;
    result.line = {view(native.name), plugin_.origin, 0};
    result.native = &native;
    result.parser = parser_named(view(native.parser), result.line);
    result.description = arena_.keep_text(describe(native));
    set_base_fields(result, RowScanner(view(native.fields), result.line));
    return result;
}

std::uint16_t Classes::parser_named(std::string_view name, const RowLine &line) const {
    if (const xasm_parser *parser = find_named(plugin_.parsers, name)) {
        return static_cast<std::uint16_t>(first_plugin_parser + (parser - plugin_.parsers.data()));
    }
    if (name != "register" && name != "immediate") {
        throw line.error(format_text("the plugin has no parser '{}'", name));
    }
    return name == "register" ? register_parser : number_parser;
}

OperandClass Classes::from_keywords(std::span<const RowScanner> lines) {
    OperandClass result;
    result.parser = keyword_parser;
    KeywordTable &table = keyword_tables_.emplace_back();
    result.keywords = &table;
    for (RowScanner scanner : lines) {
        const std::string_view fields = scanner.touches('(') ? scanner.bracketed('(', ')') : std::string_view();
        if (result.base_field_count == 0) {
            set_base_fields(result, RowScanner(fields, scanner.line()));
            table.field_count = result.base_field_count;
        }
        read_keywords(scanner, table);
    }
    if (table.entries.empty()) {
        lines.front().fail("this table has no keywords");
    }
    return result;
}

void Classes::read_keywords(RowScanner &scanner, KeywordTable &table) {
    const std::size_t first_entry = table.entries.size();
    table.entries.reserve(8);
    table.numbers.reserve(8);
    const auto at_requirement = [&scanner] {
        return scanner.at_clause() && (scanner.peek_word() == "needs" || scanner.peek_word() == "when");
    };

    while (!scanner.at_end() && !at_requirement()) {
        const std::size_t first_field = table.numbers.size();
        do {
            const bool in_quotes = scanner.peek() == '"';
            const auto end_it = [](Characters each) { return are_row_blanks(each) | (each == '|') | (each == '='); };
            const std::string_view text = in_quotes ? scanner.quoted() : scanner.take_until(end_it);
            if (!in_quotes && text.empty()) {
                scanner.fail_expecting("a keyword");
            }
            table.entries.push_back({text, key_of(text), first_field});
        } while (scanner.accept("|"));
        if (scanner.accept("=")) {
            do {
                table.numbers.push_back(scanner.number());
            } while (scanner.accept(","));
        } else {
            table.numbers.push_back(first_field == 0 ? 0 : wrapping_add(table.numbers.back(), 1));
        }
        if (table.numbers.size() - first_field != table.field_count) {
            scanner.fail(format_text("'{}' must have {} numbers", table.entries.back().text, table.field_count));
        }
    }
    if (Requirement requirement; read_requirement(scanner, flags_, arena_, requirement)) {
        const Requirement *kept = &arena_.keep(requirement);
        for (std::size_t index = first_entry; index < table.entries.size(); ++index) {
            table.entries[index].requirement = kept;
        }
    }
    scanner.expect_end();
}

OperandClass Classes::derive(RowScanner &scanner) {
    OperandClass result;
    if (!scanner.at_number() && !scanner.accept_word("any")) {
        const std::string_view name = scanner.name();
        const OperandClass *base = find(name);
        if (base == nullptr) {
            scanner.fail(format_text("unknown class '{}'", name), did_you_mean(name, names()));
        }
        result = *base;
    }
    read_clauses(scanner, result);
    return result;
}

void Classes::read_clauses(RowScanner &scanner, OperandClass &result) {
    std::string_view description;
    const std::size_t inherited = result.relocations.size();
    const std::size_t inherited_rules = result.rules.size();
    while (!scanner.at_end()) {
        if (scanner.peek() == '"') {
            description = scanner.quoted();
        } else if (scanner.accept_word("noun")) {
            result.noun = scanner.quoted();
        } else if (scanner.accept_word("parser")) {
            result.parser = parser_named(scanner.name(), scanner.line());
            result.is_plain = false;
        } else if (read_range_clause(scanner, result)) {
            result.description = {};
        } else if (!read_formula_clause(scanner, result) && !read_late_clause(scanner, result)) {
            scanner.fail_expecting("a clause of a class");
        }
    }
    check_relocations(result, inherited, scanner);
    if ((result.keywords != nullptr) != (result.parser == keyword_parser)) {
        scanner.fail("a table of keywords has no other parser");
    }
    if (result.parser == register_parser && (result.is_relative || result.pool_size != 0)) {
        scanner.fail("a register is neither 'relative' nor in a 'pool'");
    }
    if (result.pool_size != 0 && result.keywords != nullptr) {
        scanner.fail("a keyword is not in a 'pool'");
    }
    if (result.rules.size() > inherited_rules && result.native == nullptr && result.keywords == nullptr) {
        refuse_remainders(result, inherited_rules, arena_);
    }
    result.description = description.empty() ? result.description : description;
}

bool Classes::read_range_clause(RowScanner &scanner, OperandClass &result) const {
    const auto keep_registers = [&result](auto wanted) {
        for (std::size_t number = 0; result.bank != nullptr && number < result.bank->names.size(); ++number) {
            result.registers[number] = result.registers[number] && wanted(static_cast<std::int64_t>(number));
        }
    };
    if (scanner.at_number()) {
        result.range = scanner.range();
    } else if (scanner.accept_word("step")) {
        result.step = scanner.number(1, INT64_MAX);
    } else if (const bool only = scanner.accept_word("only"); only || scanner.accept_word("except")) {
        if (result.bank == nullptr) {
            scanner.fail("'only' and 'except' are for classes of registers");
        }
        RegisterSet listed;
        do {
            listed |= read_register_set(scanner, registers_.names, *result.bank);
        } while (!at_class_clause(scanner));
        result.registers &= only ? listed : ~listed;
    } else {
        return false;
    }
    keep_registers([&result](std::int64_t number) { return result.in_range(number); });
    return true;
}

bool Classes::read_formula_clause(RowScanner &scanner, OperandClass &result) const {
    const auto read_formula = [&](bool sees_fields) {
        return compile_formula(
            scanner,
            [&](std::string_view name) -> std::optional<unsigned> {
                for (const Field &field : result.fields) {
                    if (sees_fields && field.name == name) {
                        return field.variable;
                    }
                }
                if (name == "value" || name == "negative") {
                    return name == "value" ? OperandClass::value_variable : OperandClass::negative_variable;
                }
                return std::nullopt;
            },
            flags_, arena_);
    };
    std::vector<Field> fields;
    if (scanner.accept_word("wrap")) {
        result.wrap_bits = static_cast<std::uint8_t>(scanner.number(1, 64));
        result.wrap_requirement = nullptr;
        if (scanner.accept_word("needs")) {
            const bool is_wanted = !scanner.accept("!");
            const auto feature = static_cast<std::uint8_t>(flag_bit(flags_, scanner.dotted_name(), false, scanner));
            result.wrap_requirement =
                &arena_.keep(Requirement{{&arena_.keep(Requirement::Need{feature, is_wanted, true}), 1}});
        }
    } else if (scanner.accept_word("given")) {
        result.givens.insert(result.givens.begin(), read_formula(false));
    } else if (scanner.accept_word("if")) {
        result.rules.push_back({read_formula(true)});
    } else if (scanner.accept_word("store")) {
        if (result.variable_count == max_variables) {
            scanner.fail("this class has too many fields");
        }
        fields.push_back({{}, 0, result.variable_count++});
        result.rules.push_back({read_formula(true), fields.back().variable});
        set_fields(result, std::move(fields), scanner);
    } else if (scanner.accept_word("fields")) {
        do {
            fields.push_back(read_field(scanner, result.variable_count++));
            scanner.expect("=");
            result.rules.push_back({read_formula(true), fields.back().variable});
        } while (scanner.peek_word().find('=') != std::string_view::npos && scanner.peek() != '"');
        set_fields(result, std::move(fields), scanner);
    } else {
        return false;
    }
    result.is_plain = false;
    return true;
}

bool Classes::read_late_clause(RowScanner &scanner, OperandClass &result) const {
    const auto take_symbols = [&result] {
        result.parser = result.parser == number_parser ? std::uint16_t{symbol_parser} : result.parser;
    };
    if (scanner.accept_word("symbol")) {
        take_symbols();
    } else if (scanner.accept_word("known")) {
        result.must_be_known = true;
    } else if (scanner.accept_word("label")) {
        result.must_be_label = true;
        result.is_plain = false;
    } else if (scanner.accept_word("call")) {
        result.is_branch_target = result.is_call = true;
    } else if (scanner.accept_word("branch-target")) {
        result.is_branch_target = true;
    } else if (scanner.accept_word("or-distance")) {
        result.takes_distance = true;
    } else if (const bool is_end = scanner.accept_word("from-end"); is_end || scanner.accept_word("from-word")) {
        if (!result.is_relative) {
            scanner.fail(format_text("'{}' comes after 'relative'", is_end ? "from-end" : "from-word"));
        }
        result.origin = is_end ? OperandClass::Origin::end : OperandClass::Origin::word;
    } else if (scanner.accept_word("pool")) {
        result.pool_size = static_cast<std::uint8_t>(scanner.power_of_two(8));
        result.pools_apart = scanner.accept_word("apart");
        take_symbols();
    } else if (scanner.accept_word("relative")) {
        result.is_relative = true;
        result.origin = OperandClass::Origin::instruction;
        result.bias = scanner.number(-INT32_MAX, INT32_MAX);
        result.base_alignment = scanner.accept_word("align") ? scanner.power_of_two() : 1;
        take_symbols();
    } else {
        return read_linker_clause(scanner, result);
    }
    return true;
}

bool Classes::read_linker_clause(RowScanner &scanner, OperandClass &result) const {
    if (scanner.accept_word("reloc")) {
        read_relocations(scanner, result);
    } else if (scanner.accept_word("linkage")) {
        const std::string_view name = scanner.name();
        result.linkage = find_named(plugin_.linkages, name);
        if (result.linkage == nullptr) {
            scanner.fail(format_text("the plugin has no linkage '{}'", name));
        }
    } else {
        return false;
    }
    return true;
}

void Classes::declare_data(const RowLine &line, std::span<OperandClass> by_size) {
    RowScanner expanded(preprocessor_.expand_declaration(line), line);
    expanded.word();
    OperandClass &result = by_size[static_cast<std::size_t>(expanded.number(1, 8))];
    const std::size_t inherited = result.relocations.size();
    while (!expanded.at_end()) {
        if (!read_linker_clause(expanded, result)) {
            expanded.fail_expecting("'reloc' or 'linkage'");
        }
    }
    check_relocations(result, inherited, expanded);
}

std::vector<std::string_view> Classes::names() const {
    std::vector<std::string_view> result = declarations_.names(Named::operand_class);
    const std::vector<std::string_view> tables = declarations_.names(Named::keywords);
    result.insert(result.end(), tables.begin(), tables.end());
    for (const xasm_class &native : plugin_.classes) {
        result.push_back(view(native.name));
    }
    for (const Declarations::Setting &setting : declarations_.settings()) {
        if (RowScanner scanner(setting.line); scanner.word() == "registers") {
            result.push_back(scanner.name());
        }
    }
    return result;
}

} // namespace xasm
