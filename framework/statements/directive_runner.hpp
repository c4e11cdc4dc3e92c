#pragma once

#include "directives/directives.hpp"
#include "state/target_state.hpp"

namespace xasm {

class InstructionAssembler;

// Runs the statements that are no instructions: assignments, macros, and the directives of the host and the plugin.
class DirectiveRunner {
public:
    // The table may be empty at first, and `directives` too. `fill_table` is then called before the first statement
    // that could be a directive. That is sound only where all directives start with a dot.
    DirectiveRunner(TargetState &state, StatementTable &table, std::optional<Directives> &directives,
                    InstructionAssembler &instructions, const Emitter &emitter, Diagnostics &diagnostics,
                    std::function<void()> fill_table);

    // After the host's own, which they may replace.
    void add_plugin_directives();

    // Returns false, having done nothing, for a statement that can only be an instruction. Throws Error.
    bool run(const Token *statement) {
        const Token &first = statement[0];
        const Token &second = statement[1];
        if (first.kind != XASM_TOKEN_NAME || Cursor(&second).is('=') ||
            (second.kind == XASM_TOKEN_NAME && is_infix(second))) [[unlikely]] {
            return run_without_keyword(statement);
        }
        const StatementTable::Entry *entry = find(first);
        if (entry == nullptr || !entry->item) {
            return false;
        }
        run_from_table(*entry, statement);
        return true;
    }

    // The table's entry for a first word. That of a macro which was purged has no handler.
    const StatementTable::Entry *find(const Token &word) {
        if (table_size_ != table_.entries().size()) [[unlikely]] {
            catch_up_for(word);
        }
        return word.text[0] == '.' || has_names_without_dot_ ? table_.find_entry(word) : nullptr;
    }

    // Whether a name is that of a directive which comes second, as in `name .req r4`.
    bool is_infix(const Token &name) const { return name.text[0] == '.' && find_infix(name) != nullptr; }

    const StatementTable &table() const { return table_; }

    // For a first word with a dot that is no mnemonic either.
    [[noreturn]] void refuse_unknown(const Token &name) const;

    // Tells the plugin, before the source leaves the current subsection.
    void leave_subsection();

private:
    Directives &directives();
    bool run_without_keyword(const Token *statement);
    void run_from_table(const StatementTable::Entry &entry, const Token *statement);
    void run_unread(const Token *statement, const Cursor &rest);
    void run_plugin_directive(const xasm_directive &directive, Cursor &cursor);
    const xasm_directive *find_infix(const Token &token) const;
    void catch_up_for(const Token &word);

    const TargetState &state_;
    const PluginTables &plugin_;
    PluginInstance &instance_;
    StatementTable &table_;
    std::optional<Directives> &directives_;
    InstructionAssembler &instructions_;
    const Emitter &emitter_;
    Diagnostics &diagnostics_;
    std::function<void()> fill_table_;
    std::vector<const xasm_directive *> infix_directives_; // such as `name .req r4`
    std::size_t table_size_ = SIZE_MAX;  // when its names were last looked at; at first unlike any size
    bool has_names_without_dot_ = false; // until then, an instruction needs no lookup in the table
    bool has_left_subsection_ = false;
};

} // namespace xasm
