#include "xasmld/command_line.hpp"

#include "cli/help_text.hpp"
#include "cli/response_files.hpp"
#include "relocate/target_linking.hpp"
#include "support/text.hpp"
#include "xasmld/link_options.hpp"

namespace xasm::ld {
namespace {

// As in `-lc` and `-Tflash.ld`. The name of a symbol has no dash, so `-use-this` is an unknown option, and not `-u`.
bool has_attached_value(std::string_view name) {
    constexpr std::string_view before_any_text = "lLTomzbOGRAIY";
    constexpr std::string_view before_a_symbol = "euy";
    return before_any_text.find(name.front()) != std::string_view::npos ||
           (before_a_symbol.find(name.front()) != std::string_view::npos && name.find('-') == std::string_view::npos);
}

constexpr OptionGrammar grammar = {
    [](std::string_view name) -> const OptionSyntax * { return find_option(option_groups(), name); },
    has_attached_value};

// As with GNU ld, an option with two dashes may be cut short where only one starts that way: `--gc-section`.
void complete_abbreviation(std::string &word) {
    constexpr std::size_t shortest = 4;
    const std::string name = word.starts_with("--") ? word.substr(2, word.find('=') - 2) : "";
    if (name.size() < shortest || grammar.find(name) != nullptr) {
        return;
    }
    std::vector<std::string_view> whole_names;
    for (const OptionGroup<Request> &group : option_groups()) {
        for (const OptionSyntax &option : group.options) {
            for (const std::string_view spelling : option.each_spelling()) {
                if (without_dashes(spelling).starts_with(name)) {
                    whole_names.push_back(without_dashes(spelling));
                }
            }
        }
    }
    if (whole_names.size() == 1) {
        word.replace(2, name.size(), whole_names.front());
    }
}

std::string suggest_option(std::string_view name, std::span<const xasm_link_option> target_options) {
    std::vector<std::string> spellings;
    for (const OptionGroup<Request> &group : option_groups()) {
        for (const OptionSyntax &option : group.title.empty() ? std::span<const Option<Request>>() : group.options) {
            const std::vector<std::string_view> each = option.each_spelling();
            spellings.insert(spellings.end(), each.begin(), each.end());
        }
    }
    for (const xasm_link_option &option : target_options) {
        spellings.push_back(format_text("--{}", view(option.name)));
    }
    std::vector<std::string_view> names(spellings.size());
    std::ranges::transform(spellings, names.begin(), without_dashes);
    const std::size_t nearest = nearest_word(name, names);
    return nearest < names.size() ? format_text("did you mean '{}'?", spellings[nearest]) : "--help lists the options";
}

} // namespace

Request read_command_line(const std::vector<std::string> &words) {
    ExpandedWords expanded = expand_response_files(words);
    Request request;
    request.response_files = std::move(expanded.files_read);
    request.is_incomplete = !expanded.mistakes.empty();
    request.mistakes = std::move(expanded.mistakes);
    std::for_each(expanded.words.begin(), std::ranges::find(expanded.words, "--"), complete_abbreviation);
    try {
        for (ParsedArgument &parsed : parse_arguments(expanded.words, grammar)) {
            Argument &argument = parsed.argument;
            if (parsed.is_input) {
                request.link.inputs.push_back({request.takes_bytes ? LinkInput::Kind::bytes : LinkInput::Kind::file,
                                               std::move(argument.spelling), request.is_whole_archive});
            } else if (const Option<Request> *option = find_option(option_groups(), argument.name)) {
                apply_option(request, *option, argument);
            } else {
                request.unclaimed.push_back(std::move(argument));
            }
        }
    } catch (const Error &error) {
        request.mistakes.push_back(error);
        request.is_incomplete = true;
    }
    // Some SDKs leave a group open, to have it reach over the libraries that the compiler adds.
    if (request.open_groups > 0) {
        request.link.inputs.push_back({LinkInput::Kind::end_group});
    }
    return request;
}

void claim_target_options(Request &request, const Target &target) {
    if (request.unclaimed.empty()) {
        return;
    }
    const TargetLinking linking(target);
    const std::span<const xasm_link_option> options = linking.options();
    for (const Argument &argument : std::exchange(request.unclaimed, {})) {
        const auto option = std::ranges::find(options, argument.name, [](const auto &each) { return view(each.name); });
        if (option == options.end()) {
            request.mistakes.emplace_back("", format_text("unknown option '{}'", argument.spelling),
                                          suggest_option(argument.name, options));
        } else if (view(option->value).empty() && argument.value) {
            request.mistakes.push_back(option_mistake(argument, "takes no value"));
        } else if (!view(option->value).empty() && argument.value.value_or("").empty()) {
            request.mistakes.push_back(option_mistake(
                argument, "needs a value", format_text("write --{}={}", argument.name, view(option->value))));
        } else {
            request.link.target_options.emplace_back(argument.name, argument.value.value_or(""));
        }
    }
}

// Build systems look for "GNU ld" in this line, to know which options they may pass.
std::string version_text() { return format_text("xasmld {} (compatible with GNU ld 2.40)\n", XASM_VERSION); }

std::string help_text(std::string_view program) {
    return format_text("Usage: {} [--plugin TARGET] [OPTION]... FILE...\n\n"
                       "Links objects and archives into a program for bare metal.\n"
                       "@FILE stands for the words in that file.\n",
                       program) +
           options_help(option_groups());
}

std::string target_help_text(const Target &target) {
    std::string text = target_heading(target, target.definition.origin);
    const TargetLinking linking(target);
    for (const xasm_link_option &option : linking.options()) {
        const std::string_view value = view(option.value);
        text +=
            help_entry(format_text("--{}{}{}", view(option.name), value.empty() ? "" : "=", value), view(option.help));
    }
    return text;
}

} // namespace xasm::ld
