// From a range in an expansion to the place in a file where it is written.
//
// The Sources know which line of a body an expansion's line came from, but arguments have moved its columns. So the
// tokens of the two lines are lined up, as diff does with lines:
//
//     written     add \dst, \dst, #step
//     expanded    add r4  , r4  , #step
//
// `step` has a partner, and is written in the body. `r4` has none: it stands where `\dst` does, and is written in the
// macro's call.
#pragma once

#include "query/answers.hpp"

namespace xasm::query {

class Analysis;

struct WrittenPlace {
    Span span;
    bool is_exact; // the same text stands there
};

// For a message: the range, or what stands for it in the body's line.
WrittenPlace place_in_line(Analysis &analysis, std::string_view range);

// For a name, which is followed into the calls that gave it as an argument. One that is pasted together from pieces is
// written nowhere, and gets the outermost call.
WrittenPlace place_of_name(Analysis &analysis, std::string_view name, bool is_definition);

// Whether a name in an expansion is what a written one becomes. A dialect numbers the labels that are local to a call.
bool is_copy_of(std::string_view expanded, std::string_view written);

} // namespace xasm::query
