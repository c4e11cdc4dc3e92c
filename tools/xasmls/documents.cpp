#include "xasmls/documents.hpp"

#include "loader/plugin_search.hpp"
#include "platform/files.hpp"
#include "query/answers.hpp"
#include "support/text.hpp"

#include <charconv>
#include <filesystem>

namespace xasm::lsp {

std::string path_of_uri(std::string_view uri) {
    std::string_view rest = uri;
    for (const std::string_view start : {"file://localhost/", "file:///", "file:/"}) {
        if (rest.size() == uri.size() && uri.starts_with(start)) {
            rest.remove_prefix(start.size() - 1);
        }
    }
    // Another host's file is not here.
    if (rest.size() == uri.size() || (rest.starts_with("//") && !uri.starts_with("file:///"))) {
        return std::string(uri.starts_with('/') ? "uri:" : "").append(uri);
    }
    std::string path;
    for (; !rest.empty(); rest.remove_prefix(1)) {
        unsigned char code = 0;
        const bool is_escape = rest.size() > 2 && rest.front() == '%' &&
                               std::from_chars(&rest[1], &rest[1] + 2, code, 16).ptr == &rest[1] + 2 && code != 0;
        path += is_escape ? static_cast<char>(code) : rest.front();
        rest.remove_prefix(is_escape ? 2 : 0);
    }
    return path;
}

std::string uri_of_path(std::string_view path) {
    constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    std::string uri = "file://";
    for (const char character : path) {
        if (plain.find(character) != std::string_view::npos) {
            uri += character;
        } else {
            uri += format_text("%{:02X}", static_cast<unsigned char>(character));
        }
    }
    return uri;
}

void Documents::open(const std::string &uri, std::string_view language, std::string text, std::int64_t version) {
    const std::string name = path_of_uri(uri);
    const bool is_rows = is_row_file(name) || language == "isa" || language == "xasm-isa";
    const bool is_options = std::string_view(name).substr(name.rfind('/') + 1) == options_file_name;
    const auto kind = is_options ? Document::Kind::options : is_rows ? Document::Kind::rows : Document::Kind::source;
    by_uri_[uri] = {uri, name, query::canonical_path(name), kind, std::move(text), version, ++revisions_};
}

void Documents::change(const std::string &uri, std::string text, std::int64_t version) {
    Document &document = by_uri_.at(uri);
    document.text = std::move(text);
    document.version = version;
    document.revision = ++revisions_;
}

const Document *Documents::with_uri(const std::string &uri) const {
    const auto found = by_uri_.find(uri);
    return found != by_uri_.end() ? &found->second : nullptr;
}

const Document *Documents::at(const std::string &canonical_path) const {
    const Document *latest = nullptr;
    for (const auto &[uri, document] : by_uri_) {
        if (document.path == canonical_path && (latest == nullptr || document.revision > latest->revision)) {
            latest = &document;
        }
    }
    return latest;
}

TextBlock Documents::read(const std::string &path) const {
    if (const Document *document = at(query::canonical_path(path))) {
        TextBlock copy = allocate_block(document->text.size());
        std::ranges::copy(document->text, copy.owner.get());
        return copy;
    }
    TextBlock contents = read_file(path, longest_text, Streams::refused);
    if (contents.text.size() > longest_text) {
        throw Error({}, format_text("'{}' is over the limit of {} bytes", path, with_commas(longest_text)));
    }
    return contents;
}

Dependencies::Stamp Dependencies::stamp_of(const std::string &path) const {
    std::string canonical = query::canonical_path(path);
    if (const Document *document = documents_.at(canonical)) {
        return {std::move(canonical), document->revision, 0, 0, 0};
    }
    // A device's time changes with each use.
    const FileStatus status = file_status(path);
    std::error_code missing;
    const auto time =
        status.is_regular() ? std::filesystem::last_write_time(path, missing).time_since_epoch().count() : 0;
    return {std::move(canonical), 0, time, status.size, status.id.second};
}

const Document *Dependencies::add(const std::string &path) {
    const auto [file, is_new] = files_.try_emplace(path);
    if (is_new) {
        file->second.stamp = stamp_of(path);
    }
    return documents_.at(std::get<0>(file->second.stamp));
}

std::string_view Dependencies::read(const std::string &path) {
    add(path);
    TextBlock &contents = files_[path].contents;
    if (!contents.owner) {
        contents = documents_.read(path);
    }
    return contents.text;
}

std::string_view Dependencies::text_of(const std::string &path) const {
    const auto file = files_.find(path);
    const std::string_view text = file != files_.end() ? file->second.contents.text : std::string_view();
    return text.substr(mark_size(text));
}

bool Dependencies::has_read(const std::string &canonical_path) const {
    return std::ranges::any_of(files_, [&canonical_path](const auto &file) {
        return file.second.contents.owner && std::get<0>(file.second.stamp) == canonical_path;
    });
}

bool Dependencies::are_unchanged() const {
    return std::ranges::all_of(files_, [this](const auto &file) { return stamp_of(file.first) == file.second.stamp; });
}

} // namespace xasm::lsp
