#include "library/lists.hpp"

#include "library/arguments.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

xasm_entry &add_entry(std::string_view name, Result &result) {
    static constexpr const char *no_choices = nullptr;
    return result.contents.entries.emplace_back(xasm_entry{result.keep(name), "", "", "", &no_choices});
}

// The help has " DIR", "=SIZE" or "[=TYPE]".
std::string_view value_name_of(const OptionSyntax &option) {
    const std::string_view name =
        option.value.substr(std::min(option.value.find_first_not_of(" [="), option.value.size()));
    return name.substr(0, name.find(']'));
}

} // namespace

void list_targets(const PluginSearch &search, Result &result) {
    for (const FoundTarget &found : search.list()) {
        add_entry(found.name, result).path = result.keep(found.path);
    }
    result.succeed();
}

void list_cpus(const Target &target, Result &result) {
    if (const auto option = std::ranges::find(target.options, "mcpu", &TargetOption::name);
        option != target.options.end()) {
        for (const std::string &name : target.option_values(*option)) {
            add_entry(name, result);
        }
    }
    result.succeed();
}

void list_options(const Target &target, Result &result) {
    for (const TargetOption &option : target.options) {
        xasm_entry &entry = add_entry(format_text("-{}", option.name), result);
        entry.help = result.keep(option.help);
        entry.value_name = result.keep(option.value_name);
        entry.choices = result.keep(target.option_values(option));
    }
    for (const OptionSyntax &option : OptionWords::table().front().options) {
        xasm_entry &entry = add_entry(option.each_spelling().front(), result);
        entry.help = result.keep(option.help);
        entry.value_name = result.keep(value_name_of(option));
    }
    result.succeed();
}

} // namespace xasm
