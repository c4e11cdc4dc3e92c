#pragma once

#include "assembly/labels.hpp"
#include "expand/input.hpp"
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

    explicit LineShortcuts(const Parts &parts);

    // Reads on in the current text, up to a line that has to be split into tokens.
    void take_lines();

    // For that line, once it is: what to fill in and give to RecentLines. Null unless the tokens are all that it holds.
    RecentLine *line_to_remember(const Tokens &tokens);

private:
    struct Line {
        static constexpr std::uint8_t no_shortcut = UINT8_MAX;

        const char *next() const { return this[1].start; }

        const char *start;
        const RecentLine *guess;
        std::uint32_t hash;
        std::uint8_t size; // up to the stop, but for the blanks before a comment; or `no_shortcut`
        std::uint8_t stop; // its newline or its comment
        std::uint8_t key_size;
    };

    static constexpr std::size_t fewest_measured = 2;
    static constexpr std::size_t most_measured = 32;

    void measure_lines(std::size_t count);
    const char *measure_unusual(Line &line) const;
    bool take_whole(const Line &line, const RecentLine &known);
    bool take_recent(const Line &line, const RecentLine &known);
    bool take_unforeseen(const Line &line);
    bool take_label(const Line &line);

    bool take_up_to_name(const Line &line);
    bool take_instruction(const Line &line, const RecentLine &known, const LastOperand &operand);
    bool take_data(const Line &line, const RecentLine &known, const LastOperand &operand);
    std::string_view begin_instruction(const Line &line, const RecentLine &known);

    Parts parts_;
    std::array<Line, most_measured + 1> lines_{}; // after the last, one that has only its start
    const Line *next_ = lines_.data();
    const Line *end_ = lines_.data();
    const Line *left_for_tokens_ = nullptr;
    RecentLine new_line_{};
    unsigned char comment_ = '\n'; // that starts one wherever it stands
};

} // namespace xasm
