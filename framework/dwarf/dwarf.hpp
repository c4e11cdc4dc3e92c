// Debug information: DWARF line tables and call frames.
//
// Both map code addresses to facts: a source line, or how to find the caller's registers. Both store each address as a
// distance from the one before, in as few bytes as it needs. Those distances are known only after relaxation. So the
// directives just record places, the tables are written after layout, and their sections are then laid out in turn.
// Take this A32 code:
//
//     .file 1 "f.c"
//     .cfi_startproc
//     .loc 1 10
//     push {r4, lr}            row: address 0 is line 10
//     .cfi_def_cfa_offset 8    from address 4 on, the caller's sp is sp + 8
//     .loc 1 11
//     pop {r4, pc}             row: address 4 is line 11
//     .cfi_endproc
//
// The second row takes one byte of .debug_line: 2f, "advance 4 bytes and 1 line". The frame's program is 42 0e 08:
// "advance 4 bytes; the offset is 8".
//
// - Lines: source_lines.hpp reads `.file` and `.loc` into file_table.hpp and line_rows.hpp. line_program.hpp writes
//   .debug_line, and compile_unit.hpp adds a unit in .debug_info if the source has none.
// - Frames: call_frames.hpp reads `.cfi_*` into frame.hpp, and frame_table.hpp writes .eh_frame and .debug_frame.
// - Both use buffer.hpp, constants.hpp, context.hpp and options.hpp.
#pragma once

#include "dwarf/call_frames.hpp"
#include "dwarf/source_lines.hpp"

namespace xasm {

// Debug information: `.file`, `.loc` and `.cfi_*`, and the sections that are made from them.
class Dwarf {
public:
    explicit Dwarf(DwarfContext context);
    Dwarf(const Dwarf &) = delete;
    Dwarf &operator=(const Dwarf &) = delete;

    void add_directives(StatementTable &statements);

    // Just before an instruction's bytes are appended, also those of a plugin's `emit_code`.
    // `mnemonic` is its source range, or that of the current statement.
    void before_instruction(std::string_view mnemonic) { lines_.before_instruction(mnemonic); }

    // Before a literal is placed in its pool. `range` is in the instruction that asked for it.
    void before_pool_entry(std::string_view range) { lines_.before_pool_entry(range); }

    // After a label of the source is placed.
    void after_label(std::string_view name) { lines_.after_label(name); }

    // At the end of the source, before layout.
    void finish();

    // After layout: appends to the debug sections, which then need laying out again.
    void generate();

private:
    void generate_lines();
    unsigned version() const;

    DwarfContext context_;
    SourceLines lines_;
    CallFrames frames_;
};

} // namespace xasm
