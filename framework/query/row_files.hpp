// Questions about the text of a target.
#pragma once

#include "query/answers.hpp"
#include "rows/row_target.hpp"

namespace xasm::query {

// Where a message about rows points, given the text of the file that it names.
Span place_in_rows(const Location &location, std::string_view text);

// The same for any file of a target. A plugin holds its rows itself, so they have a place only where it has a copy of
// them beside it, in the folder NAME.rows.
Span place_in_target(const Target &target, const Location &location);
Span place_in_target(const Target &target, const RowLine &line);

// Whether the file is such a copy, and so no target by itself.
bool is_copy_of_plugin_rows(const std::string &path);

// Whether the text has a `target` line. One without it is only a part of some other.
bool declares_target(std::string_view text);

// What --check-target reports. `place` finds each location.
using RowPlacer = std::function<Span(const Location &)>;
std::vector<Finding> check_rows(const RowTarget &target, const RowPlacer &place);
Finding row_finding(const Diagnostic &diagnostic, const RowPlacer &place);

// It compiles nothing, so a mistake takes no colour away.
std::vector<Highlight> highlight_rows(std::string_view text);

} // namespace xasm::query
