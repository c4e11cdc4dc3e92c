#pragma once

#include "dwarf/file_table.hpp"
#include "dwarf/line_rows.hpp"
#include "lex/statement_table.hpp"

namespace xasm {

// Collects the line table's files and rows: from `.file` and `.loc` or, with -g, from the source's own lines.
class SourceLines {
public:
    explicit SourceLines(const DwarfContext &context);

    void add_directives(StatementTable &statements);

    void before_instruction(std::string_view mnemonic) {
        if (waiting_) {
            add_stated_row();
        } else if (describes_source_) {
            add_source_row(mnemonic, 0);
        }
    }

    void before_pool_entry(std::string_view range) {
        if (describes_source_) {
            add_source_row(range, 0);
        }
    }

    void after_label(std::string_view name) {
        if (marks_labels_) {
            mark_label(name);
        }
    }

    void finish();

    // After layout: checks each `view 0` that was late.
    void check_views();

    const FileTable &files() const { return files_; }
    const LineRows &rows() const { return rows_; }
    bool describes_source() const { return describes_source_; }

private:
    // What `.loc` says about its row's view.
    struct View {
        Symbol symbol = 0; // is defined as the view's number; without a symbol, the view must be zero
        std::string_view range;
    };

    void file(Cursor &cursor);
    void loc(Cursor &cursor);
    void loc_option(Cursor &cursor, LineRow &row, View &view);
    View parse_view(Cursor &cursor, LineRow &row);
    std::uint32_t parse_number(Cursor &cursor, std::uint32_t most = UINT32_MAX);

    Value add_stated_row();
    void add_source_row(std::string_view range, std::uint8_t flags);
    void mark_label(std::string_view name);
    bool in_code() const;
    void expect_first_view(Value view, std::string_view range);

    const DwarfContext &context_;
    FileTable files_;
    LineRows rows_;
    LineRow current_;
    std::string_view current_path_; // with -g: the name of `current_.file`
    std::vector<std::pair<Value, std::string_view>> late_first_views_;
    bool describes_source_;
    bool waiting_ = false; // a `.loc` has been read, and the next instruction gets its row
    bool marks_labels_ = false;
};

} // namespace xasm
