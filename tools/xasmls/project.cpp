#include "xasmls/project.hpp"

#include "assembly/failures.hpp"
#include "cli/folders.hpp"
#include "cli/response_files.hpp"
#include "loader/target_loader.hpp"
#include "query/row_files.hpp"
#include "support/text.hpp"
#include "xasmhost/command_line.hpp"
#include "xasmhost/image_request.hpp"

namespace xasm::lsp {
namespace {

// Lower than xasmhost's, since a source is assembled at each key, and all of its statements are kept.
constexpr Limits editing_limits{.output_bytes = 64 << 20, .input_bytes = 64 << 20, .expansion_bytes = 16 << 20};

bool is_absolute(const std::string &path) { return path.starts_with('/'); }

void make_absolute(std::string &path, const std::string &folder) {
    path = is_absolute(path) ? path : format_text("{}/{}", folder, path);
}

// The first few were given at the launch, and the others in the file.
void make_absolute(std::vector<std::string> &paths, std::size_t launched, const Launch &launch,
                   const std::string &folder) {
    for (std::size_t index = 0; index < paths.size(); ++index) {
        make_absolute(paths[index], index < launched ? launch.folder : folder);
    }
}

std::vector<std::string> words_of_options_file(std::string_view text) {
    constexpr std::size_t longest = 64 << 10;
    if (text.size() > longest) {
        throw Error({}, format_text("this file is over the limit of {} bytes", with_commas(longest)));
    }
    std::vector<std::string> words = split_words(as_source_text(text, options_file_name));
    for (const std::string &word : words) {
        if (word.starts_with('@')) {
            throw Error({}, format_text("this file cannot name a response file, as '{}' does", word));
        }
        if (word.find('\0') != std::string::npos) {
            throw Error({}, "an option cannot hold a zero byte");
        }
    }
    return words;
}

// A plugin may stay loaded for good, and the system's loader gives it again for the same path, even if a linker has
// put a new file there. So each file that has been at a path is loaded by another spelling of it.
std::string path_to_load(const std::string &path) {
    static std::map<std::string, std::vector<decltype(FileStatus::id)>> files_by_path;
    auto &files = files_by_path[path];
    const auto id = file_status(path).id;
    const auto found = std::ranges::find(files, id);
    const auto earlier_files = static_cast<std::size_t>(found - files.begin());
    if (found == files.end()) {
        files.push_back(id);
    }
    return std::string(path).insert(path.rfind('/'), earlier_files, '/');
}

TextInMemory reading_through(Dependencies &dependencies) {
    return [&dependencies](const std::string &path) { return dependencies.read(path); };
}

} // namespace

Project::Project(const Launch &launch, std::string options_file, const Documents &documents)
    : options_file_(std::move(options_file)), folder_(options_file_.empty() ? launch.folder : parent_of(options_file_)),
      dependencies_(documents) {
    const auto add_mistake = [this](const Diagnostic &diagnostic) {
        query::Finding &finding = mistakes_.emplace_back(query::row_finding(diagnostic, [this](const Location &place) {
            const std::string_view text = dependencies_.text_of(place.file);
            return text.data() != nullptr ? query::place_in_rows(place, text) : query::Span();
        }));
        if (const Location &place = diagnostic.location; place.line != 0) {
            finding.message = format_text("{}:{}: {}", place.file, place.line, finding.message);
        } else if (!options_file_.empty()) {
            finding.message = format_text("{}: {}", options_file_, finding.message);
            finding.span = {query::canonical_path(options_file_)};
        }
    };
    try {
        search_ = PluginSearch({}, {launch.installed_targets});
        read_options(launch);
        if (request_.mistakes.empty()) {
            find_target();
            open_target();
        }
    } catch (...) {
        add_mistake(current_failure());
    }
    for (const Error &mistake : request_.mistakes) {
        add_mistake(to_diagnostic(mistake));
    }
}

void Project::read_options(const Launch &launch) {
    const Request launched = read_command_line(launch.words);
    std::vector<std::string> words = launch.words;
    if (!options_file_.empty()) {
        std::ranges::move(words_of_options_file(dependencies_.read(options_file_)), std::back_inserter(words));
    }
    request_ = read_command_line(words);
    if (request_.plugin_folders != launched.plugin_folders) {
        throw Error({}, "this file cannot say where plugins are, since opening a folder must run none of its code",
                    "give --plugin-dir on the command line of xasmls, or set XASM_PLUGIN_PATH");
    }
    search_ = PluginSearch(launched.plugin_folders, {launch.installed_targets});

    AssemblyOptions &options = request_.assembly;
    make_absolute(request_.forms, launched.forms.size(), launch, folder_);
    make_absolute(options.source.include_folders, launched.assembly.source.include_folders.size(), launch, folder_);
    // The assembler looks in the current folder first, and that is to be the project's.
    options.source.include_folders.insert(options.source.include_folders.begin(), folder_);
    options.dwarf.working_directory = [folder = folder_] { return folder; };

    // Nothing is written, but the name decides whether several memories must share one file, which can be an error.
    if (options.image) {
        const bool has_default_name = request_.output.empty();
        name_image(*options.image,
                   has_default_name ? format_text("output{}", request_.format->extension) : request_.output,
                   has_default_name);
    }

    // The file may lower a limit. Only the user can raise one.
    for (const auto limit : {&Limits::output_bytes, &Limits::input_bytes, &Limits::expansion_bytes}) {
        const std::uint64_t own = launched.assembly.limits.*limit;
        options.limits.*limit = std::min(options.limits.*limit, own != Limits().*limit ? own : editing_limits.*limit);
    }
}

void Project::find_target() {
    const std::string &wanted = request_.plugin;
    if (wanted.empty()) {
        throw Error({}, "no target is named",
                    format_text("write '--plugin TARGET' in a file named {} in the project's folder, or on the command "
                                "line of xasmls; {}",
                                options_file_name, search_.describe_targets()));
    }
    const bool is_path = wanted.find('/') != std::string::npos;
    if (is_row_file(wanted)) {
        std::string path = wanted;
        make_absolute(path, folder_);
        if (dependencies_.add(path) != nullptr || is_path || file_status(path).kind != FileStatus::Kind::missing) {
            target_path_ = std::move(path);
            return;
        }
    }
    if (options_file_.empty()) {
        target_path_ = search_.require(wanted);
        make_absolute(target_path_, folder_);
        return;
    }
    if (is_path) {
        throw Error({},
                    format_text("this file cannot name the plugin '{}' by its path, since opening a folder must run "
                                "none of its code",
                                wanted),
                    "install it and give its name, or give the path on the command line of xasmls");
    }
    // A relative folder counts from wherever the editor was started, and that is mostly the project.
    std::vector<std::string> folders = search_.folders();
    std::erase_if(folders, std::not_fn(is_absolute));
    const PluginSearch installed(std::move(folders), {});
    const std::string path = installed.require(wanted);
    if (!is_absolute(path)) {
        throw Error({}, format_text("the target '{}' is not installed", wanted),
                    format_text("'{}' does not count, since its folder is given by a relative path", path));
    }
    target_path_ = path;
}

void Project::open_target() {
    target_ = std::make_unique<RowTarget>(load(dependencies_));
    claim_target_options(request_, *target_);
    for (std::string &input : request_.inputs) {
        make_absolute(input, folder_);
    }
}

TargetDefinition Project::load(Dependencies &dependencies) const {
    if (is_row_file(target_path_)) {
        return load_text(target_path_, request_.forms, dependencies);
    }
    dependencies.add(target_path_);
    return load_target(search_, path_to_load(target_path_), request_.forms, {}, nullptr, reading_through(dependencies));
}

TargetDefinition Project::load_rows(const std::string &path, Dependencies &dependencies) const {
    return load_text(path, {}, dependencies);
}

// Whatever the file holds, and wherever a link leads, this never loads a library.
TargetDefinition Project::load_text(const std::string &path, std::span<const std::string> forms,
                                    Dependencies &dependencies) const {
    return load_target_text(search_, path, dependencies.read(path), forms, nullptr, reading_through(dependencies));
}

bool Project::has_built_in(const std::string &canonical_path) const {
    return target_ && std::ranges::any_of(target_->plugin.row_files, [&canonical_path](const xasm_row_file &file) {
               return canonical_path.ends_with(format_text("/{}", view(file.name)));
           });
}

std::string find_options_file(std::string folder, const Documents &documents) {
    for (;; folder = parent_of(folder)) {
        std::string path = format_text("{}/{}", folder, options_file_name);
        const FileStatus::Kind kind = file_status(path).kind;
        const auto is_it = [&path](const auto &entry) { return entry.second.name == path; };
        if (kind == FileStatus::Kind::regular || kind == FileStatus::Kind::stream ||
            std::ranges::any_of(documents.all(), is_it)) {
            return path;
        }
        if (folder.empty()) {
            return {};
        }
    }
}

} // namespace xasm::lsp
