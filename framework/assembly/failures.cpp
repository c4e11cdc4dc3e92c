#include "assembly/failures.hpp"

namespace xasm {
namespace {

Diagnostic failure(Location location, std::string message, const std::string &note = {}) {
    Diagnostic diagnostic{Severity::error, std::move(location), std::move(message), {}};
    if (!note.empty()) {
        diagnostic.notes.push_back({note, {}});
    }
    return diagnostic;
}

} // namespace

Diagnostic to_diagnostic(const Error &error) { return failure({}, error.message, error.note); }

Diagnostic to_diagnostic(const TargetError &error) {
    Location location;
    location.file = error.file;
    location.line = error.line;
    location.line_text = error.line_text;
    return failure(std::move(location), error.what(), error.note);
}

Diagnostic current_failure() {
    try {
        throw;
    } catch (const TargetError &error) {
        return to_diagnostic(error);
    } catch (const Error &error) {
        return to_diagnostic(error);
    } catch (const std::bad_alloc &) {
        return failure({}, "out of memory");
    } catch (const std::exception &exception) {
        return failure({}, exception.what());
    } catch (...) {
        return failure({}, "an exception of unknown type");
    }
}

} // namespace xasm
