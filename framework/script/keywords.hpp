// The words that stand for a number, and those that the parser knows only to refuse them.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace xasm::script {

struct NamedNumber {
    std::string_view name;
    std::uint64_t number;
};

std::span<const NamedNumber> section_types(); // SHT_NOTE, ...
std::span<const NamedNumber> section_flags(); // SHF_WRITE, ...
std::span<const NamedNumber> segment_types(); // PT_LOAD, ...

// Throws an Error where the table lacks the name. `what` is such as "section flag".
std::uint64_t number_named(std::string_view name, std::span<const NamedNumber> table, std::string_view what);

// Throws an Error if the word starts a construct of GNU ld's language that is not supported.
void refuse_if_unsupported(std::string_view word);

} // namespace xasm::script
