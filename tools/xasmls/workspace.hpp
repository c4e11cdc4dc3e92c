// Decides what to assemble and what to check for the open documents, and keeps each result until a file changes.
//
// A file that another includes makes no sense by itself, as it lacks that one's macros and symbols. So it is assembled
// only as a part of the other, if that is open or is one of the project's inputs. The same goes for rows.
#pragma once

#include "query/answers.hpp"
#include "xasmls/project.hpp"

namespace xasm::query {
class Analysis;
}

namespace xasm::lsp {

class Workspace {
public:
    Workspace(Launch launch, const Documents &documents);
    ~Workspace();

    // Where a document that has no path looks for its options.
    void set_root(std::string folder) { root_ = std::move(folder); }

    // Brings all results up to date. Returns whether any has changed.
    bool update();

    // Null for a document that is no source, or has no target.
    query::Analysis *analysis_of(const Document &document) const;
    // Differs for each analysis that there has been, and is zero for none.
    std::uint64_t serial_of(const Document &document) const;
    // The others with the same options, which the linker may join with it.
    std::vector<query::Analysis *> analyses_beside(const query::Analysis &analysis) const;

    // By the canonical path of their files.
    std::map<std::string, std::vector<query::Finding>> findings() const;

private:
    struct Job;
    using Jobs = std::vector<std::unique_ptr<Job>>;

    const Job *job_of(const Document &document) const;
    void drop_stale_results();
    const Project &project_of(const Document &document);
    Job &take_job(Jobs &earlier, const Project &project, const std::string &root, bool is_check);
    void update_sources(Jobs &earlier);
    void update_rows(Jobs &earlier);
    void assemble(Job &job, std::span<const std::string> inputs);
    void check(Job &job, const Document &document);

    Launch launch_;
    bool launch_names_target_;
    const Documents &documents_;
    std::string root_;
    std::map<std::string, std::unique_ptr<Project>> projects_; // by their files of options
    std::set<const Project *> used_projects_;
    std::vector<std::string> earlier_roots_; // the sources that were assembled by themselves the last time
    Jobs jobs_;                              // these refer to the projects
    std::uint64_t job_count_ = 0;
    bool has_changed_ = false;
};

} // namespace xasm::lsp
