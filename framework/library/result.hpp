#pragma once

#include "source/diagnostics.hpp"
#include "support/bytes.hpp"

#include <xasm/xasm.h>

#include <forward_list>

namespace xasm {

inline constexpr xasm_result empty_result = [] {
    xasm_result result{};
    result.size = sizeof result;
    result.messages = "";
    result.printed = "";
    return result;
}();

// An xasm_result, with all that it points to.
class Result : public xasm_result {
public:
    // A call fills these, and the caller sees them only if it succeeds.
    struct Contents {
        Bytes bytes;
        std::vector<xasm_defined_symbol> symbols;
        std::vector<xasm_external> externals;
        std::vector<xasm_statement> statements;
        std::vector<xasm_decoded_instruction> instructions;
        std::vector<xasm_entry> entries;
    };

    Result() : xasm_result(empty_result) {}
    Result(const Result &) = delete;
    Result &operator=(const Result &) = delete;

    void add_diagnostic(const Diagnostic &diagnostic);
    void add_printed(std::string_view text);
    // Drops both, for a text that is read again.
    void forget_messages();

    // These copy, for the contents to point to. The list gets a null at its end.
    const char *keep(std::string_view text) { return text.empty() ? "" : strings_.emplace_front(text).c_str(); }
    const char *const *keep(const std::vector<std::string> &list);

    void succeed();

    Contents contents;

private:
    std::vector<xasm_diagnostic> diagnostics_;
    std::string messages_;
    std::string printed_;
    std::forward_list<std::string> strings_;
    std::forward_list<std::vector<const char *>> lists_;
};

} // namespace xasm
