#pragma once

#include "assembly/options.hpp"
#include "assembly/private_names.hpp"
#include "emit/statement_record.hpp"
#include "image/image.hpp"
#include "layout/resolver.hpp"
#include "match/instruction_fixups.hpp"

#include <memory>

namespace xasm {

class Unit;

// Runs the stages in order: from source text to filled sections. Every failure goes to the diagnostics.
class Pipeline {
public:
    // Creates the plugin's instance, and applies the options. All four arguments must outlive it.
    Pipeline(const Target &target, const AssemblyOptions &options, Sources &sources, Diagnostics &diagnostics);
    ~Pipeline();

    // A text of the sources. For an object several are read as one; for an image each is a unit.
    void read(std::string_view text);

    std::vector<std::string_view> missing_names() const;

    // Whether it got as far as filling the sections, with errors or without.
    bool finish();

    Object &object() { return object_; }
    Image *image() { return image_ ? &*image_ : nullptr; }
    const std::vector<StatementRecord> &statements() const { return records_; }

    // A symbol's value for the symbol table, which the plugin may adjust.
    std::uint64_t symbol_value(Symbol symbol, std::uint64_t value) { return resolver_.marked_value(symbol, value); }

    // Adds a note to an error about a name that another file of the image keeps to itself.
    void explain_private_name(Diagnostic &error) const;

    // The current one, for tools that look into a target.
    Unit &unit() { return *units_.back(); }
    Resolver &resolver() { return resolver_; }

private:
    template <class Work> void guard(Work work);
    void start_unit();
    void end_unit(bool is_one_of_several);
    void lay_out();

    const Target &target_;
    const AssemblyOptions &options_;
    Sources &sources_;
    Diagnostics &diagnostics_;

    Object object_;
    InstructionFixups fixups_;
    std::optional<Image> image_;
    std::vector<StatementRecord> records_;
    std::vector<std::unique_ptr<Unit>> units_;
    std::vector<PluginInstance *> instances_; // of each unit
    Resolver resolver_{object_, target_, instances_};
    PrivateNames private_names_;
    Symbol first_symbol_ = 1; // of the current unit
    bool has_read_ = false;   // likewise
    bool is_abandoned_ = false;
};

} // namespace xasm
