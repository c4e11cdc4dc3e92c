#pragma once

#include "support/arena.hpp"
#include "support/pod_vector.hpp"
#include "support/small_vector.hpp"
#include "target/row_blocks.hpp"

#include <vector>

namespace xasm {

// The kinds of declaration that have a name, and are compiled only when something uses it.
enum class Named : std::uint8_t { operand_class, keywords, fragment, relocation };

// How long a mnemonic's stem is: the literal text that it starts with.
std::size_t stem_size(std::string_view mnemonic);

// A first, quick pass over a target's text, which finds each line by its name and compiles none.
class RowIndex {
public:
    struct Row {
        RowLine line;
        const RowBlock *block;
    };

    // A row under the first characters of its stem: for all its rounds or, if they change those, for one.
    struct Entry {
        static constexpr std::uint16_t all_rounds = UINT16_MAX;

        std::uint32_t start;
        std::uint32_t previous; // in its bucket; counts from 1
        std::uint32_t row;
        std::uint16_t round;
        bool is_extra; // from --forms, and so tried first
    };

    struct Setting {
        RowLine line;
        bool is_extra;
    };

    using Lines = SmallVector<const RowLine *, 8>;

    explicit RowIndex(Arena &arena) : arena_(arena) {}

    // Spares the lists from growing, for about so much text in all.
    void expect_text(std::size_t bytes);

    // `trusted` text was checked when its plugin was built, so that a line without a keyword must be a row.
    void add_file(std::string_view name, std::string_view text, bool trusted, bool is_extra);

    const std::vector<Setting> &settings() const { return settings_; }
    Lines declarations(Named kind, std::string_view name) const;
    std::vector<std::string_view> names(Named kind) const;

    // The name of the first declaration for which `is_wanted` holds of what follows that name.
    template <class Test> std::optional<std::string_view> find_name(Named kind, Test is_wanted) const {
        for (const Declaration &each : declarations_) {
            if (each.kind == kind && is_wanted(RowScanner({each.name.end(), each.line.text.end()}, each.line))) {
                return each.name;
            }
        }
        return std::nullopt;
    }

    // The numbers of the entries that start as the spelling does, in the order of preference.
    std::span<const std::uint32_t> entries_for(std::string_view spelling) const;

    std::size_t entry_count() const { return entries_.size(); }
    const Entry &entry(std::uint32_t number) const { return entries_[number]; }
    const Row &row_of(const Entry &entry) const { return rows_[entry.row]; }

private:
    struct Declaration {
        RowLine line;
        std::string_view name;
        std::uint32_t previous; // in its bucket; counts from 1
        Named kind;
    };

    using Buckets = std::array<std::uint32_t, 512>; // the last of each, counting from 1

    std::string_view join_lines(std::string_view line, std::string_view &text, std::uint32_t &line_count);
    bool add_declaration(const RowLine &line, const RowBlock *&block);
    void add_row(const RowLine &line, const RowBlock *block);
    void add_entry(std::uint32_t start, std::uint16_t round);

    Arena &arena_;
    bool is_in_extra_file_ = false;
    std::vector<Setting> settings_;
    PodVector<Declaration> declarations_;
    PodVector<Row> rows_;
    PodVector<Entry> entries_;
    Buckets by_name_{};
    Buckets by_start_{};
};

} // namespace xasm
