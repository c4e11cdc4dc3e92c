// xasmls, the language server. The answers all come from framework/query; this folder speaks the Language Server
// Protocol, and knows which options go with which file. When the user types in boot.s:
//
// 1. Connection (connection.hpp) reads the editor's `didChange`, and Documents (documents.hpp) takes the new text.
// 2. Unless another message is waiting, the Workspace (workspace.hpp) looks for results whose files have changed. It
//    assembles boot.s again, with the options and the target of its Project (project.hpp).
// 3. Replies (replies.hpp) turns the findings into JSON, with LineIndex (line_index.hpp) for their lines and columns.
//
// A request, such as a hover, takes step 2 first, and is then answered from the assembly that was kept (questions.hpp).
#pragma once

#include "xasmls/connection.hpp"
#include "xasmls/project.hpp"

namespace xasm::lsp {

// Answers until the editor says `exit`, or the input ends. Returns whether it had asked to shut down by then.
bool serve(Connection &connection, Launch launch);

} // namespace xasm::lsp
