// Patterns with `*`, `?` and `[a-z]`, as a shell has them, except that `*` also matches a slash.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace xasm::placement {

bool matches_wildcards(std::string_view pattern, std::string_view name);

// Finds the few among many patterns that a name may match, in time that depends on the name alone.
//
// A pattern is filed in a trie under a piece of plain text that each of its matches has: `.text.*` under ".text." at
// the start of the name, and `*crtbegin?.o` under "crtbegin" anywhere in it.
class WildcardIndex {
public:
    void add(std::string_view pattern, std::uint32_t item) { add(pattern, item, true); }
    // For a pattern that is to match only some part of the name.
    void add_anywhere(std::string_view pattern, std::uint32_t item) { add(pattern, item, false); }

    // Appends the items whose patterns may match. One may come twice.
    void find(std::string_view name, std::vector<std::uint32_t> &items) const;

private:
    // Zero is no node, since no edge leads to a root.
    struct Node {
        char character = 0;
        std::uint32_t first_child = 0;
        std::uint32_t next_sibling = 0;
        std::uint32_t last_entry = 0; // counts from 1
        std::uint32_t entry_count = 0;
    };
    struct Entry {
        std::uint32_t item;
        std::uint32_t previous;
    };

    static constexpr std::uint32_t start_root = 0;
    static constexpr std::uint32_t anywhere_root = 1;

    void add(std::string_view pattern, std::uint32_t item, bool is_anchored);
    std::uint32_t child_of(std::uint32_t node, char character) const;
    std::uint32_t node_for(std::uint32_t root, std::string_view text);
    void collect(std::uint32_t node, std::string_view text, std::vector<std::uint32_t> &items) const;

    std::vector<Node> nodes_ = std::vector<Node>(2);
    std::vector<Entry> entries_;
};

} // namespace xasm::placement
