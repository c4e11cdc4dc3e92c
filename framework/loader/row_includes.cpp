#include "loader/row_includes.hpp"

#include "rows/row_lines.hpp"
#include "support/text.hpp"

namespace xasm {

void RowIncludes::read(const std::string &path, std::vector<RowFile> &files) {
    const std::size_t first = files.size();
    add(path, text_of_file(path), files);
    for (std::size_t index = first; index < files.size(); ++index) {
        files[index].later_files = static_cast<std::uint8_t>(files.size() - 1 - index);
    }
}

std::string RowIncludes::text_of_file(const std::string &path) const {
    const std::optional<std::string_view> text = in_memory_ ? in_memory_(path) : std::nullopt;
    return text ? checked_text(*text, path) : read_text_file(path);
}

void RowIncludes::add(const std::string &path, std::string text, std::vector<RowFile> &files) {
    const std::size_t own = visited_.size();
    visited_.push_back({file_status(path), path, true});
    if (text.find("include") != std::string::npos) {
        Arena arena;
        RowLines lines(arena);
        lines.add_file(path, text);
        int open_blocks = 0;
        for (RowLines::Index index = 0; index < lines.size(); ++index) {
            const LineKind kind = lines.kind(index);
            open_blocks += opens_block(kind) ? 1 : kind == LineKind::end ? -1 : 0;
            if (kind == LineKind::setting && lines.type(index)->word == "include") {
                const RowLine line = lines[index];
                RowScanner scanner(without_comment(lines.after_keyword(index)), line);
                if (open_blocks > 0) {
                    scanner.fail("an 'include' cannot stand in a block, which would not apply to the file's rows");
                }
                include(line, scanner.quoted(), files);
            }
        }
    }
    visited_[own].is_open = false;
    files.push_back({path, std::move(text), true});
}

void RowIncludes::include(const RowLine &line, std::string_view name, std::vector<RowFile> &files) {
    constexpr std::size_t most_mebibytes = 16;
    const std::string path = find(line, name);
    const FileStatus status = file_status(path);
    const auto known =
        std::ranges::find_if(visited_, [&status](const Visited &each) { return each.status.is_same_file(status); });
    if (known != visited_.end() && known->is_open) {
        std::string chain;
        for (auto each = known; each != visited_.end(); ++each) {
            chain += each->is_open ? each->path + " includes " : "";
        }
        throw line.error(format_text("'{}' includes itself", name), chain + path);
    }
    if (known != visited_.end()) {
        return;
    }
    included_.push_back(path);
    included_size_ += status.size;
    if (++included_count_ > RowFile::most_included || included_size_ > most_mebibytes << 20) {
        throw line.error(format_text("a target includes at most {} files, of {} MiB in all", RowFile::most_included,
                                     most_mebibytes));
    }
    std::string text;
    try {
        text = text_of_file(path);
    } catch (const Error &error) {
        throw line.error(error.message, error.note);
    }
    add(path, std::move(text), files);
}

// A variant may have the name of the file that it includes, so a file finds itself only if there is no other.
std::string RowIncludes::find(const RowLine &line, std::string_view name) const {
    const std::string own_path(line.file);
    const std::string own_folder = own_path.substr(0, own_path.rfind('/') + 1);
    std::vector<std::string> folders{name.starts_with('/') ? "" : own_folder};
    for (const std::string &folder : name.starts_with('/') ? std::vector<std::string>() : search_.folders()) {
        folders.push_back(folder + '/');
        folders.push_back(folder + "/examples/");
    }
    const FileStatus own = file_status(own_path);
    std::string found;
    if (name.find('\0') != std::string_view::npos) {
        throw line.error("the name of a file cannot hold a zero byte");
    }
    for (const std::string &folder : folders) {
        std::string path = folder + std::string(name);
        const FileStatus status = file_status(path);
        if (status.is_same_file(own)) {
            found = path;
        } else if (status.is_regular()) {
            return path;
        } else if (status.kind != FileStatus::Kind::missing && &folder == &folders.front()) {
            throw line.error(format_text("'{}' is no file that can be read", name));
        }
    }
    if (found.empty()) {
        throw line.error(format_text("cannot find '{}'", name),
                         "it is looked for beside this file, and then among the targets and the installed examples");
    }
    return found;
}

} // namespace xasm
