#pragma once

#include "target/target_definition.hpp"

namespace xasm {

// A plugin's descriptor in this host's own layout: members that an older plugin lacks are zero, and
// those that a newer one adds are left out. For a text target, everything is empty.
struct PluginTables {
    explicit PluginTables(const TargetDefinition &definition);

    // The error for a plugin that breaks the ABI's rules.
    TargetError fault(std::string_view what) const;
    [[noreturn]] void blame(std::string_view what) const; // throws that

    bool watches_directives() const { return hooks.before_directive != nullptr || hooks.after_directive != nullptr; }

    std::string origin;
    xasm_plugin descriptor{};
    xasm_hooks hooks{};
    std::vector<xasm_row_file> row_files;
    std::vector<xasm_flag> features;
    std::vector<xasm_flag> states;
    std::vector<xasm_parser> parsers;
    std::vector<xasm_class> classes;
    std::vector<xasm_action> actions;
    std::vector<xasm_linkage> linkages;
    std::vector<xasm_directive> directives;
    std::vector<xasm_option> options;
};

template <class Entry> const Entry *find_named(const std::vector<Entry> &entries, std::string_view name) {
    for (const Entry &entry : entries) {
        if (view(entry.name) == name) {
            return &entry;
        }
    }
    return nullptr;
}

} // namespace xasm
