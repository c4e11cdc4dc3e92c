// The parser of a script's expressions, and of the statements that are little more than one. All throw Error.
#pragma once

#include "script/keywords.hpp"
#include "script/scanner.hpp"
#include "script/script.hpp"

namespace xasm::script {

Expression read_expression(Scanner &scanner);

// The same, with the closing parenthesis of a call such as `AT(`.
Expression read_argument(Scanner &scanner);

// An expression, or one of the names in `table`, which all start with `prefix`.
Expression read_named_number(Scanner &scanner, std::string_view prefix, std::span<const NamedNumber> table,
                             std::string_view what);

Fill read_fill(Scanner &scanner);

// `name = value` or `name += value`, without its semicolon. Where something else comes, nothing is taken.
std::optional<Assignment> take_assignment(Scanner &scanner);

// The same as a statement, with its semicolon, and also within PROVIDE, PROVIDE_HIDDEN or HIDDEN.
std::optional<Assignment> take_assignment_statement(Scanner &scanner);

std::optional<Assertion> take_assertion(Scanner &scanner);

// Whether a section's type comes next, such as `(NOLOAD)`. It would else be taken for part of its address.
bool at_section_type(Scanner scanner);

} // namespace xasm::script
