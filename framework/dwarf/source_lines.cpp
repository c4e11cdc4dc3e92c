#include "dwarf/source_lines.hpp"

#include "lex/literals.hpp"
#include "support/text.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

FileTable::Checksum parse_checksum(Cursor &cursor) {
    std::optional<WideInteger> number = read_integer(cursor.text());
    if (!number) {
        throw unexpected_token(cursor.peek(), "a checksum of 128 bits");
    }
    cursor.next();
    FileTable::Checksum checksum{};
    for (std::size_t index = checksum.size(); index-- > 0;) {
        checksum[index] = static_cast<std::uint8_t>(*number);
        *number >>= 8;
    }
    return checksum;
}

} // namespace

SourceLines::SourceLines(const DwarfContext &context)
    : context_(context), files_(context.options), rows_(context.object),
      describes_source_(context.options.describe_source) {}

void SourceLines::add_directives(StatementTable &statements) {
    statements[".file"] = [this](Cursor &cursor) { file(cursor); };
    statements[".loc"] = [this](Cursor &cursor) { loc(cursor); };
    statements[".loc_label"] = [this](Cursor &cursor) {
        const std::string_view range = cursor.text();
        rows_.add_label(context_.emitter.subsection(), context_.parser.parse_symbol(cursor), range);
    };
    statements[".loc_mark_labels"] = [this](Cursor &cursor) { marks_labels_ = parse_number(cursor, 1) != 0; };
}

std::uint32_t SourceLines::parse_number(Cursor &cursor, std::uint32_t most) {
    const Token &token = cursor.peek();
    if (token.kind == XASM_TOKEN_INTEGER && token.key <= most && (&token)[1].kind != XASM_TOKEN_PUNCTUATION) {
        return static_cast<std::uint32_t>(cursor.next().key);
    }
    return static_cast<std::uint32_t>(context_.parser.parse_constant(cursor, 0, most));
}

void SourceLines::file(Cursor &cursor) {
    if (cursor.peek().kind == XASM_TOKEN_STRING) {
        context_.object.file_names.push_back(expect_string(cursor));
        return;
    }
    const Cursor start = cursor;
    const std::uint32_t number = parse_number(cursor);
    FileTable::File entry;
    entry.name = expect_string(cursor);
    if (cursor.peek().kind == XASM_TOKEN_STRING) {
        entry.directory = std::exchange(entry.name, expect_string(cursor));
    }
    if (cursor.accept("md5")) {
        entry.checksum = parse_checksum(cursor);
    }
    entry.range = cursor.since(start);
    if (entry.name.find('\0') != std::string::npos || entry.directory.find('\0') != std::string::npos) {
        throw Error(entry.range, "a file's name cannot hold a zero byte");
    }
    // A numbered `.file` comes from a compiler. Its `.loc` lines are more useful than -g's, so they replace them.
    if (std::exchange(describes_source_, false)) {
        files_.clear();
        rows_.clear();
        current_ = {};
    }
    files_.define(number, std::move(entry));
}

void SourceLines::loc(Cursor &cursor) {
    if (waiting_) {
        add_stated_row();
    }
    LineRow row = current_;
    const Cursor start = cursor;
    row.file = parse_number(cursor);
    if (describes_source_ || !files_.has(row.file)) {
        throw Error(cursor.since(start), format_text("there is no file {}", row.file),
                    format_text("name it first, with '.file {} \"NAME\"'", row.file));
    }
    row.line = parse_number(cursor);
    if (context_.settings.llvm_conventions) {
        row.column = 0;
        row.isa = 0;
    }
    if (cursor.peek().kind == XASM_TOKEN_INTEGER) {
        row.column = parse_number(cursor);
    }
    View view;
    while (cursor.is_name()) {
        loc_option(cursor, row, view);
    }
    current_ = row;
    waiting_ = true;
    if (view.symbol != 0) {
        context_.definitions.assign(view.symbol, add_stated_row(), false, view.range);
    } else if ((row.flags & LineRow::has_view) != 0) {
        expect_first_view(add_stated_row(), view.range);
    }
}

