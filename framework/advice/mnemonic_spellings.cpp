#include "advice/mnemonic_spellings.hpp"

namespace xasm {
namespace {

// Adds the spellings of a mnemonic from one of its parts on.
void add_spellings(const Form &form, std::size_t index, const std::string &start, const SpellingSearch &search,
                   std::vector<std::string> &out) {
    if (!search.is_promising(start) || out.size() > search.most) {
        return;
    }
    if (index == form.suffix.size()) {
        out.push_back(start);
        return;
    }
    const MnemonicPart &part = form.suffix[index];
    const bool takes_optional = start.size() <= search.optional_up_to;
    if (part.kind == MnemonicPart::Kind::slot) {
        const std::vector<Keyword> &keywords = form.slots[part.index].operand_class->keywords->entries;
        const bool is_left_out =
            !takes_optional && std::ranges::any_of(keywords, [](const Keyword &each) { return each.text.empty(); });
        for (const Keyword &keyword : keywords) {
            if (!is_left_out || keyword.text.empty()) {
                add_spellings(form, index + 1, start + std::string(keyword.text), search, out);
            }
        }
        return;
    }
    if (part.kind == MnemonicPart::Kind::optional) {
        add_spellings(form, part.index, start, search, out);
    }
    if (part.kind == MnemonicPart::Kind::literal || takes_optional) {
        add_spellings(form, index + 1, start + std::string(part.text), search, out);
    }
}

} // namespace

void visit_spellings(const Target &target, const SpellingSearch &search,
                     const std::function<void(const std::string &, std::string_view)> &visit) {
    std::vector<std::string> spellings;
    target.list_mnemonics([&](std::string_view stem, const Form &form) {
        const std::size_t first = spellings.size();
        add_spellings(form, 0, std::string(stem), search, spellings);
        for (const std::string &spelling : std::span(spellings).subspan(first)) {
            visit(spelling, stem);
        }
    });
}

} // namespace xasm
