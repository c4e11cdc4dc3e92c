// GNU ld's command line.
#pragma once

#include "xasmld/request.hpp"

namespace xasm {
class Target;
}

namespace xasm::ld {

// It throws nothing: what is wrong is in the request's `mistakes`.
Request read_command_line(const std::vector<std::string> &words);

// Hands the target those options that were put aside. Any that is not its own becomes a mistake.
void claim_target_options(Request &request, const Target &target);

std::string version_text();
std::string help_text(std::string_view program);
std::string target_help_text(const Target &target);

} // namespace xasm::ld
