// The layout of --help: an option's usage on the left, and what it does in a column on the right.
#pragma once

#include "cli/options.hpp"

namespace xasm {

class Target;

std::string help_entry(const std::string &usage, std::string_view help);

// A further entry, which lists the values of the option before it. Completion for shells reads this.
std::string values_help(std::span<const std::string_view> values);

std::string option_help(const OptionSyntax &option);

// The target's name and its file.
std::string target_heading(const Target &target, std::string_view path);
// Those, and its options for the assembler.
std::string target_help(const Target &target, std::string_view path);

template <class Request> std::string options_help(std::span<const OptionGroup<Request>> groups) {
    std::string text;
    for (const OptionGroup<Request> &group : groups) {
        if (group.title.empty()) {
            continue;
        }
        text.append("\n").append(group.title).append(":\n");
        for (const OptionSyntax &option : group.options) {
            text += option_help(option);
        }
    }
    return text;
}

} // namespace xasm
