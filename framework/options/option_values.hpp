// Readers for the values of options. Each throws an Error whose message completes "the option '-x' ...".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace xasm {

// Decimal, 0x, 0b, or octal after a zero.
std::uint64_t read_number(std::string_view text);

std::size_t read_count(std::string_view text, std::uint64_t least, std::uint64_t most);

// Any text but the empty one.
std::string read_name(std::string_view text);

// The value of --word-size: a number of bytes, from 1 to `widest`.
unsigned read_word_size(std::string_view text, std::uint64_t widest);
std::int64_t read_signed_number(std::string_view text);

// Hexadecimal, with or without 0x, as linkers read it.
std::uint64_t read_address(std::string_view text);

// A number of bytes, or of K, M or G.
std::uint64_t read_size(std::string_view text);

// Splits at the first equals sign. `shape` is such as "NAME=VALUE".
std::pair<std::string, std::string> read_pair(std::string_view text, std::string_view shape);

// The index of the choice.
std::size_t read_choice(std::string_view text, const std::vector<std::string_view> &choices);

} // namespace xasm
