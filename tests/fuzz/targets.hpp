// What the fuzzer runs. The unit tests replay the inputs that are kept.
#pragma once

#include <string>
#include <string_view>

namespace xasm::test {

// `name` is a plugin, for which the input is source text; or it is "rows", and the input is a text target, then a line
// "%%", then source text; or it is "disassembly" or a format of readers.hpp, and the input is such a file; or it is
// "expectations", and the input is a source for --test; or it is "script" or "link" (linking.hpp), or
// "language-server". Mistakes in the input are reported into nothing. Whatever it throws is a fault.
void run_fuzz_input(const std::string &name, std::string_view input);

} // namespace xasm::test
