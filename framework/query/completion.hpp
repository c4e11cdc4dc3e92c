#pragma once

#include "query/answers.hpp"

namespace xasm::query {

class Analysis;

struct Completions {
    static constexpr std::size_t most = 1000;

    struct Item {
        std::string text;
        Role role;
    };

    Span span; // what has been typed of the word, which an item replaces
    std::vector<Item> items;
};

// The words that start as the one at the cursor does, and may stand there. At the start of a statement those are the
// mnemonics of that line's CPU and state, directives and macros. In its operands they are registers, symbols, and the
// keywords of the mnemonic's rows. A suffix that may be left out is offered once all before it has been typed.
Completions complete_at(Analysis &analysis, const Point &point);

} // namespace xasm::query
