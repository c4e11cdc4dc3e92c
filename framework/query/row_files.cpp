#include "query/row_files.hpp"

#include "assembly/failures.hpp"
#include "inspect/check_target.hpp"
#include "inspect/decoding_checks.hpp"
#include "platform/files.hpp"
#include "platform/shared_library.hpp"
#include "support/text.hpp"

namespace xasm::query {
namespace {

constexpr std::string_view copies_suffix = ".rows/";

std::string path_of_copy(const Target &target, std::string_view name) {
    std::string_view library = target.plugin.origin;
    const std::string_view folder = library.substr(0, library.rfind('/') + 1);
    library.remove_prefix(folder.size());
    library.remove_prefix(library.starts_with(library_prefix) ? library_prefix.size() : 0);
    library.remove_suffix(library.ends_with(library_suffix) ? library_suffix.size() : 0);
    return format_text("{}{}{}{}", folder, library, copies_suffix, name);
}

bool has_contents(const std::string &path, std::string_view text) {
    try {
        return read_file(path, text.size(), Streams::refused).text == text;
    } catch (const Error &) {
        return false;
    }
}

} // namespace

Span place_in_rows(const Location &location, std::string_view text) {
    if (location.line == 0) {
        return {};
    }
    std::size_t start = 0;
    for (std::uint32_t line = 1; line < location.line && start < text.size(); ++line) {
        start = std::min(text.find('\n', start), text.size() - 1) + 1;
    }
    std::string_view range = text.substr(start, text.find('\n', start) - start);
    range = trim(without_comment(range)).empty() ? range : trim(without_comment(range));
    const auto begin = static_cast<std::size_t>(range.data() - text.data());

    // The message's line lacks its true indent, and is joined with those that continue it. Only blanks and
    // backslashes differ, so the two texts are walked side by side.
    std::size_t at = begin;
    std::size_t first = begin;
    const std::string_view shown = location.line_text;
    const std::size_t end = std::min<std::size_t>(location.end_column, shown.size() + 1);
    for (std::size_t column = 1; column < end; ++column) {
        const char wanted = shown[column - 1];
        while (!is_row_blank(wanted) && at < text.size() && text[at] != wanted &&
               (is_row_blank(text[at]) || text[at] == '\\')) {
            ++at;
        }
        first = column == location.column ? at : first;
        if (is_row_blank(wanted)) {
            continue;
        }
        if (at == text.size() || text[at] != wanted) {
            at = begin;
            break;
        }
        ++at;
    }
    const bool is_found = location.column != 0 && at > first;
    return {canonical_path(location.file), is_found ? first : begin, is_found ? at : begin + range.size()};
}

Span place_in_target(const Target &target, const Location &location) {
    for (const auto *files : {&target.definition.files, &target.definition.extra_forms}) {
        if (const auto file = std::ranges::find(*files, location.file, &RowFile::name); file != files->end()) {
            return place_in_rows(location, file->text);
        }
    }
    const xasm_row_file *embedded = find_named(target.plugin.row_files, location.file);
    if (embedded == nullptr) {
        return {};
    }
    Location in_copy = location;
    in_copy.file = path_of_copy(target, location.file);
    return has_contents(in_copy.file, view(embedded->text)) ? place_in_rows(in_copy, view(embedded->text)) : Span();
}

Span place_in_target(const Target &target, const RowLine &line) {
    Location location;
    location.file = line.file;
    location.line = line.number;
    return place_in_target(target, location);
}

bool is_copy_of_plugin_rows(const std::string &path) {
    const std::string_view stem = std::string_view(path).substr(0, path.rfind(copies_suffix));
    const std::size_t name = stem.rfind('/') + 1;
    return stem.size() != path.size() &&
           file_status(format_text("{}{}{}{}", stem.substr(0, name), library_prefix, stem.substr(name), library_suffix))
               .is_regular();
}

bool declares_target(std::string_view text) {
    Arena arena;
    RowLines lines(arena);
    lines.add_file({}, text);
    for (RowLines::Index index = 0; index < lines.size(); ++index) {
        if (lines.type(index) == find_declaration_type("target")) {
            return true;
        }
    }
    return false;
}

Finding row_finding(const Diagnostic &diagnostic, const RowPlacer &place) {
    Finding finding{diagnostic.severity, place(diagnostic.location), diagnostic.message, {}};
    for (const Note &note : diagnostic.notes) {
        finding.notes.push_back({note.message, place(note.location)});
    }
    return finding;
}

std::vector<Finding> check_rows(const RowTarget &target, const RowPlacer &place) {
    constexpr std::size_t most_findings = 1000;
    DecodingReport report{check_target(target), {}};
    if (report.errors.empty()) {
        report = check_decoding(target);
    }
    std::vector<Finding> findings;
    for (const Severity severity : {Severity::error, Severity::warning}) {
        for (const TargetError &mistake : severity == Severity::error ? report.errors : report.undecodable) {
            if (findings.size() < most_findings) {
                findings.emplace_back(row_finding(to_diagnostic(mistake), place)).severity = severity;
            }
        }
    }
    return findings;
}

} // namespace xasm::query
