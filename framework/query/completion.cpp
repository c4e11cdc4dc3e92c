#include "query/completion.hpp"

#include "advice/mnemonic_spellings.hpp"
#include "expand/body.hpp"
#include "query/analysis.hpp"
#include "query/forms.hpp"
#include "support/text.hpp"

#include <unordered_set>

namespace xasm::query {
namespace {

class Completer {
public:
    Completer(Analysis &analysis, std::uint32_t file, std::size_t offset)
        : analysis_(analysis), target_(analysis.target()), file_(file), text_(analysis.text_of_file(file)),
          offset_(std::min(offset, text_.size())), words_(analysis.words(file)),
          mode_(analysis.mode_on({file, analysis.line_at(file, offset)})) {}

    Completions run(const std::string &path) {
        const StatementBounds *statement = words_.statement_at(offset_);
        word_ = offset_ > 0 ? words_.at(offset_ - 1) : nullptr;
        word_ = word_ != nullptr && offset_ <= word_->end ? word_ : nullptr;
        const Role role = word_ != nullptr ? word_->role : Role::other;
        if (statement == nullptr || role == Role::string || role == Role::number || role == Role::parameter) {
            return {};
        }
        std::size_t begin = word_ != nullptr ? word_->begin : offset_;
        const char prefix = target_.registers.names.prefix;
        const bool follows_prefix = prefix != 0 && begin > 0 && text_[begin - 1] == prefix;
        begin -= follows_prefix ? 1 : 0;
        typed_ = text_.substr(begin, offset_ - begin);
        result_.span = {path, begin, offset_};

        const bool starts_statement = offset_ <= statement->operation_end;
        if (starts_statement) {
            add_macros();
            add_directives();
            add_mnemonics();
        }
        // A row without a mnemonic starts with an operand.
        if (!starts_statement || !usable_readings(target_, "", &mode_, 1).empty()) {
            add_registers();
            add_keywords(starts_statement
                             ? std::string_view()
                             : text_.substr(statement->operation, statement->operation_end - statement->operation));
            add_local_labels();
            add_operand_names();
        }
        return std::move(result_);
    }

private:
    bool is_full() const { return result_.items.size() == Completions::most; }

    void add(std::string_view text, Role role) {
        if (!text.empty() && !is_full() && starts_with_ignoring_case(text, typed_) && seen_.emplace(text).second) {
            result_.items.push_back({std::string(text), role});
        }
    }

    void add_macros() {
        for (const Mention *origin : analysis_.names().origins().subspan(1)) {
            if (origin->kind == Mention::Kind::macro) {
                add(origin->name, Role::macro);
            }
        }
    }

    void add_directives() {
        for (const auto &[name, handler] : analysis_.unit(analysis_.unit_of(file_)).statement_table().entries()) {
            if (handler) {
                add(name, Role::directive);
            }
        }
        for (const xasm_directive &directive : target_.plugin.directives) {
            add(view(directive.name), Role::directive);
        }
        if (const Dialect *dialect = target_.settings.syntax.dialect.get()) {
            for (const Dialect::Directive &directive : dialect->directives) {
                if (const std::string_view name = second_word_of(directive);
                    std::ranges::all_of(name, Lexer::is_name_character)) {
                    add(name, Role::directive);
                }
            }
        }
    }

    void add_mnemonics() {
        const auto is_promising = [this](const std::string &start) {
            return starts_with_ignoring_case(start, typed_) || starts_with_ignoring_case(typed_, start);
        };
        constexpr std::size_t most_spellings = 200000;
        std::unordered_map<std::string, std::size_t> stem_sizes; // of each spelling
        try {
            visit_spellings(target_, {is_promising, typed_.size(), most_spellings},
                            [&stem_sizes](const std::string &spelling, std::string_view stem) {
                                std::size_t &size = stem_sizes[spelling];
                                size = std::max(size, stem.size());
                            });
        } catch (const TargetError &) {
            // The check of the target reports it.
        }
        std::vector<std::pair<std::string_view, std::size_t>> spellings(stem_sizes.begin(), stem_sizes.end());
        std::ranges::sort(spellings, {}, [](const auto &each) { return std::pair(each.first.size(), each.first); });

        const bool is_upper_case = !typed_.empty() && typed_.front() >= 'A' && typed_.front() <= 'Z';
        std::unordered_set<std::string_view> offered;
        for (const auto &[spelling, stem_size] : spellings) {
            // In the list of all, a stem that is a mnemonic by itself stands for its suffixes, which would crowd others
            // out.
            const bool can_wait = typed_.empty() && offered.contains(spelling.substr(0, stem_size));
            if (can_wait || is_full() || spelling.size() < typed_.size() ||
                usable_readings(target_, spelling, &mode_, 1).empty()) {
                continue;
            }
            offered.insert(spelling);
            std::string text(spelling);
            for (char &each : text) {
                each = is_upper_case && each >= 'a' && each <= 'z' ? static_cast<char>(each - 'a' + 'A') : each;
            }
            add(text, Role::mnemonic);
        }
    }

