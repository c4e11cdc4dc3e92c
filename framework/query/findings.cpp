#include "query/findings.hpp"

#include "query/analysis.hpp"
#include "query/row_files.hpp"
#include "query/written_places.hpp"
#include "support/text.hpp"

namespace xasm::query {
namespace {

std::string_view range_at(const Location &location) {
    return {location.position, location.end_column - location.column};
}

class FindingWriter {
public:
    explicit FindingWriter(Analysis &analysis) : analysis_(analysis) {}

    void add(const Diagnostic &diagnostic) {
        Finding finding{diagnostic.severity, place(diagnostic.location), diagnostic.message, {}};
        for (const Note &note : diagnostic.notes) {
            finding.notes.push_back({note.message, place(note.location)});
        }
        if (diagnostic.location.position == nullptr) {
            move_into_source(diagnostic, finding);
        }
        findings.push_back(finding);
        if (diagnostic.location.position != nullptr) {
            repeat_at_uses(range_at(diagnostic.location), finding);
        }
    }

    std::vector<Finding> findings;

private:
    Span place(const Location &location) {
        return location.position != nullptr ? place_in_line(analysis_, range_at(location)).span
                                            : place_in_target(analysis_.target(), location);
    }

    // A mistake in the target is shown at the statement that needed the row, and one with no place at the very top.
    void move_into_source(const Diagnostic &diagnostic, Finding &finding) {
        const auto in_source =
            std::ranges::find_if(diagnostic.notes, [](const Note &note) { return note.location.position != nullptr; });
        if (const Location &row = diagnostic.location; row.line != 0) {
            finding.message = format_text("{}:{}: {}", row.file, row.line, finding.message);
            finding.notes.push_back({"the row is here", finding.span});
        } else if (!row.file.empty()) {
            finding.message = format_text("{}: {}", row.file, finding.message);
        }
        finding.span = in_source != diagnostic.notes.end() ? place(in_source->location) : Span{analysis_.main_path()};
    }

    void repeat_at_uses(std::string_view range, const Finding &finding) {
        const Sources &sources = analysis_.sources();
        std::string_view call;
        std::string_view include;
        for (auto use = sources.use_of(range.data()); use; use = sources.use_of(use->range.data())) {
            call = use->kind == Use::Kind::macro ? use->range : call;
            include = use->kind == Use::Kind::include ? use->range : include;
        }
        if (!call.empty()) {
            // The argument is the better place, if the message is about one.
            const WrittenPlace argument = place_of_name(analysis_, range, false);
            const Span name = place_in_line(analysis_, call).span;
            const std::string_view line = analysis_.text_of_line(sources.origin_of(call.data()));
            const bool is_in_call = argument.is_exact && argument.span.path == name.path &&
                                    argument.span.begin >= name.end && argument.span.end <= analysis_.span_of(line).end;
            repeat(finding, is_in_call ? argument.span : name, format_text("in the macro '{}'", call));
        }
        if (!include.empty()) {
            repeat(finding, place_in_line(analysis_, include).span, "in the included file");
        }
    }

    void repeat(const Finding &finding, const Span &span, std::string_view context) {
        if (span == finding.span || !repeated_.emplace(span, finding.severity).second) {
            return;
        }
        Finding &copy =
            findings.emplace_back(Finding{finding.severity, span, format_text("{}: {}", context, finding.message), {}});
        std::ranges::copy_if(finding.notes, std::back_inserter(copy.notes),
                             [](const Finding::Note &note) { return !note.span.is_known(); });
        copy.notes.push_back({"it arises here", finding.span});
    }

    Analysis &analysis_;
    std::set<std::pair<Span, Severity>> repeated_; // one message at each use is enough to lead to the others
};

} // namespace

std::vector<Finding> findings_of(Analysis &analysis) {
    FindingWriter writer(analysis);
    for (const Diagnostic &diagnostic : analysis.diagnostics()) {
        writer.add(diagnostic);
    }
    return std::move(writer.findings);
}

} // namespace xasm::query
