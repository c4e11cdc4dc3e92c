#include "cli/argument_parser.hpp"

#include "platform/files.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <algorithm>

namespace xasm {
namespace {

namespace po = boost::program_options;

// Whether the word is an option of the program that needs a value, and has none.
bool lacks_value(std::string_view word, const OptionGrammar &grammar) {
    const bool is_bare_option = word.starts_with('-') && word.find('=') == std::string_view::npos;
    const OptionSyntax *option = is_bare_option ? grammar.find(without_dashes(word)) : nullptr;
    return option != nullptr && option->needs_value();
}

[[noreturn]] void refuse_without_value(std::string_view spelled, const OptionGrammar &grammar) {
    const OptionSyntax *option = grammar.find(without_dashes(spelled));
    throw Error({}, format_text("the option '{}' needs a value", option != nullptr ? option->spellings : spelled));
}

// An option that needs a value takes the next word. Boost would see to that for options that are described to it, but
// to describe them all would take a twentieth of the time of a small file.
std::vector<po::option> parse_with_next_word(std::vector<std::string> &words, const OptionGrammar &grammar) {
    if (!lacks_value(words.front(), grammar)) {
        return {};
    }
    const bool has_value = words.size() > 1 && !lacks_value(words[1], grammar);
    // Other mistakes still remove a stale output, but after this one it is not known which file that is.
    if (!has_value && without_dashes(words[0]) == "o") {
        refuse_without_value(words[0], grammar);
    }
    po::option option(std::string(without_dashes(words[0])), {words.begin() + 1, words.begin() + (has_value ? 2 : 1)});
    option.original_tokens = {words[0]};
    words.erase(words.begin(), words.begin() + (has_value ? 2 : 1));
    return {option};
}

// `-Idir` has no mark between the name and the value, but a long option that starts with the same letter wins.
bool has_attached_value(std::string_view word, const OptionGrammar &grammar) {
    const std::string_view name = word.substr(1, word.find('=') - 1);
    return word.size() > 2 && (name.size() == 1 || grammar.find(name) == nullptr) && grammar.has_attached_value(name);
}

// In GNU's style a long name may have one dash, so letters never combine.
std::vector<po::option> parse_one_dash(std::vector<std::string> &words, const OptionGrammar &grammar) {
    const std::string word = words.front();
    if (word.size() < 2 || word[0] != '-' || word[1] == '-' || word[1] == '=') {
        return {};
    }
    words.erase(words.begin());
    const bool attached = has_attached_value(word, grammar);
    const std::string spelling = word.substr(0, attached ? 2 : word.find('='));
    po::option option;
    option.string_key = without_dashes(spelling);
    option.original_tokens = {spelling};
    if (spelling.size() < word.size()) {
        option.value = {word.substr(spelling.size() + (attached ? 0 : 1))};
    }
    return {option};
}

ParsedArgument convert(const po::option &option) {
    const std::string &word = option.original_tokens.front();
    if (option.string_key.empty()) {
        return {{{}, {}, word}, true};
    }
    const auto value = option.value.empty() ? std::nullopt : std::optional(option.value.front());
    return {{option.string_key, value, word.substr(0, word.find('='))}, false};
}

void parse_batch(const std::vector<std::string> &words, const OptionGrammar &grammar,
                 std::vector<ParsedArgument> &arguments) {
    namespace style = po::command_line_style;
    const po::options_description description; // empty, so that every option passes as unregistered
    try {
        po::command_line_parser parser(words);
        parser.options(description).allow_unregistered().extra_style_parser([&](std::vector<std::string> &rest) {
            std::vector<po::option> options = parse_with_next_word(rest, grammar);
            return options.empty() ? parse_one_dash(rest, grammar) : options;
        });
        parser.style(style::allow_long | style::long_allow_adjacent | style::long_allow_next);
        for (const po::option &option : parser.run().options) {
            arguments.push_back(convert(option));
        }
    } catch (const po::invalid_command_line_syntax &error) {
        refuse_without_value(error.get_option_name(), grammar);
    }
}

} // namespace

// Boost removes each word from the front of a vector, which for the thousands of objects of a link would take quadratic
// time. So it gets them in batches, none of which ends between an option and its value.
std::vector<ParsedArgument> parse_arguments(const std::vector<std::string> &words, const OptionGrammar &grammar) {
    constexpr std::ptrdiff_t batch_size = 64;
    std::vector<ParsedArgument> arguments;
    if (std::ssize(words) <= batch_size) {
        parse_batch(words, grammar, arguments);
        return arguments;
    }
    for (auto start = words.begin(); start != words.end();) {
        auto end = start + std::min(batch_size, words.end() - start);
        while (end != words.end() && lacks_value(end[-1], grammar)) {
            ++end;
        }
        // After `--`, all words are inputs.
        end = std::find(start, end, "--") != end ? words.end() : end;
        parse_batch({start, end}, grammar, arguments);
        start = end;
    }
    return arguments;
}

void take_separate_values(const Target &target, PossibleValues &possible, std::vector<Argument> &options,
                          std::vector<std::string> &inputs) {
    for (; !possible.empty(); possible.pop_back()) {
        const auto [option, input] = possible.back();
        Argument &argument = options[option];
        if (!argument.value && needs_value(target, argument) && !file_status(inputs[input]).is_regular()) {
            argument.value = inputs[input];
            inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(input));
        }
    }
}

} // namespace xasm
