#pragma once

#include "target/classes.hpp"
#include "target/form.hpp"

namespace xasm {

// Compiles one unfolded row, in two stages: most rows that a spelling is tried against need only their mnemonic.
// The form points into the row's text.
class FormCompiler {
public:
    FormCompiler(Form &form, Classes &classes, const Flags &flags, const PluginTables &plugin, bool prefix_is_optional)
        : form_(form), classes_(classes), flags_(flags), plugin_(plugin), prefix_is_optional_(prefix_is_optional) {}

    // Returns the text after the mnemonic.
    std::string_view compile_mnemonic(std::string_view row);

    // `outer_clauses` are those of its blocks and fragments.
    void compile_rest(std::string_view rest, std::string_view outer_clauses);

private:
    // A slot as it is written, with what it is where it is left out.
    struct SlotUse {
        std::size_t index;
        bool is_new;
        std::string_view fallback;
    };

    using LeftOut = std::vector<SlotUse>;

    std::optional<std::size_t> find_slot(std::string_view name) const;
    SlotUse use_slot(std::string_view text);
    void add_mnemonic_parts(std::string_view text, unsigned depth);
    Step step_for(Step::Kind kind, std::size_t slot) const;
    void add_operand_steps(std::string_view text, std::vector<Steps> &patterns, LeftOut &slots, unsigned depth);
    void add_literals(std::string_view text, std::vector<Steps> &patterns) const;
    void add_optional(std::string_view text, std::vector<Steps> &patterns, LeftOut &slots, unsigned depth);
    void finish_patterns(const LeftOut &slots);
    void compile_expansion(RowScanner &scanner);
    void compile_clauses(RowScanner &scanner);
    void compile_action(RowScanner &scanner);

    Form &form_;
    Classes &classes_;
    const Flags &flags_;
    const PluginTables &plugin_;
    bool prefix_is_optional_;
};

// Reads bits up to the first clause, for a form whose slots are known.
void compile_bits(RowScanner &scanner, Form &form, const Flags &flags);

// The field that `slot` or `slot.field` names, with the form's variable for it; nothing for other names.
std::optional<OperandClass::Field> find_field(const Form &form, std::string_view name);

// A formula over the form's variables.
Formula compile_row_formula(RowScanner &scanner, Form &form, const Flags &flags);

} // namespace xasm