void SourceLines::loc_option(Cursor &cursor, LineRow &row, View &view) {
    if (cursor.accept("view")) {
        view = parse_view(cursor, row);
    } else if (cursor.accept("is_stmt")) {
        row.flags &= static_cast<std::uint8_t>(~LineRow::is_statement);
        row.flags |= parse_number(cursor, 1) != 0 ? std::uint8_t{LineRow::is_statement} : std::uint8_t{0};
    } else if (cursor.accept("discriminator")) {
        row.discriminator = parse_number(cursor);
    } else if (cursor.accept("prologue_end")) {
        row.flags |= LineRow::prologue_end;
    } else if (cursor.accept("epilogue_begin")) {
        row.flags |= LineRow::epilogue_begin;
    } else if (cursor.accept("basic_block")) {
        row.flags |= LineRow::basic_block;
    } else if (cursor.accept("isa")) {
        row.isa = static_cast<std::uint16_t>(parse_number(cursor, UINT16_MAX));
    } else {
        throw Error(cursor.text(), format_text("'.loc' has no option '{}'", cursor.text()),
                    "it takes basic_block, discriminator, epilogue_begin, is_stmt, isa, prologue_end and view");
    }
}

SourceLines::View SourceLines::parse_view(Cursor &cursor, LineRow &row) {
    const Cursor start = cursor;
    row.flags |= LineRow::has_view;
    if (cursor.is('-') || cursor.peek().kind == XASM_TOKEN_INTEGER) {
        if (cursor.is('-')) {
            row.flags |= LineRow::resets_view;
        }
        if (context_.parser.parse_constant(cursor) != 0) {
            throw Error(cursor.since(start), "a view is a symbol, 0 or -0");
        }
        return {0, cursor.since(start)};
    }
    const Symbol symbol = context_.parser.parse_symbol(cursor);
    return {symbol, start.text()};
}

bool SourceLines::in_code() const {
    constexpr std::uint64_t loaded_code = SHF_ALLOC | SHF_EXECINSTR;
    const Section &section = context_.emitter.section();
    return (section.flags & loaded_code) == loaded_code && section.type != SHT_NOBITS;
}

// Returns the row's view.
Value SourceLines::add_stated_row() {
    const LineRow row = current_;
    waiting_ = false;
    current_.flags &= LineRow::is_statement;
    current_.discriminator = 0;
    if (!context_.settings.llvm_conventions) {
        if (row.line == 0) {
            return constant(0);
        }
        if (!in_code()) {
            context_.diagnostics.warning({}, format_text("line {} gets no row, since '{}' is not a section of code",
                                                         row.line, context_.emitter.section().name));
            return constant(0);
        }
    }
    return rows_.add(context_.emitter.subsection(), row);
}

void SourceLines::add_source_row(std::string_view range, std::uint8_t flags) {
    const SourceLine where =
        context_.sources.line_of(range.data() != nullptr ? range.data() : context_.diagnostics.statement().data());
    const bool same_file = where.file == current_path_;
    if (where.line == 0 || (same_file && where.line == current_.line)) {
        return;
    }
    current_.line = where.line;
    if (!same_file) {
        current_path_ = where.file;
        current_.file = 0; // numbered only once it has a row
    }
    if (in_code()) {
        current_.file = current_.file != 0 ? current_.file : files_.number_of(where.file);
        current_.flags = LineRow::is_statement | flags;
        rows_.supersede(context_.emitter.subsection(), current_);
    }
}

void SourceLines::mark_label(std::string_view name) {
    if (describes_source_) {
        add_source_row(name, LineRow::basic_block);
    } else if (files_.has(current_.file) && in_code()) {
        current_.flags |= LineRow::basic_block;
        add_stated_row();
    }
}

void SourceLines::expect_first_view(Value view, std::string_view range) {
    if (is_late(view)) {
        late_first_views_.emplace_back(view, range);
    } else if (view.number != 0) {
        context_.diagnostics.error(range, format_text("this row's view is {}, not 0", view.number),
                                   "the row before it has the same address; 'view -0' starts counting anew");
    }
}

void SourceLines::finish() {
    rows_.finish();
    files_.check_numbers();
}

void SourceLines::check_views() {
    rows_.settle_views();
    for (const auto &[view, range] : std::exchange(late_first_views_, {})) {
        expect_first_view(constant(context_.object.expressions.constant_of(view).value_or(0)), range);
    }
}

} // namespace xasm
