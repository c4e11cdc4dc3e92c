// What a program learns from its own name and place, where a compiler runs it as its assembler or its linker.
#pragma once

#include "loader/plugin_search.hpp"

namespace xasm {

struct Invocation {
    std::string name;      // for messages
    std::string path;      // by which it was started, links not followed
    std::string_view tool; // what compilers call such a program: "as" or "ld"
    bool is_stand_in{};    // it has that name, or is TRIPLE-TOOL
};

Invocation current_invocation(std::string_view first_word, std::string_view tool);

// The installed targets, and those that a third party has put beside its stand-in.
std::vector<std::string> own_plugin_folders(const Invocation &invocation);

struct ImpliedTarget {
    std::string plugin;
    std::string triple; // empty where a folder has only the target's own name
};

// From TRIPLE-TOOL, TARGET/TOOL, TARGET/linker/TOOL or TRIPLE/bin/TOOL, through any chain of links.
std::optional<ImpliedTarget> find_implied_target(const Invocation &invocation, const PluginSearch &search);
// Likewise, but throws Error.
ImpliedTarget implied_target(const Invocation &invocation, const PluginSearch &search);

} // namespace xasm
