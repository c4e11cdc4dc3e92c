// Source text, positions in it, and messages about it.
//
// All text of an assembly stays in memory to the end: files, and the expansions of macros and repeats. So a `const char
// *` is a source position, a `string_view` is a source range, and no token or fixup carries a line number. `Sources`
// finds the line only when a message or the debug information needs it. Take:
//
//     1  .macro put n
//     2    .byte \n
//     3  .endm
//     4  put 300
//
// The error's range is the `300` of the expansion `.byte 300`. `Sources::locate` looks that address up, and finds that
// the text is a copy of a body that starts on line 2. `use_of` then leads to the call on line 4, which becomes a note.
//
// files.hpp reads files, and locating.cpp does those look-ups. diagnostics.hpp collects messages, and rendering.hpp
// prints them as text or JSON. foreign_spellings.hpp and unexpanded_defines.hpp add notes for two common kinds of
// mistake. limits.hpp bounds what bad input can cost.
#pragma once

#include "source/files.hpp"
#include "source/limits.hpp"
#include "support/pod_vector.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace xasm {

struct Location {
    std::string file{};
    std::uint32_t line = 0;       // from 1; zero where there is no place in a file
    std::uint32_t column = 0;     // from 1, in bytes
    std::uint32_t end_column = 0; // just past the range
    std::string line_text{};      // in a macro, with the arguments put in
    std::uint32_t cut_before = 0; // bytes dropped from the front of `line_text`, if the line is very long
    bool cut_after = false;
    const char *position = nullptr; // of the range in the Sources, while they live; null for a place in a target
};

// A file's name and a line number, after line markers are applied. The name lives as long as the Sources.
struct SourceLine {
    std::string_view file;
    std::uint32_t line = 0;
};

// A physical line of a file, ignoring line markers. Both count from 0.
struct Origin {
    std::uint32_t file = 0; // in `Sources::files`
    std::uint32_t line = 0;
};

inline constexpr std::string_view standard_input_name = "{standard input}";

// A file as it was read. One that is included twice is there twice.
struct SourceFile {
    std::string name;
    std::string_view text;
};

// What brought a text into the assembly.
struct Use {
    enum class Kind : std::uint8_t { include, macro, repeat, generated };

    Kind kind;
    std::string_view range; // the macro's name in its call, or the directive
};

struct SourceOptions {
    std::vector<std::string> include_folders;
    // Asked with the path of each file before it is opened. Without it, all may be read.
    std::function<bool(const std::string &)> may_read;
    // For an editor: a text that takes the place of the file at a path, which need not exist.
    std::function<std::optional<std::string_view>(const std::string &)> unsaved_text;
    // For an editor too: with it, the source is read on after an `.include` that fails. It is called before that error.
    std::function<void()> before_failed_include;
};

class Sources {
public:
    // Both must outlive it.
    Sources(const SourceOptions &options, const Limits &limits) : options_(options), limits_(limits) {}

    // Each of these returns the text without its byte-order mark, for Input::push_text. They throw an Error for a file
    // that cannot be read or is UTF-16, and a FatalError at the limit. For a file of the command line, its range is
    // null.
    std::string_view add_file(const std::string &path);
    std::string_view add_standard_input();
    std::string_view add_memory(std::string name, std::string_view text);

    // Without the file's macros and symbols, the rest of the source would give many spurious errors, so this is fatal.
    [[noreturn]] void fail_to_include(const Error &error) const;

    // Searches the current folder, the include folders, and the folder of the file that holds `use`.
    std::string_view add_include(const std::string &name, std::string_view use);
    // The same for `.incbin`: the bytes are not kept as source text, and are freed with the result.
    TextBlock read_binary(const std::string &name, std::string_view use);

    // Copies text that belongs to no file, such as a plugin's. Errors in it are shown at `cause`.
    std::string_view add_generated(std::string_view text, std::string_view cause);

    // Copies the expansion of a macro or a repeat. Its lines map to those of the body, which starts at `body`.
    std::string_view add_expansion(std::string_view text, Origin body, Use use);

    // Says that the line after the one at `position` is `line` of `file`.
    void add_line_marker(const char *position, std::string file, std::uint32_t line);

    // Whether the position lies in one of the texts.
    bool contains(const char *position) const { return find(position) != nullptr; }

    // The whole file or expansion that holds the position; empty where none does.
    std::string_view text_at(const char *position) const;

    // Where a range was written: for one in a macro, the line of the macro's body.
    Location locate(std::string_view range) const;

    // The line for debug information: for a position in a macro, that of the outermost call.
    SourceLine line_of(const char *position) const;

    // The position must lie in one of the texts.
    Origin origin_of(const char *position) const;

    // The position itself if it is in a file; else the outermost call or cause that led to it.
    const char *in_file(const char *position) const;

    // What brought in the text at `position`. Nothing for a file of the command line.
    std::optional<Use> use_of(const char *position) const;

    const std::deque<SourceFile> &files() const { return files_; }

    // The paths of all files that were read, in order and each once.
    const std::vector<std::string> &files_read() const { return files_read_; }

private:
    struct LineMarker {
        std::uint32_t first_line; // of the file, from 0
        SourceLine name;
    };

    // There is one for each call of a macro, so it is small.
    struct Text {
        bool is_file() const { return kind == Use::Kind::include; }

        const char *begin = nullptr;
        const char *use = nullptr;
        const char *root = nullptr; // for an expansion or generated text: the result of `in_file`
        const char *call = nullptr; // the outermost call of a macro that led to it, if any
        Origin origin;              // of its first line
        std::uint32_t size = 0;
        std::uint16_t use_size = 0;
        Use::Kind kind = Use::Kind::include; // also for a file of the command line
    };

    // The texts in a block are in the order of their addresses.
    struct Block {
        TextBlock memory;
        PodVector<Text> texts;
    };

    struct LineStart {
        std::uint32_t index; // from 0
        const char *position;
    };

    std::string search(const std::string &name, std::string_view use) const;
    TextBlock read(const std::string &path, Streams streams, std::string_view use);
    void charge(std::size_t bytes, std::string_view name, std::string_view use);
    std::string_view add_named(std::string name, TextBlock contents, std::string_view use);
    const Text *find(const char *position) const;
    const Text *find_written(std::string_view &range) const;
    LineStart line_start(const Text &text, const char *position) const;
    SourceLine marked(Origin origin) const;

    const SourceOptions &options_;
    const Limits &limits_;
    std::uint64_t bytes_left_ = limits_.input_bytes;
    std::deque<SourceFile> files_;
    std::vector<std::vector<LineMarker>> markers_; // of each file
    std::vector<std::string> files_read_;
    std::set<std::string> paths_seen_;
    std::set<std::string> marked_names_;
    std::map<const char *, Block, std::greater<>> blocks_; // by their start
    Block *open_block_ = nullptr;                          // which copies are appended to
    std::size_t open_block_used_ = 0;
    mutable std::map<const char *, PodVector<std::uint32_t>> line_offsets_; // of long texts, made on demand
};

} // namespace xasm
