#include "rows/modifier_reader.hpp"

#include "lex/lexer.hpp"
#include "rows/formula_compiler.hpp"
#include "rows/row_target.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

void read_modifier_pattern(RowScanner &scanner, Modifier &modifier) {
    const std::string_view pattern = trim(scanner.rest().substr(0, scanner.rest().find('=')));
    if (pattern.empty()) {
        return;
    }
    const std::size_t hole = pattern.find("{}");
    if (hole == std::string_view::npos || pattern.size() == 2) {
        scanner.fail("a modifier's pattern is text with '{}' where the expression goes");
    }
    modifier.spellings.push_back({Lexer::split(pattern.substr(0, hole)), Lexer::split(pattern.substr(hole + 2))});
    scanner.skip(pattern.size());
}

Formula read_modifier_formula(RowScanner &scanner, RowTarget &target) {
    const auto scope = [&target](std::string_view name) -> std::optional<unsigned> {
        if (name == "value") {
            return Modifiers::value_variable;
        }
        if ((name != "address" && name != "tls_start") || target.flags.find(name) != nullptr) {
            return std::nullopt;
        }
        return name == "address" ? Modifiers::address_variable : Modifiers::tls_variable;
    };
    return compile_formula(scanner, scope, target.flags, target.arena);
}

void read_modifier_clauses(RowScanner &scanner, RowTarget &target, std::uint16_t number, bool is_placed) {
    while (!scanner.at_end()) {
        Modifiers::Clauses &clauses = target.modifiers.clauses[number];
        if (scanner.accept_word("fits")) {
            clauses.reach_bits = static_cast<std::uint8_t>(scanner.number(1, 63));
            clauses.reach = read_modifier_formula(scanner, target);
        } else if (scanner.accept_word("of")) {
            const std::string_view name = scanner.name();
            clauses.high_part = target.modifiers.find(name);
            if (clauses.high_part == 0 || clauses.high_part == number) {
                scanner.fail(format_text("no earlier line declares another modifier '{}'", name));
            }
            if (!is_placed) {
                scanner.fail("a modifier with 'of' must read 'address'");
            }
        } else {
            scanner.fail_expecting("'fits', 'of' or the end of the line");
        }
    }
}

} // namespace

void read_modifier_line(RowScanner &scanner, RowTarget &target) {
    Modifiers &modifiers = target.modifiers;
    const std::string_view name = scanner.name();
    std::uint16_t number = modifiers.find(name);
    if (number == 0) {
        modifiers.all.emplace_back().name = name;
        modifiers.placed_formulas.emplace_back();
        number = static_cast<std::uint16_t>(modifiers.all.size());
    }
    Modifier &modifier = modifiers.all[number - 1U];
    read_modifier_pattern(scanner, modifier);
    if (!scanner.accept("=")) {
        return;
    }
    const Formula formula = read_modifier_formula(scanner, target);
    const bool is_placed = formula.reads() >> Modifiers::address_variable != 0;
    modifiers.placed_formulas[number - 1U] = is_placed ? formula : Formula();
    modifier.compute = nullptr;
    if (!is_placed) {
        modifier.compute = [formula](std::int64_t value) { return formula.evaluate(&value, {}); };
    }
    modifiers.clauses.erase(number);
    read_modifier_clauses(scanner, target, number, is_placed);
    if (const auto clauses = modifiers.clauses.find(number); clauses != modifiers.clauses.end() && !is_placed) {
        // A plain number need be no address, so it may be signed or unsigned.
        modifier.compute = [formula, name, bits = clauses->second.reach_bits](std::int64_t value) {
            if (!fits_bits(value, bits)) {
                throw Error({}, format_text("{:#x} does not fit '{}'", value, name),
                            format_text("it must be a number of {} bits", bits));
            }
            return formula.evaluate(&value, {});
        };
    }
}

} // namespace xasm
