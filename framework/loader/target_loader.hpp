// Loading: from what a user calls a target to a TargetDefinition, which is the text of its rows and, for a plugin, its
// table of callbacks. Nothing here reads the rows; the Target that is made from the definition does.
//
// For `--plugin cpu --forms extra.isa -mcpu=small`:
//
// 1. PluginSearch (plugin_search.hpp) looks in each plugin folder for libcpu.so, and then for cpu.isa.
// 2. An .isa file is read as text. A shared library is opened (plugin_library.hpp), and its one exported function gives
//    a descriptor, whose ABI version must be the host's. The definition keeps the library loaded.
// 3. The text of extra.isa is added, after that of any files that it includes (row_includes.hpp).
// 4. Once there is a Target, `-mcpu=small` is checked against the options that it declares (target_options.hpp).
#pragma once

#include "isa/target_definition.hpp"
#include "loader/plugin_search.hpp"
#include "support/trace.hpp"

#include <functional>
#include <span>

namespace xasm {

// A file of rows or of options, without its byte-order mark. Throws Error.
std::string read_text_file(const std::string &path);
// The same for a text that is in memory already.
std::string checked_text(std::string_view text, const std::string &name);

// Asked with the path of each file of rows, before it is read. A text takes the file's place, as an editor's does.
using TextInMemory = std::function<std::optional<std::string_view>(const std::string &path)>;

// Finds the plugin or the `.isa` file that `wanted` names, and adds the rows of the `forms` files. Throws Error and
// TargetError. Even then, `included` has the paths of the files that an `include` has led to.
TargetDefinition load_target(const PluginSearch &search, std::string_view wanted, std::span<const std::string> forms,
                             const Trace &trace = {}, std::vector<std::string> *included = nullptr,
                             const TextInMemory &in_memory = {});

// Likewise for rows that need be in no file. `name` stands for a path, in messages and for the text's `include` lines.
TargetDefinition load_target_text(const PluginSearch &search, const std::string &name, std::string_view text,
                                  std::span<const std::string> forms, std::vector<std::string> *included = nullptr,
                                  const TextInMemory &in_memory = {});

} // namespace xasm
