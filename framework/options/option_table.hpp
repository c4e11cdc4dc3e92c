// Options as rows of a table, which the programs and the library share.
//
// A client keeps all that it has been asked for in a structure of its own, its request. A row says how an option is
// spelled, what the help says, and what it does to the request:
//
//     {"-I", " DIR", "look here for files", [](Request &request, Text value) { request.folders.push_back(value); }}
//
// For the word `--max-output-size=64K`, `find_option` gives the row, and `apply_option` checks that there is a value
// and calls the row's function. That reads 65536 with option_values.hpp. assembly_options.hpp has the rows that mean
// the same to xasmhost and to libxasm.
#pragma once

#include "loader/target_options.hpp"

#include <xasm/operand.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace xasm {

struct OptionSyntax {
    bool takes_value() const { return !value.empty(); }
    bool needs_value() const { return takes_value() && value.front() != '['; }
    std::vector<std::string_view> each_spelling() const;
    // The name has no dashes.
    bool has_name(std::string_view name) const;

    // With their dashes, and blanks between them. Either count of dashes is accepted.
    std::string_view spellings;
    // As the help shows it: " FILE" or "=N" for a value, "[=TYPE]" for one that may be left out.
    std::string_view value;
    std::string_view help;
    // For the help, where the values are names from a table.
    std::vector<std::string_view> (*choices)();
};

template <class Request> struct Option : OptionSyntax {
    // Throws an Error whose message completes "the option '-x' ...". Null for an option with no effect.
    using Apply = void (*)(Request &, const std::string &value);

    constexpr Option(std::string_view spellings, std::string_view value, std::string_view help, Apply apply,
                     std::vector<std::string_view> (*choices)() = nullptr)
        : OptionSyntax{spellings, value, help, choices}, apply(apply) {}

    Apply apply;
};

template <class Request> struct OptionGroup {
    std::string_view title; // empty for options that the help leaves out
    std::span<const Option<Request>> options;
};

// Null where there is none of that name.
template <class Request>
const Option<Request> *find_option(std::span<const OptionGroup<Request>> groups, std::string_view name) {
    for (const OptionGroup<Request> &group : groups) {
        for (const Option<Request> &option : group.options) {
            if (option.has_name(name)) {
                return &option;
            }
        }
    }
    return nullptr;
}

// "the option '-x' " and the problem.
Error option_mistake(const Argument &argument, std::string_view problem, std::string note = {});

// What is wrong with the argument goes to the request's `mistakes`.
template <class Request> void apply_option(Request &request, const Option<Request> &option, const Argument &argument) {
    if (argument.value && !option.takes_value()) {
        request.mistakes.push_back(option_mistake(argument, "takes no value"));
    } else if (!argument.value && option.needs_value()) {
        request.mistakes.push_back(option_mistake(argument, "needs a value"));
    } else if (option.apply != nullptr) {
        try {
            option.apply(request, argument.value.value_or(""));
        } catch (const Error &error) {
            request.mistakes.push_back(option_mistake(argument, error.message, error.note));
        }
    }
}

} // namespace xasm
