#pragma once

#include "isa/number_range.hpp"

#include <xasm/operand.hpp>

namespace xasm {

// Why a relocation cannot be applied. The search for veneers asks about many that fail, so it holds no finished text.
struct RelocationFailure {
    enum class Kind : std::uint8_t {
        refused,   // for the reason in `message`
        outside,   // of its section
        no_row,    // the bytes at the place are no instruction that takes it
        ambiguous, // they may be one of several, which would give different bytes
        linkage,   // perhaps with a `message`
        range,     // `value` is not in the range, or not a multiple of the step
        condition, // `value` fails a test, which `message` may describe
        no_base,   // the symbol that it counts from is not defined; `message` is its name
        not_held,  // the relocation before it has left its value for another place
        unknown_type
    };

    bool is_misaligned() const { return kind == Kind::range && value % step != 0; }
    Error explain(std::string_view relocation, std::string_view symbol) const;

    Kind kind = Kind::refused;
    std::string_view message{};
    std::int64_t value = 0;
    NumberRange range{};
    std::int64_t step = 1;
    bool is_distance = false;
    std::string_view units = "bytes";
};

} // namespace xasm
