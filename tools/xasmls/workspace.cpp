#include "xasmls/workspace.hpp"

#include "assembly/failures.hpp"
#include "cli/folders.hpp"
#include "query/analysis.hpp"
#include "query/findings.hpp"
#include "query/row_files.hpp"
#include "xasmhost/command_line.hpp"

namespace xasm::lsp {

struct Workspace::Job {
    bool covers(const std::string &path) const {
        return is_check ? dependencies.has_read(path) : root == path || (analysis && analysis->find_file(path));
    }

    // What has no place of its own is shown at the top of that file.
    void add(query::Finding finding, const std::string &path) {
        finding.span = finding.span.is_known() ? finding.span : query::Span{path};
        findings.push_back(std::move(finding));
    }

    const Project &project;
    std::string root; // the document that it is for; empty for the project's own inputs or target
    bool is_check;    // of rows
    std::uint64_t serial;
    Dependencies dependencies;
    bool is_done = false;
    std::unique_ptr<query::Analysis> analysis{};
    std::vector<query::Finding> findings{};
};

namespace {

query::Span nowhere(const Location & /*location*/) { return {}; }

} // namespace

Workspace::Workspace(Launch launch, const Documents &documents)
    : launch_(std::move(launch)), launch_names_target_(!read_command_line(launch_.words).plugin.empty()),
      documents_(documents), root_(launch_.folder) {}

Workspace::~Workspace() = default;

bool Workspace::update() {
    has_changed_ = false;
    drop_stale_results();
    used_projects_.clear();
    Jobs earlier = std::exchange(jobs_, {});
    update_sources(earlier);
    update_rows(earlier);
    has_changed_ |= !earlier.empty();
    earlier.clear();
    std::erase_if(projects_, [this](const auto &entry) { return !used_projects_.contains(entry.second.get()); });
    return has_changed_;
}

void Workspace::drop_stale_results() {
    std::set<const Project *> stale;
    for (const auto &[file, project] : projects_) {
        // What one with mistakes lacks may be in any of many folders, so it is simply tried again.
        if (!project->dependencies().are_unchanged() ||
            (project->target() == nullptr && Project(launch_, file, documents_).mistakes() != project->mistakes())) {
            stale.insert(project.get());
        }
    }
    has_changed_ |= std::erase_if(jobs_, [&stale](const std::unique_ptr<Job> &job) {
                        return stale.contains(&job->project) || !job->dependencies.are_unchanged();
                    }) != 0;
    std::erase_if(projects_, [&stale](const auto &entry) { return stale.contains(entry.second.get()); });
}

const Project &Workspace::project_of(const Document &document) {
    const std::string folder = document.name.starts_with('/') ? parent_of(document.name) : root_;
    const std::string file = launch_names_target_ ? "" : find_options_file(folder, documents_);
    auto found = projects_.find(file);
    if (found == projects_.end()) {
        found = projects_.emplace(file, std::make_unique<Project>(launch_, file, documents_)).first;
    }
    used_projects_.insert(found->second.get());
    return *found->second;
}

// The one that this update has already, or the last one's, or else a new one that is still to be done.
Workspace::Job &Workspace::take_job(Jobs &earlier, const Project &project, const std::string &root, bool is_check) {
    const auto is_it = [&](const std::unique_ptr<Job> &job) {
        return &job->project == &project && job->root == root && job->is_check == is_check;
    };
    if (const auto found = std::ranges::find_if(jobs_, is_it); found != jobs_.end()) {
        return **found;
    }
    if (const auto found = std::ranges::find_if(earlier, is_it); found != earlier.end()) {
        jobs_.push_back(std::move(*found));
        earlier.erase(found);
        return *jobs_.back();
    }
    has_changed_ = true;
    return *jobs_.emplace_back(
        std::make_unique<Job>(Job{project, root, is_check, ++job_count_, Dependencies(documents_)}));
}

void Workspace::update_sources(Jobs &earlier) {
    std::vector<const Document *> sources;
    for (const auto &[uri, document] : documents_.all()) {
        if (document.kind != Document::Kind::source) {
            continue;
        }
        sources.push_back(&document);
        if (const Project &project = project_of(document); project.target() && !project.request().inputs.empty()) {
            assemble(take_job(earlier, project, {}, false), project.request().inputs);
        }
    }
    // Those that included others the last time most likely still do.
    std::stable_partition(sources.begin(), sources.end(),
                          [this](const Document *each) { return std::ranges::count(earlier_roots_, each->path) != 0; });
    for (const Document *source : sources) {
        if (std::ranges::none_of(jobs_, [source](const auto &job) { return job->covers(source->path); })) {
            Job &job = take_job(earlier, project_of(*source), source->path, false);
            assemble(job, {&source->name, 1});
            has_changed_ |= std::erase_if(jobs_, [&job](const std::unique_ptr<Job> &other) {
                                return other.get() != &job && job.covers(other->root) && !other->root.empty();
                            }) != 0;
        }
    }
    earlier_roots_.clear();
    for (const std::unique_ptr<Job> &job : jobs_) {
        earlier_roots_.push_back(job->root);
    }
}

void Workspace::assemble(Job &job, std::span<const std::string> inputs) {
    if (std::exchange(job.is_done, true)) {
        return;
    }
    const Project &project = job.project;
    const std::string main_path = query::canonical_path(inputs.back());
    for (query::Finding mistake : project.mistakes()) {
        if (mistake.span.is_known()) {
            mistake.notes.push_back({"the mistake is here", std::exchange(mistake.span, {})});
        }
        job.add(std::move(mistake), main_path);
    }
    if (project.target() == nullptr) {
        return;
    }
    AssemblyOptions options = project.request().assembly;
    options.source.may_read = [&job](const std::string &path) {
        // A relative one would count from the server's folder. The project's is the first of the include folders.
        if (path.starts_with('/')) {
            job.dependencies.add(path);
        }
        return path.starts_with('/');
    };
    options.source.unsaved_text = [&job](const std::string &path) {
        const Document *document = job.dependencies.add(path);
        return document != nullptr ? std::optional<std::string_view>(document->text) : std::nullopt;
    };
    try {
        std::vector<query::NamedText> texts;
        if (project.request().alternate_macros) {
            texts.push_back({"--alternate", ".altmacro\n"});
        }
        for (const std::string &input : inputs) {
            texts.push_back({input, job.dependencies.read(input)});
        }
        job.analysis = std::make_unique<query::Analysis>(*project.target(), std::move(options), texts);
        for (query::Finding &finding : query::findings_of(*job.analysis)) {
            job.add(std::move(finding), main_path);
        }
    } catch (...) {
        const std::string &file = project.options_file();
        job.add(query::row_finding(current_failure(), nowhere),
                job.root.empty() && !file.empty() ? query::canonical_path(file) : main_path);
    }
}

void Workspace::update_rows(Jobs &earlier) {
    std::vector<const Document *> parts;
    for (const auto &[uri, document] : documents_.all()) {
        if (document.kind != Document::Kind::rows) {
            continue;
        }
        const Project &project = project_of(document);
        const auto is_built_from_it = [&path = document.path](const auto &entry) {
            return entry.second->has_built_in(path);
        };
        if (query::is_copy_of_plugin_rows(document.name) || std::ranges::any_of(projects_, is_built_from_it)) {
            continue;
        }
        if (query::canonical_path(project.target_path()) == document.path) {
            check(take_job(earlier, project, {}, true), document);
        } else if (query::declares_target(document.text)) {
            check(take_job(earlier, project, document.path, true), document);
        } else {
            parts.push_back(&document);
        }
    }
    for (const Document *part : parts) {
        if (std::ranges::any_of(jobs_, [part](const auto &job) { return job->is_check && job->covers(part->path); })) {
            continue;
        }
        const auto user = std::ranges::find_if(
            used_projects_, [part](const Project *project) { return project->dependencies().has_read(part->path); });
        check(user != used_projects_.end() ? take_job(earlier, **user, {}, true)
                                           : take_job(earlier, project_of(*part), part->path, true),
              *part);
    }
}

// It has a target of its own, so that compiling all rows leaves the sources' target small.
void Workspace::check(Job &job, const Document &document) {
    if (std::exchange(job.is_done, true)) {
        return;
    }
    const auto place = [&job](const Location &location) {
        const std::string_view text = job.dependencies.text_of(location.file);
        return text.data() != nullptr ? query::place_in_rows(location, text) : query::Span();
    };
    try {
        const RowTarget target(job.root.empty() ? job.project.load(job.dependencies)
                                                : job.project.load_rows(document.name, job.dependencies));
        for (query::Finding &finding : query::check_rows(target, place)) {
            job.add(std::move(finding), document.path);
        }
    } catch (...) {
        job.add(query::row_finding(current_failure(), place), document.path);
    }
}

const Workspace::Job *Workspace::job_of(const Document &document) const {
    for (const std::unique_ptr<Job> &job : jobs_) {
        if (document.kind == Document::Kind::source && job->analysis && job->analysis->find_file(document.path)) {
            return job.get();
        }
    }
    return nullptr;
}

query::Analysis *Workspace::analysis_of(const Document &document) const {
    const Job *job = job_of(document);
    return job != nullptr ? job->analysis.get() : nullptr;
}

std::uint64_t Workspace::serial_of(const Document &document) const {
    const Job *job = job_of(document);
    return job != nullptr ? job->serial : 0;
}

std::vector<query::Analysis *> Workspace::analyses_beside(const query::Analysis &analysis) const {
    std::vector<query::Analysis *> others;
    for (const std::unique_ptr<Job> &job : jobs_) {
        if (job->analysis && job->analysis.get() != &analysis && &job->analysis->target() == &analysis.target()) {
            others.push_back(job->analysis.get());
        }
    }
    return others;
}

std::map<std::string, std::vector<query::Finding>> Workspace::findings() const {
    std::map<std::string, std::vector<query::Finding>> by_path;
    // Two sources that include one file find the same mistakes in it, and so do two calls of a macro.
    std::set<std::pair<query::Span, std::string_view>> seen;
    for (const std::unique_ptr<Job> &job : jobs_) {
        for (const query::Finding &finding : job->findings) {
            if (seen.emplace(finding.span, finding.message).second) {
                by_path[finding.span.path].push_back(finding);
            }
        }
    }
    return by_path;
}

} // namespace xasm::lsp
