#include "dialect/text_definitions.hpp"

#include "lex/dialect.hpp"

namespace xasm {
namespace {

constexpr unsigned deepest_definition = 32;

} // namespace

std::string TextDefinitions::key_for(std::string_view name) const {
    return lexer_.dialect()->ignores_case ? lower_case(name) : std::string(name);
}

void TextDefinitions::define(std::string_view name, std::string text) {
    if (const auto [entry, is_new] = texts_by_name_.try_emplace(key_for(name)); is_new) {
        entry->second = {name, std::move(text)};
    } else if (entry->second.text != text) {
        throw Error(name, format_text("'{}' already stands for '{}'", name, entry->second.text));
    }
}

std::vector<std::string_view> TextDefinitions::names() const {
    std::vector<std::string_view> result;
    result.reserve(texts_by_name_.size());
    for (const auto &[key, entry] : texts_by_name_) {
        result.push_back(entry.name);
    }
    return result;
}

void TextDefinitions::substitute(Tokens &tokens) {
    const std::string_view cause = rest_of_statement(tokens.data());
    for (unsigned depth = 0; substitute_once(tokens, cause, depth == deepest_definition);) {
        ++depth;
    }
}

bool TextDefinitions::substitute_once(Tokens &tokens, std::string_view cause, bool is_too_deep) {
    std::string text;
    bool has_changed = false;
    for (const Token &token : tokens) {
        const bool names_register =
            register_prefix_ != 0 && &token != tokens.data() && Cursor(&token - 1).is(register_prefix_);
        const auto found = token.kind == XASM_TOKEN_NAME && !names_register
                               ? texts_by_name_.find(key_for(text_of(token)))
                               : texts_by_name_.end();
        text.append(token.after_blank != 0 ? 1 : 0, ' '); // at the start too, where it tells a label from a mnemonic
        if (found == texts_by_name_.end()) {
            text += text_of(token);
            continue;
        }
        if (is_too_deep) {
            throw Error(cause, format_text("'{}' is defined in terms of itself, or through more than {} others",
                                           text_of(token), deepest_definition));
        }
        text += found->second.text;
        texts_.check_room(text.size(), cause);
        has_changed = true;
    }
    if (!has_changed) {
        return false;
    }
    const std::string_view kept = texts_.add(text, cause);
    const char *end = kept.data() + kept.size();
    lexer_.read_statement(kept.data(), end, tokens);
    if (tokens.back().text != end) {
        throw Error(cause, "with its names replaced, this statement would hold the start of a comment");
    }
    return true;
}

} // namespace xasm
