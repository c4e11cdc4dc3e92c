#include "rows/relocation_types.hpp"

#include "rows/requirement_reader.hpp"
#include "support/text.hpp"

namespace xasm {

const RelocationType *RelocationTypes::find(std::string_view name) {
    if (const auto *known = by_name_.find(name)) {
        return *known;
    }
    const Declarations::Lines lines = declarations_.find(Named::relocation, name);
    if (lines.empty()) {
        return nullptr;
    }
    RowScanner scanner(lines.back());
    if (lines.size() > 1) {
        scanner.fail(format_text("the relocation '{}' is already defined", name));
    }
    scanner.word();
    RelocationType type;
    type.name = scanner.name();
    type.number = static_cast<std::uint32_t>(scanner.number(0, INT32_MAX));
    // The rest of the line is for the linker, which reads it itself.
    const auto at_end = [&scanner] { return scanner.at_end() || scanner.accept_word("link"); };
    while (!at_end()) {
        if (scanner.accept_word("symbol")) {
            type.names_symbol = true;
        } else if (scanner.accept_word("tls")) {
            type.thread_local_symbol = true;
        } else if (scanner.accept_word("stored")) {
            type.is_stored = true;
        } else if (scanner.accept_word("addend")) {
            type.addend = scanner.range();
        } else if (scanner.accept_word("marker")) {
            type.is_marker = true;
        } else if (scanner.accept_word("kept")) {
            type.is_kept = true;
        } else if (scanner.accept_word("always")) {
            type.is_always_written = true;
        } else if (scanner.accept_word("shrinks")) {
            type.may_shrink = true;
        } else {
            type.requirement = read_last_requirement(scanner);
            break;
        }
    }
    return by_name_[type.name] = &compiled_.emplace_back(type);
}

const Requirement *RelocationTypes::read_last_requirement(RowScanner &scanner) const {
    const std::string_view rest = scanner.rest();
    RowScanner own(rest.substr(0, rest.size() - link_part_of(rest).size()), scanner.line());
    Requirement needed;
    if (!read_requirement(own, flags_, arena_, needed)) {
        scanner.fail_expecting("'symbol', 'tls', 'stored', 'addend', 'marker', 'kept', 'always', 'shrinks', 'needs', "
                               "'when' or 'link'");
    }
    own.expect_end();
    return &arena_.keep(needed);
}

// After `needs` or `when`, a feature or a state that is called `link` takes precedence.
std::string_view RelocationTypes::link_part_of(std::string_view clauses) const {
    const RowLine no_line;
    bool among_flags = false;
    for (RowScanner scanner(clauses, no_line); !scanner.at_end();) {
        const std::string_view rest = scanner.rest();
        const std::string_view word = scanner.word();
        if (word == "link" && !(among_flags && flags_.find(word) != nullptr)) {
            return rest;
        }
        among_flags |= word == "needs" || word == "when";
    }
    return {};
}

const RelocationType *RelocationTypes::find(std::uint32_t number) {
    if (const auto known = by_number_.find(number); known != by_number_.end()) {
        return known->second;
    }
    const auto has_number = [number](RowScanner rest) { return rest.number() == number; };
    const std::optional<std::string_view> name = declarations_.find_name(Named::relocation, has_number);
    return by_number_[number] = name ? find(*name) : nullptr;
}

} // namespace xasm
