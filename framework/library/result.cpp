#include "library/result.hpp"

#include "source/rendering.hpp"

namespace xasm {

void Result::add_diagnostic(const Diagnostic &diagnostic) {
    const auto add = [this](std::uint32_t severity, const Location &place, const std::string &message) {
        diagnostics_.push_back({severity, place.line, place.column, place.end_column, keep(place.file), keep(message)});
        diagnostics = diagnostics_.data();
        diagnostic_count = diagnostics_.size();
    };
    add(diagnostic.severity == Severity::error ? XASM_SEVERITY_ERROR : XASM_SEVERITY_WARNING, diagnostic.location,
        diagnostic.message);
    for (const Note &note : diagnostic.notes) {
        add(XASM_SEVERITY_NOTE, note.location, note.message);
    }
    messages = messages_.append(render_text(diagnostic, false)).c_str();
}

void Result::add_printed(std::string_view text) { printed = printed_.append(text).c_str(); }

void Result::forget_messages() {
    static_cast<xasm_result &>(*this) = empty_result;
    diagnostics_.clear();
    messages_.clear();
    printed_.clear();
    strings_.clear();
}

const char *const *Result::keep(const std::vector<std::string> &list) {
    std::vector<const char *> &kept = lists_.emplace_front(list.size() + 1);
    std::ranges::transform(list, kept.begin(), [this](std::string_view each) { return keep(each); });
    return kept.data();
}

void Result::succeed() {
    bytes = contents.bytes.data();
    byte_count = contents.bytes.size();
    symbols = contents.symbols.data();
    symbol_count = contents.symbols.size();
    externals = contents.externals.data();
    statements = contents.statements.data();
    statement_count = contents.statements.size();
    instructions = contents.instructions.data();
    instruction_count = contents.instructions.size();
    entries = contents.entries.data();
    entry_count = contents.entries.size();
    succeeded = 1;
}

} // namespace xasm
