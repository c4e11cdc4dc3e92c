#include "expand/conditionals.hpp"

#include "expand/arguments.hpp"
#include "expand/body.hpp"
#include "expand/directive.hpp"
#include "expand/line_marker.hpp"

namespace xasm {

constexpr std::array<Conditionals::Form, 16> Conditionals::forms{{
    {".if", Test::zero, false},
    {".ifc", Test::same_text, true},
    {".ifnc", Test::same_text, false},
    {".ifdef", Test::defined, true},
    {".ifndef", Test::defined, false},
    {".ifnotdef", Test::defined, false},
    {".ifb", Test::blank, true},
    {".ifnb", Test::blank, false},
    {".ifeq", Test::zero, true},
    {".ifne", Test::zero, false},
    {".iflt", Test::negative, true},
    {".ifge", Test::negative, false},
    {".ifgt", Test::positive, true},
    {".ifle", Test::positive, false},
    {".ifeqs", Test::same_string, true},
    {".ifnes", Test::same_string, false},
}};

Conditionals::Conditionals(StatementTable &table, Input &input, Sources &sources, ExpressionParser &parser,
                           Diagnostics &diagnostics)
    : input_(input), sources_(sources), parser_(parser), diagnostics_(diagnostics) {
    for (const Form &form : forms) {
        table[form.name] = [this, &form](Cursor &cursor) { open(form, cursor); };
    }
    define(table, {".else", ".elsec"}, [this](Cursor &cursor) { end_branch(cursor, true); });
    define(table, {".elseif"}, [this](Cursor &cursor) { end_branch(cursor, false); });
    define(table, {".endif", ".endc"}, [this](Cursor &cursor) {
        require_open(directive_name(cursor));
        open_.pop_back();
    });
    define(table, {".exitm"}, [this](Cursor &cursor) { leave_expansion(cursor); });
    input.at_end_of_expansion = [this] { close_unfinished(input_.expansion_depth()); };
}

bool Conditionals::is_opening(const Token &token) {
    constexpr std::uint64_t three_characters = 0xffffff;
    return (token.key & three_characters) == word(".if") &&
           std::ranges::any_of(forms, [&](const Form &form) { return Cursor(&token).is(form.name); });
}

bool Conditionals::holds(Test test, Cursor &cursor) {
    switch (test) {
    case Test::zero:
        return parser_.parse_constant(cursor) == 0;
    case Test::negative:
        return parser_.parse_constant(cursor) < 0;
    case Test::positive:
        return parser_.parse_constant(cursor) > 0;
    case Test::defined:
        return parser_.parse_is_defined(cursor);
    case Test::blank: {
        const bool is_blank = cursor.at_end();
        cursor.skip_rest();
        return is_blank;
    }
    case Test::same_text:
        left_text_.clear();
        right_text_.clear();
        append_plain_text(cursor, left_text_, ',');
        expect_comma(cursor, "the text to compare with");
        append_plain_text(cursor, right_text_);
        return left_text_ == right_text_;
    case Test::same_string:
        left_text_ = expect_string(cursor);
        expect_comma(cursor, "the string to compare with");
        return left_text_ == expect_string(cursor);
    }
    return false;
}

bool Conditionals::takes_branch(Test test, bool wanted, Cursor &cursor) {
    try {
        const bool taken = holds(test, cursor) == wanted;
        expect_end(cursor);
        return open_.back().skips_rest = taken;
    } catch (const Error &error) {
        diagnostics_.error(error);
        cursor.skip_rest();
        open_.back().skips_rest = true;
        return false;
    }
}

void Conditionals::open(const Form &form, Cursor &cursor) {
    open_.push_back({directive_name(cursor), input_.expansion_depth()});
    if (!takes_branch(form.test, form.wanted, cursor)) {
        skip();
    }
}

// The branch that was taken ends here, so all the others are skipped.
void Conditionals::end_branch(Cursor &cursor, bool is_else) {
    require_open(directive_name(cursor));
    note_branch(directive_name(cursor), is_else);
    if (!is_else) {
        cursor.skip_rest();
    }
    skip();
}

void Conditionals::note_branch(std::string_view directive, bool is_else) {
    Open &open = open_.back();
    if (open.has_else) {
        diagnostics_.error(directive, format_text("this '{}' comes after the '.else'", directive),
                           "the conditional starts here", open.range);
    }
    open.has_else = open.has_else || is_else;
}

void Conditionals::require_open(std::string_view directive) const {
    if (open_.empty()) {
        throw Error(directive, format_text("this '{}' has no '.if' before it", directive));
    }
}

// Skips statements up to the branch to take, or past the `.endif`.
void Conditionals::skip() {
    std::size_t nested = 0;
    while (input_.next_in_expansion(skipped_)) {
        if (special_kind_of(skipped_[0]) == SpecialToken::line_marker) {
            read_line_marker(skipped_[0], sources_);
        }
        const auto [written, meaning] = block_word_of(skipped_, input_);
        const Token &directive = *written;
        Cursor cursor(&directive);
        const std::uint64_t name = Cursor(&meaning).word();
        cursor.next();
        const bool is_end = name == word(".endif") || name == word(".endc");
        const bool is_else = name == word(".else") || name == word(".elsec");
        if (nested > 0 || (!is_end && !is_else && name != word(".elseif"))) {
            nested += is_opening(meaning) ? 1 : 0;
            nested -= is_end ? 1 : 0;
            continue;
        }
        if ((is_end || is_else) && !cursor.at_end()) {
            Error error = unexpected_token(cursor.peek(), "the end of the statement");
            error.note = is_else && cursor.is("if") ? "write '.elseif' as one word" : "";
            diagnostics_.error(error);
        }
        if (is_end) {
            open_.pop_back();
            return;
        }
        note_branch(text_of(directive), is_else);
        if (!open_.back().skips_rest && (is_else || takes_branch(Test::zero, false, cursor))) {
            open_.back().skips_rest = true;
            return;
        }
    }
    diagnostics_.error(open_.back().range, format_text("this '{}' has no '.endif'", open_.back().range));
    open_.pop_back();
}

void Conditionals::leave_expansion(Cursor &cursor) {
    const unsigned depth = input_.expansion_depth();
    if (depth == 0) {
        diagnostics_.warning(directive_name(cursor), "'.exitm' has no effect outside a macro");
        return;
    }
    while (!open_.empty() && open_.back().expansion_depth >= depth) {
        open_.pop_back();
    }
    input_.leave_expansion();
}

// Closes the conditionals that lack an `.endif`, and reports only the innermost.
void Conditionals::close_unfinished(unsigned expansion_depth) {
    const auto is_unfinished = [&] { return !open_.empty() && open_.back().expansion_depth >= expansion_depth; };
    if (is_unfinished()) {
        diagnostics_.error(open_.back().range, format_text("this '{}' has no '.endif'", open_.back().range));
    }
    while (is_unfinished()) {
        open_.pop_back();
    }
}

} // namespace xasm
