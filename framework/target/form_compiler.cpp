#include "target/form_compiler.hpp"

#include "lex/lexer.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr unsigned deepest_optional = 8;
constexpr std::size_t most_patterns = 256;

// Takes literal text up to the next brace or backslash, or else one escaped character.
std::string_view take_literal(std::string_view &text) {
    const bool escaped = text.size() > 1 && text[0] == '\\';
    const std::string_view literal = escaped ? text.substr(1, 1) : text.substr(0, text.find_first_of("{\\", 1));
    text = {literal.end(), text.end()};
    return literal;
}

std::string_view take_braced(std::string_view &text, const RowLine &line) {
    const std::string_view inside = RowScanner(text, line).bracketed('{', '}');
    text = {inside.end() + 1, text.end()};
    return inside;
}

// The `=` of a default, which is not one inside a table, a comparison or a list of relocations.
std::size_t find_fallback(std::string_view text) {
    const std::size_t at = text.rfind('=');
    if (at == std::string_view::npos || at == 0 || text.find_first_of(")\"", at) != std::string_view::npos ||
        std::string_view("=!<>").find(text[at - 1]) != std::string_view::npos ||
        text.find("reloc ") != std::string_view::npos) {
        return std::string_view::npos;
    }
    return at;
}

} // namespace

std::optional<OperandClass::Field> find_field(const Form &form, std::string_view name) {
    const std::size_t dot = name.find('.');
    for (const Slot &slot : form.slots) {
        for (std::size_t index = 0; slot.name == name.substr(0, dot) && index < slot.field_count; ++index) {
            OperandClass::Field field = slot.operand_class->fields[index];
            if (dot == std::string_view::npos || field.name == name.substr(dot + 1)) {
                field.variable = slot.first_variable + static_cast<unsigned>(index);
                return field;
            }
        }
    }
    return std::nullopt;
}

Formula compile_row_formula(RowScanner &scanner, Form &form, const Flags &flags) {
    const auto scope = [&form](std::string_view name) -> std::optional<unsigned> {
        if (const std::optional<OperandClass::Field> field = find_field(form, name)) {
            return field->variable;
        }
        form.reads_address |= name == "address";
        return name == "address" ? std::optional(address_variable) : std::nullopt;
    };
    return {scanner, scope, flags};
}

std::optional<std::size_t> FormCompiler::find_slot(std::string_view name) const {
    const auto found =
        std::find_if(form_.slots.begin(), form_.slots.end(), [name](const Slot &slot) { return slot.name == name; });
    return found == form_.slots.end() ? std::nullopt : std::optional<std::size_t>(found - form_.slots.begin());
}

FormCompiler::SlotUse FormCompiler::use_slot(std::string_view text) {
    const std::size_t equals = find_fallback(text);
    const std::string_view fallback =
        equals == std::string_view::npos ? std::string_view() : trim(text.substr(equals + 1));
    RowScanner scanner(text.substr(0, equals), form_.line);
    if (scanner.at_clause()) {
        scanner.fail(format_text("'{}' starts a clause, and cannot name a slot", scanner.name()));
    }
    const std::string_view name = scanner.name();
    const bool has_class = scanner.accept(":");
    if (!has_class) {
        scanner.expect_end();
    }
    if (const std::optional<std::size_t> known = find_slot(name)) {
        if (has_class) {
            scanner.fail(format_text("there is already a slot '{}'", name),
                         format_text("a tied operand is '{{{}}}'", name));
        }
        return {*known, false, {}};
    }
    const OperandClass &operand_class = classes_.get(has_class ? trim(scanner.rest()) : name, form_.line);
    const auto field_count = static_cast<std::uint8_t>(operand_class.fields.size());
    if (form_.slots.size() == max_slots || form_.field_variable_count + field_count > static_cast<int>(max_variables)) {
        scanner.fail("this row has too many slots or fields");
    }
    form_.slots.push_back({&operand_class, form_.field_variable_count, field_count, 0, name});
    form_.field_variable_count = static_cast<std::uint8_t>(form_.field_variable_count + field_count);
    return {form_.slots.size() - 1, true, fallback};
}

std::string_view FormCompiler::compile_mnemonic(std::string_view row) {
    std::string_view rest = row = trim(row);
    while (!rest.empty() && !is_row_blank(rest.front()) && !rest.starts_with("=>")) {
        if (rest.front() == '{') {
            take_braced(rest, form_.line);
        } else {
            rest.remove_prefix(1);
        }
    }

    form_.mnemonic_defaults.assign(form_.field_variable_count, 0);
    add_mnemonic_parts({row.begin(), rest.begin()}, 0);
    if (form_.mnemonic.empty()) {
        throw form_.line.error("this row has no mnemonic");
    }
    form_.first_operand_slot = static_cast<std::uint8_t>(form_.slots.size());
    return rest;
}

