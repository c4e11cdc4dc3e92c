#include "advice/mnemonic_suggestions.hpp"

#include "advice/mnemonic_spellings.hpp"
#include "advice/statement_text.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

template <class Predicate> std::vector<std::string> spellings_where(Predicate is_promising, const Target &target) {
    std::vector<std::string> spellings;
    std::set<std::string> seen;
    visit_spellings(target, {is_promising}, [&](const std::string &spelling, std::string_view) {
        if (seen.insert(spelling).second) {
            spellings.push_back(spelling);
        }
    });
    return spellings;
}

std::string operands_of(const Token *statement) {
    return " " + text_between(statement + 1, end_of_statement(statement));
}

} // namespace

std::string suggest_suffixes(const Token *statement, Trial &trial) {
    constexpr std::size_t most_tried = 60;
    constexpr std::size_t most_shown = 5;
    const std::string stem = lower_case(text_of(*statement)) + '.';
    const auto extends_it = [&stem](const std::string &start) {
        return start.starts_with(stem) || stem.starts_with(start);
    };
    std::vector<std::string> spellings = spellings_where(extends_it, trial.target);
    std::erase_if(spellings, [&stem](const std::string &spelling) { return spelling.size() <= stem.size(); });
    std::ranges::stable_sort(spellings, {}, [](const std::string &each) { return std::ranges::count(each, '.'); });
    spellings.resize(std::min(spellings.size(), most_tried));

    // Those that take the operands, if any do.
    std::vector<std::string> fitting;
    std::ranges::copy_if(spellings, std::back_inserter(fitting),
                         [&](const std::string &spelling) { return trial.fits(spelling + operands_of(statement)); });
    std::vector<std::string> suffixes;
    for (const std::string &spelling : fitting.empty() ? spellings : fitting) {
        if (suffixes.size() < most_shown) {
            suffixes.push_back(format_text("'{}'", spelling.substr(stem.size() - 1)));
        }
    }
    return suffixes.empty() ? "" : "it needs a suffix, such as " + join_words(suffixes, "or");
}

std::string suggest_mnemonic(const Token *statement, Trial &trial) {
    constexpr std::size_t most_tried = 16;
    const std::string word = lower_case(text_of(*statement));
    const auto is_near = [&word](const std::string &start) {
        const auto is_stranger = [&word](char each) { return word.find(each) == std::string::npos; };
        return start.size() <= word.size() + 2 && std::ranges::count_if(start, is_stranger) <= 2;
    };
    const std::vector<std::string> spellings = spellings_where(is_near, trial.target);
    std::vector<std::size_t> near = near_words(word, std::vector<std::string_view>(spellings.begin(), spellings.end()));
    near.resize(std::min(near.size(), most_tried));

    const std::string operands = operands_of(statement);
    auto best = std::ranges::find_if(near, [&](std::size_t each) { return trial.fits(spellings[each] + operands); });
    if (best == near.end()) {
        best = std::ranges::find_if(near, [&](std::size_t each) {
            const std::string guess = spellings[each] + operands;
            return trial.fits_in_some_mode(guess) ||
                   (trial.is_mnemonic(spellings[each]) &&
                    trial.diagnose(trial.tokens_of(guess)).cause == Mismatch::Cause::value);
        });
    }
    return best == near.end() ? "" : format_text("did you mean '{}'?", spellings[*best]);
}

} // namespace xasm
