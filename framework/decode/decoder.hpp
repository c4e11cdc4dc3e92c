// Decoding: from bytes to text that is known to assemble to them.
//
// No target has a table for this. The decoder runs the rows backwards to *propose* a text, and then runs that text
// forwards through the assembler to *verify* it. So a proposal may be a guess: a wrong one is dropped, and at worst the
// bytes are printed as data. Take the bytes 63 e4 07 00, and among a CPU's thousand rows these:
//
//     class oimm12  1..4096  store value - 1
//     addi{?16}  {z:low}, {?{z},} {i:oimm8}          => 00100 z:3 i:8
//     addi{?32}  {z:gpr}, {?{x:gpr=z},} {i:oimm12}   => 111001 z:5 x:5 0000 i:12
//
// 1. WordMemo (word_memo.hpp) is asked whether it has seen these bytes in this state. Mostly it has, and that is all.
// 2. ModeRows (mode_rows.hpp) holds the rows that the mode allows, ranked as a reader would want them, in a
//    DecisionTree over their fixed bits. The word is 111001 00011 00011 0000 000000000111, which leads to the second
//    row. An expansion into one instruction, such as `mv`, is a row there too (aliases.hpp).
// 3. Solver (solver.hpp) takes each field out of the word, and finds the operands that give those fields. `z` and `x`
//    are 3, which is r3. The field of `i` is 7, so Narrowing (narrowing.hpp) asks the class's formula, as a
//    FormulaTree, what gives 7, and gets 8. Bits that no formula reveals are tried. For a class in C or C++, the
//    plugin's speller writes the operand (operand_speller.hpp).
// 4. InstructionText (instruction_text.hpp) puts that together, in the plainest way: `addi r3, r3, 8`.
// 5. Verifier (verifier.hpp) assembles the text. The first row takes it, and gives 07 23, so the proposal fails.
//    An operand that is a place would also go through LayoutTrial (layout_trial.hpp).
// 6. RowSearch (row_search.hpp) goes on to a more explicit wording, and after that would go on to other operands and
//    other rows. `addi32 r3, r3, 8` gives the bytes, and is the result.
//
// A branch is new whenever its distance is, so BranchMemo (branch_memo.hpp) spares it all but the work on that
// distance.
//
// Some instructions change how the next ones are read, as an `it` does that makes them conditional. The caller
// therefore hands each result's state on to the next request, and Followers (followers.hpp) moves that state as the
// rows' actions would.
#pragma once

#include "assembly/options.hpp"
#include "decode/decoded.hpp"

#include <memory>

namespace xasm {

class RowTarget;

// Like its target, it serves one thread at a time. A mistake in a row or in the plugin is thrown as TargetError.
class Decoder {
public:
    // Of `options`, the target's options and the byte order count, and without `line_cache` it remembers nothing.
    // `object` is the ELF file being read, if there is one; its flags and attributes choose the CPU where no option
    // does. Throws Error for an option that the target refuses.
    Decoder(const RowTarget &target, const AssemblyOptions &options, const xasm_object_info *object = nullptr);
    ~Decoder();

    // The state in which code starts under a mapping symbol ("$t"), or under none.
    DecodeState state_of_code(std::string_view mapping = {});

    // Whether the name is that of a mapping symbol for code.
    bool is_code_mapping(std::string_view name);

    // Any bytes are valid. The result is good until the next call.
    const Decoded &decode(const DecodeRequest &request);

    // Those of the data, after the options. Code has the other order where the plugin says so.
    bool is_big_endian() const;
    bool is_code_big_endian() const;
    unsigned address_size() const; // in bytes

    // What a source needs, to choose the same CPU.
    struct Preamble {
        std::vector<std::string> statements; // that it starts with
        std::vector<std::string> options;    // for what no statement can say
    };
    Preamble preamble() const;

    // The statements that give the code after them the features of that mapping symbol.
    void write_mapping(std::string_view mapping, xasm_sink sink) const;

    // For what else a caller asks of the plugin: `read_symbol` and `write_state`.
    const xasm_decoding &hooks() const;
    void *instance() const;

private:
    struct Stages;
    std::unique_ptr<Stages> stages_;
};

} // namespace xasm
