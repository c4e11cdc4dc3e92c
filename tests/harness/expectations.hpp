// The comments in which an assembly test says what it expects. tests/README.md describes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace xasm::test {

struct Expectation {
    enum class Kind { options, error, warning, bytes, relocation, relocation_at, section, symbol, flags };

    Kind kind;
    std::uint32_t line;
    std::string name; // of a section or a symbol, or the place of a relocation
    std::string text;
};

std::vector<Expectation> read_expectations(std::string_view source);

// The source with those lines emptied that expect an error.
std::string without_error_lines(std::string_view source, const std::vector<Expectation> &expectations);

// The source with each line that expects something of itself three times over, without its comments.
std::string with_lines_repeated(std::string_view source, const std::vector<Expectation> &expectations);

} // namespace xasm::test
