#pragma once

#include "assembly/assembly.hpp"
#include "query/names.hpp"
#include "query/words.hpp"

namespace xasm::query {

struct NamedText {
    std::string name; // a file's absolute path, or a buffer's name
    std::string_view text;
};

// One run of the assembler, kept for questions. It writes and prints nothing. What only some questions need is worked
// out when they are first asked.
class Analysis {
public:
    static constexpr std::size_t most_diagnostics = 1000;
    static constexpr std::chrono::seconds patience{5};

    // The target must outlive it. The inputs are read as xasmhost reads its files.
    Analysis(const Target &target, AssemblyOptions options, std::span<const NamedText> inputs);
    Analysis(const Analysis &) = delete;
    Analysis &operator=(const Analysis &) = delete;

    const Target &target() const { return target_; }
    const AssemblyOptions &options() const { return options_; }
    Assembly &assembly() { return *assembly_; }
    const Sources &sources() const { return assembly_->sources(); }
    const SourceTrace &trace() const { return trace_; }
    const std::vector<Diagnostic> &diagnostics() const { return diagnostics_; }
    // That of the last input. A message that has no place is shown there.
    const std::string &main_path() const { return main_path_; }

    // Files go by their number in the Sources, which have a copy for each time that one was read. Questions are about
    // the first copy, and take in what happened in the others.
    std::optional<std::uint32_t> find_file(const std::string &path) const;
    std::uint32_t first_copy_of(std::uint32_t file) const { return files_[file].first_copy; }
    std::string_view text_of_file(std::uint32_t file) const { return sources().files()[file].text; }
    // Nothing unless the position is in a copy of the file.
    std::optional<std::size_t> offset_in(std::uint32_t file, const char *position) const;
    // For a range in any file. Unknown for one in an expansion.
    Span span_of(std::string_view range) const;
    Span span_of(std::uint32_t file, const Highlight &word) const { return {files_[file].path, word.begin, word.end}; }

    // Lines count from 0, and end at each newline, as for the assembler.
    std::uint32_t line_at(std::uint32_t file, std::size_t offset) const;
    std::string_view text_of_line(Origin origin);

    std::uint32_t unit_of(std::uint32_t file) const;
    Unit &unit(std::uint32_t number) const { return *trace_.units[number].unit; }

    const Names &names();
    const Words &words(std::uint32_t file);

    // The indexes of the trace's statements that are written on a line: in a body, once for each expansion.
    std::vector<std::size_t> statements_on(Origin line);
    // The mode in which a statement on that line is read, or would be.
    const Mode &mode_on(Origin line);

private:
    struct File {
        std::string path;
        std::uint32_t first_copy;
        std::vector<std::uint32_t> line_starts{};
        std::optional<Words> words{};
    };

    void list_files();
    std::optional<std::uint32_t> file_holding(const char *position) const;
    const std::vector<Origin> &origins();

    const Target &target_;
    AssemblyOptions options_;
    SourceTrace trace_{patience};
    std::vector<Diagnostic> diagnostics_;
    std::size_t messages_wanted_ = SIZE_MAX; // less once an `.include` has failed
    std::optional<Assembly> assembly_;
    std::string main_path_;
    std::vector<File> files_;
    std::map<const char *, std::uint32_t, std::greater<>> files_by_address_;
    const Mode *last_mode_ = nullptr;
    std::optional<Names> names_;
    std::vector<Origin> origins_; // of each statement, in the first copy of its file
};

} // namespace xasm::query
