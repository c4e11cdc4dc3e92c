// The answers of framework/query as the protocol's JSON.
#pragma once

#include "query/answers.hpp"
#include "xasmls/documents.hpp"
#include "xasmls/messages.hpp"

namespace xasm::query {
struct Completions;
struct Hover;
struct OutlineEntry;
} // namespace xasm::query

namespace xasm::lsp {

// What the editor has said that it can show or do.
struct ClientAbilities {
    bool has_markdown = false;
    bool has_related_information = false;
    bool refreshes_tokens = false;
    bool watches_files = false;
};

// The names of the types and modifiers that semantic tokens are numbered by.
Json token_legend();

// For one reply. It reads each file that the reply points into, to count its lines and columns.
class Replies {
public:
    Replies(const Documents &documents, const ClientAbilities &client) : documents_(documents), client_(client) {}

    query::Point point_at(const Document &document, Position position);
    const std::string &uri_of(const std::string &path) { return file_at(path).uri; }

    Json diagnostics(std::span<const query::Finding> findings);
    Json locations(std::span<const query::Span> spans);
    Json hover(const query::Hover &answer);
    Json completions(const query::Completions &answer);
    Json symbols(std::span<const query::OutlineEntry> entries);
    Json tokens(const Document &document, std::span<const query::Highlight> highlights);

private:
    struct File {
        std::string uri;
        TextBlock contents; // of one that is not open
        std::size_t mark_size;
        LineIndex lines;
    };

    const File &file_at(const std::string &path);
    Json range(const query::Span &span);
    Json location(const query::Span &span);

    const Documents &documents_;
    const ClientAbilities &client_;
    std::map<std::string, File> files_;
};

} // namespace xasm::lsp
