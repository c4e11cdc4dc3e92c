#pragma once

#include "dialect/generated_text.hpp"
#include "lex/lexer.hpp"

#include <unordered_map>

namespace xasm {

// Names that stand for text, as after `.define LED PORTB,3`. They are replaced before a statement is looked at.
class TextDefinitions {
public:
    TextDefinitions(const Lexer &lexer, GeneratedText &texts, char register_prefix)
        : lexer_(lexer), texts_(texts), register_prefix_(register_prefix) {}

    // Throws if the name stands for another text already.
    void define(std::string_view name, std::string text);
    bool remove(std::string_view name) { return texts_by_name_.erase(key_for(name)) != 0; }
    bool has(std::string_view name) const { return texts_by_name_.contains(key_for(name)); }
    bool are_none() const { return texts_by_name_.empty(); }

    // Each as it is written in its definition.
    std::vector<std::string_view> names() const;

    // Replaces a statement's tokens until none of them is such a name.
    void substitute(Tokens &tokens);

private:
    struct Entry {
        std::string_view name;
        std::string text;
    };

    std::string key_for(std::string_view name) const;
    bool substitute_once(Tokens &tokens, std::string_view cause, bool is_too_deep);

    const Lexer &lexer_;
    GeneratedText &texts_;
    char register_prefix_;
    std::unordered_map<std::string, Entry> texts_by_name_;
};

} // namespace xasm
