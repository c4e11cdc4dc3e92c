#include "loader/target_loader.hpp"

#include "loader/plugin_library.hpp"
#include "loader/row_includes.hpp"
#include "platform/files.hpp"
#include "source/files.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::uint64_t most_text_mebibytes = 16;

TargetDefinition load_target_at(const PluginSearch &search, const std::string &path, bool is_text,
                                std::span<const std::string> forms, const Trace &trace,
                                std::vector<std::string> *included, const TextInMemory &in_memory) {
    TargetDefinition definition;
    std::vector<std::string> unwanted;
    RowIncludes includes(search, included != nullptr ? *included : unwanted, in_memory);
    if (is_text) {
        definition.origin = path;
        includes.read(path, definition.files);
    } else {
        definition = load_plugin_library(path);
    }
    if (trace) {
        trace(format_text("loaded {}, {}", path,
                          definition.plugin != nullptr ? format_text("a plugin of ABI {}", definition.plugin->abi_major)
                                                       : "a target in text"));
    }
    // A file counts once. With -flto, gcc passes the options of the compilation and those of the link.
    std::vector<FileStatus> seen;
    for (const std::string &extra : forms) {
        const FileStatus status = file_status(extra);
        if (std::ranges::none_of(seen, [&status](const FileStatus &each) { return each.is_same_file(status); })) {
            seen.push_back(status);
            includes.read(extra, definition.extra_forms);
        }
    }
    return definition;
}

} // namespace

std::string checked_text(std::string_view text, const std::string &name) {
    if (text.size() > most_text_mebibytes << 20) {
        throw Error({}, format_text("'{}' is longer than {} MiB, the limit for rows and for options", name,
                                    most_text_mebibytes));
    }
    return std::string(as_source_text(text, name));
}

std::string read_text_file(const std::string &path) {
    return checked_text(read_file(path, most_text_mebibytes << 20).text, path);
}

TargetDefinition load_target(const PluginSearch &search, std::string_view wanted, std::span<const std::string> forms,
                             const Trace &trace, std::vector<std::string> *included, const TextInMemory &in_memory) {
    if (trace) {
        trace(format_text("looking for '{}' in {}", wanted, join_words(search.folders(), "then")));
    }
    const std::string path = search.require(wanted);
    return load_target_at(search, path, is_row_file(path), forms, trace, included, in_memory);
}

TargetDefinition load_target_text(const PluginSearch &search, const std::string &name, std::string_view text,
                                  std::span<const std::string> forms, std::vector<std::string> *included,
                                  const TextInMemory &in_memory) {
    // The first request is for the text itself. A later one of the same name is for a file that it includes.
    bool is_first = true;
    return load_target_at(search, name, true, forms, {}, included, [&](const std::string &path) {
        if (std::exchange(is_first, false)) {
            return std::optional(text);
        }
        return in_memory ? in_memory(path) : std::nullopt;
    });
}

} // namespace xasm
