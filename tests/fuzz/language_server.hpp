// Fuzzing the language server.
#pragma once

#include <string_view>

namespace xasm::test {

// An input that starts with "Content-" is all that an editor sends after `initialize`. Any other is rows, a line "%%"
// and a source: both are opened, and every question is asked at some places in the source.
void run_language_server(std::string_view input);

} // namespace xasm::test
