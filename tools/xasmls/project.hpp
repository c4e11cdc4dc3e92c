// A set of options and the target that they name: the server's own, or those of a `.xasm` file.
//
// That file comes with a folder which somebody else may have written, so it is not trusted. It may name rows, which are
// only ever read as text, and a target that the user has installed. It can neither give the path of a native plugin nor
// add to the places where one is looked for.
#pragma once

#include "loader/plugin_search.hpp"
#include "query/answers.hpp"
#include "rows/row_target.hpp"
#include "xasmhost/request.hpp"
#include "xasmls/documents.hpp"

namespace xasm::lsp {

// What the server was started with.
struct Launch {
    std::vector<std::string> words; // xasmhost's options, with any response files written out
    std::string folder;             // that their paths count from
    std::string installed_targets;  // a folder
};

class Project {
public:
    // With an empty `options_file`, the launch's words are all. Otherwise that file's words come after them.
    Project(const Launch &launch, std::string options_file, const Documents &documents);

    const std::string &options_file() const { return options_file_; }
    const Dependencies &dependencies() const { return dependencies_; }

    // Null where there are mistakes.
    const RowTarget *target() const { return mistakes_.empty() ? target_.get() : nullptr; }
    const std::vector<query::Finding> &mistakes() const { return mistakes_; }

    const Request &request() const { return request_; }
    // Of the rows or the plugin; empty if none was found.
    const std::string &target_path() const { return target_path_; }
    // Whether the file is one of those that its plugin was built from.
    bool has_built_in(const std::string &canonical_path) const;

    // Both throw Error and TargetError. The one loads this project's target anew, and the other any rows by themselves.
    TargetDefinition load(Dependencies &dependencies) const;
    TargetDefinition load_rows(const std::string &path, Dependencies &dependencies) const;

private:
    void read_options(const Launch &launch);
    void find_target();
    void open_target();
    TargetDefinition load_text(const std::string &path, std::span<const std::string> forms,
                               Dependencies &dependencies) const;

    std::string options_file_;
    std::string folder_;
    Dependencies dependencies_;
    Request request_;
    PluginSearch search_{{}, {}};
    std::string target_path_;
    std::unique_ptr<RowTarget> target_;
    std::vector<query::Finding> mistakes_;
};

// The nearest `.xasm` in the folder or above it. Empty if there is none.
std::string find_options_file(std::string folder, const Documents &documents);

} // namespace xasm::lsp
