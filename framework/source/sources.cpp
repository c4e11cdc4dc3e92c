// Adding files and expansions. Finding a position's line is in locating.cpp.
#include "source/sources.hpp"

#include "support/text.hpp"

#include <filesystem>

namespace xasm {
namespace {

constexpr std::size_t largest_text = UINT32_MAX - text_padding; // offsets in a text have 32 bits

std::uint16_t shown_size(std::string_view range) {
    return static_cast<std::uint16_t>(std::min<std::size_t>(range.size(), UINT16_MAX));
}

TextBlock copy_to_block(std::string_view text) {
    TextBlock block = allocate_block(text.size());
    std::copy(text.begin(), text.end(), block.owner.get());
    return block;
}

} // namespace

std::string_view Sources::add_file(const std::string &path) {
    return add_named(path, read(path, Streams::allowed, {}), {});
}

std::string_view Sources::add_standard_input() {
    TextBlock contents = read_standard_input(bytes_left_);
    charge(contents.text.size(), standard_input_name, {});
    return add_named(std::string(standard_input_name), std::move(contents), {});
}

std::string_view Sources::add_memory(std::string name, std::string_view text) {
    charge(text.size(), name, {});
    return add_named(std::move(name), copy_to_block(text), {});
}

std::string_view Sources::add_include(const std::string &name, std::string_view use) {
    const std::string path = search(name, use);
    return add_named(path, read(path, Streams::refused, use), use);
}

TextBlock Sources::read_binary(const std::string &name, std::string_view use) {
    return read(search(name, use), Streams::refused, use);
}

std::string Sources::search(const std::string &name, std::string_view use) const {
    if (name.empty() || name.find('\0') != std::string::npos) {
        throw Error(use, "this is not the name of a file");
    }
    std::vector<std::string> paths{name};
    if (!name.starts_with('/')) {
        for (const std::string &folder : options_.include_folders) {
            paths.push_back(format_text("{}{}{}", folder, folder.empty() || folder.ends_with('/') ? "" : "/", name));
        }
        if (contains(use.data())) {
            const std::string &includer = files_[origin_of(use.data()).file].name;
            if (const std::size_t slash = includer.rfind('/'); slash != std::string::npos) {
                paths.push_back(includer.substr(0, slash + 1) + name);
            }
        }
    }
    bool any_allowed = false;
    for (const std::string &path : paths) {
        if (options_.may_read && !options_.may_read(path)) {
            continue;
        }
        any_allowed = true;
        if (std::error_code unknown;
            std::filesystem::exists(path, unknown) || (options_.unsaved_text && options_.unsaved_text(path))) {
            return path;
        }
    }
    if (!any_allowed) {
        throw Error(use, format_text("reading '{}' is not allowed", name));
    }
    for (std::string &path : paths) {
        path = format_text("'{}'", path);
    }
    throw Error(use, format_text("cannot find the file '{}'", name),
                name.starts_with('/') ? "" : format_text("tried {}; -I adds a folder", join_words(paths, "and")));
}

void Sources::fail_to_include(const Error &error) const {
    if (!options_.before_failed_include || dynamic_cast<const FatalError *>(&error) != nullptr) {
        throw FatalError(error.range, error.message, error.note);
    }
    options_.before_failed_include();
    throw Error(error.range, error.message, error.note);
}

TextBlock Sources::read(const std::string &path, Streams streams, std::string_view use) {
    if (use.data() == nullptr && options_.may_read && !options_.may_read(path)) {
        throw Error(use, format_text("reading '{}' is not allowed", path));
    }
    if (paths_seen_.insert(path).second) {
        files_read_.push_back(path);
    }
    TextBlock contents;
    try {
        const auto unsaved = options_.unsaved_text ? options_.unsaved_text(path) : std::nullopt;
        contents = unsaved ? copy_to_block(*unsaved) : read_file(path, bytes_left_, streams);
    } catch (Error &error) {
        error.range = use;
        throw;
    }
    // Opening even an empty file takes time, which a repeat could multiply.
    constexpr std::size_t least_charge = 8 << 10;
    charge(std::max(contents.text.size(), use.data() != nullptr ? least_charge : 0), path, use);
    return contents;
}

void Sources::charge(std::size_t bytes, std::string_view name, std::string_view use) {
    if (bytes > bytes_left_) {
        throw FatalError(use,
                         format_text("with '{}', the input is over its limit of {} bytes", name,
                                     with_commas(static_cast<long long>(limits_.input_bytes))),
                         "--max-input-size raises the limit");
    }
    bytes_left_ -= bytes;
}

std::string_view Sources::add_named(std::string name, TextBlock contents, std::string_view use) {
    if (contents.text.size() > largest_text) {
        throw FatalError(use, format_text("'{}' is over the limit of 4 GiB for one source file", name));
    }
    std::string_view text;
    try {
        text = as_source_text(contents.text, name);
    } catch (const Error &error) {
        throw FatalError(use, error.message);
    }
    Block &block = blocks_[contents.text.data()];
    block.memory = std::move(contents);
    block.texts.push_back({.begin = text.data(),
                           .use = use.data(),
                           .origin = {static_cast<std::uint32_t>(files_.size()), 0},
                           .size = static_cast<std::uint32_t>(text.size()),
                           .use_size = shown_size(use)});
    files_.push_back({std::move(name), text});
    markers_.emplace_back();
    return text;
}

std::string_view Sources::add_generated(std::string_view text, std::string_view cause) {
    return add_expansion(text, {}, {Use::Kind::generated, cause});
}

std::string_view Sources::add_expansion(std::string_view text, Origin body, Use use) {
    constexpr std::size_t first_block_size = 1 << 10;
    constexpr std::size_t largest_block_size = 1 << 20;
    if (text.size() > largest_text) {
        throw FatalError(use.range, "this expansion is over the limit of 4 GiB for one text");
    }
    Text added{.origin = body, .size = static_cast<std::uint32_t>(text.size()), .kind = use.kind};
    if (const Text *user = find(use.range.data())) {
        added.use = use.range.data();
        added.use_size = shown_size(use.range);
        added.root = user->is_file() ? added.use : user->root;
        added.call = user->call != nullptr || use.kind == Use::Kind::repeat ? user->call : added.use;
    }

    const std::size_t open_size = open_block_ != nullptr ? open_block_->memory.text.size() : 0;
    if (open_block_used_ + text.size() >= open_size) {
        const std::size_t usual_size = std::clamp(2 * open_size, first_block_size, largest_block_size);
        TextBlock memory = allocate_block(std::max(usual_size, text.size() + 1));
        open_block_ = &blocks_[memory.text.data()];
        open_block_->memory = std::move(memory);
        open_block_used_ = 0;
    }
    char *copy = open_block_->memory.owner.get() + open_block_used_;
    std::copy(text.begin(), text.end(), copy);
    open_block_used_ += text.size() + 1;
    added.begin = copy;
    open_block_->texts.push_back(added);
    return {copy, text.size()};
}

} // namespace xasm
