#pragma once

#include "decode/decoder.hpp"

namespace xasm {

// The decoder writes for its own choice of CPU and syntax, which need not be the one that a job starts with. These
// lines of directives make up the difference.
struct Setups {
    explicit Setups(Decoder &decoder);

    std::string start;
    std::string enter_exact; // for an instruction that the assembler would otherwise give a shorter encoding
    std::string leave_exact;
};

} // namespace xasm
