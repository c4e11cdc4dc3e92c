#pragma once

#include "isa/target_definition.hpp"

#include <xasm/linking.h>

namespace xasm {

// A plugin's descriptor in this host's own layout: members that an older plugin lacks are zero, and
// those that a newer one adds are left out. For a text target, everything is empty.
struct PluginTables {
    explicit PluginTables(const TargetDefinition &definition);

    // The error for a plugin that breaks the ABI's rules.
    TargetError fault(std::string_view what) const;
    [[noreturn]] void blame(std::string_view what) const; // throws that

    bool watches_directives() const { return hooks.before_directive != nullptr || hooks.after_directive != nullptr; }

    // Whether the host may reuse the answers of parsers, classes and the `statement` hook; and those of linkages.
    bool has_pure_matching() const { return (purity.pure & XASM_PURE_MATCHING) != 0; }
    bool has_pure_linkages() const { return (purity.pure & XASM_PURE_LINKAGES) != 0; }

    std::string origin;
    xasm_plugin descriptor{};
    xasm_hooks hooks{};
    xasm_purity purity{};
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

// The plugin's decoding extension, likewise. Only the disassembler and --check-target make one, so that an assembly
// never asks for it. Everything is empty where the plugin lacks it.
struct DecodingTables {
    explicit DecodingTables(const PluginTables &plugin);

    xasm_decoding hooks{};
    std::vector<xasm_speller> classes;
    std::vector<xasm_speller> parsers;
    std::vector<xasm_follower> followers;
};

// And its linking extension.
struct LinkingTables {
    explicit LinkingTables(const PluginTables &plugin);

    xasm_linking hooks{};
    std::vector<xasm_link_option> options;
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
