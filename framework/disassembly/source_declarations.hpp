// The directives of a source that give no bytes: those that declare sections and symbols.
#pragma once

#include "disassembly/source_writer.hpp"

namespace xasm {

class SourceDeclarations {
public:
    SourceDeclarations(const Program &program, const Notation &notation, SourceNames &names, std::string &out);

    // The CPU, the files' names, and the symbols that other files define.
    void write_start();
    SourceSection write_section(const ProgramSection &section, bool is_padded);
    // Its binding, visibility, type and size, and then the label.
    void write_label(const InputSymbol &symbol);
    // The symbols that are no labels.
    void write_end();

    // Puts the assembler in the state that code of this mode starts in; with null, in any.
    void enter(const Mode *mode);
    // Gives the code that follows the features that this mapping symbol tells.
    void enter_mapping(std::string_view mapping);

    // For states that belong to single lines, such as whether the linker may shrink them. They stay as they are until a
    // line needs them otherwise.
    void require_states(std::uint64_t set, std::uint64_t clear);
    void clear_line_states() { require_states(0, line_states_); }

private:
    void write(std::string_view directive, std::string_view operands = {});
    void write_attributes(const InputSymbol &symbol);
    void write_object_section(const ProgramSection &section, SourceSection &identity);
    std::string flag_letters(std::uint64_t flags) const;
    std::string type_name(std::string_view name) const;
    xasm_sink statement_sink();
    void change_state(std::uint64_t state);

    const Program &program_;
    const Notation &notation_;
    SourceNames &names_;
    std::string &out_;
    std::string_view section_directive_;
    std::optional<std::uint64_t> state_;
    std::uint64_t line_states_ = 0; // all that `require_states` has been asked about
    std::optional<std::string_view> mapping_;
    std::set<std::tuple<std::string_view, std::string, std::string>> declared_; // name, group and link
    std::vector<bool> is_label_;
};

} // namespace xasm