    void add_registers() {
        const Registers &registers = target_.registers;
        const std::string prefix(registers.names.prefix != 0 ? 1 : 0, registers.names.prefix);
        for (Register each{.bank = 1, .number = 0, .detail = 0}; registers.is_valid(each);
             ++each.bank, each.number = 0) {
            for (; each.number < max_registers; ++each.number) {
                if (registers.bank(each.bank).members[each.number] && registers.lack(each, mode_) == nullptr) {
                    for (const std::string_view name : registers.names.names_of(each.bank, each.number)) {
                        add(prefix + std::string(name), Role::register_name);
                    }
                }
            }
        }
    }

    void add_keywords(std::string_view mnemonic) {
        for (const Reading *reading : usable_readings(target_, mnemonic, &mode_)) {
            for (const Step &step : reading->form->patterns.front()) {
                if (step.kind == Step::Kind::literal && step.token.kind == XASM_TOKEN_NAME) {
                    add(text_of(step.token), Role::keyword);
                } else if (step.takes_operand() && step.operand_class->keywords != nullptr) {
                    for (const Keyword &keyword : step.operand_class->keywords->entries) {
                        if (std::ranges::all_of(keyword.text, Lexer::is_name_character) &&
                            (keyword.requirement == nullptr || keyword.requirement->is_met(mode_))) {
                            add(keyword.text, Role::keyword);
                        }
                    }
                }
            }
        }
    }

    // In a dialect, those that belong to the label above the cursor go by their short names.
    void add_local_labels() {
        const auto is_read_label = [](const Word &word) {
            return word.is_definition && word.role == Role::label && word.mention != nullptr && !word.is_guess &&
                   word.mention->kind == Mention::Kind::symbol;
        };
        const auto opens_scope = [&](const Word &word) {
            return is_read_label(word) && word.mention->name.size() == word.mention->range.size();
        };
        auto first = std::ranges::lower_bound(words_.all, offset_, {}, &Word::begin);
        while (first != words_.all.begin() && !opens_scope(first[-1])) {
            --first;
        }
        for (; first != words_.all.end() && !opens_scope(*first); ++first) {
            if (is_read_label(*first)) {
                add(first->mention->range, Role::label);
            }
        }
    }

    void add_operand_names() {
        const Names &names = analysis_.names();
        const Mention *typed = word_ != nullptr ? word_->mention : nullptr;
        for (const Mention *origin : names.origins().subspan(1)) {
            // The assembler has taken the half-typed word for a symbol too.
            const bool is_typed = typed != nullptr && typed->meaning == origin->meaning && !origin->is_definition;
            if (!is_typed && starts_with_ignoring_case(origin->name, typed_) &&
                origin->name.find(macro_local_mark) == std::string_view::npos &&
                names.find_operand(origin->name, analysis_.unit_of(file_)) == origin) {
                add(origin->name, names.role_of(*origin));
            }
        }
        for (const auto &[name, value] : analysis_.options().symbols) {
            add(name, Role::constant);
        }
        for (const Word &word : words_.all) {
            if (word.is_definition && word.mention == nullptr && digit_value(text_[word.begin]) >= 10) {
                add(text_.substr(word.begin, word.end - word.begin), word.role);
            }
        }
    }

    Analysis &analysis_;
    const Target &target_;
    std::uint32_t file_;
    std::string_view text_;
    std::size_t offset_;
    const Words &words_;
    const Mode &mode_;
    const Word *word_ = nullptr;
    std::string_view typed_;
    std::unordered_set<std::string> seen_;
    Completions result_;
};

} // namespace

Completions complete_at(Analysis &analysis, const Point &point) {
    const std::optional<std::uint32_t> file = analysis.find_file(point.path);
    return file ? Completer(analysis, *file, point.offset).run(point.path) : Completions();
}

} // namespace xasm::query