void FormCompiler::add_mnemonic_parts(std::string_view text, unsigned depth) {
    std::vector<MnemonicPart> &parts = form_.mnemonic;
    while (!text.empty()) {
        if (depth > deepest_optional || parts.size() > 2 * max_slots) {
            throw form_.line.error("this mnemonic has too many parts");
        }
        if (text.front() != '{') {
            parts.push_back({MnemonicPart::Kind::literal, take_literal(text)});
        } else if (const std::string_view inside = take_braced(text, form_.line); inside.starts_with('?')) {
            const std::size_t opening = parts.size();
            parts.push_back({MnemonicPart::Kind::optional, {}});
            add_mnemonic_parts(inside.substr(1), depth + 1);
            parts[opening].index = parts.size();
        } else {
            const SlotUse use = use_slot(inside);
            if (!use.is_new || form_.slots[use.index].operand_class->keywords == nullptr) {
                throw form_.line.error(format_text("in a mnemonic, '{{{}}}' must be a new slot of keywords", inside));
            }
            parts.push_back({MnemonicPart::Kind::slot, {}, use.index});
            form_.mnemonic_defaults.push_back(use.fallback.empty() ? 0 : RowScanner(use.fallback, form_.line).number());
            form_.mnemonic_defaults.resize(form_.field_variable_count);
        }
    }
}

void FormCompiler::compile_rest(std::string_view rest, std::string_view outer_clauses) {
    const std::size_t arrow = std::min(find_unquoted(rest, "=>"), find_unquoted(rest, "->"));
    if (arrow == std::string_view::npos) {
        throw form_.line.error("this line is neither a declaration nor a row", "a row has '=>' before its bits");
    }
    std::string_view operands = trim(rest.substr(0, arrow));
    const bool is_open = operands.ends_with("...");
    operands.remove_suffix(is_open ? 3 : 0);
    LeftOut slots;
    slots.reserve(4);
    form_.slots.reserve(form_.slots.size() + 4);
    form_.patterns.emplace_back().reserve(8);
    add_operand_steps(operands, form_.patterns, slots, 0);
    for (Steps &steps : form_.patterns) {
        steps.insert(steps.end(), is_open ? 1 : 0, {Step::Kind::any_tokens});
    }
    finish_patterns(slots);

    RowScanner scanner(rest.substr(arrow + 2), form_.line);
    if (rest[arrow] == '=') {
        compile_bits(scanner, form_, flags_);
    } else {
        compile_expansion(scanner);
    }
    RowScanner outer(outer_clauses, form_.line);
    compile_clauses(outer);
    compile_clauses(scanner);
}

Step FormCompiler::step_for(Step::Kind kind, std::size_t slot) const {
    return {kind, static_cast<std::uint8_t>(slot), 0, form_.slots[slot].first_variable,
            form_.slots[slot].operand_class};
}

void FormCompiler::add_operand_steps(std::string_view text, std::vector<Steps> &patterns, LeftOut &slots,
                                     unsigned depth) {
    while (!text.empty()) {
        if (text.front() != '{') {
            add_literals(take_literal(text), patterns);
        } else if (const std::string_view inside = take_braced(text, form_.line); inside.starts_with('?')) {
            add_optional(inside.substr(1), patterns, slots, depth + 1);
        } else {
            const SlotUse use = use_slot(inside);
            if (use.index < form_.first_operand_slot) {
                throw form_.line.error(
                    format_text("'{}' is a slot of the mnemonic, and cannot be an operand too", inside));
            }
            if (use.is_new) {
                slots.push_back(use);
            }
            const auto slot = static_cast<std::uint8_t>(use.index);
            for (Steps &steps : patterns) {
                const bool repeats = std::any_of(steps.begin(), steps.end(), [slot](const Step &step) {
                    return step.kind == Step::Kind::operand && step.slot == slot;
                });
                steps.push_back(step_for(repeats ? Step::Kind::tied : Step::Kind::operand, slot));
            }
        }
    }
}

void FormCompiler::add_literals(std::string_view text, std::vector<Steps> &patterns) const {
    for (const Token &token : Lexer::split(text)) {
        form_.has_literal_name |= token.kind == XASM_TOKEN_NAME;
        const bool is_prefix = prefix_is_optional_ && Cursor(&token).is('#');
        for (Steps &steps : patterns) {
            steps.push_back({is_prefix ? Step::Kind::immediate_prefix : Step::Kind::literal, 0, 0, 0, nullptr, token});
        }
    }
}

// Each pattern so far goes on in two ways: with the optional part, and then without it.
void FormCompiler::add_optional(std::string_view text, std::vector<Steps> &patterns, LeftOut &slots, unsigned depth) {
    std::vector<Steps> with = patterns;
    if (depth <= deepest_optional) {
        add_operand_steps(text, with, slots, depth);
    }
    if (depth > deepest_optional || with.size() + patterns.size() > most_patterns) {
        throw form_.line.error("this row has too many optional parts");
    }
    patterns.insert(patterns.begin(), std::make_move_iterator(with.begin()), std::make_move_iterator(with.end()));
}

