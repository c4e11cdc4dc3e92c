#pragma once

#include "query/answers.hpp"
#include "query/source_trace.hpp"

#include <unordered_map>

namespace xasm::query {

// Sorts the mentions by what they mean. All values that `.set` gives a name are one meaning, and so is a global symbol
// in all units of an image. Each `1:` is one of its own.
class Names {
public:
    // Fills in each mention's `meaning`.
    Names(SourceTrace &trace, const Symbols &symbols, bool ignores_case);

    // The first mention that defines it or, if none does, its first.
    const Mention &origin_of(const Mention &mention) const { return *origins_[mention.meaning]; }
    std::span<const Mention *const> origins() const { return origins_; }

    // For a word that the assembler has not read. Null where nothing has that name.
    const Mention *find_macro(std::string_view name) const;
    const Mention *find_operand(std::string_view name, std::uint32_t unit) const;

    bool are_same(std::string_view left, std::string_view right) const {
        return ignores_case_ ? equal_ignoring_case(left, right) : left == right;
    }
    Role role_of(const Mention &mention) const;

private:
    using Meanings = std::unordered_map<std::string, std::uint32_t>;

    std::string key_for(std::string_view name) const;
    std::string private_key_for(std::string_view name, std::uint32_t unit) const;
    std::uint32_t &symbol_meaning(const Mention &mention);

    const Symbols &symbols_;
    bool ignores_case_;
    std::vector<const Mention *> origins_{nullptr}; // meanings count from 1
    Meanings by_name_;
    Meanings by_private_name_; // only where there are several units
    WordMap<std::uint32_t> macros_;
    WordMap<std::uint32_t> aliases_;
};

} // namespace xasm::query
