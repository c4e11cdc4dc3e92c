#pragma once

#include "assembly/unit.hpp"

#include <chrono>

namespace xasm::query {

// A name where the assembler has read it. That may be in an expansion.
struct Mention {
    enum class Kind : std::uint8_t {
        symbol,
        numeric_label,
        macro,
        register_alias,
        // These two are replaced by text before the assembler reads it, so only their definitions are mentions.
        parameter,
        text // a name that a dialect replaces
    };

    std::string_view range;
    std::string_view name; // a symbol's full name; of any other but a numeric label, the name where it is defined
    Kind kind;
    bool is_definition = false;
    std::uint32_t unit = 0;
    Symbol symbol = 0;
    std::uint32_t meaning = 0;              // Names gives the same number to all that mean the same
    std::optional<std::int64_t> constant{}; // the symbol's value at this place, since `.set` may change it later
};

struct TracedStatement {
    std::string_view range; // without labels and comment; of one that failed, only the first token
    const Mode *mode;       // before it
    unsigned depth;         // how many expansions are open. Those that it makes follow it, and lie deeper
    bool has_run = false;   // without an error that ended it
    bool is_instruction = false;
    Place begin{};
    Place end{};
    std::uint32_t first_form = 0; // in the trace's `forms`: its row, or the candidates that layout chooses from
    std::uint32_t form_count = 0;
};

inline StatementRecord record_of(const TracedStatement &statement) {
    return {statement.range, statement.begin, statement.end, statement.is_instruction, {}};
}

struct TracedMacro {
    Origin body;
    std::uint32_t line_count;
    std::size_t first_parameter; // in the trace's `mentions`
    std::size_t parameter_count;
};

// Listens to the front end, and keeps what it hears in the order of the assembly.
class SourceTrace final : private StatementWatcher {
public:
    // A source that is still being read after that time ends with an error.
    explicit SourceTrace(std::chrono::seconds patience)
        : patience_(patience), deadline_(std::chrono::steady_clock::now() + patience) {}
    SourceTrace(const SourceTrace &) = delete;
    SourceTrace &operator=(const SourceTrace &) = delete;

    // Both are for each unit: the one before the options define symbols, and the other before it reads any text.
    void watch(Symbols &symbols);
    void listen_to(Unit &unit);
    // After the last text, and before layout gives symbols further values.
    void finish();

    struct TracedUnit {
        Unit *unit;
        std::size_t first_file; // in the Sources
    };

    std::vector<TracedUnit> units;
    std::vector<TracedStatement> statements;
    std::vector<Mention> mentions;
    std::vector<TracedMacro> macros;
    std::vector<const Form *> forms;

private:
    // A mention of a symbol in the current label or statement. Only afterwards does it show which one defined it.
    struct OpenMention {
        std::size_t index;
        bool was_defined;
    };

    void before_statement(const Token *statement) override;
    void after_statement(const Token *statement, const StatementRecord &record) override;

    void check_limits(std::string_view range);
    Unit &unit() { return *units.back().unit; }
    Mention &add(std::string_view range, std::string_view name, Mention::Kind kind, bool is_definition);
    void add_symbol(std::string_view range, Symbol symbol);
    void find_definitions();
    void drop_misread_words(const StatementRecord &record);
    void keep_forms(const StatementRecord &record);
    std::string_view macro_named(const Token &token);
    void note_changed_macros(const Token *statement);
    void add_parameters(const Token &name);
    void note_changed_aliases(const Token *statement);
    void add_texts();

    std::chrono::seconds patience_;
    std::chrono::steady_clock::time_point deadline_;
    std::size_t events_ = 0;
    bool is_listening_ = false;

    std::vector<OpenMention> open_;
    const char *open_statement_ = nullptr;
    std::size_t first_mention_ = 0;                 // of the current statement
    std::array<std::string_view, 2> macros_before_; // that its first two tokens named
    bool have_aliases_changed_ = false;
    WordMap<std::string_view> aliases_; // the name in each one's definition
};

} // namespace xasm::query
