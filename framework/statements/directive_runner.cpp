#include "statements/directive_runner.hpp"

#include "lex/literals.hpp"
#include "match/instruction_assembler.hpp"
#include "match/mismatch.hpp"
#include "match/nameless_rows.hpp"
#include "support/text.hpp"

namespace xasm {

DirectiveRunner::DirectiveRunner(TargetState &state, StatementTable &table, std::optional<Directives> &directives,
                                 InstructionAssembler &instructions, const Emitter &emitter, Diagnostics &diagnostics,
                                 std::function<void()> fill_table)
    : state_(state), plugin_(state.target.plugin), instance_(state.instance), table_(table), directives_(directives),
      instructions_(instructions), emitter_(emitter), diagnostics_(diagnostics), fill_table_(std::move(fill_table)) {}

void DirectiveRunner::add_plugin_directives() {
    for (const xasm_directive &directive : plugin_.directives) {
        if (directive.infix != 0) {
            infix_directives_.push_back(&directive);
        } else {
            // One that leaves all its operands unread hands the statement on to the host's directive of that name.
            StatementHandler &handler = table_[view(directive.name)];
            if (!handler) {
                handler = [this, &directive](Cursor &cursor) { run_plugin_directive(directive, cursor); };
                continue;
            }
            handler = [this, &directive, replaced = std::move(handler)](Cursor &cursor) {
                const Token *start = &cursor.peek();
                run_plugin_directive(directive, cursor);
                if (&cursor.peek() == start && !cursor.at_end()) {
                    replaced(cursor);
                }
            };
        }
    }
}

inline Directives &DirectiveRunner::directives() {
    if (!directives_) [[unlikely]] {
        fill_table_();
    }
    return *directives_;
}

// `name = value`, `name .req r4`, or a line marker of the C preprocessor. Returns false for an instruction such as
// `r1 = 5`.
bool DirectiveRunner::run_without_keyword(const Token *statement) {
    if (!is_infix(statement[1]) && is_nameless_instruction(statement, state_)) {
        return false;
    }
    const Token &first = statement[0];
    Cursor cursor(statement);
    if (Cursor(statement + 1).is('=') && (first.kind == XASM_TOKEN_NAME || first.kind == XASM_TOKEN_STRING)) {
        directives().assignment(cursor);
        expect_end(cursor);
    } else if (first.kind == XASM_TOKEN_NAME) {
        run_plugin_directive(*find_infix(statement[1]), cursor);
        expect_end(cursor);
    } else if (special_kind_of(first) == SpecialToken::line_marker) {
        directives().line_marker(first);
    } else {
        throw unexpected_token(first, "a label, a directive or an instruction");
    }
    return true;
}

void DirectiveRunner::run_from_table(const StatementTable::Entry &entry, const Token *statement) {
    Cursor cursor(statement + 1);
    if (plugin_.watches_directives() && emitter_.section().is_code() && entry.name.starts_with('.')) {
        const xasm_string name = abi_string(entry.name);
        instance_.notify(plugin_.hooks.before_directive, name);
        const Subsection *subsection = &emitter_.subsection();
        const std::uint64_t extent = emitter_.extent();
        (*table_.find(*statement))(cursor); // the hook may have moved the entry
        instance_.notify(plugin_.hooks.after_directive, name,
                         subsection == &emitter_.subsection() ? emitter_.extent() - extent : 0);
    } else {
        entry.item(cursor);
    }
    if (std::exchange(has_left_subsection_, false)) [[unlikely]] {
        instance_.notify(plugin_.hooks.enter_section);
    }
    if (!cursor.at_end()) [[unlikely]] {
        run_unread(statement, cursor);
    }
}

// A plugin's directive that has read none of its operands hands the statement on to the rows of its name.
void DirectiveRunner::run_unread(const Token *statement, const Cursor &rest) {
    const std::string_view name = text_of(*statement);
    const auto is_named = [name](const xasm_directive &each) { return equal_ignoring_case(view(each.name), name); };
    if (&rest.peek() == statement + 1 && std::ranges::any_of(plugin_.directives, is_named) &&
        !state_.target.mnemonics.all_readings(name).empty()) {
        instructions_.assemble(statement, nullptr);
    } else {
        expect_end(rest);
    }
}

void DirectiveRunner::catch_up_for(const Token &word) {
    if (!directives_ && word.text[0] != '.') {
        return;
    }
    directives();
    const std::vector<StatementTable::Entry> &entries = table_.entries();
    for (table_size_ = table_size_ == SIZE_MAX ? 0 : table_size_; table_size_ < entries.size(); ++table_size_) {
        has_names_without_dot_ |= !entries[table_size_].name.starts_with('.');
    }
}

void DirectiveRunner::leave_subsection() {
    instance_.notify(plugin_.hooks.leave_section);
    has_left_subsection_ = true;
}

void DirectiveRunner::run_plugin_directive(const xasm_directive &directive, Cursor &cursor) {
    const Token *start = &cursor.peek();
    const std::size_t errors = diagnostics_.error_count();
    directive.run(instance_.self(), directive.context, cursor.abi());
    instance_.rethrow();
    check_cursor(start, &cursor.peek(), plugin_);
    if (diagnostics_.error_count() != errors) {
        cursor.skip_rest();
    }
}

const xasm_directive *DirectiveRunner::find_infix(const Token &token) const {
    if (!directives_) [[unlikely]] {
        const auto is_infix_named = [&token](const xasm_directive &each) {
            return each.infix != 0 && equal_ignoring_case(view(each.name), text_of(token));
        };
        if (std::ranges::none_of(plugin_.directives, is_infix_named)) {
            return nullptr;
        }
        fill_table_();
    }
    for (const xasm_directive *directive : infix_directives_) {
        if (equal_ignoring_case(view(directive->name), text_of(token))) {
            return directive;
        }
    }
    return nullptr;
}

void DirectiveRunner::refuse_unknown(const Token &name) const {
    constexpr std::size_t longest_shown = 48;
    const std::string_view word = text_of(name);
    if (find_infix(name) != nullptr) {
        throw Error(word, format_text("'{}' comes after the name that it defines", word));
    }
    throw UnknownMnemonic(word, format_text("unknown directive '{}'", word.substr(0, longest_shown)));
}

} // namespace xasm
