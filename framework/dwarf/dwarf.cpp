#include "dwarf/dwarf.hpp"

#include "dwarf/compile_unit.hpp"
#include "dwarf/frame_table.hpp"
#include "dwarf/line_program.hpp"

namespace xasm {

Dwarf::Dwarf(DwarfContext context) : context_(std::move(context)), lines_(context_), frames_(context_) {}

void Dwarf::add_directives(StatementTable &statements) {
    lines_.add_directives(statements);
    frames_.add_directives(statements);
}

void Dwarf::finish() {
    frames_.finish();
    try {
        lines_.finish();
    } catch (const Error &error) {
        context_.diagnostics.error(error);
    }
}

void Dwarf::generate() {
    try {
        generate_lines();
        write_frame_tables(context_, frames_.frames());
    } catch (const Error &error) {
        context_.diagnostics.error(error);
    }
}

// Only version 5 has a file 0. Version 3 is the oldest that has all else which `.loc` and -g need.
unsigned Dwarf::version() const {
    if (lines_.files().has(0)) {
        return 5;
    }
    return context_.options.version != 0 ? context_.options.version : 3;
}

void Dwarf::generate_lines() {
    lines_.check_views();
    Object &object = context_.object;
    const bool has_rows = !lines_.rows().sequences().empty();
    const bool has_labels = !lines_.rows().labels().empty();
    const bool has_unit = source_fills(object, ".debug_info");
    if (source_fills(object, ".debug_line")) {
        // A unit would refer to the source's own table, and no debugger would find these rows.
        if (has_unit && (has_labels || (has_rows && !lines_.describes_source()))) {
            throw Error(debug_section(object, ".debug_line").declared_at,
                        "the source fills '.debug_line' itself, and also asks for a line table with '.loc'");
        }
        if (has_unit) {
            return;
        }
    }
    // A compiler's unit refers to a line table even where it describes nothing but data.
    const bool llvm_lines = context_.settings.llvm_conventions;
    if (!has_rows && !has_labels && (llvm_lines ? lines_.files().empty() : !has_unit)) {
        return;
    }
    write_line_table(context_, version(), lines_.files(), lines_.rows());
    if (has_rows && !has_unit && (lines_.describes_source() || !llvm_lines)) {
        write_compile_unit(context_, version(), lines_.files(), lines_.rows());
    }
}

} // namespace xasm
