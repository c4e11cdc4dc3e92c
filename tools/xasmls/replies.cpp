#include "xasmls/replies.hpp"

#include "query/completion.hpp"
#include "query/hover.hpp"
#include "query/navigation.hpp"
#include "support/text.hpp"

namespace xasm::lsp {
namespace {

using query::Role;

// The protocol's numbers.
enum CompletionKind { function_item = 3, variable_item = 6, keyword_item = 14, member_item = 20, constant_item = 21 };
enum SymbolKind { method_symbol = 6, function_symbol = 12, variable_symbol = 13, constant_symbol = 14 };
enum DiagnosticSeverity { error_severity = 1, warning_severity = 2 };

constexpr auto token_types =
    std::to_array<std::string_view>({"keyword", "macro", "parameter", "variable", "function", "enumMember", "modifier",
                                     "type", "operator", "number", "string", "comment"});
constexpr auto token_modifiers = std::to_array<std::string_view>({"definition", "defaultLibrary"});
enum TokenModifier : unsigned { definition_modifier = 1, built_in_modifier = 2 };

struct Appearance {
    constexpr Appearance(Role its_role, std::string_view type, unsigned its_modifiers = 0,
                         std::string_view its_noun = {}, CompletionKind its_item = keyword_item)
        : role(its_role), token_type(static_cast<unsigned>(std::ranges::find(token_types, type) - token_types.begin())),
          modifiers(its_modifiers), noun(its_noun), item(its_item) {}

