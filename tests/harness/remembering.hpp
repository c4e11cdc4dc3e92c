// The host remembers what its lines gave, unless it records them for a listing. That must never show.
#pragma once

#include <string>
#include <string_view>

namespace xasm::test {

// Assembles the source both ways, past any errors. Says how the messages or the outputs differ, if they do.
std::string effect_of_remembering(const std::string &options, std::string_view source,
                                  const std::string &name = "test.s");

} // namespace xasm::test
