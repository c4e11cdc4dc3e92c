// From a position in some text to a file and a line.
#include "source/sources.hpp"

namespace xasm {
namespace {

// A Location keeps at most this many bytes of its line on either side of the range's start.
constexpr std::ptrdiff_t longest_context = 240;

bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// Moves back to the start of a UTF-8 character.
const char *whole_character(const char *position) {
    for (int step = 0; step < 3 && continues_character(*position); ++step) {
        --position;
    }
    return position;
}

} // namespace

const Sources::Text *Sources::find(const char *position) const {
    const auto block = blocks_.lower_bound(position);
    if (block == blocks_.end()) {
        return nullptr;
    }
    const PodVector<Text> &texts = block->second.texts;
    const Text *after = std::ranges::upper_bound(texts, position, std::less<>(), &Text::begin);
    if (after == texts.begin() || std::less<>()(after[-1].begin + after[-1].size, position)) {
        return nullptr;
    }
    return after - 1;
}

std::string_view Sources::text_at(const char *position) const {
    const Text *text = find(position);
    return text == nullptr ? std::string_view() : std::string_view(text->begin, text->size);
}

// Finds the text that holds the range. A range in generated text is first replaced by the range that caused that text.
const Sources::Text *Sources::find_written(std::string_view &range) const {
    const Text *text = find(range.data());
    while (text != nullptr && text->kind == Use::Kind::generated) {
        range = {text->use, text->use_size};
        text = find(text->use);
    }
    return text;
}

Sources::LineStart Sources::line_start(const Text &text, const char *position) const {
    constexpr std::uint32_t longest_scanned = 1024;
    const std::string_view whole(text.begin, text.size);
    const auto offset = static_cast<std::size_t>(position - text.begin);
    if (text.size <= longest_scanned) {
        LineStart start{0, text.begin};
        for (std::size_t at = whole.find('\n'); at < offset; at = whole.find('\n', at + 1)) {
            start = {start.index + 1, text.begin + at + 1};
        }
        return start;
    }
    PodVector<std::uint32_t> &offsets = line_offsets_[text.begin];
    if (offsets.empty()) {
        offsets.push_back(0);
    }
    // Line starts are indexed lazily, up to the first one past the offset.
    while (offsets.back() <= offset) {
        offsets.push_back(static_cast<std::uint32_t>(std::min(whole.find('\n', offsets.back()), whole.size()) + 1));
    }
    const std::uint32_t *line = offsets.end() - 2;
    if (*line > offset) {
        line = std::ranges::upper_bound(offsets, offset) - 1;
    }
    return {static_cast<std::uint32_t>(line - offsets.begin()), text.begin + *line};
}

SourceLine Sources::marked(Origin origin) const {
    const std::vector<LineMarker> &markers = markers_[origin.file];
    const auto after = std::ranges::upper_bound(markers, origin.line, {}, &LineMarker::first_line);
    if (after == markers.begin()) {
        return {files_[origin.file].name, origin.line + 1};
    }
    const LineMarker &marker = after[-1];
    return {marker.name.file, marker.name.line + (origin.line - marker.first_line)};
}

void Sources::add_line_marker(const char *position, std::string file, std::uint32_t line) {
    const Text *text = find(position);
    if (text == nullptr || !text->is_file()) {
        return;
    }
    const std::uint32_t first_line = line_start(*text, position).index + 1;
    std::vector<LineMarker> &markers = markers_[text->origin.file];
    if (markers.empty() || markers.back().first_line < first_line) {
        markers.push_back({first_line, {*marked_names_.insert(std::move(file)).first, line}});
    }
}

Origin Sources::origin_of(const char *position) const {
    std::string_view range(position, position);
    const Text *text = find_written(range);
    return text == nullptr ? Origin{}
                           : Origin{text->origin.file, text->origin.line + line_start(*text, range.data()).index};
}

SourceLine Sources::line_of(const char *position) const {
    const Text *text = find(position);
    if (text != nullptr && (text->call != nullptr || text->kind == Use::Kind::generated)) {
        position = text->call;
        text = find(position);
    }
    return text == nullptr ? SourceLine{}
                           : marked({text->origin.file, text->origin.line + line_start(*text, position).index});
}

Location Sources::locate(std::string_view range) const {
    const Text *text = find_written(range);
    if (text == nullptr) {
        return {};
    }
    const char *position = range.data();
    const LineStart start = line_start(*text, position);
    const SourceLine line = marked({text->origin.file, text->origin.line + start.index});

    const char *first =
        position - start.position > longest_context ? whole_character(position - longest_context) : start.position;
    const char *text_end = text->begin + text->size;
    const char *last = std::find(position, position + std::min(text_end - position, longest_context), '\n');
    const bool cut_after = last != text_end && *last != '\n';
    if (cut_after) {
        last = whole_character(last);
    } else if (last > first && last[-1] == '\r') {
        --last;
        position = std::min(position, last);
    }
    const auto column = static_cast<std::uint32_t>(position - start.position + 1);
    const std::size_t size = std::min(range.size(), static_cast<std::size_t>(last - position));
    return {.file = std::string(line.file),
            .line = line.line,
            .column = column,
            .end_column = column + static_cast<std::uint32_t>(size),
            .line_text = std::string(first, last),
            .cut_before = static_cast<std::uint32_t>(first - start.position),
            .cut_after = cut_after,
            .position = position};
}

const char *Sources::in_file(const char *position) const {
    const Text *text = find(position);
    if (text == nullptr) {
        return nullptr;
    }
    return text->is_file() ? position : text->root;
}

std::optional<Use> Sources::use_of(const char *position) const {
    const Text *text = find(position);
    if (text == nullptr || text->use == nullptr) {
        return std::nullopt;
    }
    return Use{text->kind, {text->use, text->use_size}};
}

} // namespace xasm
