#pragma once

#include "assembly/labels.hpp"
#include "assembly/lines_ahead.hpp"
#include "match/instruction_writer.hpp"

namespace xasm {

struct LastOperand;

// Deals with the lines that need no tokens: those that RecentLines knows, whole or up to a label at their end,
// those that hold only a label, and empty ones. In a compiler's output, that is most.
class LineShortcuts {
public:
    struct Parts {
        Target &target;
        PluginInstance &instance;
        Emitter &emitter;
        ExpressionParser &parser;
        Expressions &expressions;
        Dwarf &dwarf;
        Labels &labels;
        InstructionWriter &writer;
        RecentLines &recent;
        const Lexer &lexer;
        Input &input;
        Diagnostics &diagnostics;
    };

    explicit LineShortcuts(const Parts &parts)
        : parts_(parts), ahead_(parts.target.settings().syntax, parts.input, parts.recent) {}

    // Reads on in the current text, up to a line that has to be split into tokens.
    void take_lines();

    // For that line, once it is: what to fill in and give to RecentLines. Null unless the tokens are all that it holds.
    RecentLine *line_to_remember(const Tokens &tokens);

private:
    using Line = MeasuredLine;

    bool take_whole(const Line &line, const RecentLine &known);
    bool take_call(const Line &line, const RecentLine &known);
    bool take_new_call(const Line &line, const RecentLine &before, Symbol label);
    bool take_recent(const Line &line, const RecentLine &known);
    bool take_long(const Line &line);
    bool take_unforeseen(const Line &line);
    bool take_label(const Line &line);
    bool take_up_to_name(const Line &line);
    bool take_instruction(const Line &line, const RecentLine &known, const LastOperand &operand);
    bool take_data(const Line &line, const RecentLine &known, const LastOperand &operand);
    void repeat(const Line &line, const RecentLine &known, const Mode &mode);
    void repeat_with_label(const Line &line, const RecentLine &known, Value label);
    std::string_view begin_instruction(const Line &line, const RecentLine &known);

    Parts parts_;
    LinesAhead ahead_;
    const Line *left_for_tokens_ = nullptr;
    RecentLine new_line_{};
};

} // namespace xasm
