#pragma once

#include "support/arena.hpp"
#include "support/chunked_vector.hpp"
#include "target/row_scanner.hpp"

namespace xasm {

// The lines of a target's files, but for comments and empty ones, and what each is by its first word.
// Every line comes through here at each start, and most are never looked at again.
class RowLines {
public:
    enum class Kind : std::uint8_t { operand_class, keywords, fragment, relocation, with, loop, end, setting, row };
    using Index = std::uint32_t;

    explicit RowLines(Arena &arena) : arena_(arena) {}

    // Both must outlive this.
    void add_file(std::string_view name, std::string_view text);

    Index size() const { return static_cast<Index>(lines_.size()); }
    Kind kind(Index index) const { return lines_[index].kind; }

    // Joined with those that continue it.
    RowLine operator[](Index index) const;

    // Its text at least up to the first backslash.
    std::string_view start_of(Index index) const { return {lines_[index].text, lines_[index].size}; }

    // What follows the first word, for a line that is neither a row nor a setting.
    static std::string_view after_keyword(const RowLine &line, Kind kind);

    // Throws unless a line that starts with no keyword has the arrow of a row.
    void check_row(Index index) const;

private:
    struct Line {
        const char *text;
        std::uint32_t size;
        std::uint32_t number;
        std::uint32_t file;
        Kind kind;
        bool is_continued; // and not yet joined
    };

    Arena &arena_;
    PodVector<std::string_view> files_;
    mutable ChunkedVector<Line> lines_;
};

} // namespace xasm
