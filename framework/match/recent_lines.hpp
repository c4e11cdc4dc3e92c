// Compilers repeat themselves: four lines in five of their output have been seen before. A line that
// names no symbol gives the same bytes each time in the same mode, so it is neither split into tokens nor
// matched again. Likewise for the text before the label of a branch.
#pragma once

#include "target/form.hpp"
#include "target/modes.hpp"

namespace xasm {

// Up to 32 characters of source text, with zeros after them.
struct LineKey {
    static constexpr std::size_t longest = 32;

    LineKey() = default;
    // It reads `longest` characters, whatever the size.
    LineKey(const char *text, std::size_t size) {
        static constexpr auto masks = [] {
            std::array<char, 2 * longest> ones_then_zeros{};
            std::fill_n(ones_then_zeros.begin(), longest, -1);
            return ones_then_zeros;
        }();
        const char *mask = &masks[longest - std::min(size, longest)];
        words = {load_word(text) & load_word(mask), load_word(text + 8) & load_word(mask + 8),
                 load_word(text + 16) & load_word(mask + 16), load_word(text + 24) & load_word(mask + 24)};
    }

    // Zero where they are equal.
    std::uint64_t difference(const LineKey &other) const {
        return (words[0] ^ other.words[0]) | (words[1] ^ other.words[1]) | (words[2] ^ other.words[2]) |
               (words[3] ^ other.words[3]);
    }

    std::uint32_t hash() const {
        const std::uint64_t sum =
            words[0] * 0x9e3779b97f4a7c15 + words[1] * 0xc2b2ae3d27d4eb4f + words[2] * 0x165667b19e3779f9 + words[3];
        return static_cast<std::uint32_t>((sum ^ sum >> 32) * 0x9e3779b97f4a7c15 >> 32);
    }

    std::array<std::uint64_t, 4> words;
};

// All that it takes to emit a line again. It is as large as a line of the processor's cache.
struct alignas(64) RecentLine {
    static constexpr std::size_t most_arguments = 4;

    // Added to the size of text that comes before a label.
    static constexpr std::uint8_t before_label = 0x80;

    bool is_short() const { return text_size <= LineKey::longest; }

    // Leaves only the text before the token, if that is short enough.
    bool cut_before_label(const Token *mnemonic, const Token *label);

    LineKey key;
    const Form *form;    // null for data
    std::uint64_t bytes; // or, before a label, the first of its choices
    std::uint32_t mode;
    std::uint8_t text_size;
    std::uint8_t size;                                 // of the bytes; before a label, the number of choices
    std::array<std::int8_t, most_arguments> arguments; // of the form's actions
    std::uint8_t mnemonic_start;
    std::uint8_t mnemonic_size;
    bool is_barrier;
};

// Each line has one place, which it takes from whichever was there. The lines do not fit the processor's cache, so
// a small table of marks says first whether a place is worth a look.
class RecentLines {
public:
    // Sizes the table for so much source text. For a little, there is none.
    void expect_text(std::size_t bytes);
    bool is_enabled() const { return !marks_.empty(); }

    // For when the meaning of names changes.
    void forget() { std::fill(marks_.begin(), marks_.end(), 0); }

    bool may_hold(std::uint32_t hash) const { return (marks_[hash >> shift_] | in_use) == (mark_for(hash) | in_use); }

    // Starts to load what `find` will need.
    void prefetch(std::uint32_t hash) const { __builtin_prefetch(&lines_[may_hold(hash) ? hash >> shift_ : 0]); }

    // Where `may_hold` is true.
    const RecentLine *find(const LineKey &key, std::uint32_t hash, std::uint8_t text_size, const Mode &mode) {
        const RecentLine &line = lines_[hash >> shift_];
        if ((line.key.difference(key) | (line.mode ^ mode.number) | (line.text_size ^ text_size)) != 0) {
            return nullptr;
        }
        marks_[hash >> shift_] |= in_use;
        return &line;
    }

    void remember(const RecentLine &line, const Mode &mode);

private:
    using Mark = std::uint16_t;       // a part of the hash; zero for an empty place
    static constexpr Mark in_use = 1; // the line has been found since another last asked for its place

    static Mark mark_for(std::uint32_t hash) { return static_cast<Mark>((hash & ~0U << 2) | 2); }

    void resize(std::size_t count);

    std::vector<Mark> marks_;
    std::unique_ptr<RecentLine[]> lines_; // NOLINT(modernize-avoid-c-arrays): a vector would touch all their pages
    std::size_t remembered_ = 0;          // since the table got its size
    unsigned shift_ = 0;
};

} // namespace xasm
