#pragma once

#include "isa/modes.hpp"
#include "isa/outline.hpp"

namespace xasm {

struct RowBody; // the compiler's

// One way to read a mnemonic's spelling: a form, and the keywords in its mnemonic's slots.
struct Reading {
    enum class Standing : std::uint8_t {
        open,
        usable,
        refused,  // by the row's clauses
        withdrawn // it never fits, but its parentheses still mean an addressing mode
    };

    const Form *form = nullptr; // while the standing is open, it may have only its operands
    Standing standing = Standing::open;
    std::span<const std::int64_t> variables; // the form's first ones
    std::span<const Condition> conditions;   // those of the form that are still open
    Requirement requirement;                 // the form's and the keywords'
    RowBody *body = nullptr;
};

// The readings of a spelling that a mode allows, in the order of preference, as far as they have been needed.
struct Readings {
    // One pattern of a reading.
    struct Pattern {
        OutlineFilter filter;
        const Step *steps;
        Reading *reading;
        const Form *form;
    };

    const Mode *mode = nullptr;
    PodVector<Pattern> patterns;
    std::span<const std::uint32_t> entries; // of the index, still to be read
    std::string_view spelling;
    std::uint8_t ambiguities = 0; // of all those patterns
};

// Compiles rows as they are needed. rows/form_finder.hpp has the one implementation.
class FormSource {
public:
    // The rows whose mnemonics start as the spelling does, in the order of preference. The list is kept in the arena.
    virtual std::span<const std::uint32_t> entries_for(std::string_view spelling, const Mode *mode, Arena &arena) = 0;
    // Adds the patterns of the next of those rows that has any. Returns whether there was one.
    virtual bool read_on(Readings &readings, Arena &arena) = 0;
    // Whether some nameless row may start with this token. The readings of those rows have the empty spelling.
    virtual bool has_nameless_rows(std::string_view first, const Mode *mode) = 0;
    // Compiles the rest of its row, and decides its standing.
    virtual void finish(Reading &reading, const Mode *mode) = 0;
    // Drops what points into the arena.
    virtual void forget_spellings() = 0;

protected:
    ~FormSource() = default;
};

// Finds the forms for a mnemonic as it is spelled in the source, and keeps them for the next time.
class Mnemonics {
public:
    void connect(FormSource &source) { source_ = &source; }

    // The result is good until any of the readings are asked for again.
    Readings &readings(const Token &spelling, const Mode &mode) {
        Spelling *known = cache_.find(spelling);
        return known != nullptr && known->latest.mode == &mode ? known->latest : readings_in(text_of(spelling), &mode);
    }

    // Likewise, with all patterns found. A null mode allows all that some mode could.
    Readings &complete_readings(std::string_view spelling, const Mode *mode);

    // Whatever they need, for error messages.
    std::vector<const Reading *> all_readings(std::string_view spelling);

    bool has_nameless_rows(std::string_view first, const Mode *mode) { return source_->has_nameless_rows(first, mode); }

    bool has_been_read(std::string_view spelling) const { return cache_.find(spelling) != nullptr; }

    // Adds at least one pattern, unless there are no more.
    bool find_more(Readings &readings) { return !readings.entries.empty() && source_->read_on(readings, *arena_); }

    // To be asked before one of its patterns is matched.
    bool is_usable(Reading &reading, const Mode *mode) {
        if (reading.standing == Reading::Standing::open) [[unlikely]] {
            source_->finish(reading, mode);
        }
        return reading.standing == Reading::Standing::usable;
    }

    // Between assemblies: drops the spellings if there are very many, as a long run of misspelled ones leaves.
    void limit_spellings();
    // How often that has happened. Whoever keeps readings from one assembly to the next must watch it.
    std::size_t times_dropped() const { return times_dropped_; }

private:
    struct Spelling {
        Readings latest;
        std::vector<Readings> in_other_modes;
    };

    Readings &readings_in(std::string_view spelling, const Mode *mode);

    FormSource *source_ = nullptr;
    std::size_t times_dropped_ = 0;
    WordMap<Spelling> cache_{63};
    std::unique_ptr<Arena> arena_ = std::make_unique<Arena>(); // for all that only the cache points to
};

} // namespace xasm
