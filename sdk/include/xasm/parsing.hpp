// Small steps that the parsers, directives and options of many targets take.
#pragma once

#include <xasm/operand.hpp>

#include <span>

namespace xasm {

// For a part of an operand that has already shown itself to be the parser's own: "not mine" becomes a near miss.
constexpr Verdict required(Verdict verdict, std::string_view message = {}, std::string_view range = {}) {
    return verdict.answer == XASM_NO ? near_miss(message, range) : verdict;
}

// A bit for each register of a range such as `r4-r7`. It needs first <= last < 32.
constexpr std::uint32_t register_mask(unsigned first, unsigned last) {
    return static_cast<std::uint32_t>((std::uint64_t{2} << last) - (std::uint64_t{1} << first));
}

// Gives a word's place among the choices, in any case, or throws an error that lists them.
inline std::size_t choose(std::string_view word, std::span<const std::string_view> choices, std::string_view kind) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (equal_ignoring_case(word, choices[index])) {
            return index;
        }
    }
    std::string note = "it must be ";
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const char *separator = index + 1 == choices.size() ? " or " : ", ";
        note.append(index == 0 ? "" : separator).append(choices[index]);
    }
    throw Error(word, "unknown " + std::string(kind) + " '" + std::string(word) + "'", note);
}

// Adds an option whose value is one of some words, to a Plugin. apply: (Instance &, the word's place among them).
template <const auto &Words, class Plugin, class Apply>
void define_choice(Plugin &plugin, std::string_view name, std::string_view help, std::string_view kind, Apply apply) {
    plugin.option(
        name, "NAME", help, [=](auto &instance, std::string_view word) { apply(instance, choose(word, Words, kind)); },
        [] { return Words; });
}

} // namespace xasm
