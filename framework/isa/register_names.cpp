#include "isa/register_names.hpp"

#include "support/text.hpp"

namespace xasm {

bool RegisterNames::add(std::string_view name, Register meaning, bool is_alias) {
    Entry &entry = by_name_[name];
    if (entry.meaning.bank != 0 || entry.exact != 0) {
        return false;
    }
    if (keeps_case && !is_alias && exact_.size() < UINT16_MAX) {
        exact_.push_back({name, meaning});
        entry.exact = static_cast<std::uint16_t>(exact_.size());
    } else {
        entry = {meaning, is_alias};
    }
    if (!name.empty()) {
        std::uint32_t &longest = longest_by_initial_[initial_of(name)];
        longest = std::max(longest, static_cast<std::uint32_t>(name.size()));
    }
    return true;
}

const Register *RegisterNames::exact_meaning(const Entry &entry, std::string_view name) const {
    const ExactName *exact = entry.exact != 0 ? &exact_[entry.exact - 1U] : nullptr;
    return exact != nullptr && exact->name == name ? &exact->meaning : nullptr;
}

bool RegisterNames::remove_alias(std::string_view name) {
    Entry *entry = by_name_.find(name);
    if (meaning_of(entry, name) == nullptr || !entry->is_alias) {
        return false;
    }
    entry->meaning = {};
    return true;
}

std::vector<std::string_view> RegisterNames::names_of(std::uint16_t bank, std::size_t number) const {
    std::vector<std::string_view> names;
    for (const auto &[name, entry] : by_name_.entries()) {
        if (const Register *own = meaning_of(&entry, name);
            own != nullptr && own->bank == bank && own->number == number) {
            names.push_back(name);
        }
    }
    return names;
}

std::string RegisterNames::suggest(std::string_view word, std::uint16_t bank) const {
    if (find(word) != nullptr) { // it is spelled right
        return prefix != 0 ? format_text("did you mean '{}{}'?", prefix, word) : "";
    }
    std::vector<std::string_view> names;
    for (const auto &[name, entry] : by_name_.entries()) {
        if (const Register *own = meaning_of(&entry, name); own != nullptr && (bank == 0 || own->bank == bank)) {
            names.push_back(name);
        }
    }
    const std::size_t best = nearest_word(word, names);
    return best == names.size()
               ? ""
               : format_text("did you mean '{}{}'?", std::string_view(&prefix, prefix != 0 ? 1 : 0), names[best]);
}

} // namespace xasm
