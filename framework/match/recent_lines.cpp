#include "match/recent_lines.hpp"

namespace xasm {
namespace {

constexpr std::size_t most_lines = 8192;

} // namespace

bool RecentLine::cut_before_label(const Token *mnemonic, const Token *label) {
    const char *start = mnemonic->text - mnemonic_start;
    const auto count = static_cast<std::size_t>(label->text - start);
    key = {start, count};
    text_size = static_cast<std::uint8_t>(before_label + count);
    return count < LineKey::longest;
}

void RecentLines::expect_text(std::size_t bytes) {
    constexpr std::size_t text_per_line = 64;
    constexpr std::size_t fewest_lines = 16;
    if (const std::size_t count = std::min(std::bit_floor(bytes / text_per_line), most_lines);
        count >= fewest_lines && count > marks_.size()) {
        resize(count);
    }
}

void RecentLines::resize(std::size_t count) {
    marks_.assign(count, 0);
    lines_ = std::make_unique_for_overwrite<RecentLine[]>(count); // NOLINT(modernize-avoid-c-arrays)
    shift_ = static_cast<unsigned>(32 - std::countr_zero(count));
    remembered_ = 0;
}

void RecentLines::remember(const RecentLine &line, const Mode &mode) {
    // Macros can make much of little text.
    if (++remembered_ > 4 * marks_.size() && marks_.size() < most_lines) {
        resize(std::min(4 * marks_.size(), most_lines));
    }
    const std::uint32_t hash = line.key.hash();
    Mark &mark = marks_[hash >> shift_];
    // Most new lines never come again, so one that does gets a second chance.
    if ((mark & in_use) != 0) {
        mark ^= in_use;
        return;
    }
    mark = mark_for(hash);
    (lines_[hash >> shift_] = line).mode = mode.number;
}

} // namespace xasm
