#include "script/input_sections.hpp"

#include "script/expressions.hpp"
#include "script/keywords.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <array>

namespace xasm::script {
namespace {

// Takes a keyword of sorting and its parenthesis, if they come next.
Sort take_sort(Scanner &scanner) {
    constexpr auto sorts = std::to_array<std::pair<std::string_view, Sort>>({
        {"SORT", Sort::name},
        {"SORT_BY_NAME", Sort::name},
        {"SORT_BY_ALIGNMENT", Sort::alignment},
        {"SORT_BY_INIT_PRIORITY", Sort::init_priority},
        {"SORT_NONE", Sort::never},
    });
    if (!scanner.at("SORT")) {
        return Sort::unsorted;
    }
    for (const auto &[keyword, sort] : sorts) {
        if (scanner.take_call(keyword)) {
            return sort;
        }
    }
    return Sort::unsorted;
}

// A word in capitals before a parenthesis is a command that is misspelled or out of place. Taken for a pattern, it
// would match nothing, and the mistake would pass unseen.
void refuse_if_command(Scanner scanner, WordKind kind) {
    const std::string_view word = scanner.peek(kind);
    if (word.empty() || word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != std::string_view::npos) {
        return;
    }
    refuse_if_unsupported(word);
    if (!scanner.take_call(word)) {
        return;
    }
    constexpr auto commands = std::to_array<std::string_view>(
        {"ASSERT", "BYTE", "EXCLUDE_FILE", "FILL", "HIDDEN", "INPUT_SECTION_FLAGS", "KEEP", "LONG", "PROVIDE",
         "PROVIDE_HIDDEN", "QUAD", "SHORT", "SORT", "SORT_BY_ALIGNMENT", "SORT_BY_INIT_PRIORITY", "SORT_BY_NAME",
         "SORT_NONE", "SQUAD"});
    const bool is_known = std::ranges::find(commands, word) != commands.end();
    throw Error(word, format_text("{} cannot be used here", word),
                word == "ALIGN" ? "to align the next address, write '. = ALIGN(...);'"
                : is_known      ? ""
                                : did_you_mean(word, commands));
}

FilePattern read_file_pattern(Scanner &scanner, std::string_view what) {
    refuse_if_command(scanner, WordKind::file_pattern);
    if (scanner.at("=")) {
        scanner.refuse(what); // what is left of a mistyped assignment
    }
    FilePattern pattern;
    pattern.range = pattern.file = scanner.word(WordKind::file_pattern, what);
    if (const std::size_t colon = pattern.range.find(':'); colon != std::string_view::npos) {
        pattern.has_colon = true;
        pattern.archive = pattern.range.substr(0, colon);
        pattern.file = pattern.range.substr(colon + 1);
    }
    return pattern;
}

void read_exclusions(Scanner &scanner, std::vector<FilePattern> &excluded) {
    if (!scanner.take_call("EXCLUDE_FILE")) {
        return;
    }
    do {
        excluded.push_back(read_file_pattern(scanner, "a pattern for files"));
        scanner.take(",");
    } while (!scanner.take(")"));
}

void read_section_flags(Scanner &scanner, InputSections &inputs) {
    if (!scanner.take_call("INPUT_SECTION_FLAGS")) {
        return;
    }
    do {
        std::uint64_t &flags = scanner.take("!") ? inputs.flags_clear : inputs.flags_set;
        const std::string_view word = scanner.word(WordKind::symbol, "a section flag such as SHF_WRITE");
        Scanner alone(word);
        const Expression flag = read_named_number(alone, "SHF_", section_flags(), "section flag");
        const bool is_number = flag.kind == Expression::Kind::number;
        flags |= is_number ? flag.number : number_named(word, section_flags(), "section flag");
    } while (scanner.take("&"));
    scanner.expect(")", "or '&' after a section flag");
}

SectionPattern read_section_pattern(Scanner &scanner) {
    SectionPattern pattern;
    const std::string_view start = scanner.mark();
    read_exclusions(scanner, pattern.excluded);
    pattern.sort = take_sort(scanner);
    const Sort inner = pattern.sort == Sort::unsorted ? Sort::unsorted : take_sort(scanner);
    const auto may_nest = [](Sort sort) { return sort == Sort::name || sort == Sort::alignment; };
    if (inner != Sort::unsorted && !(may_nest(pattern.sort) && may_nest(inner))) {
        throw Error(scanner.since(start), "only SORT_BY_NAME and SORT_BY_ALIGNMENT can be nested");
    }
    pattern.then_sort = inner == pattern.sort ? Sort::unsorted : inner;
    read_exclusions(scanner, pattern.excluded);
    refuse_if_command(scanner, WordKind::section_pattern);
    pattern.name = scanner.word(WordKind::section_pattern, "a pattern for sections");
    for (const Sort sort : {inner, pattern.sort}) {
        if (sort != Sort::unsorted) {
            scanner.expect(")", "after the one pattern that is sorted");
        }
    }
    return pattern;
}

void read_files(Scanner &scanner, InputSections &inputs) {
    read_exclusions(scanner, inputs.excluded);
    const std::string_view keyword = scanner.peek(WordKind::symbol);
    const Sort sort = take_sort(scanner);
    if (sort == Sort::alignment || sort == Sort::init_priority) {
        throw Error(keyword, "files can be sorted only by name",
                    format_text("for sections, write *({}(...))", keyword));
    }
    inputs.sorts_files = sort == Sort::name;
    read_exclusions(scanner, inputs.excluded);
    inputs.file = read_file_pattern(scanner, "input sections such as '*(.text)', an assignment or '}'");
    if (sort != Sort::unsorted) {
        scanner.expect(")", "after the pattern for the files that are sorted");
    }
}

void read_sections(Scanner &scanner, InputSections &inputs) {
    if (!scanner.take("(")) {
        // `[COMMON]` is the old way to write `*(COMMON)`.
        const bool is_common = inputs.file.range == "[COMMON]";
        inputs.file.file = is_common ? "*" : inputs.file.file;
        inputs.sections.emplace_back().name = is_common ? "COMMON" : "*";
        return;
    }
    do {
        if (!inputs.sections.empty() && !scanner.at("\"") && scanner.peek(WordKind::section_pattern).empty()) {
            scanner.expect(")", "after the patterns for sections");
        }
        inputs.sections.push_back(read_section_pattern(scanner));
        scanner.take(",");
    } while (!scanner.take(")"));
}

} // namespace

InputSections read_input_sections(Scanner &scanner) {
    InputSections inputs;
    const std::string_view start = scanner.mark();
    inputs.is_kept = scanner.take_call("KEEP");
    read_section_flags(scanner, inputs);
    read_files(scanner, inputs);
    read_sections(scanner, inputs);
    if (inputs.is_kept) {
        scanner.expect(")", "after the one description that KEEP holds");
    }
    inputs.range = scanner.since(start);
    return inputs;
}

} // namespace xasm::script
