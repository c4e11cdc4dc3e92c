#include "isa/plugin_tables.hpp"

#include "lex/lexer.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace xasm {
namespace {

template <class Structure> void copy_known_part(Structure &to, const void *from, std::size_t size) {
    std::memcpy(&to, from, std::min(size, sizeof to));
}

template <class Extension> void copy_extension(Extension &to, std::string_view name, const xasm_plugin &plugin) {
    if (const void *own = plugin.extension != nullptr ? plugin.extension(abi_string(name)) : nullptr) {
        copy_known_part(to, own, static_cast<const Extension *>(own)->size);
    }
}

template <class Entry> std::vector<Entry> copy_table(const xasm_table &table, const PluginTables &plugin) {
    constexpr std::uint32_t most_entries = 1 << 16;
    if (table.count > most_entries ||
        (table.count != 0 && (table.items == nullptr || table.item_size < sizeof(xasm_string)))) {
        throw plugin.fault("a table of its descriptor has an impossible size");
    }
    std::vector<Entry> entries(table.count);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        copy_known_part(entries[index], static_cast<const char *>(table.items) + index * table.item_size,
                        table.item_size);
        if (entries[index].name.data == nullptr || entries[index].name.size == 0) {
            throw plugin.fault("an entry of its descriptor has no name");
        }
    }
    return entries;
}

template <class Entry, class Function>
std::vector<Entry> copy_callbacks(const xasm_table &table, Function Entry::*function, const PluginTables &plugin) {
    std::vector<Entry> entries = copy_table<Entry>(table, plugin);
    for (const Entry &entry : entries) {
        if (entry.*function == nullptr) {
            throw plugin.fault(format_text("'{}' has no function", view(entry.name)));
        }
    }
    return entries;
}

template <class Entry, class Subject>
void check_names(const std::vector<Entry> &entries, const std::vector<Subject> &subjects, std::string_view kind,
                 const PluginTables &plugin) {
    for (const Entry &entry : entries) {
        if (find_named(subjects, view(entry.name)) == nullptr) {
            throw plugin.fault(format_text("it decodes the {} '{}', which it does not have", kind, view(entry.name)));
        }
    }
}

bool is_punctuation(std::uint64_t key) {
    return key > ' ' && key <= '~' && (key == '$' || !name_characters[static_cast<std::size_t>(key)]);
}

} // namespace

PluginTables::PluginTables(const TargetDefinition &definition) : origin(definition.origin) {
    if (definition.plugin == nullptr) {
        return;
    }
    copy_known_part(descriptor, definition.plugin, definition.plugin->size);
    row_files = copy_table<xasm_row_file>(descriptor.row_files, *this);
    features = copy_table<xasm_flag>(descriptor.features, *this);
    states = copy_table<xasm_flag>(descriptor.states, *this);
    parsers = copy_callbacks(descriptor.parsers, &xasm_parser::parse, *this);
    classes = copy_callbacks(descriptor.classes, &xasm_class::test, *this);
    actions = copy_callbacks(descriptor.actions, &xasm_action::run, *this);
    linkages = copy_callbacks(descriptor.linkages, &xasm_linkage::decide, *this);
    directives = copy_callbacks(descriptor.directives, &xasm_directive::run, *this);
    options = copy_callbacks(descriptor.options, &xasm_option::apply, *this);
    for (const xasm_parser &parser : parsers) {
        if (parser.opener != 0 && !is_punctuation(parser.opener)) {
            throw fault(format_text("the opener of its parser '{}' is no punctuation", view(parser.name)));
        }
    }
    if (row_files.empty()) {
        throw fault("its descriptor has no rows");
    }
    copy_extension(hooks, XASM_HOOKS_EXTENSION, descriptor);
    copy_extension(purity, XASM_PURITY_EXTENSION, descriptor);
}

LinkingTables::LinkingTables(const PluginTables &plugin) {
    copy_extension(hooks, XASM_LINKING_EXTENSION, plugin.descriptor);
    options = copy_table<xasm_link_option>(hooks.options, plugin);
}

DecodingTables::DecodingTables(const PluginTables &plugin) {
    copy_extension(hooks, XASM_DECODING_EXTENSION, plugin.descriptor);
    classes = copy_callbacks(hooks.classes, &xasm_speller::spell, plugin);
    parsers = copy_callbacks(hooks.parsers, &xasm_speller::spell, plugin);
    followers = copy_table<xasm_follower>(hooks.followers, plugin);
    check_names(classes, plugin.classes, "class", plugin);
    check_names(parsers, plugin.parsers, "parser", plugin);
    check_names(followers, plugin.actions, "action", plugin);
}

void PluginTables::blame(std::string_view what) const { throw fault(what); }

TargetError PluginTables::fault(std::string_view what) const {
    return {origin, 0, {}, format_text("the plugin '{}' is at fault: {}", origin, what)};
}

} // namespace xasm
