#include "harness/assembly_test.hpp"

#include "harness/expectations.hpp"
#include "harness/output_checks.hpp"
#include "harness/remembering.hpp"
#include "source/rendering.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace xasm::test {
namespace {

using Kind = Expectation::Kind;

// One test file, under one of its lines of options.
class AssemblyTest {
public:
    AssemblyTest(const std::string &name, const Expectation &options, const std::vector<Expectation> &expectations,
                 std::vector<Failure> &failures)
        : name_(name), options_(options), expectations_(expectations), failures_(failures) {}

    void run(std::string_view source) {
        check_remembering(source);
        const auto is_error = [](const Expectation &each) { return each.kind == Kind::error; };
        const auto needs_output = [](const Expectation &each) { return each.kind > Kind::warning; };
        if (std::any_of(expectations_.begin(), expectations_.end(), is_error)) {
            const TestRun with_errors(options_.text, source, name_);
            check_messages(with_errors, Severity::error);
            if (std::none_of(expectations_.begin(), expectations_.end(), needs_output)) {
                check_messages(with_errors, Severity::warning);
                return;
            }
        }
        TestRun clean(options_.text, without_error_lines(source, expectations_), name_, TestRun::Lines::recorded);
        if (!clean.has_output()) {
            failures_.push_back(
                {options_.line, "no output, even without the lines that expect an error:\n" + clean.messages()});
            return;
        }
        check_messages(clean, Severity::warning);
        check_output(clean, expectations_, failures_);
    }

private:
    void check_remembering(std::string_view source) {
        const std::string effect =
            effect_of_remembering(options_.text, with_lines_repeated(source, expectations_), name_);
        if (!effect.empty()) {
            failures_.push_back({options_.line, "where its lines are repeated and remembered, " + effect});
        }
    }

    // A message belongs to its own line, and to the calls that led there. One with no place belongs to the options.
    bool is_on_line(const Diagnostic &diagnostic, std::uint32_t line) const {
        const auto is_here = [&](const Location &place) { return place.line == line && place.file == name_; };
        return is_here(diagnostic.location) || (diagnostic.location.line == 0 && line == options_.line) ||
               std::any_of(diagnostic.notes.begin(), diagnostic.notes.end(),
                           [&](const Note &note) { return is_here(note.location); });
    }

    static bool says(const Diagnostic &diagnostic, const std::string &text) {
        const auto has_text = [&](const std::string &message) { return message.find(text) != std::string::npos; };
        return has_text(diagnostic.message) || std::any_of(diagnostic.notes.begin(), diagnostic.notes.end(),
                                                           [&](const Note &note) { return has_text(note.message); });
    }

    // Each expectation accounts for one message, so that a second error for one mistake is a failure.
    void check_messages(const TestRun &run, Severity severity) {
        std::vector<Diagnostic> left = run.diagnostics();
        std::erase_if(left, [&](const Diagnostic &each) { return each.severity != severity; });
        for (const Expectation &wanted : expectations_) {
            if (wanted.kind != (severity == Severity::error ? Kind::error : Kind::warning)) {
                continue;
            }
            auto found = std::find_if(left.begin(), left.end(), [&](const Diagnostic &each) {
                return is_on_line(each, wanted.line) && says(each, wanted.text);
            });
            if (found == left.end()) {
                found = std::find_if(left.begin(), left.end(),
                                     [&](const Diagnostic &each) { return each.location.line == wanted.line; });
                failures_.push_back({wanted.line, format_text("expected a message with '{}', but got {}", wanted.text,
                                                              found == left.end() ? "none" : "\n" + shown(*found))});
            }
            if (found != left.end()) {
                left.erase(found);
            }
        }
        for (const Diagnostic &diagnostic : left) {
            failures_.push_back({diagnostic.location.line, "unexpected:\n" + shown(diagnostic)});
        }
    }

    static std::string shown(const Diagnostic &diagnostic) { return std::string(trim(render_text(diagnostic, false))); }

    const std::string &name_;
    const Expectation &options_;
    const std::vector<Expectation> &expectations_;
    std::vector<Failure> &failures_;
};

} // namespace

std::vector<Failure> run_assembly_test(std::string_view source, const std::string &name) {
    const std::vector<Expectation> expectations = read_expectations(source);
    const auto runs = std::count_if(expectations.begin(), expectations.end(),
                                    [](const Expectation &each) { return each.kind == Kind::options; });
    if (runs == 0) {
        return {{1, "the file has no comment of the form /* options: --plugin TARGET */"}};
    }
    std::vector<Failure> failures;
    for (const Expectation &options : expectations) {
        if (options.kind != Kind::options) {
            continue;
        }
        const std::size_t earlier = failures.size();
        AssemblyTest(name, options, expectations, failures).run(source);
        for (std::size_t index = earlier; runs > 1 && index < failures.size(); ++index) {
            failures[index].message.insert(0, format_text("with {}: ", options.text));
        }
    }
    return failures;
}

} // namespace xasm::test
