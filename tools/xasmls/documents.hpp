// The files as the editor sees them: an open one has its unsaved text, and any other is on disk.
#pragma once

#include "source/files.hpp"

#include <map>
#include <tuple>

namespace xasm::lsp {

// The path of a `file:` URI. Any other URI, such as that of a new buffer, is its own name.
std::string path_of_uri(std::string_view uri);
std::string uri_of_path(std::string_view path);

inline constexpr std::string_view options_file_name = ".xasm";

struct Document {
    enum class Kind : std::uint8_t { source, rows, options };

    std::string uri;
    std::string name; // the path that the URI has, from which its folder is known
    std::string path; // canonical
    Kind kind;
    std::string text;
    std::int64_t version = 0;   // the editor's
    std::uint64_t revision = 0; // differs for each text that any document has had
};

class Documents {
public:
    static constexpr std::size_t longest_text = 64 << 20;

    void open(const std::string &uri, std::string_view language, std::string text, std::int64_t version);
    // It must be open.
    void change(const std::string &uri, std::string text, std::int64_t version);
    void close(const std::string &uri) { by_uri_.erase(uri); }

    // Both give null for one that is not open. Where links give a file several URIs, it is the one changed last.
    const Document *with_uri(const std::string &uri) const;
    const Document *at(const std::string &canonical_path) const;

    const std::map<std::string, Document> &all() const { return by_uri_; }

    // A copy of a file's text. Throws Error, also for a device or a pipe.
    TextBlock read(const std::string &path) const;

private:
    std::map<std::string, Document> by_uri_;
    std::uint64_t revisions_ = 0;
};

// The files that some result was made from, or that were looked for and missing. It tells when to make it again.
class Dependencies {
public:
    explicit Dependencies(const Documents &documents) : documents_(documents) {}

    // Returns the file's document, if it is open.
    const Document *add(const std::string &path);
    // Likewise, and keeps the text. Throws Error.
    std::string_view read(const std::string &path);

    // Without its byte-order mark. Empty unless it has been read.
    std::string_view text_of(const std::string &path) const;
    bool has_read(const std::string &canonical_path) const;
    bool are_unchanged() const;

private:
    // The canonical path; an open document's revision; and of a file on disk, its time, its size and its inode.
    using Stamp = std::tuple<std::string, std::uint64_t, std::int64_t, std::uint64_t, std::uint64_t>;

    struct File {
        Stamp stamp;
        TextBlock contents;
    };

    Stamp stamp_of(const std::string &path) const;

    const Documents &documents_;
    std::map<std::string, File> files_;
};

// How many bytes of a text's start are a byte-order mark, which the assembler's offsets leave out.
inline std::size_t mark_size(std::string_view text) { return text.starts_with("\xef\xbb\xbf") ? 3 : 0; }

} // namespace xasm::lsp
