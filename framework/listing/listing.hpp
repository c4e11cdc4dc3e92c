// Listings: text that shows a reader what the source became.
//
// When one is asked for, the assembler keeps a StatementRecord for each statement: its source range, and where its
// bytes begin and end. Those are not offsets yet, since a branch before them may still grow. So a listing is made last,
// when the sections are filled, and shows final bytes. For a source of three lines, `-al` gives:
//
//        1                   start:
//        2 0000 0100A0E1         mov r0, r1
//        3 0004 FDFFFFEA         b start
//
// The columns are the line, the offset in the section, the bytes in memory order, and the text.
//
// - listing.hpp joins the two parts of `-a`: the source (source_listing.hpp), and a table of symbols.
// - high_level_lines.hpp adds the lines of a compiler's source, for `-ah`.
// - instruction_report.hpp makes --show-encoding and --show-operands from the same records.
// - placed_statements.hpp gives the same as data.
#pragma once

#include "emit/statement_record.hpp"
#include "formats/symbol_table.hpp"
#include "listing/options.hpp"
#include "source/sources.hpp"

namespace xasm {

std::string make_listing(const Object &object, const Sources &sources, std::span<const StatementRecord> records,
                         const ListingOptions &options, const MarkedValue &marked_value);

} // namespace xasm
