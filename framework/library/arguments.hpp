// What the caller has given, checked. All of these throw Error.
#pragma once

#include "assembly/options.hpp"
#include "loader/plugin_search.hpp"
#include "loader/target_options.hpp"
#include "options/option_table.hpp"

#include <xasm/xasm.h>

namespace xasm {

// A copy in this library's layout: members that an older caller lacks are zero.
xasm_job checked(const xasm_job *given);
xasm_code checked(const xasm_code *given);

// A size of zero stands for text that ends with a zero.
inline std::string_view text_at(const char *text, std::size_t size) {
    return size != 0 ? std::string_view(text, size) : text;
}

// The list may be null, or ends with null.
std::vector<std::string> strings_of(const char *const *list);

// The options of one call. They are read by the rows that xasmhost has for them (options/assembly_options.hpp).
struct OptionWords {
    // The words change `earlier`.
    OptionWords(const char *const *words, AssemblyOptions earlier);

    // The options that every target takes here.
    static std::span<const OptionGroup<OptionWords>> table();

    PluginSearch plugin_search() const;
    // With the target's own among them. It can be asked once.
    AssemblyOptions options_for(const Target &target);

    AssemblyOptions assembly;
    std::vector<std::string> plugin_folders;
    std::vector<std::string> forms;
    std::vector<Argument> unclaimed;
    std::vector<Error> mistakes;
};

// Those of an open assembler, and then the words of one call.
AssemblyOptions options_for_call(const xasm_assembler &assembler, const char *const *words);

} // namespace xasm
