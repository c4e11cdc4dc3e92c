#include "query/words.hpp"

#include "dialect/anonymous_labels.hpp"
#include "expand/body.hpp"
#include "match/nameless_rows.hpp"
#include "query/analysis.hpp"
#include "support/text.hpp"

namespace xasm::query {
namespace {

class WordReader {
public:
    WordReader(Analysis &analysis, std::uint32_t file)
        : analysis_(analysis), target_(analysis.target()), names_(analysis.names()),
          unit_number_(analysis.unit_of(file)), unit_(analysis.unit(unit_number_)),
          text_(analysis.sources().files()[file].text) {
        collect(file);
    }

    Words read() {
        const char *end = text_.data() + text_.size();
        for (const char *position = text_.data();;) {
            const char *start = position;
            position = unit_.input().lexer().read_statement(start, end, tokens_);
            add_statement(start, position);
            // After a last newline, there is one more line for the cursor to be in.
            if (position >= end && (tokens_.back().text >= end || start == position)) {
                return std::move(words_);
            }
        }
    }

private:
    std::uint32_t offset_of(const char *position) const { return static_cast<std::uint32_t>(position - text_.data()); }

    // What the trace has in this file itself, and in any other copy of it.
    void collect(std::uint32_t file) {
        for (const Mention &mention : analysis_.trace().mentions) {
            if (const auto offset = analysis_.offset_in(file, mention.range.data())) {
                mentions_.emplace_back(*offset, &mention);
            }
        }
        std::ranges::stable_sort(mentions_, {}, &std::pair<std::size_t, const Mention *>::first);
        for (const TracedStatement &statement : analysis_.trace().statements) {
            if (const auto offset =
                    statement.form_count != 0 ? analysis_.offset_in(file, statement.range.data()) : std::nullopt) {
                instructions_.push_back(*offset);
            }
        }
        std::ranges::sort(instructions_);
        for (const TracedMacro &macro : analysis_.trace().macros) {
            if (analysis_.first_copy_of(macro.body.file) == file) {
                macros_.try_emplace(macro.body.line, &macro);
            }
        }
    }

    // Of the macro whose body the token is in, or of one that holds that macro.
    const Mention *find_parameter(const Token &token) const {
        constexpr int deepest = 8;
        const std::uint32_t line = macros_.empty() ? 0 : analysis_.sources().origin_of(token.text).line;
        auto macro = macros_.lower_bound(line);
        for (int tried = 0; macro != macros_.end() && tried < deepest; ++macro, ++tried) {
            const auto &[body, line_count, first, count] = *macro->second;
            for (const Mention &parameter : std::span(analysis_.trace().mentions).subspan(first, count)) {
                if (line - body.line < line_count && names_.are_same(parameter.name, text_of(token))) {
                    return &parameter;
                }
            }
        }
        return nullptr;
    }

    // A mention may start after the token's quote, or take in the next token, as `$x` does.
    const Mention *take_mention(const Token &token) {
        const std::size_t begin = offset_of(token.text);
        while (next_mention_ < mentions_.size() && mentions_[next_mention_].first < begin) {
            ++next_mention_;
        }
        const Mention *found = nullptr;
        for (; next_mention_ < mentions_.size() && mentions_[next_mention_].first < begin + token.size;
             ++next_mention_) {
            const Mention *next = mentions_[next_mention_].second;
            found = found == nullptr || (next->is_definition && !found->is_definition) ? next : found;
        }
        return found;
    }

    Word *add(std::string_view range, Role role, bool is_definition = false) {
        const std::uint32_t begin = offset_of(range.data());
        if (range.empty() || (!words_.all.empty() && words_.all.back().end > begin)) {
            return nullptr;
        }
        words_.all.push_back({{begin, static_cast<std::uint32_t>(begin + range.size()), role, is_definition}});
        return &words_.all.back();
    }

    void add_name(std::string_view range, const Mention &mention, bool is_guess, bool is_definition) {
        if (Word *word = add(range, names_.role_of(mention), is_definition)) {
            word->mention = &mention;
            word->is_guess = is_guess;
        }
    }

    void add_comment(const char *begin, const char *end) {
        if (end - begin > 0 && !(end - begin == 1 && *begin == ' ')) {
            add(trim({begin, end}), Role::comment);
        }
    }

