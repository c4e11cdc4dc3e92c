#include "query/source_trace.hpp"

#include "dialect/dialect_statements.hpp"
#include "expand/macros.hpp"
#include "support/text.hpp"

#include <unordered_set>

namespace xasm::query {

void SourceTrace::watch(Symbols &symbols) {
    symbols.watch([this](std::string_view range, Symbol symbol) { add_symbol(range, symbol); });
}

void SourceTrace::listen_to(Unit &next) {
    const std::size_t file_count = next.services().sources.files().size();
    units.push_back({&next, units.empty() ? 0 : file_count - 1});
    aliases_ = WordMap<std::string_view>();
    next.recorder().watcher = this;
    next.instructions().describes_operands = false;
    next.state().on_alias_change = [this] { have_aliases_changed_ = true; };
    is_listening_ = true;
}

// The clock is read only now and then. Once a limit is passed, every call throws, since a parser that is only being
// tried does not pass an error on.
void SourceTrace::check_limits(std::string_view range) {
    constexpr std::size_t events_between_checks = 64;
    constexpr std::size_t most_mentions = 2'000'000;
    if (events_ % events_between_checks == 0) {
        const bool is_late = std::chrono::steady_clock::now() > deadline_;
        if (is_late || mentions.size() > most_mentions) {
            throw FatalError(range, format_text("the source takes more than {}, which is the limit in an editor",
                                                is_late ? format_text("{} seconds to read", patience_.count())
                                                        : format_text("{} uses of names", with_commas(most_mentions))));
        }
    }
    ++events_;
}

void SourceTrace::finish() {
    if (!units.empty()) {
        find_definitions();
        add_texts();
    }
    is_listening_ = false;
}

Mention &SourceTrace::add(std::string_view range, std::string_view name, Mention::Kind kind, bool is_definition) {
    mentions.push_back({range, name, kind, is_definition, static_cast<std::uint32_t>(units.size() - 1)});
    return mentions.back();
}

void SourceTrace::add_symbol(std::string_view range, Symbol symbol) {
    if (!is_listening_ || symbol == 0 || !unit().services().sources.contains(range.data())) {
        return;
    }
    const xasm_assembly &stages = unit().services();
    check_limits(stages.diagnostics.statement());
    // Each label counts as a statement of its own here.
    if (const char *statement = stages.diagnostics.statement().data(); statement != open_statement_) {
        find_definitions();
        open_statement_ = statement;
    }
    // An operand is read again for each kind of row that may take it.
    if (!open_.empty() && mentions[open_.back().index].range.data() == range.data()) {
        return;
    }
    const SymbolRecord &record = stages.object.symbols[symbol];
    open_.push_back({mentions.size(), record.definition != Definition::none});
    Mention &mention =
        add(range, record.name(), record.is_anonymous ? Mention::Kind::numeric_label : Mention::Kind::symbol, false);
    mention.symbol = symbol;
    if (record.is_constant() && !record.lazy) {
        mention.constant = record.number;
    }
}

// A symbol that has become defined was defined by its first mention. One that has been given another value has its name
// pointed at the place where that happened.
void SourceTrace::find_definitions() {
    const Symbols &symbols = unit().services().object.symbols;
    std::unordered_set<Symbol> defined;
    for (const auto [index, was_defined] : open_) {
        Mention &mention = mentions[index];
        const bool is_replaced = mention.kind == Mention::Kind::symbol && symbols[mention.symbol].is_anonymous;
        const Symbol successor = is_replaced ? symbols.find(mention.name) : 0;
        const Symbol symbol = successor != 0 ? successor : mention.symbol;
        const SymbolRecord &record = symbols[symbol];
        if (record.definition != Definition::none && (!was_defined || record.name_text == mention.range.data()) &&
            defined.insert(symbol).second) {
            mention.is_definition = true;
            mention.symbol = symbol;
            mention.constant = record.is_constant() ? std::optional(record.number) : std::nullopt;
        }
    }
    open_.clear();
}

void SourceTrace::before_statement(const Token *statement) {
    check_limits(text_of(*statement));
    find_definitions();
    statements.push_back({text_of(*statement), &unit().state().mode(), unit().input().expansion_depth()});

    macros_before_ = {macro_named(statement[0]), macro_named(statement[1])};
    if (!macros_before_[0].empty() && !Cursor(statement + 1).is('=')) {
        add(text_of(*statement), macros_before_[0], Mention::Kind::macro, false);
    }
    for (const Token *token = statement; !aliases_.entries().empty() && token->kind != XASM_TOKEN_END; ++token) {
        const std::string_view *alias = token->kind == XASM_TOKEN_NAME ? aliases_.find(*token) : nullptr;
        if (alias != nullptr && !alias->empty()) {
            add(text_of(*token), *alias, Mention::Kind::register_alias, false);
        }
    }
    first_mention_ = mentions.size();
}

void SourceTrace::after_statement(const Token *statement, const StatementRecord &record) {
    find_definitions();
    TracedStatement &traced = statements.back();
    traced.range = record.range;
    traced.has_run = true;
    traced.is_instruction = record.is_instruction;
    traced.begin = record.begin;
    traced.end = record.end;
    if (record.form != nullptr) {
        drop_misread_words(record);
        keep_forms(record);
    } else {
        note_changed_macros(statement);
        note_changed_aliases(statement);
    }
}

// A row that did not fit may have read a keyword as a symbol. A symbol without a value makes its operand late.
void SourceTrace::drop_misread_words(const StatementRecord &record) {
    const Symbols &symbols = unit().services().object.symbols;
    const auto is_misread = [&](const Mention &mention) {
        const auto holds_it = [&mention](const OperandRecord &operand) {
            return operand.late && std::less_equal()(operand.range.data(), mention.range.data()) &&
                   std::less()(mention.range.data(), operand.range.data() + operand.range.size());
        };
        return mention.kind == Mention::Kind::symbol && symbols[mention.symbol].definition == Definition::none &&
               std::ranges::none_of(record.operands, holds_it);
    };
    const auto first = mentions.begin() + static_cast<std::ptrdiff_t>(first_mention_);
    mentions.erase(std::remove_if(first, mentions.end(), is_misread), mentions.end());
}

void SourceTrace::keep_forms(const StatementRecord &record) {
    TracedStatement &traced = statements.back();
    traced.first_form = static_cast<std::uint32_t>(forms.size());
    forms.push_back(record.form);
    // The plugin may have added instructions of its own since.
    if (const MatchReport &latest = unit().instructions().latest();
        latest.statement != nullptr && latest.mnemonic == record.range.data()) {
        for (const Match &fit : latest.fits.subspan(1)) {
            forms.push_back(fit.form);
        }
    }
    traced.form_count = static_cast<std::uint32_t>(forms.size()) - traced.first_form;
}

// The name in the macro's definition; empty where there is no such macro.
std::string_view SourceTrace::macro_named(const Token &token) {
    const auto *macro = token.kind == XASM_TOKEN_NAME ? unit().macros().all().find(token) : nullptr;
    return macro != nullptr && *macro ? (*macro)->name : std::string_view();
}

// The name comes second in `.macro put` and `.purgem put`, and first in a dialect's `put macro`.
void SourceTrace::note_changed_macros(const Token *statement) {
    for (std::size_t index = 0; index < macros_before_.size(); ++index) {
        const std::string_view before = macros_before_[index];
        if (const std::string_view now = macro_named(statement[index]); now.data() != before.data()) {
            add(text_of(statement[index]), now.empty() ? before : now, Mention::Kind::macro, !now.empty());
            if (!now.empty()) {
                add_parameters(statement[index]);
            }
        }
    }
}

void SourceTrace::add_parameters(const Token &name) {
    const Macros::Macro &macro = **unit().macros().all().find(name);
    const std::size_t first = mentions.size();
    for (const std::string_view parameter : macro.names) {
        if (unit().services().sources.contains(parameter.data())) { // a dialect's numbered ones are not declared
            add(parameter, parameter, Mention::Kind::parameter, true);
        }
    }
    const auto line_count = static_cast<std::uint32_t>(std::ranges::count(macro.body.text, '\n'));
    macros.push_back({macro.body.origin, line_count, first, mentions.size() - first});
}

void SourceTrace::note_changed_aliases(const Token *statement) {
    if (!std::exchange(have_aliases_changed_, false)) {
        return;
    }
    const TargetState &state = unit().state();
    for (const Token *token = statement; token->kind != XASM_TOKEN_END; ++token) {
        if (token->kind != XASM_TOKEN_NAME || state.target.registers.names.find(*token) != nullptr) {
            continue;
        }
        std::string_view &alias = aliases_[text_of(*token)];
        if (state.register_names().find(*token) == nullptr) {
            alias = {};
        } else if (alias.empty()) {
            alias = text_of(*token);
            add(alias, alias, Mention::Kind::register_alias, true);
        }
    }
}

void SourceTrace::add_texts() {
    for (std::uint32_t index = 0; index < units.size(); ++index) {
        if (const DialectStatements *dialect = units[index].unit->dialect()) {
            for (const std::string_view name : dialect->texts().names()) {
                add(name, name, Mention::Kind::text, true).unit = index;
            }
        }
    }
}

} // namespace xasm::query
