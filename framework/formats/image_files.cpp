#include "formats/image_files.hpp"

#include "formats/arrangement.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

using MemoryList = std::vector<const MemoryImage *>;

bool holds_bytes(const MemoryImage &memory) {
    return std::ranges::any_of(memory.sections, [](const ImageSection &each) { return !each.bytes.empty(); });
}

std::string with_placeholder_replaced(std::string path, std::string_view placeholder, std::string_view text) {
    for (std::size_t at = 0; (at = path.find(placeholder, at)) != std::string::npos; at += text.size()) {
        path.replace(at, placeholder.size(), text);
    }
    return path;
}

// Why the memories cannot share a file; empty if they can.
std::string obstacle_to_sharing(const MemoryList &memories) {
    struct Range {
        std::uint64_t start;
        std::uint64_t last;
        const MemoryImage *memory;
    };
    const auto both = [](const MemoryImage *one, const MemoryImage *other, std::string_view reason) {
        return format_text("the memories '{}' and '{}' cannot share a file: {}", one->title(), other->title(), reason);
    };
    std::vector<Range> ranges;
    for (const MemoryImage *memory : memories) {
        if (memory->space != memories.front()->space || memory->word_bits != memories.front()->word_bits) {
            return both(memories.front(), memory, "they lie in different address spaces");
        }
        // Two banks are kept apart even where their contents happen not to meet.
        const bool has_size = memory->extent && memory->extent->size != 0;
        if (has_size) {
            ranges.push_back({memory->extent->start, memory->extent->start + (memory->extent->size - 1), memory});
        }
        for (const ImageSection &section : memory->sections) {
            if (!section.bytes.empty()) {
                ranges.push_back({memory->extent ? std::min(memory->extent->start, section.load) : section.load,
                                  section.load + (section.size - 1), memory});
            }
        }
    }
    std::ranges::stable_sort(ranges, {}, &Range::start);
    const Range *furthest = nullptr;
    for (const Range &range : ranges) {
        if (furthest != nullptr && range.start <= furthest->last && range.memory != furthest->memory) {
            return both(furthest->memory, range.memory, format_text("both are stored at {:#x}", range.start));
        }
        furthest = furthest == nullptr || range.last > furthest->last ? &range : furthest;
    }
    return {};
}

class ImageFiles {
public:
    ImageFiles(std::span<const MemoryImage> memories, const OutputContents &common, const ImageOptions &options,
               std::uint64_t most_bytes)
        : memories_(memories), common_(common), options_(options), most_bytes_(most_bytes) {}

    std::vector<OutputFile> make() {
        for (const auto &[name, path] : options_.memory_paths) {
            add_apart({&memory_named(name)}, path);
        }
        MemoryList rest;
        for (const MemoryImage &memory : memories_) {
            // Without sections, the nameless memory is only worth a file where there is no other.
            if (!options_.memory_paths.contains(std::string(memory.title())) && memory.is_stored &&
                (!memory.name.empty() || holds_bytes(memory))) {
                rest.push_back(&memory);
            }
        }
        if (options_.path.find(memory_placeholder) == std::string::npos) {
            add_shared(rest);
        } else {
            add_apart(rest.empty() && files_.empty() ? MemoryList{&memories_.front()} : rest, options_.path);
        }
        return std::move(files_);
    }

private:
    const MemoryImage &memory_named(std::string_view name) const {
        std::vector<std::string> names;
        for (const MemoryImage &memory : memories_) {
            if (memory.title() == name) {
                return memory;
            }
            names.push_back(format_text("'{}'", memory.title()));
        }
        throw Error({}, format_text("--memory-file names '{}', which is no memory", name),
                    "the program has " + join_words(names, "and"));
    }

    void add_apart(const MemoryList &memories, const std::string &pattern) {
        for (const MemoryImage *memory : memories) {
            if (memory->title().find('/') != std::string_view::npos && is_file_pattern(pattern)) {
                throw Error({}, format_text("the memory '{}' cannot give its name to a file", memory->title()));
            }
            add({memory}, with_placeholder_replaced(pattern, memory_placeholder, memory->title()), pattern);
        }
    }

