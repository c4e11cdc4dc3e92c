#include "cli/invocation.hpp"

#include "cli/folders.hpp"
#include "platform/process.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <filesystem>

namespace xasm {
namespace {

namespace fs = std::filesystem;

// The folder that holds both a target's `as` and its `ld`, inside the one that holds only its `as`.
constexpr std::string_view linker_folder = "linker";

bool has_triple(std::string_view name, std::string_view tool) {
    return name.ends_with(tool) && name.substr(0, name.size() - tool.size()).ends_with('-');
}

// What one name of the program says about the target; empty if nothing.
std::string clue_in(const fs::path &program, std::string_view tool) {
    const std::string name = program.filename();
    if (has_triple(name, tool)) {
        return name.substr(0, name.size() - tool.size() - 1);
    }
    if (name != tool) {
        return {};
    }
    std::error_code unknown;
    const fs::path folder = fs::canonical(program.has_parent_path() ? program.parent_path() : ".", unknown);
    return (folder.filename() == "bin" || folder.filename() == linker_folder ? folder.parent_path() : folder)
        .filename();
}

// A triple starts with its target's name, which a variant may follow: `cpu-elf`, `cpuv7eb-linux-gnu`.
std::optional<ImpliedTarget> target_for(const std::string &clue, const PluginSearch &search) {
    if (const auto path = search.find(clue)) {
        return ImpliedTarget{*path, {}};
    }
    if (const auto path = search.find_triple_link(clue)) {
        return ImpliedTarget{*path, clue};
    }
    for (std::size_t size = clue.find('-') == std::string::npos ? 0 : clue.rfind('-'); size > 0; --size) {
        const std::string start = clue.substr(0, size);
        if (auto path = search.find(start); path || (path = search.find_triple_link(start))) {
            return ImpliedTarget{*path, clue};
        }
    }
    return std::nullopt;
}

} // namespace

Invocation current_invocation(std::string_view first_word, std::string_view tool) {
    const std::string_view name = first_word.substr(first_word.rfind('/') + 1);
    return {std::string(name), executed_path(first_word), tool, name == tool || has_triple(name, tool)};
}

std::vector<std::string> own_plugin_folders(const Invocation &invocation) {
    std::vector<std::string> folders = {installed_plugin_folder()};
    if (invocation.is_stand_in) {
        const std::string folder = folders.emplace_back(parent_of(invocation.path));
        if (folder.substr(folder.rfind('/') + 1) == linker_folder) {
            folders.push_back(folder + "/..");
        }
    }
    return folders;
}

std::optional<ImpliedTarget> find_implied_target(const Invocation &invocation, const PluginSearch &search) {
    constexpr int most_links = 40;
    fs::path program = invocation.path;
    std::error_code not_a_link;
    for (int link = 0; link < most_links && !not_a_link; ++link) {
        if (const std::string clue = clue_in(program, invocation.tool); !clue.empty()) {
            if (auto target = target_for(clue, search)) {
                return target;
            }
        }
        program = program.parent_path() / fs::read_symlink(program, not_a_link);
    }
    return std::nullopt;
}

ImpliedTarget implied_target(const Invocation &invocation, const PluginSearch &search) {
    if (std::optional<ImpliedTarget> target = find_implied_target(invocation, search)) {
        return std::move(*target);
    }
    throw Error({}, format_text("'{}' names no target, by its name or by its folder", invocation.path),
                format_text("name it TARGET-{0} or TARGET/{0}, or use --plugin; {1}", invocation.tool,
                            search.describe_targets()));
}

} // namespace xasm
