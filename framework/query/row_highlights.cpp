// The colours of an `.isa` file. RowLines says what each line is, and RowScanner where its clauses start.
#include "query/row_files.hpp"

#include "support/text.hpp"

#include <unordered_map>

namespace xasm::query {
namespace {

class RowHighlighter {
public:
    explicit RowHighlighter(std::string_view text) : text_(text) {
        lines_.add_file({}, text);
        for (RowLines::Index index = 0; index < lines_.size(); ++index) {
            if (const Role role = role_declared_by(lines_.type(index)); role != Role::other) {
                declared_[leading_name(trim(lines_.after_keyword(index)))] = role;
            }
        }
    }

    std::vector<Highlight> run() {
        RowLines::Index next = 0;
        std::uint32_t number = 0;
        for (std::size_t start = 0; start < text_.size();) {
            const std::string_view line = text_.substr(start, text_.find('\n', start) - start);
            start += line.size() + 1;
            std::string_view code = without_comment(line);
            const std::string_view comment = trim(line.substr(code.size()));
            if (++number; next < lines_.size() && lines_[next].number == number) {
                start_line(lines_.type(next++), code);
            }
            add_code(code);
            add(comment, Role::comment);
        }
        return std::move(highlights_);
    }

private:
    static Role role_declared_by(const DeclarationType *type) {
        const LineKind kind = type != nullptr ? type->kind : LineKind::row;
        const std::string_view word = type != nullptr ? type->word : std::string_view();
        if (kind == LineKind::operand_class || kind == LineKind::keywords || kind == LineKind::rule ||
            word == "registers") {
            return Role::operand_class;
        }
        if (kind == LineKind::relocation || word == "feature" || word == "state") {
            return Role::constant;
        }
        return kind == LineKind::fragment ? Role::macro : Role::other;
    }

    void add(std::string_view range, Role role, bool is_definition = false) {
        if (!range.empty() && role != Role::other) {
            const auto begin = static_cast<std::uint32_t>(range.data() - text_.data());
            highlights_.push_back({begin, static_cast<std::uint32_t>(begin + range.size()), role, is_definition});
        }
    }

    // Takes the words that say what the line is.
    void start_line(const DeclarationType *type, std::string_view &code) {
        slots_.clear();
        braces_ = 0;
        is_row_ = type == nullptr;
        is_in_syntax_ = is_row_;
        is_at_mnemonic_ = is_row_;
        code = trim(code);
        if (type == nullptr || !code.starts_with(type->word)) {
            return;
        }
        add(code.substr(0, type->word.size()), Role::directive);
        code = trim(code.substr(type->word.size()));
        if (const Role role = role_declared_by(type); role != Role::other) {
            add(leading_name(code), role, true);
            code.remove_prefix(leading_name(code).size());
        }
    }

    void add_code(std::string_view code) {
        const std::size_t arrow = is_in_syntax_ ? find_arrow(code) : std::string_view::npos;
        add_tokens(code.substr(0, arrow));
        if (arrow != std::string_view::npos) {
            add(code.substr(arrow, 2), Role::arrow);
            is_in_syntax_ = false;
            is_expansion_ = code[arrow] == '-';
            is_at_mnemonic_ = is_expansion_;
            braces_ = 0;
            add_tokens(code.substr(arrow + 2));
        }
    }

    void add_tokens(std::string_view code) {
        for (char before = ' '; !code.empty();) {
            const std::string_view taken = take_token(code, before);
            before = taken.back();
            code.remove_prefix(taken.size());
        }
    }

    // Returns the text that it has dealt with, which is at least one character.
    std::string_view take_token(std::string_view code, char before) {
        const char first = code.front();
        if (first == '"') {
            const std::string_view quoted = code.substr(0, std::min(code.find('"', 1), code.size() - 1) + 1);
            add(quoted, Role::string);
            return quoted;
        }
        if (first == '$' && before != '\\') {
            const bool is_braced = code.starts_with("${");
            const std::size_t size = leading_name(code.substr(is_braced ? 2 : 1)).size();
            const std::string_view reference = code.substr(0, size + (is_braced && size != 0 ? 3 : 1));
            add(reference, size != 0 ? Role::macro : Role::other);
            has_mnemonic_begun_ = is_at_mnemonic_;
            return reference;
        }
        if (const std::string_view name = leading_name(code); !name.empty()) {
            add_name(code, name, before);
            return name;
        }
        if (before != '\\') {
            braces_ += first == '{' ? 1 : first == '}' && braces_ > 0 ? -1 : 0;
        }
        if (is_row_blank(first) && braces_ == 0 && std::exchange(has_mnemonic_begun_, false)) {
            is_at_mnemonic_ = false;
        }
        has_mnemonic_begun_ |= is_at_mnemonic_ && !is_row_blank(first);
        is_at_mnemonic_ |= first == ';' && is_row_ && !is_in_syntax_ && is_expansion_;
        return code.substr(0, 1);
    }

    void add_name(std::string_view code, std::string_view name, char before) {
        const RowLine nowhere;
        const auto declared = declared_.find(name);
        const Role known = declared != declared_.end() ? declared->second : Role::other;
        has_mnemonic_begun_ = is_at_mnemonic_;
        if (!is_in_syntax_ && is_row_blank(before) && RowScanner(code, nowhere).at_clause()) {
            add(name, Role::directive);
            is_at_mnemonic_ = false;
        } else if (is_in_syntax_ && before == '{') {
            add(name, Role::parameter, slots_.insert(name).second);
        } else if (is_at_mnemonic_ && braces_ == 0) {
            add(name, Role::mnemonic);
        } else if (name.front() >= '0' && name.front() <= '9') {
            add(name, Role::number);
        } else if (!is_in_syntax_ && slots_.contains(name)) {
            add(name, Role::parameter);
        } else {
            add(name, is_in_syntax_ && before == ':'  ? Role::operand_class
                      : is_in_syntax_ && braces_ == 0 ? Role::keyword
                                                      : known);
        }
    }

    std::string_view text_;
    Arena arena_;
    RowLines lines_{arena_};
    std::unordered_map<std::string_view, Role> declared_;
    std::vector<Highlight> highlights_;

    // Of the current line, with those that continue it.
    std::set<std::string_view> slots_;
    int braces_ = 0;
    bool is_row_ = false;
    bool is_in_syntax_ = false;
    bool is_expansion_ = false;
    bool is_at_mnemonic_ = false;
    bool has_mnemonic_begun_ = false;
};

} // namespace

std::vector<Highlight> highlight_rows(std::string_view text) { return RowHighlighter(text).run(); }

} // namespace xasm::query