void FormCompiler::finish_patterns(const LeftOut &slots) {
    for (Steps &steps : form_.patterns) {
        const auto fills = [&steps](std::size_t slot) {
            return std::any_of(steps.begin(), steps.end(), [slot](const Step &step) {
                return (step.kind == Step::Kind::operand || step.kind == Step::Kind::copy) && step.slot == slot;
            });
        };
        for (const SlotUse &use : slots) {
            if (fills(use.index)) {
                continue;
            }
            Step step = step_for(Step::Kind::number, use.index);
            if (RowScanner fallback(use.fallback, form_.line); fallback.at_number()) {
                step.token.key = static_cast<std::uint64_t>(fallback.number());
            } else if (!fallback.at_end()) {
                const std::optional<std::size_t> source = find_slot(use.fallback);
                if (!source || !fills(*source)) {
                    fallback.fail(format_text("the default '{}' is no number, and no operand that is always there",
                                              use.fallback));
                }
                if (form_.slots[*source].operand_class->keywords != form_.slots[use.index].operand_class->keywords) {
                    fallback.fail(format_text("the default '{}' is of another table of keywords", use.fallback));
                }
                step.kind = Step::Kind::copy;
                step.source = static_cast<std::uint8_t>(*source);
            }
            steps.push_back(step);
        }
        steps.push_back({Step::Kind::end});
    }
}

void FormCompiler::compile_expansion(RowScanner &scanner) {
    std::vector<ExpansionPart> &parts = form_.expansion;
    const auto end_instruction = [&] {
        if (parts.empty() || (parts.back().token.kind == XASM_TOKEN_END && parts.back().token.text != nullptr)) {
            scanner.fail("an instruction of this expansion is empty");
        }
        parts.emplace_back().token.text = form_.line.text.data();
    };
    for (bool starts_instruction = true; !scanner.at_end() && (starts_instruction || !scanner.at_clause());) {
        const bool is_mnemonic = std::exchange(starts_instruction, false);
        if (scanner.accept(";")) {
            end_instruction();
            starts_instruction = true;
        } else if (scanner.peek() != '{') {
            std::string_view text = scanner.peek_word();
            text = text.substr(0, text.find(';', 1));
            const std::string_view literal = take_literal(text);
            scanner.skip(static_cast<std::size_t>(literal.end() - scanner.rest().begin()));
            if (is_mnemonic && scanner.touches('{')) {
                scanner.fail("the mnemonics of an expansion are literal text");
            }
            for (const Token &token : Lexer::split(literal)) {
                parts.emplace_back().token = token;
            }
        } else if (RowScanner hole(scanner.bracketed('{', '}'), form_.line); hole.peek() == '(') {
            parts.emplace_back().formula = compile_row_formula(hole, form_, flags_);
            hole.expect_end();
        } else {
            const std::optional<std::size_t> slot = find_slot(trim(hole.rest()));
            if (!slot || *slot < form_.first_operand_slot) {
                scanner.fail(format_text("'{}' is no operand of this row", hole.rest()));
            }
            parts.emplace_back().slot = slot;
        }
    }
    end_instruction();
}

void FormCompiler::compile_clauses(RowScanner &scanner) {
    while (!scanner.at_end()) {
        if (scanner.accept_word("if")) {
            form_.conditions.push_back({compile_row_formula(scanner, form_, flags_), scanner.optional_quoted()});
        } else if (scanner.accept_word("warn")) {
            form_.warnings.push_back({compile_row_formula(scanner, form_, flags_), scanner.quoted()});
        } else if (scanner.accept_word("barrier")) {
            form_.barrier = compile_row_formula(scanner, form_, flags_);
        } else if (scanner.accept_word("refuse")) {
            form_.refusal = scanner.quoted();
            if (form_.refusal.empty()) {
                scanner.fail("'refuse' needs a message");
            }
        } else if (scanner.accept_word("do")) {
            compile_action(scanner);
        } else if (!flags_.read_requirement(scanner, form_.requirement)) {
            scanner.fail_expecting("a clause");
        }
    }
}

void FormCompiler::compile_action(RowScanner &scanner) {
    const std::string_view name = scanner.name();
    ActionCall call{find_named(plugin_.actions, name), {}};
    if (call.action == nullptr) {
        scanner.fail(format_text("the plugin has no action '{}'", name));
    }
    if (scanner.accept("(") && !scanner.accept(")")) {
        do {
            call.arguments.push_back(compile_row_formula(scanner, form_, flags_));
        } while (scanner.accept(","));
        scanner.expect(")");
    }
    if (call.arguments.size() != call.action->argument_count) {
        scanner.fail(
            format_text("'{}' takes {} arguments, not {}", name, call.action->argument_count, call.arguments.size()));
    }
    form_.actions.push_back(std::move(call));
    std::size_t total = 0;
    for (const ActionCall &each : form_.actions) {
        total += each.arguments.size();
    }
    if (total > max_arguments) {
        scanner.fail(format_text("the actions of a row have at most {} arguments", max_arguments));
    }
}

} // namespace xasm
