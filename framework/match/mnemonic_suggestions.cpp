#include "match/mnemonic_suggestions.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

// Adds the spellings of a mnemonic, from a part on, as long as their start is promising.
template <class Predicate>
void add_spellings(const Form &form, std::size_t index, const std::string &start, Predicate is_promising,
                   std::vector<std::string> &out) {
    constexpr std::size_t most_spellings = 20000;
    if (!is_promising(start) || out.size() > most_spellings) {
        return;
    }
    if (index == form.suffix.size()) {
        out.push_back(start);
        return;
    }
    const MnemonicPart &part = form.suffix[index];
    if (part.kind == MnemonicPart::Kind::slot) {
        for (const Keyword &keyword : form.slots[part.index].operand_class->keywords->entries) {
            add_spellings(form, index + 1, start + std::string(keyword.text), is_promising, out);
        }
        return;
    }
    if (part.kind == MnemonicPart::Kind::optional) {
        add_spellings(form, part.index, start, is_promising, out);
    }
    add_spellings(form, index + 1, start + std::string(part.text), is_promising, out);
}

// For a word that lacks its suffix, as `vadd` does: some of the spellings that have one, the shortest first.
std::string list_suffixed(std::vector<std::string> spellings, std::size_t stem_size) {
    constexpr std::size_t most_shown = 5;
    std::stable_sort(spellings.begin(), spellings.end(), [](const std::string &left, const std::string &right) {
        return std::count(left.begin(), left.end(), '.') < std::count(right.begin(), right.end(), '.');
    });
    std::vector<std::string> suffixes;
    for (const std::string &spelling : spellings) {
        const std::string suffix = spelling.size() > stem_size ? "'" + spelling.substr(stem_size) + "'" : "";
        if (!suffix.empty() && suffixes.size() < most_shown &&
            std::find(suffixes.begin(), suffixes.end(), suffix) == suffixes.end()) {
            suffixes.push_back(suffix);
        }
    }
    return suffixes.empty() ? "" : "it needs a suffix, such as " + join_words(suffixes, "or");
}

} // namespace

std::string suggest_mnemonic(std::string_view word, Target &target) {
    const std::string lower = lower_case(word);
    const std::vector<std::vector<std::uint32_t>> rows = target.index.all_by_row();
    const auto spellings_where = [&](auto is_promising) {
        std::vector<std::string> spellings;
        for (const std::vector<std::uint32_t> &entries : rows) {
            for (const std::uint32_t entry : entries) {
                target.mnemonics.list_mnemonics(entry, [&](std::string_view stem, const Form &form) {
                    add_spellings(form, 0, std::string(stem), is_promising, spellings);
                });
            }
        }
        return spellings;
    };
    const std::string stem = lower + '.';
    const auto extends_it = [&stem](const std::string &start) {
        return start.starts_with(stem) || stem.starts_with(start);
    };
    if (std::string note = list_suffixed(spellings_where(extends_it), lower.size()); !note.empty()) {
        return note;
    }
    const std::vector<std::string> near = spellings_where([&lower](const std::string &start) {
        const auto is_stranger = [&lower](char each) { return lower.find(each) == std::string::npos; };
        return start.size() <= lower.size() + 2 && std::count_if(start.begin(), start.end(), is_stranger) <= 2;
    });
    return did_you_mean(lower, std::vector<std::string_view>(near.begin(), near.end()));
}

} // namespace xasm