    void add_statement(const char *start, const char *next) {
        const Token *operation = find_operation();
        const Token &end = tokens_.back();
        words_.statements.push_back(
            {offset_of(operation->text), offset_of(operation->text + operation->size), offset_of(end.text)});
        is_read_instruction_ = std::ranges::binary_search(instructions_, offset_of(operation->text));
        const char *gap = start;
        for (const Token *token = tokens_.data(); token != &end; gap = token->text + token->size, ++token) {
            add_comment(gap, token->text);
            add_token(token, operation);
        }
        if (tokens_.size() > 1 && special_kind_of((&end)[-1]) == SpecialToken::unterminated_comment) {
            return;
        }
        add_comment(gap, end.text);
        if (target_.settings.syntax.separators.find(*end.text) == std::string::npos ||
            unit_.input().lexer().starts_comment(end.text)) {
            add_comment(end.text, next);
        }
    }

    // A mistake in a row has been reported if the source needs that row, and must not cost the file its colours.
    template <class Question> static bool ask_target(Question question) {
        try {
            return question();
        } catch (const TargetError &) {
            return false;
        }
    }

    // The first token after the names that the statement defines.
    const Token *find_operation() {
        const Input &input = unit_.input();
        const Token *first = &after_labels(tokens_);
        if (const Dialect *dialect = input.lexer().dialect(); dialect != nullptr && first == tokens_.data()) {
            if (dialect->has_anonymous_labels && AnonymousLabels::is_definition(first)) {
                return first + 1;
            }
            if (first->kind == XASM_TOKEN_NAME && ask_target([&] { return input.defines_first_name(first); })) {
                return first + 1;
            }
        }
        if (first->kind != XASM_TOKEN_NAME) {
            return first;
        }
        const bool is_assignment =
            Cursor(first + 1).is('=') && !ask_target([&] { return is_nameless_instruction(first, unit_.state()); });
        return is_assignment || is_infix(first[1]) ? first + 1 : first;
    }

    bool is_infix(const Token &token) const {
        return token.kind == XASM_TOKEN_NAME && *token.text == '.' &&
               std::ranges::any_of(target_.plugin.directives, [&token](const xasm_directive &each) {
                   return each.infix != 0 && Cursor(&token).is(view(each.name));
               });
    }

    void add_token(const Token *token, const Token *operation) {
        const std::string_view text = text_of(*token);
        const Token *after_register = token;
        const bool follows_backslash = token != tokens_.data() && Cursor(token - 1).is('\\') && token->after_blank == 0;
        const Dialect::MacroStyle *style = unit_.input().macro_style();
        const bool may_be_parameter = follows_backslash || (style != nullptr && style->has_bare_parameters);
        if (const Mention *mention = take_mention(*token)) {
            const std::size_t size = std::max(text.size(), mention->range.size());
            add_name({text.data(), size}, *mention, false, mention->is_definition);
        } else if (const Mention *parameter = may_be_parameter ? find_parameter(*token) : nullptr) {
            add_name({follows_backslash ? token[-1].text : token->text, token->text + token->size}, *parameter, true,
                     false);
        } else if (follows_backslash) {
            add({token[-1].text, text.size() + 1}, Role::parameter);
        } else if (token >= operation && target_.registers.names.read(after_register) != nullptr &&
                   (token != operation || !is_mnemonic(*token))) {
            add({token->text, after_register[-1].text + after_register[-1].size}, Role::register_name);
        } else if (token->kind == XASM_TOKEN_NAME) {
            add_unread_name(token, operation);
        } else if (token->kind == XASM_TOKEN_INTEGER) {
            add(text, token < operation ? Role::label : Role::number, token < operation);
        } else if (token->kind == XASM_TOKEN_STRING) {
            add(text, Role::string);
        } else if (token->kind == XASM_TOKEN_OTHER) {
            add_special(*token);
        }
    }

    void add_special(const Token &token) {
        switch (special_kind_of(token)) {
        case SpecialToken::forward_label:
        case SpecialToken::backward_label:
            add(text_of(token), Role::label);
            break;
        case SpecialToken::big_number:
        case SpecialToken::malformed_number:
            add(text_of(token), Role::number);
            break;
        case SpecialToken::unterminated_string:
            add(text_of(token), Role::string);
            break;
        case SpecialToken::unterminated_comment:
            add(text_.substr(offset_of(token.text)), Role::comment);
            break;
        case SpecialToken::line_marker:
            add(text_of(token), Role::directive);
            break;
        default:
            break;
        }
    }

