#include "link/inputs.hpp"

#include "link/wrapping.hpp"
#include "placement/default_script.hpp"
#include "rows/row_target.hpp"
#include "script/parser.hpp"
#include "support/scoped_value.hpp"

namespace xasm {

std::string default_script_of(const Target &target) { return placement::default_script(target); }

LinkInputs::LinkInputs(Link &link, Sources &sources, NameResolution &names)
    : link_(link), sources_(sources), names_(names), store_(link.options), loader_(link, names) {}

// Every -L holds for every -l, wherever it stands.
std::vector<std::string> LinkInputs::search_folders() const {
    std::vector<std::string> folders;
    folders.reserve(link_.options.library_folders.size() + link_.script.search_folders.size());
    for (const std::string &folder : link_.options.library_folders) {
        folders.push_back(store_.rooted(folder));
    }
    if (link_.options.uses_script_folders) {
        for (const std::string_view folder : link_.script.search_folders) {
            folders.push_back(store_.rooted(folder));
        }
    }
    return folders;
}

// The current folder comes after `first_folder`, and before the search folders.
std::optional<std::string> LinkInputs::search(std::string_view name, std::string_view first_folder,
                                              std::string_view last_folder) const {
    std::vector<std::string> folders = search_folders();
    folders.insert(folders.begin(), {std::string(first_folder), ""});
    folders.emplace_back(last_folder);
    for (const std::string &folder : folders) {
        if (std::string path = joined_path(folder, store_.rooted(name)); store_.exists(path)) {
            return path;
        }
    }
    return std::nullopt;
}

std::string LinkInputs::find_script(std::string_view name, std::string_view range, std::string_view includer) const {
    if (std::optional<std::string> path = search(name, {}, folder_of(includer))) {
        return std::move(*path);
    }
    throw Error(range, format_text("cannot find the linker script '{}'", name),
                "it is looked for in the current folder, and in those of -L");
}

std::string LinkInputs::find_library(std::string_view name, std::string_view range) const {
    const std::string file = name.starts_with(':') ? std::string(name.substr(1)) : format_text("lib{}.a", name);
    const std::vector<std::string> folders = search_folders();
    for (const std::string &folder : folders) {
        if (std::string path = joined_path(folder, file); store_.exists(path)) {
            return path;
        }
    }
    std::string note =
        folders.empty() ? "no folder is searched; add one with -L" : "it is not in " + join_words(folders, "or");
    for (const std::string &folder : folders) {
        if (const std::string path = joined_path(folder, format_text("lib{}.so", name)); store_.exists(path)) {
            note = format_text("'{}' is a shared library, and dynamic linking is not supported", path);
        }
    }
    throw Error(range, format_text("cannot find '{}' for -l{}", file, name), std::move(note));
}

std::string LinkInputs::find_named(const script::InputFile &file, std::string_view script_path) const {
    if (file.is_library) {
        return find_library(file.name, file.range);
    }
    if (std::optional<std::string> path = search(file.name, folder_of(script_path))) {
        return std::move(*path);
    }
    throw Error(file.range, format_text("cannot find '{}'", file.name),
                "it is looked for beside the script, in the current folder, and in those of -L");
}

std::string_view LinkInputs::text_of(FileStore::File file) {
    if (file.bytes.size() > script::max_script_bytes) {
        throw Error({}, format_text("'{}' is too large for a linker script", file.path));
    }
    return sources_.add_memory(std::string(file.path), as_characters(file.bytes));
}

LinkInputs::ScriptPart LinkInputs::parse(std::string_view path, std::string_view text) {
    script::Script &tree = link_.script;
    ScriptPart part{path, tree.statements.size()};
    const auto first_list = static_cast<std::ptrdiff_t>(tree.inputs.size());
    script::parse(text, tree, [&](std::string_view name) {
        return text_of(store_.open_regular(find_script(name, name, path), name));
    });
    wrap_symbols(std::span(tree.statements).subspan(part.first_statement), names_);
    part.end_statement = tree.statements.size();
    part.inputs.assign(tree.inputs.begin() + first_list, tree.inputs.end());
    return part;
}

LinkInputs::ScriptPart LinkInputs::parse_option(const LinkInput &input) {
    if (input.kind == LinkInput::Kind::script) {
        const FileStore::File file = store_.open(find_script(input.text, {}, {}));
        return parse(file.path, text_of(file));
    }
    std::vector<script::Statement> &statements = link_.script.statements;
    statements.emplace_back(script::parse_assignment(sources_.add_memory("--defsym", input.text)));
    wrap_symbols(std::span(statements).last(1), names_);
    return {{}, statements.size() - 1, statements.size()};
}

void LinkInputs::require_roots() {
    for (const auto *names : {&link_.options.undefined, &link_.options.required}) {
        for (const std::string &name : *names) {
            names_.require(name);
        }
    }
    for (const std::string_view name : link_.script.externs) {
        names_.require(name);
    }
    for (const std::string_view name : placement::needed_symbols(link_.script)) {
        names_.require(name);
    }
    if (const std::string_view entry = link_.entry_name(); !entry.empty()) {
        names_.require(entry);
    }
}

// A script is parsed before any file is read, but its files and its symbols count from its place among the inputs.
void LinkInputs::reach(const ScriptPart &part, bool is_whole_archive) {
    for (const script::InputList &list : part.inputs) {
        if (list.is_group) {
            groups_.emplace_back();
        }
        for (const script::InputFile &file : list.files) {
            add_file(store_.open_regular(find_named(file, part.path), file.range), is_whole_archive);
        }
        if (list.is_group) {
            end_group();
        }
    }
    const auto note = [this](const script::Assignment *assignment) {
        if (assignment != nullptr && !assignment->is_provided && !assignment->sets_location_counter()) {
            link_.globals.intern(assignment->symbol).is_assigned = true;
        }
    };
    for (std::size_t index = part.first_statement; index < part.end_statement; ++index) {
        const script::Statement &statement = link_.script.statements[index];
        note(std::get_if<script::Assignment>(&statement));
        if (const auto *section = std::get_if<script::OutputSection>(&statement)) {
            for (const script::SectionCommand &command : section->commands) {
                note(std::get_if<script::Assignment>(&command));
            }
            open_pattern_files(*section);
        }
    }
}

// A file pattern without wildcards is also a request to link that file.
void LinkInputs::open_pattern_files(const script::OutputSection &section) {
    for (const script::SectionCommand &command : section.commands) {
        const auto *sections = std::get_if<script::InputSections>(&command);
        if (sections == nullptr || sections->file.has_colon ||
            sections->file.file.find_first_of("*?[") != std::string_view::npos ||
            !named_files_.insert(sections->file.file).second) {
            continue;
        }
        const std::string_view name = sections->file.file;
        const std::optional<std::string> path = search(name, {});
        const ByteSpan bytes = path ? store_.open_regular(*path, name).bytes : ByteSpan();
        if (is_elf(bytes) || is_archive(bytes)) {
            add_file({name, bytes}, false);
        } else {
            unopened_patterns_.push_back(name);
        }
    }
}

void LinkInputs::check_pattern_files() const {
    if (unopened_patterns_.empty()) {
        return;
    }
    std::unordered_set<std::string_view> linked;
    for (const ObjectFile &file : link_.files) {
        linked.insert({file.name, file.archive});
    }
    for (const std::string_view name : unopened_patterns_) {
        if (!linked.contains(name)) {
            link_.diagnostics.error(
                name, format_text("cannot find the object '{}'", name),
                format_text("a name without wildcards is a whole path; '*{}' fits the file in any folder", name));
        }
    }
}

void LinkInputs::add_script_file(FileStore::File file, bool is_whole_archive) {
    refuse_bitcode(file.path, file.bytes);
    const std::string_view start = as_characters(file.bytes).substr(0, 1024);
    if (start.find('\0') != std::string_view::npos && !start.starts_with("\xff\xfe") &&
        !start.starts_with("\xfe\xff")) {
        throw Error({}, format_text("'{}' is no ELF object, archive or linker script", file.path));
    }
    if (script_nesting_ == most_script_nesting || ++script_inputs_ > most_script_inputs) {
        throw FatalError({}, format_text("with '{}', too many scripts name each other as inputs", file.path));
    }
    const ScopedValue nested(script_nesting_, script_nesting_ + 1);
    ScriptPart part;
    try {
        part = parse(file.path, text_of(file));
    } catch (Error &error) {
        if (error.note.empty()) {
            error.note = format_text("'{}' is no object or archive, so it is read as a linker script", file.path);
        }
        throw;
    }
    require_roots();
    reach(part, is_whole_archive);
}

void LinkInputs::add_file(FileStore::File file, bool is_whole_archive) {
    if (is_elf(file.bytes)) {
        loader_.load({file.path}, file.bytes);
        return;
    }
    if (!is_archive(file.bytes)) {
        add_script_file(file, is_whole_archive);
        return;
    }
    LinkArchive *&archive = archive_at_[file.path];
    if (archive == nullptr) {
        archive = &archives_.emplace_back(file, store_, link_, names_, loader_);
    }
    if (is_whole_archive) {
        archive->take_all();
        return;
    }
    archive->take_needed();
    for (std::vector<LinkArchive *> &group : groups_) {
        group.push_back(archive);
    }
}

void LinkInputs::end_group() {
    const std::vector<LinkArchive *> group = std::move(groups_.back());
    groups_.pop_back();
    for (bool has_taken = true; has_taken;) {
        has_taken = false;
        for (LinkArchive *archive : group) {
            has_taken = archive->take_needed() || has_taken;
        }
    }
}

void LinkInputs::add_input(const LinkInput &input) {
    if (input.kind == LinkInput::Kind::file) {
        add_file(store_.open(store_.rooted(input.text)), input.is_whole_archive);
    } else if (input.kind == LinkInput::Kind::bytes) {
        const FileStore::File file = store_.open(store_.rooted(input.text));
        loader_.load_bytes(file.path, file.bytes);
    } else if (input.kind == LinkInput::Kind::symbols) {
        const FileStore::File file = store_.open(store_.rooted(input.text));
        if (is_elf(file.bytes)) {
            loader_.load_symbols(file.path, file.bytes);
        } else { // a list of assignments
            add_script_file(file, false);
        }
    } else if (input.kind == LinkInput::Kind::library) {
        add_file(store_.open(find_library(input.text, {})), input.is_whole_archive);
    } else if (input.kind == LinkInput::Kind::start_group) {
        groups_.emplace_back();
    } else if (!groups_.empty()) {
        end_group();
    }
}

// It comes last, since it depends on the target, and so on the first object.
void LinkInputs::add_default_script() {
    const std::string_view entry = link_.script.entry;
    parse({}, sources_.add_memory("{default linker script}", default_script_of(*link_.target)));
    link_.script.entry = entry.empty() ? link_.script.entry : entry;
    require_roots();
}

void LinkInputs::read() {
    using Kind = LinkInput::Kind;
    std::vector<LinkInput> inputs = link_.options.inputs;
    if (!link_.options.default_script.empty() && std::ranges::count(inputs, Kind::script, &LinkInput::kind) == 0) {
        inputs.push_back({Kind::script, link_.options.default_script});
    }
    std::vector<std::optional<ScriptPart>> parts;
    for (const LinkInput &input : inputs) {
        const bool is_script = input.kind == Kind::script || input.kind == Kind::definition;
        parts.push_back(is_script ? std::optional(parse_option(input)) : std::nullopt);
        if (input.kind == Kind::file || input.kind == Kind::bytes) {
            named_files_.insert(link_.arena.keep_text(input.text));
        }
    }
    for (const script::InputList &list : link_.script.inputs) {
        for (const script::InputFile &file : list.files) {
            named_files_.insert(file.name);
        }
    }
    const bool uses_default_script = !link_.script.has_sections;
    require_roots();
    if (uses_default_script && link_.entry_name().empty()) {
        names_.require(usual_entry);
    }
    if (const std::optional<script::InputFile> startup = link_.script.startup) {
        named_files_.insert(startup->name);
        add_file(store_.open_regular(find_named(*startup, {}), startup->range), false);
    }
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        if (parts[index]) {
            reach(*parts[index], inputs[index].is_whole_archive);
            continue;
        }
        try {
            add_input(inputs[index]);
        } catch (const FatalError &) {
            throw;
        } catch (const Error &error) {
            // Without a target, each further object would give the same error.
            if (link_.target == nullptr && !link_.identity.name.empty()) {
                throw;
            }
            link_.diagnostics.error(error);
        }
    }
    while (!groups_.empty()) {
        end_group();
    }
    if (link_.diagnostics.error_count() != 0) {
        return;
    }
    check_pattern_files();
    if (link_.target == nullptr) {
        throw Error(
            {}, "there is no object to link",
            archives_.empty() ? "" : "an archive gives only the members that are needed; ask for one with -u SYMBOL");
    }
    loader_.check_bytes();
    if (uses_default_script) {
        add_default_script();
    }
}

} // namespace xasm
