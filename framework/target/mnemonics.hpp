#pragma once

#include "target/classes.hpp"
#include "target/form.hpp"
#include "target/modes.hpp"
#include "target/outline.hpp"

#include <list>

namespace xasm {

// One way to read a mnemonic's spelling: a form, and the keywords in its mnemonic's slots.
struct Reading {
    const Form *form = nullptr;
    std::vector<std::int64_t> variables;       // the form's first ones
    std::vector<const Condition *> conditions; // those of the form that are still open
    Requirement requirement;                   // the form's and the keywords'
    FeatureBits features_used;
};

// The readings of a spelling that a mode allows, in the order of preference, as far as they have been needed.
struct Readings {
    // One pattern of a reading.
    struct Pattern {
        OutlineFilter filter;
        const Steps *steps;
        std::size_t reading;
    };

    std::vector<Pattern> patterns;
    std::vector<Reading> found;
    const Mode *mode = nullptr;
    std::string_view spelling;
    std::vector<std::uint32_t> entries; // of the index, still to be read; the next one last
};

// Finds the forms for a spelling. Most files use few rows, and most statements fit one of the first, so
// each step is taken as late as can be: a row's mnemonic is compiled when a spelling starts like it, and
// the rest when the whole spelling fits it, the mode allows it, and the rows before it did not do.
class Mnemonics {
public:
    Mnemonics(const RowIndex &index, Unfolder &unfolder, Classes &classes, const Flags &flags,
              const PluginTables &plugin)
        : index_(index), unfolder_(unfolder), classes_(classes), flags_(flags), plugin_(plugin) {}

    Readings &readings(const Token &spelling, const Mode &mode) {
        const Spelling *known = cache_.find(spelling);
        return known != nullptr && known->last_mode == &mode ? *known->last : start_readings(text_of(spelling), mode);
    }

    bool has_been_read(std::string_view spelling) const { return cache_.find(spelling) != nullptr; }

    // Adds at least one reading, unless there are no more.
    bool find_more(Readings &readings) { return !readings.entries.empty() && read_on(readings); }

    // Whatever they need, for error messages.
    const std::vector<Reading> &all_readings(std::string_view spelling);

    // The forms of an entry of the index.
    std::vector<const Form *> forms_of(std::uint32_t entry);

    // The same, with nothing but their mnemonics.
    std::vector<const Form *> mnemonics_of(std::uint32_t entry);

    bool immediate_prefix_is_optional = false;
    char register_prefix = 0;

private:
    // One way to unfold what follows a mnemonic.
    struct Body {
        std::string text; // the clauses of the enclosing blocks, a newline, and the rest of the row
        Requirement requirement;
        std::unique_ptr<Form> form;
    };

    // One way to unfold a row's mnemonic.
    struct Head {
        const RowIndex::Row *row = nullptr;
        std::uint32_t round = 0;
        std::string text;
        std::string_view overhang; // what `text` has after the mnemonic
        std::string_view rest;     // of the row, still folded
        Requirement requirement;
        Form form;
        std::vector<Body> bodies;
    };

    struct Spelling {
        const Mode *last_mode = nullptr;
        Readings *last = nullptr;
        std::vector<Readings *> all;
    };

    Readings &start_readings(std::string_view spelling, const Mode &mode);
    Readings &readings_in(std::string_view spelling, const Mode *mode);
    bool read_on(Readings &readings);
    void read_entry(std::uint32_t entry, Readings &readings);
    bool add_readings(Head &head, const Reading &of_mnemonic, Readings &readings);
    bool blocks_allow(const RowBlock *block, const Mode &mode);
    std::list<Head> &heads_of(std::uint32_t entry);
    std::vector<Body> &bodies_of(Head &head);
    const Form &compile(const Head &head, Body &body);
    Requirement read_conditions(std::string_view text, const RowLine &line) const;

    const RowIndex &index_;
    Unfolder &unfolder_;
    Classes &classes_;
    const Flags &flags_;
    const PluginTables &plugin_;
    WordMap<Spelling> cache_{64};
    std::deque<std::string> spellings_;
    std::deque<Readings> readings_;
    std::unordered_map<std::uint32_t, std::list<Head>> heads_;
    std::unordered_map<const RowBlock *, Requirement> block_requirements_;
};

} // namespace xasm