    // An empty bank keeps its place among the others if it has a fill. An empty memory of another space has none.
    void add_shared(const MemoryList &memories) {
        const auto first = std::ranges::find_if(memories, [](const MemoryImage *each) { return holds_bytes(*each); });
        const bool has_default_name = !options_.path_apart.empty();
        if (first == memories.end() && has_default_name && !files_.empty()) {
            return;
        }
        const MemoryImage nothing{.word_bits = memories_.front().word_bits,
                                  .bytes_per_word = memories_.front().bytes_per_word};
        const MemoryImage &model = first != memories.end() ? **first : memories.empty() ? nothing : *memories.front();
        MemoryList stored = memories;
        std::erase_if(stored, [&](const MemoryImage *each) {
            return !holds_bytes(*each) && !(each->fill && each->space == model.space);
        });
        if (const std::string obstacle = obstacle_to_sharing(stored); obstacle.empty()) {
            add(stored.empty() ? MemoryList{&model} : stored, options_.path, options_.path);
        } else if (has_default_name) {
            add_apart(memories, options_.path_apart);
        } else {
            throw Error({}, obstacle,
                        "give each a file, with {memory} in the name after -o, or with --memory-file=NAME=FILE");
        }
    }

    void add(const MemoryList &memories, const std::string &path, const std::string &pattern) {
        Arrangement arrangement(memories, common_.object.big_endian, options_, most_bytes_);
        if (options_.format->has_sections) {
            write(arrangement.image(), with_empty_memories(memories), path, pattern);
        } else if (!has_lanes(path)) {
            arrangement.pack();
            arrangement.widen(options_.format->has_words ? options_.word_size : 0);
            write(arrangement.image(), memories, path, pattern);
        } else {
            arrangement.pack();
            // Where an address holds one byte, the lanes take neighbouring addresses in turn.
            const bool holds_byte = arrangement.image().word_bits == 8;
            arrangement.widen(options_.word_size == 0 && holds_byte ? options_.lanes : options_.word_size);
            const std::size_t count = options_.lanes != 0 ? options_.lanes : arrangement.image().word_size;
            for (std::size_t lane = 0; lane < count; ++lane) {
                write(arrangement.lane(lane, count), memories,
                      with_placeholder_replaced(path, lane_placeholder, std::to_string(lane)), pattern);
            }
        }
        arrangement.hand_over(files_.back().contents);
    }

    // A debugger needs the sections of RAM too.
    MemoryList with_empty_memories(MemoryList memories) const {
        for (const MemoryImage &memory : memories_) {
            if (!holds_bytes(memory) && std::ranges::count(memories, &memory) == 0) {
                memories.push_back(&memory);
            }
        }
        return memories;
    }

    void write(FileImage image, const MemoryList &memories, const std::string &path, const std::string &pattern) {
        if (!has_lanes(pattern)) {
            image.entry = options_.entry.empty()
                              ? options_.entry_address
                              : entry_symbol_value(common_.object, options_.entry, common_.marked_value);
        }
        OutputContents contents = common_;
        contents.image = &image;
        contents.memories = memories;
        contents.path = path;
        files_.push_back({path, pattern, options_.format->write(contents)});
    }

    std::span<const MemoryImage> memories_;
    const OutputContents &common_;
    const ImageOptions &options_;
    std::uint64_t most_bytes_;
    std::vector<OutputFile> files_;
};

} // namespace

std::vector<OutputFile> make_image_files(std::span<const MemoryImage> memories, const OutputContents &common,
                                         const ImageOptions &options, std::uint64_t most_bytes) {
    const MemoryImage nothing;
    return ImageFiles(memories.empty() ? std::span(&nothing, 1) : memories, common, options, most_bytes).make();
}

std::vector<OutputFile> make_image_files(std::span<const MemoryImage> memories, bool big_endian,
                                         const ImageOptions &options, std::uint64_t most_bytes) {
    Object nothing;
    nothing.big_endian = big_endian;
    return make_image_files(memories, {nothing, Settings(), MarkedValue(), ElfOptions()}, options, most_bytes);
}

} // namespace xasm
