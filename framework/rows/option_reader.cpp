#include "rows/option_reader.hpp"

#include "rows/requirement_reader.hpp"
#include "rows/row_target.hpp"
#include "support/text.hpp"

namespace xasm {

void read_option(RowScanner &scanner, RowTarget &target) {
    const std::string_view name = scanner.word();
    if (name.size() < 2 || (name.front() != 'm' && name.front() != 'f') ||
        name.find_first_of("=\"") != std::string_view::npos) {
        scanner.fail(format_text("'{}' cannot name an option of a target", name),
                     "the name starts with 'm' or 'f', and has no dash before it: option mmcu = mcpu");
    }
    if (name == "mcpu" || name == "march" || find_named(target.plugin.options, name) != nullptr ||
        std::ranges::count(target.options, name, &TargetOption::name) != 0) {
        scanner.fail(format_text("there is already an option '-{}'", name));
    }
    if (!scanner.accept("=")) {
        std::uint64_t set = 0;
        std::uint64_t cleared = 0;
        for (const bool sets_states = scanner.accept_word("set");
             sets_states && (scanner.peek() != '"' || (set | cleared) == 0);) {
            std::uint64_t &states = scanner.accept("!") ? cleared : set;
            states |= std::uint64_t{1} << flag_bit(target.flags, scanner.dotted_name(), true, scanner);
        }
        const std::string_view help = scanner.quoted();
        const auto ignore = [](void * /*instance*/, const void * /*context*/, xasm_string /*value*/) {};
        const xasm_option &own = target.arena.keep(xasm_option{abi_string(name), {}, abi_string(help), {}, ignore, {}});
        target.options.push_back({name, {}, help, &own, set, cleared});
        return;
    }
    scanner.expect("mcpu");
    if (target.cpus.all().empty()) {
        scanner.fail("this target has no 'cpu' lines, and so no -mcpu");
    }
    target.options.push_back({name, "CPU", "the same as -mcpu"});
}

} // namespace xasm
