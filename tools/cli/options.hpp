// What the programs share of the command line: reading options, printing help and messages, and writing files safely.
//
// A program keeps all that it has been asked to do in a structure of its own, its request. It lists its options in one
// table, whose rows say how an option is spelled, what the help says, and what it does to the request:
//
//     {"-o", " FILE", "write the output here", [](Request &request, Text value) { request.output = value; }}
//
// For the words `@common.txt -o boot.o boot.s`:
//
// 1. response_files.hpp puts the words in common.txt in the place of the first.
// 2. argument_parser.hpp splits them into options and inputs. The table tells it that -o takes the next word.
// 3. The program calls each option's `apply`, which may read its value with option_values.hpp.
// 4. Messages go to a Console (console.hpp), and boot.o is written through OutputFiles (output_files.hpp).
//
// help_text.hpp prints the same table for --help.
#pragma once

#include "options/option_table.hpp"

namespace xasm {

// Stands for standard input or output in the place of a path.
inline constexpr std::string_view standard_stream = "-";

} // namespace xasm
