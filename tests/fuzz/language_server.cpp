#include "fuzz/language_server.hpp"

#include "source/rendering.hpp"
#include "support/text.hpp"
#include "xasmls/server.hpp"

#include <sstream>

namespace xasm::test {
namespace {

// Nothing is there, so only the open documents can be found.
constexpr std::string_view missing_folder = "/nonexistent";

std::string message_of(std::string_view method, std::string_view params, bool is_request = true) {
    const std::string content = format_text(R"({{"jsonrpc":"2.0",{}"method":"{}","params":{{{}}}}})",
                                            is_request ? R"("id":1,)" : "", method, params);
    return format_text("Content-Length: {}\r\n\r\n{}", content.size(), content);
}

std::string document_of(std::string_view name, std::string_view rest = {}) {
    return format_text(R"("textDocument":{{"uri":"file://{}/{}"{}}})", missing_folder, name, rest);
}

std::string session_about(std::string_view input) {
    constexpr std::string_view divider = "\n%%\n";
    constexpr std::size_t place_count = 6;
    const std::string_view rows = input.substr(0, input.find(divider));
    const std::string_view source = input.substr(std::min(rows.size() + divider.size(), input.size()));
    std::string session;
    for (const auto &[name, text] : {std::pair("cpu.isa", rows), std::pair("input.s", source)}) {
        session += message_of("textDocument/didOpen", document_of(name, R"(,"text":)" + json_string(text)), false);
        session += message_of("textDocument/semanticTokens/full", document_of(name));
        session += message_of("textDocument/documentSymbol", document_of(name));
    }
    for (std::size_t place = 1; place <= place_count; ++place) {
        const std::string_view before = source.substr(0, source.size() * place / place_count);
        const std::string params =
            format_text(R"({},"position":{{"line":{},"character":{}}})", document_of("input.s"),
                        std::ranges::count(before, '\n'), before.size() - (before.rfind('\n') + 1));
        for (const std::string_view question : {"hover", "completion", "definition", "references"}) {
            session += message_of(format_text("textDocument/{}", question), params);
        }
    }
    return session;
}

} // namespace

void run_language_server(std::string_view input) {
    std::stringbuf session(message_of("initialize", "") +
                           (input.starts_with("Content-") ? std::string(input) : session_about(input)));
    bool has_failed = false;
    lsp::Connection connection(session, [&has_failed](std::string_view sent) {
        has_failed |= sent.find(R"("code":-32603)") != std::string_view::npos;
    });
    // Small limits keep each run quick. An `.include` counts as more than this input allows, so none is read.
    lsp::serve(connection,
               {{"--plugin", "cpu.isa", "--max-input-size=8000", "--max-expansion-size=64K", "--max-output-size=1M"},
                std::string(missing_folder),
                std::string(missing_folder)});
    if (has_failed) {
        throw std::logic_error("the server has answered with an internal error");
    }
}

} // namespace xasm::test
