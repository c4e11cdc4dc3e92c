#include "xasmls/questions.hpp"

#include "query/completion.hpp"
#include "query/hover.hpp"
#include "query/navigation.hpp"
#include "query/row_files.hpp"
#include "query/words.hpp"

namespace xasm::lsp {
namespace {

query::Point point_in(const Asked &asked) {
    return asked.replies.point_at(asked.document, position_in(asked.params.at("position")));
}

// A global symbol is followed into the other sources that are open.
std::vector<query::Occurrence> occurrences_at(const Asked &asked, query::Analysis &analysis,
                                              const query::Point &point) {
    auto [all, linked_name] = query::find_occurrences(analysis, point);
    if (!linked_name.empty()) {
        for (query::Analysis *other : asked.workspace.analyses_beside(analysis)) {
            std::ranges::move(query::find_linked(*other, linked_name), std::back_inserter(all));
        }
    }
    std::ranges::stable_sort(all, std::less(), &query::Occurrence::span);
    const auto is_same = [](const auto &left, const auto &right) { return left.span == right.span; };
    all.erase(std::unique(all.begin(), all.end(), is_same), all.end());
    return all;
}

Json answer_hover(const Asked &asked) {
    const query::Point point = point_in(asked);
    query::Analysis *analysis = asked.workspace.analysis_of(asked.document);
    return asked.replies.hover(analysis != nullptr ? query::hover_at(*analysis, point) : query::Hover());
}

Json answer_completion(const Asked &asked) {
    const query::Point point = point_in(asked);
    query::Analysis *analysis = asked.workspace.analysis_of(asked.document);
    return asked.replies.completions(analysis != nullptr ? query::complete_at(*analysis, point) : query::Completions());
}

Json answer_definition(const Asked &asked) {
    const query::Point point = point_in(asked);
    query::Analysis *analysis = asked.workspace.analysis_of(asked.document);
    if (analysis == nullptr) {
        return Json::array();
    }
    const std::vector<query::Span> spans = query::definitions_among(occurrences_at(asked, *analysis, point));
    return asked.replies.locations(spans.empty() ? query::find_rows_or_file(*analysis, point) : spans);
}

Json answer_references(const Asked &asked) {
    const query::Point point = point_in(asked);
    const bool wants_definitions = member_at(asked.params, {"context", "includeDeclaration"}) != false;
    std::vector<query::Span> spans;
    if (query::Analysis *analysis = asked.workspace.analysis_of(asked.document)) {
        for (query::Occurrence &occurrence : occurrences_at(asked, *analysis, point)) {
            if (wants_definitions || !occurrence.is_definition) {
                spans.push_back(std::move(occurrence.span));
            }
        }
    }
    return asked.replies.locations(spans);
}

Json answer_symbols(const Asked &asked) {
    query::Analysis *analysis = asked.workspace.analysis_of(asked.document);
    return analysis != nullptr ? asked.replies.symbols(query::outline_of(*analysis, asked.document.path))
                               : Json::array();
}

Json answer_tokens(const Asked &asked) {
    const Document &document = asked.document;
    std::vector<query::Highlight> highlights;
    if (document.kind == Document::Kind::rows) {
        highlights = query::highlight_rows(std::string_view(document.text).substr(mark_size(document.text)));
    } else if (query::Analysis *analysis = asked.workspace.analysis_of(document)) {
        highlights = query::highlight_source(*analysis, document.path);
    }
    return asked.replies.tokens(document, highlights);
}

constexpr auto questions = std::to_array<std::pair<std::string_view, Question>>({
    {"textDocument/hover", answer_hover},
    {"textDocument/completion", answer_completion},
    {"textDocument/definition", answer_definition},
    {"textDocument/references", answer_references},
    {"textDocument/documentSymbol", answer_symbols},
    {"textDocument/semanticTokens/full", answer_tokens},
});

} // namespace

Question find_question(std::string_view method) {
    const auto *found = std::ranges::find(questions, method, &std::pair<std::string_view, Question>::first);
    return found != questions.end() ? found->second : nullptr;
}

} // namespace xasm::lsp
