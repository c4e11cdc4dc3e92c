#pragma once

#include "support/word_map.hpp"

#include <array>

namespace xasm {

// Finds registers by their names: in any case, unless `keeps_case` is set.
class RegisterNames {
public:
    // Both fail in silence: the one for a name that is taken, and the other for one that is no alias.
    // The name must outlive the table.
    bool add(std::string_view name, Register meaning, bool is_alias);
    bool remove_alias(std::string_view name);

    // Takes a register's name, after the target's prefix if it has one.
    const Register *read(const Token *&at) const {
        const Token *name = prefix == 0 ? at : at + 1;
        if (prefix != 0 && !Cursor(at).is(prefix)) {
            return nullptr;
        }
        const Register *found = name->kind == XASM_TOKEN_NAME ? find(*name)
                                : prefix != 0                 ? find_numbered(*name)
                                                              : nullptr;
        at = found != nullptr ? name + 1 : at;
        return found;
    }

    // The rest take names without the prefix.
    const Register *find(const Token &name) const { return meaning_of(by_name_.find(name), text_of(name)); }
    const Register *find(std::string_view name) const { return meaning_of(by_name_.find(name), name); }

    // After a prefix, a name may be a number, as in `$31`.
    const Register *find_numbered(const Token &name) const {
        return name.kind == XASM_TOKEN_INTEGER ? find(text_of(name)) : nullptr;
    }

    // Whether it names a register, or once did. `key` is that of its token.
    bool is_name(std::uint64_t key, std::string_view name) const { return by_name_.find(key, name) != nullptr; }

    // A quick test, which all those names pass.
    bool may_be_name(std::string_view name) const { return name.size() <= longest_by_initial_[initial_of(name)]; }

    // All that a register is called.
    std::vector<std::string_view> names_of(std::uint16_t bank, std::size_t number) const;

    // A note with the name that is nearest to a word: in one bank or, with zero, in any.
    std::string suggest(std::string_view word, std::uint16_t bank) const;

    char prefix = 0;
    bool keeps_case = false; // of the names that are added from now on, and of keywords among operands

private:
    struct Entry {
        Register meaning{}; // of bank zero for an alias that is gone, and for a name that keeps its case
        bool is_alias = false;
        std::uint16_t exact = 0; // of such a name: its place in `exact_`, from 1
    };

    struct ExactName {
        std::string_view name;
        Register meaning;
    };

    // Names that keep their case take the slow way, so that the others cost no more for them.
    const Register *meaning_of(const Entry *entry, std::string_view name) const {
        return entry == nullptr ? nullptr : entry->meaning.bank != 0 ? &entry->meaning : exact_meaning(*entry, name);
    }
    const Register *exact_meaning(const Entry &entry, std::string_view name) const;
    static std::size_t initial_of(std::string_view name) { return static_cast<unsigned char>(name.front()) | 0x20U; }

    WordMap<Entry> by_name_{255};
    std::vector<ExactName> exact_;
    std::array<std::uint32_t, 256> longest_by_initial_{};
};

} // namespace xasm