    bool is_mnemonic(const Token &token) const {
        return token.kind == XASM_TOKEN_NAME &&
               (is_read_instruction_ || ask_target([&] {
                    return !target_.mnemonics.complete_readings(text_of(token), nullptr).patterns.empty();
                })) &&
               !(target_.registers.names.find(token) != nullptr &&
                 ask_target([&] { return is_nameless_instruction(&token, unit_.state()); }));
    }

    bool is_word_of_pattern(const Token &token) const {
        const Dialect *dialect = unit_.input().lexer().dialect();
        return dialect != nullptr && std::ranges::any_of(dialect->directives, [&token](const auto &each) {
                   return equal_ignoring_case(text_of(token), second_word_of(each));
               });
    }

    void add_unread_name(const Token *token, const Token *operation) {
        const std::string_view name = text_of(*token);
        // A dialect's call may have a prefix, as in `#clear`.
        const bool may_be_call = token == operation || (token == operation + 1 && operation->kind != XASM_TOKEN_NAME);
        if (const Mention *macro = may_be_call ? names_.find_macro(name) : nullptr) {
            add_name(name, *macro, true, false);
            return;
        }
        if (token == operation) {
            const StatementHandler *handler = unit_.statement_table().find(*token);
            if ((handler != nullptr && *handler) || is_infix(*token)) {
                add(name, Role::directive);
                return;
            }
            if (is_mnemonic(*token)) {
                add(name, Role::mnemonic);
                return;
            }
            if (is_word_of_pattern(*token)) {
                add(name, Role::directive);
                return;
            }
        }
        const bool is_definition = token < operation && (token == tokens_.data() || Cursor(token - 1).is(':')) &&
                                   (token + 1 == operation || Cursor(token + 1).is(':'));
        if (is_read_instruction_ && token > operation) {
            add(name, Role::keyword);
        } else if (const Mention *known = names_.find_operand(name, unit_number_)) {
            add_name(name, *known, true, is_definition);
        } else {
            add(name, is_definition ? Role::label : Role::other, is_definition);
        }
    }

    Analysis &analysis_;
    const Target &target_;
    const Names &names_;
    std::uint32_t unit_number_;
    Unit &unit_;
    std::string_view text_;
    std::vector<std::pair<std::size_t, const Mention *>> mentions_; // by their offsets
    std::size_t next_mention_ = 0;
    std::vector<std::size_t> instructions_;                               // the offsets of those that a row has taken
    std::map<std::uint32_t, const TracedMacro *, std::greater<>> macros_; // by the first lines of their bodies
    Tokens tokens_;
    bool is_read_instruction_ = false; // so that each of its symbols has a mention
    Words words_;
};

} // namespace

std::string_view second_word_of(const Dialect::Directive &directive) {
    const Dialect::Pattern &pattern = directive.pattern;
    return pattern.text.starts_with('{') ? trim(pattern.literals[1]) : std::string_view();
}

const Word *Words::at(std::size_t offset) const {
    const auto after = std::ranges::upper_bound(all, offset, {}, &Word::begin);
    return after != all.begin() && offset <= after[-1].end ? &after[-1] : nullptr;
}

const StatementBounds *Words::statement_at(std::size_t offset) const {
    const auto found = std::ranges::lower_bound(statements, offset, {}, &StatementBounds::end);
    const Word *word = offset > 0 ? at(offset - 1) : nullptr;
    const bool is_in_comment = word != nullptr && word->role == Role::comment && offset <= word->end;
    return found == statements.end() || is_in_comment ? nullptr : &*found;
}

Words read_words(Analysis &analysis, std::uint32_t file) { return WordReader(analysis, file).read(); }

std::vector<Highlight> highlight_source(Analysis &analysis, const std::string &path) {
    const std::optional<std::uint32_t> file = analysis.find_file(path);
    if (!file) {
        return {};
    }
    const std::vector<Word> &words = analysis.words(*file).all;
    return {words.begin(), words.end()};
}

} // namespace xasm::query