    Role role;
    unsigned token_type;
    unsigned modifiers;
    std::string_view noun;
    CompletionKind item;
};

constexpr auto appearances = std::to_array<Appearance>({
    {Role::mnemonic, "keyword", 0, "instruction"},
    {Role::directive, "macro", built_in_modifier, "directive"},
    {Role::macro, "macro", 0, "macro", function_item},
    {Role::parameter, "parameter"},
    {Role::register_name, "variable", built_in_modifier, "register", variable_item},
    {Role::label, "function", 0, "symbol", function_item},
    {Role::constant, "enumMember", 0, "constant", constant_item},
    {Role::keyword, "modifier", 0, "keyword", member_item},
    {Role::operand_class, "type"},
    {Role::arrow, "operator"},
    {Role::number, "number"},
    {Role::string, "string"},
    {Role::comment, "comment"},
});

// Null for a word that has no colour.
const Appearance *appearance_of(Role role) {
    const auto *found = std::ranges::find(appearances, role, &Appearance::role);
    return found != appearances.end() ? found : nullptr;
}

// The fence is longer than any run of backticks in the text, so that none of it is taken for Markdown.
std::string fenced(std::string_view text) {
    std::size_t longest = 2;
    std::size_t run = 0;
    for (const char character : text) {
        run = character == '`' ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return format_text("{0}\n{1}\n{0}", std::string(longest + 1, '`'), text);
}

Json position_json(Position position) { return {{"line", position.line}, {"character", position.column}}; }

} // namespace

Json token_legend() { return {{"tokenTypes", token_types}, {"tokenModifiers", token_modifiers}}; }

const Replies::File &Replies::file_at(const std::string &path) {
    if (const auto known = files_.find(path); known != files_.end()) {
        return known->second;
    }
    if (const Document *open = documents_.at(path)) {
        return files_.emplace(path, File{open->uri, {}, mark_size(open->text), LineIndex(open->text)}).first->second;
    }
    TextBlock contents;
    try {
        contents = documents_.read(path);
    } catch (const Error &) {
        // It has gone since it was assembled, so every place in it is its start.
    }
    // An editor that opens it does not count its byte-order mark.
    const std::string_view text = contents.text.substr(mark_size(contents.text));
    return files_.emplace(path, File{uri_of_path(path), std::move(contents), 0, LineIndex(text)}).first->second;
}

query::Point Replies::point_at(const Document &document, Position position) {
    const File &file = file_at(document.path);
    return {document.path, std::max(file.lines.offset_of(position), file.mark_size) - file.mark_size};
}

Json Replies::range(const query::Span &span) {
    const File &file = file_at(span.path);
    return {{"start", position_json(file.lines.position_of(span.begin + file.mark_size))},
            {"end", position_json(file.lines.position_of(span.end + file.mark_size))}};
}

Json Replies::location(const query::Span &span) { return {{"uri", uri_of(span.path)}, {"range", range(span)}}; }

Json Replies::locations(std::span<const query::Span> spans) {
    Json list = Json::array();
    for (const query::Span &span : spans) {
        list.push_back(location(span));
    }
    return list;
}

Json Replies::diagnostics(std::span<const query::Finding> findings) {
    Json list = Json::array();
    for (const query::Finding &finding : findings) {
        std::string message = finding.message;
        Json related = Json::array();
        for (const auto &[text, span] : finding.notes) {
            if (!span.is_known()) {
                message += format_text("\nnote: {}", text);
            } else if (client_.has_related_information) {
                related.push_back({{"location", location(span)}, {"message", text}});
            } else {
                const std::size_t line = range(span)["start"]["line"];
                message += format_text("\n{}:{}: note: {}", span.path.substr(span.path.rfind('/') + 1), line + 1, text);
            }
        }
        Json diagnostic = {{"range", range(finding.span)},
                           {"severity", finding.severity == Severity::error ? error_severity : warning_severity},
                           {"source", "xasm"},
                           {"message", message}};
        if (!related.empty()) {
            diagnostic["relatedInformation"] = std::move(related);
        }
        list.push_back(std::move(diagnostic));
    }
    return list;
}

Json Replies::hover(const query::Hover &answer) {
    if (answer.paragraphs.empty()) {
        return nullptr;
    }
    std::string text;
    for (const std::string &paragraph : answer.paragraphs) {
        text.append(text.empty() ? "" : "\n\n").append(paragraph);
    }
    Json reply;
    reply["contents"] = {{"kind", client_.has_markdown ? "markdown" : "plaintext"},
                         {"value", client_.has_markdown ? fenced(text) : text}};
    if (answer.span.is_known()) {
        reply["range"] = range(answer.span);
    }
    return reply;
}

Json Replies::completions(const query::Completions &answer) {
    Json items = Json::array();
    const Json typed = answer.items.empty() ? Json() : range(answer.span);
    for (const auto &[text, role] : answer.items) {
        Json &item = items.emplace_back();
        item["label"] = text;
        item["kind"] = appearance_of(role)->item;
        item["detail"] = appearance_of(role)->noun;
        item["textEdit"]["range"] = typed;
        item["textEdit"]["newText"] = text;
    }
    // Each further character may bring further suffixes, so the editor is to ask again.
    return {{"isIncomplete", true}, {"items", std::move(items)}};
}

Json Replies::symbols(std::span<const query::OutlineEntry> entries) {
    Json list = Json::array();
    for (const query::OutlineEntry &entry : entries) {
        const SymbolKind kind = entry.role == Role::constant                         ? constant_symbol
                                : entry.role == Role::macro                          ? method_symbol
                                : entry.role == Role::register_name || entry.is_data ? variable_symbol
                                                                                     : function_symbol;
        list.push_back({{"name", entry.name}, {"kind", kind}, {"location", location(entry.span)}});
    }
    return list;
}

// Five numbers for each token, whose place counts from the one before. No token spans lines.
Json Replies::tokens(const Document &document, std::span<const query::Highlight> highlights) {
    constexpr std::size_t numbers_per_token = 5;
    const File &file = file_at(document.path);
    Json::array_t numbers;
    numbers.reserve(numbers_per_token * highlights.size());
    Position previous{0, 0};
    for (const query::Highlight &highlight : highlights) {
        const Appearance *appearance = appearance_of(highlight.role);
        const std::size_t end = highlight.end + file.mark_size;
        for (std::size_t begin = highlight.begin + file.mark_size; appearance != nullptr && begin < end;) {
            const Position start = file.lines.position_of(begin);
            const std::size_t length =
                file.lines.position_of(std::min(end, file.lines.end_of(start.line))).column - start.column;
            if (length != 0) {
                numbers.emplace_back(start.line - previous.line);
                numbers.emplace_back(start.column - (start.line == previous.line ? previous.column : 0));
                numbers.emplace_back(length);
                numbers.emplace_back(appearance->token_type);
                numbers.emplace_back(appearance->modifiers | (highlight.is_definition ? definition_modifier : 0U));
                previous = start;
            }
            begin = std::max(file.lines.start_of_next(start.line), begin + 1);
        }
    }
    Json reply;
    reply["data"] = std::move(numbers);
    return reply;
}

} // namespace xasm::lsp
