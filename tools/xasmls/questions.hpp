// The requests about a document, each of which is one call of framework/query.
#pragma once

#include "xasmls/replies.hpp"
#include "xasmls/workspace.hpp"

namespace xasm::lsp {

struct Asked {
    const Workspace &workspace; // which is up to date
    const Document &document;
    const Json &params;
    Replies &replies;
};

using Question = Json (*)(const Asked &);

// Null for a method that is none of them.
Question find_question(std::string_view method);

} // namespace xasm::lsp
