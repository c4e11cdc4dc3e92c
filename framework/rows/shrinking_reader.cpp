#include "rows/shrinking_reader.hpp"

#include "rows/requirement_reader.hpp"
#include "rows/row_target.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

std::uint32_t read_elf_flags(RowScanner &scanner) { return static_cast<std::uint32_t>(scanner.number(1, UINT32_MAX)); }

// A label's distance from the start of its section changes, so it cannot be an addend in the contents.
Shrinking &declare_shrinking(const RowScanner &scanner, RowTarget &target) {
    if (!target.settings.rela || target.settings.address_unit.bits() != 8) {
        scanner.fail("a linker can shrink code only with 'rela' relocations, and an address for each byte");
    }
    target.modes.shrinking.is_declared = true;
    return target.modes.shrinking;
}

Shrinking::Difference &read_difference_width(RowScanner &scanner, Shrinking &shrinking) {
    if (scanner.accept_word("uleb128")) {
        return shrinking.in_leb128;
    }
    const std::int64_t bits = scanner.number(1, 64);
    if (bits != 6 && bits % 8 != 0) {
        scanner.fail("a difference has 6 bits or whole bytes, or is 'uleb128'");
    }
    return bits == 6 ? shrinking.in_six_bits : shrinking.in_bytes[static_cast<std::size_t>(bits / 8)];
}

} // namespace

const RelocationType &read_relocation_name(RowScanner &scanner, const RowTarget &target) {
    const std::string_view name = scanner.name();
    const RelocationType *type = target.relocations.find(name);
    if (type == nullptr) {
        scanner.fail(format_text("unknown relocation '{}'", name),
                     did_you_mean(name, target.declarations.names(Named::relocation)));
    }
    return *type;
}

void read_shrinking(RowScanner &scanner, RowTarget &target) {
    Shrinking &shrinking = declare_shrinking(scanner, target);
    if (scanner.accept_word("step")) {
        const auto bytes = static_cast<std::uint64_t>(scanner.power_of_two());
        shrinking.steps.push_back({bytes, scanner.accept_word("flags") ? read_elf_flags(scanner) : 0});
        return;
    }
    if (scanner.accept_word("align")) {
        shrinking.alignment = &read_relocation_name(scanner, target);
    }
    if (scanner.accept_word("flags")) {
        shrinking.elf_flags = read_elf_flags(scanner);
    }
    Modes::Rule rule{.is_shrinkable = true};
    read_requirement(scanner, target.flags, target.arena, rule.requirement);
    target.modes.add_rule(rule);
    shrinking.remedy = scanner.optional_quoted();
}

void read_difference(RowScanner &scanner, RowTarget &target) {
    Shrinking &shrinking = declare_shrinking(scanner, target);
    const auto at_width = [&scanner] { return scanner.at_number() || scanner.peek_word() == "uleb128"; };
    do {
        Shrinking::Difference &difference = read_difference_width(scanner, shrinking);
        difference.of_end = &read_relocation_name(scanner, target);
        difference.of_start = scanner.at_end() || at_width() ? nullptr : &read_relocation_name(scanner, target);
        if (!difference.is_pair() && (&difference == &shrinking.in_six_bits || &difference == &shrinking.in_leb128)) {
            scanner.fail("a difference of this width needs two relocations");
        }
    } while (!scanner.at_end());
}

} // namespace xasm
