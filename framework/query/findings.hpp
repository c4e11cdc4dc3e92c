#pragma once

#include "query/answers.hpp"

namespace xasm::query {

class Analysis;

// The assembler's messages, each at the place where its cause is written. That may be far from where one is typing, so
// a message from a macro's body or an included file is also repeated at the call or the `.include`.
std::vector<Finding> findings_of(Analysis &analysis);

} // namespace xasm::query
