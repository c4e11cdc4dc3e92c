#include "rows/flag_reader.hpp"

#include "rows/requirement_reader.hpp"
#include "rows/row_target.hpp"

namespace xasm {
namespace {

Flags::Flag read_flag_and_phrases(RowScanner &scanner) {
    return {scanner.dotted_name(), scanner.optional_quoted(), scanner.optional_quoted()};
}

// A feature can imply only those that are declared before it, so no chain of them is a circle.
Flags::Details read_feature_details(RowScanner &scanner, const Flags &flags) {
    Flags::Details details;
    if (scanner.accept_word("version")) {
        details.version = scanner.word();
        const auto is_digit = [](char each) { return each >= '0' && each <= '9'; };
        const std::string_view text = details.version;
        const std::size_t dot = text.find('.');
        if (dot == 0 || dot >= text.size() - 1 || std::ranges::count_if(text, is_digit) != std::ssize(text) - 1) {
            scanner.fail("a version is two numbers with a dot between them, such as 1.0");
        }
    }
    if (scanner.accept_word("implies")) {
        do {
            const unsigned other = flag_bit(flags, scanner.dotted_name(), false, scanner);
            details.implied.set(other);
            details.implied |= flags.details_of(other).implied;
        } while (!scanner.at_end());
    }
    return details;
}

} // namespace

void read_feature(RowScanner &scanner, RowTarget &target) {
    const Flags::Flag flag = read_flag_and_phrases(scanner);
    if (scanner.at_end()) {
        target.flags.declare(flag, false, scanner.line());
        return;
    }
    const Flags::Details details = read_feature_details(scanner, target.flags);
    target.flags.set_details(target.flags.declare(flag, false, scanner.line()), details);
}

void read_state(RowScanner &scanner, RowTarget &target) {
    target.flags.declare(read_flag_and_phrases(scanner), true, scanner.line());
}

} // namespace xasm
