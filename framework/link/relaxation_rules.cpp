#include "link/relaxation_rules.hpp"

#include "rows/formula_compiler.hpp"
#include "rows/row_target.hpp"
#include "rows/shrinking_reader.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

Formula read_relaxation_formula(RowScanner &scanner, const RowTarget &target) {
    static constexpr std::array<std::string_view, RelaxationRule::variable_count> names{
        "code", "flags", "value", "address", "absolute", "addend", "address_bits"};
    const auto scope = [](std::string_view name) -> std::optional<unsigned> {
        const auto *found = std::ranges::find(names, name);
        return found != names.end() ? std::optional(static_cast<unsigned>(found - names.begin())) : std::nullopt;
    };
    return compile_formula(scanner, scope, target.flags, target.arena);
}

// What follows `to`.
void read_replacement(RowScanner &scanner, const RowTarget &target, RelaxationRule &rule) {
    if (scanner.accept_word("nothing")) {
        return;
    }
    rule.new_type = read_relocation_name(scanner, target).number;
    rule.new_size = static_cast<std::uint8_t>(scanner.number(rule.place + 1, rule.size));
    scanner.expect("=");
    rule.new_code = read_relaxation_formula(scanner, target);
    if (rule.new_code.reads() >> RelaxationRule::value & 1 || rule.new_code.reads() >> RelaxationRule::address & 1) {
        scanner.fail("the new code cannot depend on an address", "its relocation puts that in");
    }
}

} // namespace

RelaxationRules::RelaxationRules(const RowTarget &target) {
    for (const RowLine &line : target.relaxation_lines) {
        read(line, target);
    }
}

void RelaxationRules::read(const RowLine &line, const RowTarget &target) {
    const bool has_fragments = line.text.find('$') != std::string_view::npos;
    RowScanner scanner(has_fragments ? target.preprocessor.expand_declaration(line) : without_comment(line.text), line);
    if (!target.modes.shrinking.is_declared) {
        scanner.fail("a 'relaxation' needs a 'shrinking' line",
                     "without one, the assembler resolves distances that the linker would change");
    }
    RelaxationRule rule;
    std::vector<std::uint32_t> types;
    do {
        types.push_back(read_relocation_name(scanner, target).number);
    } while (scanner.accept("|"));
    if (scanner.accept("+")) {
        rule.marker = read_relocation_name(scanner, target).number;
    }
    rule.size = static_cast<std::uint8_t>(scanner.number(1, sizeof(std::uint64_t)));
    rule.place = static_cast<std::uint8_t>(scanner.accept_word("at") ? scanner.number(0, rule.size - 1) : 0);
    if (!scanner.accept_word("to")) {
        scanner.fail_expecting("'to'");
    }
    read_replacement(scanner, target, rule);
    std::string_view group;
    while (!scanner.at_end()) {
        if (rule.condition.empty() && scanner.accept_word("if")) {
            rule.condition = read_relaxation_formula(scanner, target);
        } else if (group.empty() && scanner.accept_word("group")) {
            group = scanner.name();
        } else if (scanner.accept_word("fallback")) {
            rule.is_fallback = true;
        } else {
            scanner.fail_expecting("'if', 'group', 'fallback' or the end of the line");
        }
    }
    if (rule.is_fallback && rule.new_size != rule.size) {
        scanner.fail("a 'fallback' must keep the size", "it applies also where the code may not shrink");
    }
    if (!group.empty()) {
        rule.group = static_cast<std::size_t>(std::ranges::find(groups_, group, &Group::name) - groups_.begin());
        if (rule.group == groups_.size()) {
            groups_.push_back({group, rule.is_fallback});
        } else if (groups_[rule.group].is_fallback != rule.is_fallback) {
            scanner.fail(format_text("either all lines of the group '{}' are a 'fallback', or none is", group));
        }
    }
    for (const std::uint32_t type : types) {
        const RelocationType &declared = *target.find_relocation(type);
        if (rule.new_size != rule.size && !declared.may_shrink) {
            scanner.fail(format_text("the line of '{}' does not say 'shrinks'", declared.name),
                         "so the assembler resolves distances across its instruction");
        }
        std::vector<RelaxationRule> &rules = by_type_[type];
        if (!rules.empty() && (rules.front().size != rule.size || rules.front().place != rule.place)) {
            scanner.fail(format_text("an earlier line gives '{}' another size or place", declared.name));
        }
        rules.push_back(rule);
    }
}

} // namespace xasm
