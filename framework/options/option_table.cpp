#include "options/option_table.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace xasm {

std::vector<std::string_view> OptionSyntax::each_spelling() const {
    std::vector<std::string_view> result;
    for (std::string_view rest = spellings; !rest.empty();) {
        result.push_back(rest.substr(0, rest.find(' ')));
        rest.remove_prefix(std::min(result.back().size() + 1, rest.size()));
    }
    return result;
}

bool OptionSyntax::has_name(std::string_view name) const {
    return spellings.find(name) != std::string_view::npos &&
           std::ranges::any_of(each_spelling(), [name](std::string_view each) { return without_dashes(each) == name; });
}

Error option_mistake(const Argument &argument, std::string_view problem, std::string note) {
    return {{}, format_text("the option '{}' {}", argument.spelling, problem), std::move(note)};
}

} // namespace xasm
