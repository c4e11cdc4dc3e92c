// Reads the scripts, objects and archives of a link, in the order of the command line.
#pragma once

#include "link/archives.hpp"

#include <deque>

namespace xasm {

// The text of the script that is used where no -T script has SECTIONS.
std::string default_script_of(const Target &target);

class LinkInputs {
public:
    // A script that is an input may name other scripts, and so itself.
    static constexpr std::size_t most_script_nesting = 10;
    static constexpr std::size_t most_script_inputs = 1000;

    LinkInputs(Link &link, Sources &sources, NameResolution &names);

    // It goes on after a file that is missing or damaged, and reports each. A mistake in a script is thrown as Error.
    void read();

    const std::deque<LinkArchive> &archives() const { return archives_; }
    const ObjectLoader &loader() const { return loader_; }

private:
    // What one script has added to the link's tree.
    struct ScriptPart {
        std::string_view path;
        std::size_t first_statement = 0;
        std::size_t end_statement = 0;
        std::vector<script::InputList> inputs{};
    };

    std::vector<std::string> search_folders() const;
    std::optional<std::string> search(std::string_view name, std::string_view first_folder,
                                      std::string_view last_folder = {}) const;
    std::string find_script(std::string_view name, std::string_view range, std::string_view includer) const;
    std::string find_library(std::string_view name, std::string_view range) const;
    std::string find_named(const script::InputFile &file, std::string_view script_path) const;

    std::string_view text_of(FileStore::File file);
    ScriptPart parse(std::string_view path, std::string_view text);
    ScriptPart parse_option(const LinkInput &input);
    void require_roots();
    void reach(const ScriptPart &part, bool is_whole_archive);
    void open_pattern_files(const script::OutputSection &section);
    void check_pattern_files() const;
    void add_default_script();

    void add_input(const LinkInput &input);
    void add_file(FileStore::File file, bool is_whole_archive);
    void add_script_file(FileStore::File file, bool is_whole_archive);
    void end_group();

    Link &link_;
    Sources &sources_;
    NameResolution &names_;
    FileStore store_;
    ObjectLoader loader_;
    std::deque<LinkArchive> archives_;
    std::unordered_map<std::string_view, LinkArchive *> archive_at_;
    std::vector<std::vector<LinkArchive *>> groups_;   // those that are open
    std::unordered_set<std::string_view> named_files_; // by the command line or by a script
    std::vector<std::string_view> unopened_patterns_;
    std::size_t script_nesting_ = 0;
    std::size_t script_inputs_ = 0;
};

} // namespace xasm
