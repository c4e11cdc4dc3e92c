// The files that one run writes. Three rules keep the user's files safe:
//
// - An output is written under no name, and takes its name only when all outputs are whole.
// - An output may not replace an input, or what looks like a source.
// - After an error an old output is removed, so that nobody takes it for a new one. But a slip such as `-o main.c`
//   names a file that is no output, so a file is removed only if it is recognized as one: see stale_outputs.hpp.
#pragma once

#include "cli/stale_outputs.hpp"
#include "platform/files.hpp"

#include <string>
#include <vector>

namespace xasm {

class OutputFiles {
public:
    struct Contents {
        std::string path; // as it was given to `expect`
        FileContents bytes;
        bool is_executable = false;
    };

    // "-" is standard output. An empty path is ignored. An output that nothing can recognize gets a tag.
    void expect(const std::string &path, Recognizer recognize = nullptr, std::string family = {});
    bool expects(const std::string &path) const;

    // Says that the run reads this file, or may; "-" is standard input.
    void protect(const std::string &input);

    // Says why the file that is at an output's path must be neither replaced nor removed, as in "would replace ...".
    void object_to(const std::string &path, const std::string &objection);

    // Throws an Error if an output is a source, or two outputs are one file.
    void check() const;

    // The files appear in this order. Throws Error.
    void write(std::span<const Contents> all) const;

    // For after a failure: whether there are outputs of an earlier run, and their removal.
    bool has_stale() const;
    void remove_stale() const;

private:
    struct Output {
        bool is_link() const { return file != path; }
        bool holds_earlier_output() const;
        bool is_stale() const;

        std::string path;
        std::string file; // where symbolic links lead
        Recognizer recognize;
        std::string family;
        FileStatus status{};
        bool is_stream = false;  // a device, a pipe or an open file, which is written in place
        std::string objection{}; // why it must be left alone
    };

    static void follow_links(Output &output);
    static std::string objection_to(const Output &output);
    const Output &find(const std::string &path) const;

    std::vector<Output> outputs_;
};

} // namespace xasm
