#include "xasmhost/help.hpp"

#include "cli/help_text.hpp"
#include "isa/target.hpp"
#include "support/text.hpp"
#include "xasmhost/host_options.hpp"

namespace xasm {
namespace {

// The release of GNU as whose language and output xasm follows.
constexpr std::string_view gnu_level = "2.40";

} // namespace

std::string version_text(const Invocation &invocation) {
    // Build systems look for "GNU assembler" at the start of this line, and for the level at its end.
    return invocation.is_stand_in
               ? format_text("GNU assembler compatible xasm {}, at the level of GNU as {}\n", XASM_VERSION, gnu_level)
               : format_text("xasmhost {} (plugin ABI {})\n", XASM_VERSION, XASM_ABI_MAJOR);
}

std::string host_help(const Invocation &invocation) {
    const std::string text = format_text("Usage: {} {}[OPTION]... [FILE]...\n\n"
                                         "Assembles the files as one; with none, or for -, standard input.\n"
                                         "@FILE stands for the words in that file.\n",
                                         invocation.name, invocation.is_stand_in ? "" : "--plugin TARGET ");
    return text + options_help(host_options());
}

std::string target_line(const Target &target, const FoundTarget &found) {
    const std::string_view summary = target.settings.summary;
    return format_text("{}: {}{}({})\n", found.name, summary, summary.empty() ? "" : " ", found.path);
}

} // namespace xasm
