#include "harness/expectations.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace xasm::test {
namespace {

using Kind = Expectation::Kind;

struct Pattern {
    std::string_view opening;
    Kind kind;
    char after_name; // zero where no name follows the opening
};

constexpr std::array<Pattern, 9> patterns = {{
    {"options:", Kind::options, 0},
    {"error:", Kind::error, 0},
    {"warning:", Kind::warning, 0},
    {"=", Kind::bytes, 0},
    {"reloc:", Kind::relocation, 0},
    {"reloc at ", Kind::relocation_at, ':'},
    {"section ", Kind::section, '='},
    {"symbol ", Kind::symbol, '='},
    {"flags =", Kind::flags, 0},
}};

std::optional<Expectation> read_comment(std::string_view comment, std::uint32_t line) {
    for (const auto &[opening, kind, after_name] : patterns) {
        if (!comment.starts_with(opening)) {
            continue;
        }
        const std::string_view rest = comment.substr(opening.size());
        if (after_name == 0) {
            return Expectation{kind, line, {}, std::string(trim(rest))};
        }
        // Prose may start with the same word, but goes on with more than one.
        const std::size_t mark = rest.find(after_name);
        const std::string_view name = trim(rest.substr(0, mark));
        if (mark != std::string_view::npos && name.find(' ') == std::string_view::npos) {
            return Expectation{kind, line, std::string(name), std::string(trim(rest.substr(mark + 1)))};
        }
    }
    return std::nullopt;
}

// Changes the lines that have an expectation of one of these kinds.
std::string change_lines(std::string_view source, const std::vector<Expectation> &expectations,
                         std::initializer_list<Kind> kinds, std::string (*change)(std::string_view)) {
    std::string result;
    for (std::uint32_t line = 1; !source.empty(); ++line) {
        const std::string_view text = source.substr(0, std::min(source.find('\n'), source.size() - 1) + 1);
        const bool is_chosen = std::any_of(expectations.begin(), expectations.end(), [&](const Expectation &each) {
            return each.line == line && std::ranges::count(kinds, each.kind) != 0;
        });
        result += is_chosen ? change(text) : std::string(text);
        source.remove_prefix(text.size());
    }
    return result;
}

} // namespace

std::vector<Expectation> read_expectations(std::string_view source) {
    std::vector<Expectation> expectations;
    std::uint32_t line = 1;
    for (std::size_t index = 0; index < source.size(); ++index) {
        line += source[index] == '\n' ? 1U : 0U;
        if (const std::string_view rest = source.substr(index); rest.starts_with("/* ")) {
            if (auto found = read_comment(trim(rest.substr(2, rest.find("*/") - 2)), line)) {
                expectations.push_back(std::move(*found));
            }
        }
    }
    return expectations;
}

std::string without_error_lines(std::string_view source, const std::vector<Expectation> &expectations) {
    return change_lines(source, expectations, {Kind::error}, [](std::string_view) { return std::string("\n"); });
}

std::string with_lines_repeated(std::string_view source, const std::vector<Expectation> &expectations) {
    const auto repeat = [](std::string_view text) {
        const std::string statement = std::string(text.substr(0, text.find("/* "))) + '\n';
        return statement + statement + statement;
    };
    return change_lines(source, expectations, {Kind::error, Kind::warning, Kind::bytes, Kind::relocation}, repeat);
}

} // namespace xasm::test
