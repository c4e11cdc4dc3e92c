// Splits the words of a command line into options with their values, and inputs.
#pragma once

#include "cli/options.hpp"
#include "loader/target_options.hpp"

#include <xasm/operand.hpp>

namespace xasm {

// What the parser must know of a program's options.
struct OptionGrammar {
    // The name has no dashes. Null where the program has no such option.
    const OptionSyntax *(*find)(std::string_view name);
    // Whether a word such as `-Idir` is one letter and a value. It is given up to any `=`, without its dash.
    bool (*has_attached_value)(std::string_view name);
};

struct ParsedArgument {
    Argument argument; // of an input, only the spelling
    bool is_input = false;
};

// In the order written. Unknown options are kept, since they may be a target's. Throws Error.
std::vector<ParsedArgument> parse_arguments(const std::vector<std::string> &words, const OptionGrammar &grammar);

// For each unknown option that an input follows, its index and the input's. That word may turn out to be its value.
using PossibleValues = std::vector<std::pair<std::size_t, std::size_t>>;

// Gives the target's options such values, as in `-mcpu NAME`. A word that names a file stays an input, and the option
// is then reported as lacking its value.
void take_separate_values(const Target &target, PossibleValues &possible, std::vector<Argument> &options,
                          std::vector<std::string> &inputs);

} // namespace xasm
