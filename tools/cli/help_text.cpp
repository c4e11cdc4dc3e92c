#include "cli/help_text.hpp"

#include "isa/target.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::size_t help_column = 34;
constexpr std::size_t page_width = 100;

// Continues a line that has reached the help's column.
std::string wrap(std::string_view text) {
    constexpr std::size_t width = page_width - help_column;
    std::string result;
    while (text.size() > width && text.rfind(' ', width) != std::string_view::npos) {
        const std::size_t blank = text.rfind(' ', width);
        result += format_text("{}\n{:{}}", text.substr(0, blank), "", help_column);
        text.remove_prefix(blank + 1);
    }
    return result.append(text) + '\n';
}

std::string with_separator(std::span<const std::string_view> words, std::string_view separator) {
    std::string result;
    for (const std::string_view word : words) {
        result.append(result.empty() ? "" : separator).append(word);
    }
    return result;
}

} // namespace

std::string help_entry(const std::string &usage, std::string_view help) {
    const std::string head = "  " + usage;
    return (head.size() < help_column - 1 ? format_text("{:{}}", head, help_column)
                                          : format_text("{}\n{:{}}", head, "", help_column)) +
           wrap(help);
}

std::string values_help(std::span<const std::string_view> values) {
    return help_entry("", "values: " + with_separator(values, " "));
}

std::string option_help(const OptionSyntax &option) {
    return help_entry(with_separator(option.each_spelling(), ", ").append(option.value), option.help) +
           (option.choices != nullptr ? values_help(option.choices()) : "");
}

std::string target_heading(const Target &target, std::string_view path) {
    const Settings &settings = target.settings;
    return format_text("{}{}{}\n  from {}\n", settings.name, settings.summary.empty() ? "" : ": ", settings.summary,
                       path);
}

std::string target_help(const Target &target, std::string_view path) {
    std::string text = target_heading(target, path);
    for (const TargetOption &option : target.options) {
        text += help_entry(format_text("-{}{}{}", option.name, option.value_name.empty() ? "" : "=", option.value_name),
                           option.help);
        if (const std::vector<std::string> values = target.option_values(option); !values.empty()) {
            text += values_help(std::vector<std::string_view>(values.begin(), values.end()));
        }
    }
    return text;
}

} // namespace xasm
