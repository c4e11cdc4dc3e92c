#pragma once

#include "assembly/options.hpp"
#include "assembly/services.hpp"
#include "assembly/warm_start.hpp"

namespace xasm {

class Adviser;
class DialectStatements;
class LineCache;
class RowWords;

// The front end for one unit of source: all the files of an object, or one file of an image. It has its own instance
// of the plugin, its own macros and its own debug information, and adds its sections and symbols to the Object.
// It makes the stages, gives each those that it uses, and does nothing else.
class Unit {
public:
    // `image` is null for an object.
    Unit(const Target &target, const AssemblyOptions &options, Sources &sources, Diagnostics &diagnostics,
         Object &object, InstructionFixups &fixups, Image *image, std::vector<StatementRecord> &records);
    Unit(const Unit &) = delete;
    Unit &operator=(const Unit &) = delete;
    ~Unit();

    // Creates the plugin's instance, and applies the options.
    void start();
    void read(std::string_view text);
    void end_source();

    // Once the code has its sizes.
    // Returns false where it is sure to have added nothing.
    bool generate_debug_information();

    // After `start`, and before any text is read.
    WarmStart warm_start() const;
    // The symbols that the source has used or tested so far, and has not defined. It needs `finds_missing_names`.
    std::vector<std::string_view> missing_names() const;

    TargetState &state() { return state_; }
    ExpressionParser &parser() { return parser_; }
    InstructionAssembler &instructions() { return instructions_; }
    xasm_assembly &services() { return services_; }
    const LiteralPools &pools() const { return pools_; }

    // For the questions of an editor.
    // The first two need a run that has no warm start.
    const StatementTable &statement_table() const { return table_; }
    const Macros &macros() const { return directives_->macros(); }
    const Input &input() const { return input_; }
    const DialectStatements *dialect() const { return dialect_.get(); }
    StatementRecorder &recorder() { return recorder_; }

    std::vector<std::string_view> macro_names() const;

private:
    void add_directives();
    void define_external(const ExternalSymbol &external);
    void hide_externals();
    void apply_option(const std::string &name, const std::string &value);
    Adviser &adviser();

    const Target &target_;
    const AssemblyOptions &options_;
    const Settings &settings_;
    Sources &sources_;
    Diagnostics &diagnostics_;
    Object &object_;

    // In the order of their dependencies.
    TargetState state_;
    Emitter emitter_;
    ExpressionParser parser_;
    Definitions definitions_;
    LiteralPools pools_;
    InstructionWriter writer_;
    InstructionAssembler instructions_;
    Lexer lexer_;
    Input input_;
    StatementTable table_;
    std::optional<Directives> directives_; // empty, as the table is, while a warm start lets them wait
    Dwarf dwarf_;
    Labels labels_;
    DirectiveRunner directive_runner_;
    StatementRecorder recorder_;
    StatementReader reader_;
    xasm_assembly services_;
    std::unique_ptr<DialectStatements> dialect_; // null for most targets
    std::unique_ptr<LineCache> cache_;           // made for the first text that is long enough
    std::unique_ptr<Adviser> adviser_;           // made at the first error
    std::unique_ptr<RowWords> row_words_;        // with `finds_missing_names`

    std::size_t first_macro_ = 0; // in the table
    bool is_reading_ = false;
    bool pads_sections_ = options_.pads_sections;
};

} // namespace xasm
