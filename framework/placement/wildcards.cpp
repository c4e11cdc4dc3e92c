#include "placement/wildcards.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <string>

namespace xasm::placement {
namespace {

// The plain text that the pattern starts with.
std::string_view leading_text(std::string_view pattern) {
    const auto is_special = [](char each) { return each == '*' || each == '?' || each == '[' || each == '\\'; };
    return pattern.substr(0, static_cast<std::size_t>(std::ranges::find_if(pattern, is_special) - pattern.begin()));
}

// The pieces of the pattern that stand for themselves, the longest first.
std::vector<std::string_view> plain_texts(std::string_view pattern) {
    std::vector<std::string_view> texts;
    while (!pattern.empty()) {
        const std::string_view text = leading_text(pattern);
        if (!text.empty()) {
            texts.push_back(text);
        }
        // All up to the last `]` is skipped, which is safe wherever a set really ends.
        const std::size_t close = pattern.substr(text.size()).starts_with('[') ? pattern.rfind(']') : 0;
        const std::size_t last = close != std::string_view::npos ? std::max(close, text.size()) : pattern.size();
        pattern.remove_prefix(std::min(last + 1, pattern.size()));
    }
    std::ranges::stable_sort(texts, std::greater(), &std::string_view::size);
    return texts;
}

bool has_wildcards(std::string_view pattern) { return pattern.find_first_of("*?[") != std::string_view::npos; }

} // namespace

bool matches_wildcards(std::string_view pattern, std::string_view name) {
    const std::string_view text = leading_text(pattern);
    if (!name.starts_with(text)) {
        return false;
    }
    if (pattern.substr(text.size()) == "*") {
        return true;
    }
    if (!has_wildcards(pattern.substr(text.size()))) {
        return pattern == name;
    }
    return fnmatch(std::string(pattern).c_str(), std::string(name).c_str(), 0) == 0;
}

void WildcardIndex::add(std::string_view pattern, std::uint32_t item, bool is_anchored) {
    // Text at the start is the quickest to look up, so it is preferred until too many patterns share it.
    constexpr std::uint32_t crowded = 8;
    const std::string_view start = is_anchored ? leading_text(pattern) : std::string_view();
    std::uint32_t node = node_for(start_root, start);
    for (const std::string_view text : plain_texts(pattern.substr(start.size()))) {
        if (node != start_root && nodes_[node].entry_count < crowded) {
            break;
        }
        const std::uint32_t other = node_for(anywhere_root, text);
        node = node == start_root || nodes_[other].entry_count < nodes_[node].entry_count ? other : node;
    }
    entries_.push_back({item, nodes_[node].last_entry});
    nodes_[node].last_entry = static_cast<std::uint32_t>(entries_.size());
    ++nodes_[node].entry_count;
}

std::uint32_t WildcardIndex::child_of(std::uint32_t node, char character) const {
    std::uint32_t child = nodes_[node].first_child;
    while (child != 0 && nodes_[child].character != character) {
        child = nodes_[child].next_sibling;
    }
    return child;
}

std::uint32_t WildcardIndex::node_for(std::uint32_t root, std::string_view text) {
    std::uint32_t node = root;
    for (const char character : text) {
        std::uint32_t child = child_of(node, character);
        if (child == 0) {
            child = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back({.character = character, .next_sibling = nodes_[node].first_child});
            nodes_[node].first_child = child;
        }
        node = child;
    }
    return node;
}

void WildcardIndex::collect(std::uint32_t node, std::string_view text, std::vector<std::uint32_t> &items) const {
    for (std::size_t at = 0;; ++at) {
        for (std::uint32_t entry = nodes_[node].last_entry; entry != 0; entry = entries_[entry - 1].previous) {
            items.push_back(entries_[entry - 1].item);
        }
        if (at == text.size() || (node = child_of(node, text[at])) == 0) {
            return;
        }
    }
}

void WildcardIndex::find(std::string_view name, std::vector<std::uint32_t> &items) const {
    collect(start_root, name, items);
    if (nodes_[anywhere_root].first_child != 0) {
        for (std::size_t from = 0; from < name.size(); ++from) {
            collect(anywhere_root, name.substr(from), items);
        }
    }
}

} // namespace xasm::placement
