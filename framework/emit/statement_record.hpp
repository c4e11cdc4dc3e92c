#pragma once

#include "object/sections.hpp"

namespace xasm {

struct Form;

struct OperandRecord {
    std::string_view range;
    std::string slot;        // its name in the row
    std::string class_name;  // that accepted it
    std::string description; // its kind and fields, as its parser prints them
    bool late = false;       // so it became a fixup
};

// What one statement emitted, kept only for listings. Layout turns the places into offsets.
struct StatementRecord {
    std::string_view range; // without labels and comment
    Place begin;
    Place end; // the same as `begin` where the statement left the subsection
    bool is_instruction = false;
    std::vector<OperandRecord> operands;
    const Form *form = nullptr; // of an instruction; where layout chooses the row, the first candidate
};

} // namespace xasm
