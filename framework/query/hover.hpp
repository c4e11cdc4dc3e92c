#pragma once

#include "query/answers.hpp"

namespace xasm::query {

class Analysis;

struct Hover {
    Span span;                           // of the word; unknown where the cursor is on none
    std::vector<std::string> paragraphs; // plain text, to be shown in a fixed width
};

// What the word at the cursor is, and the bytes and the address of its line.
Hover hover_at(Analysis &analysis, const Point &point);

} // namespace xasm::query
