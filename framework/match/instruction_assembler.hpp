// Matching: from an instruction's tokens to its bytes. Take this load, for a CPU with 16-bit and 32-bit forms:
//
//     ld.w a0, (sp, 8)
//
// 1. The target's Mnemonics gives the rows that `ld.w` can mean in this mode, in the order of the target's text.
// 2. OperandReader (operand_reader.hpp) looks up the registers among the tokens, and sums the statement up as its
//    *outline* (isa/outline.hpp): register, comma, parenthesis, register, and so on. One comparison with that rules
//    out most rows.
// 3. Matcher (matcher.hpp) goes through the steps of each row that is left. At a slot, the class's parser makes an
//    operand, and the class tests it and turns it into fields: 8 must be a multiple of 4, and within reach. The reader
//    keeps what each parser made at each token, so that later rows parse nothing again.
// 4. The first row that fits wins, here the 16-bit one for `sp`. InstructionWriter (instruction_writer.hpp) runs its
//    actions, and the encoder (encoder.hpp) puts the fields into the row's bits: 02 98.
//
// In `ld.w a0, (sp, OFFSET)`, with OFFSET defined further down, the class cannot judge the number yet. Matching then
// goes on, and all rows that may fit become the candidates of a fixup (instruction_fixups.hpp), for layout to choose
// from.
//
// If no row fits, MismatchExplainer (mismatch.hpp) tries them all again, going on past each flaw, and the error speaks
// of the row that came nearest. A statement that fits pays nothing for that.
#pragma once

#include "emit/statement_record.hpp"
#include "match/instruction_writer.hpp"
#include "match/literal_precedence.hpp"
#include "match/mismatch.hpp"
#include "match/nameless_rows.hpp"
#include "match/shadowed_symbols.hpp"
#include "support/trace.hpp"

namespace xasm {

class CompoundWriter;

// How the latest instruction matched.
struct MatchReport {
    const Token *statement = nullptr; // null if its row was compound: an expansion, or one that changes the mode
    const char *mnemonic = nullptr;   // in the source, since the next statement's tokens take the place of these
    const Mode *mode = nullptr;
    std::span<const Match> fits;
    Outline outline = 0;
    bool has_warned = false;
};

// Takes an instruction from its tokens to a row or, where an operand is late, to the rows that may fit.
class InstructionAssembler {
public:
    InstructionAssembler(TargetState &state, const Object &object, ExpressionParser &expressions,
                         InstructionWriter &writer, Diagnostics &diagnostics, const Trace &trace);
    ~InstructionAssembler();

    // Throws Error where no row fits. `record`, if any, gets the operands.
    void assemble(const Token *statement, StatementRecord *record);

    // What `assemble` would choose, with no side effect: the fit, or the candidates of a fixup. Empty where no row
    // fits, or the row is refused.
    std::span<Match> find(const Token *statement, bool in_expansion);

    // Both are good until the next instruction is begun.
    const MatchReport &latest() const { return latest_; }
    const OperandReader &operand_reader() const { return reader_; }

    // Parses and tests one operand, for a plugin. It leaves the instruction being matched alone.
    xasm_verdict parse_class(const OperandClass &operand_class, const Token *&at, std::int64_t *fields,
                             xasm_problem &problem);

    const FeatureBits &features_used() const { return features_used_; }

    // Runs a directive of an expansion. Returns false where there is none of that name.
    std::function<bool(const Token *statement)> run_directive;

    // Whether a record's operands get their three texts, which take longer than the instruction itself.
    bool describes_operands = true;

private:
    friend class CompoundWriter; // which hands back the instructions of an expansion

    std::span<Match> choose(const Token *statement, const Mode &mode, bool in_expansion);
    std::span<Match> choose_in_expansion(const Token *statement);
    void write_compound(std::span<Match> fits, std::string_view mnemonic, const Mode &mode);
    void find_fits(const Token *statement, const Mode &mode);
    const Token *try_nameless_rows(const Token *statement, const Mode &mode, bool in_expansion);
    void try_rows(const Token *statement, const Mode &mode);
    bool drop_needless_fits();
    void note_refusals();
    void review_fits(const Token *statement, const Mode &mode);
    void warn(const Match &match, const Mode &mode);
    void describe(const Match &match, StatementRecord &record) const;
    [[noreturn]] void refuse(const Token *statement);

    const Target &target_;
    TargetState &state_;
    const Object &object_;
    ExpressionParser &expressions_;
    InstructionWriter &writer_;
    Diagnostics &diagnostics_;
    const Trace &trace_;
    OperandReader reader_;
    Matcher matcher_;
    LiteralPrecedence precedence_;
    ShadowedSymbols shadowed_symbols_;
    NamelessRows nameless_rows_;
    MismatchExplainer explainer_;
    std::unique_ptr<OperandReader> plugin_reader_;
    PodVector<Match> fits_;                           // the rows that fit, but for their late operands
    PodVector<Match> alternatives_;                   // all of them, where `fits_` has kept only the last expansion
    PodVector<Match> with_refusals_;                  // all of them, where one has `refuse`; only with `relax shortest`
    std::unique_ptr<CompoundWriter> compound_writer_; // made for the first compound row
    bool warnings_wait_ = false;                      // for layout, which may not choose the instruction
    FeatureBits features_used_;
    MatchReport latest_;
    const Reading *first_reading_ = nullptr; // that of its first fit
};

} // namespace xasm
