// One run of the assembler. This folder has no rules of the language: it makes the stages, and runs them in order.
//
//     RowTarget target(load_target(search, "tiny.isa", {}));
//     Assembly assembly(target, options, print_diagnostic);
//     assembly.read_text("patch.s", "li r0, 42");
//     if (assembly.finish()) { write(assembly.output()); }
//
// Assembly is all that a client needs. It holds the source texts and the diagnostics, and a Pipeline (pipeline.hpp),
// which holds the Object that is being made. For each unit of source the pipeline makes a Unit (unit.hpp): the front
// end, from the lexer to the emitter. `read_text` runs that unit's main loop, which appends 08 2a to `.text`. `finish`
// has the pipeline lay everything out, and gives the sections to the output format.
//
// A plugin reaches the stages through the services in services.hpp, which are the host's side of the ABI.
#pragma once

#include "assembly/options.hpp"
#include "assembly/pipeline.hpp"
#include "formats/image_files.hpp"
#include "listing/instruction_report.hpp"
#include "listing/listing.hpp"
#include "listing/placed_statements.hpp"
#include "source/diagnostics.hpp"

namespace xasm {

// Mistakes in the source go to the sink.
class Assembly {
public:
    // The target and the options must outlive it.
    Assembly(const Target &target, const AssemblyOptions &options, DiagnosticSink sink);

    // For an object, texts are read as one, in the order of these calls. For an image, each is a unit of its own.
    void read_file(const std::string &path);
    void read_standard_input();
    // Returns its own copy, which source ranges point into.
    std::string_view read_text(std::string name, std::string_view text);

    // Before `finish`, and with `finds_missing_names`: the symbols that the latest unit has used or tested, and has not
    // defined. A name may come twice.
    std::vector<std::string_view> missing_names() const { return pipeline_.missing_names(); }

    // Ends the source. Returns whether there is an output: with `keep_going`, there may be one despite errors.
    bool finish();

    bool has_errors() const { return diagnostics_.error_count() > 0; }
    const Sources &sources() const { return sources_; }

    // For tools that look into the front end. It has started unless there are errors before any text is read.
    Unit &unit() { return pipeline_.unit(); }
    // Whether `finish` has filled the sections, with errors or without. Places and values are then final.
    bool is_laid_out() const { return is_laid_out_; }

    // The rest is for when there is an output.

    // The object file, which has no path, or the files of the memory image.
    const std::vector<OutputFile> &outputs() const { return outputs_; }
    // For where there is only one.
    const Pieces &output() const { return outputs_.front().contents; }
    const Object &object() { return pipeline_.object(); }
    std::uint64_t symbol_value(Symbol symbol);
    // For a label of code on a target where its address alone does not tell how to call it.
    std::optional<OutsideLabel> outside_label(Symbol symbol);
    // For a memory image: where a section's first word is stored, if it is.
    std::optional<std::uint64_t> load_address(const Section &section);
    // For a memory image.
    std::string map();

    // These need `record_statements`.
    const std::vector<StatementRecord> &statements() const { return pipeline_.statements(); }
    PlacedStatement place(const StatementRecord &record) { return place_statement(object(), sources_, record); }
    std::string json_map(); // for a memory image
    std::string listing(const ListingOptions &options);
    std::string instructions(InstructionReport report);

private:
    template <class Add> void read(Add add_text);
    void pass_on(Diagnostic diagnostic) const;
    const Section *sole_section() { return options_.image ? pipeline_.image()->sole_section() : nullptr; }
    void write_outputs();
    MarkedValue marked_value();

    const Target &target_;
    const AssemblyOptions &options_;
    Sources sources_;
    DiagnosticSink sink_;
    std::size_t texts_read_ = 0;
    Diagnostics diagnostics_;
    Pipeline pipeline_;
    bool abandoned_; // an option was refused or a file is missing, so further errors would only mislead
    bool is_laid_out_ = false;
    std::vector<MemoryImage> memories_;
    std::vector<OutputFile> outputs_;
    std::vector<std::optional<std::uint64_t>> load_addresses_; // by a section's index; made on demand
};

} // namespace xasm
