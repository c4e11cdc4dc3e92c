#include "cli/output_files.hpp"

#include "cli/options.hpp"
#include "platform/process.hpp"
#include "support/text.hpp"

#include <xasm/operand.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <list>
#include <set>

namespace xasm {
namespace {

std::string extension_of(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return lower_case(name.substr(std::min(name.rfind('.'), name.size())));
}

// With `-o prog.s prog.o`, or with the output's name forgotten, the source is no input, yet must survive.
bool has_source_name(std::string_view path) {
    constexpr auto extensions = std::to_array<std::string_view>(
        {".s", ".sx", ".asm", ".inc", ".isa", ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".ld", ".lds"});
    return std::ranges::find(extensions, extension_of(path)) != extensions.end();
}

std::filesystem::path resolved(const std::string &path) {
    std::error_code unknown;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown);
}

template <class Work> void writing(const std::string &path, Work work) {
    try {
        work();
    } catch (const std::system_error &failure) {
        throw Error({}, format_text("cannot write '{}': {}", path, failure.code().message()));
    }
}

} // namespace

bool OutputFiles::Output::holds_earlier_output() const {
    return status.is_regular() && (recognize != nullptr ? is_recognized(file, recognize) : has_matching_tag(file));
}

bool OutputFiles::Output::is_stale() const {
    return !is_stream && !is_link() && objection.empty() && holds_earlier_output();
}

void OutputFiles::expect(const std::string &path, Recognizer recognize, std::string family) {
    if (path.empty()) {
        return;
    }
    Output output{path, path, recognize, std::move(family)};
    output.is_stream = path == standard_stream;
    output.status = output.is_stream ? file_status(StandardStream::output) : link_status(path);
    if (output.status.kind == FileStatus::Kind::link) {
        follow_links(output);
    }
    output.is_stream |= !output.status.is_regular() && output.status.kind != FileStatus::Kind::missing;
    output.objection = objection_to(output);
    outputs_.push_back(std::move(output));
}

bool OutputFiles::expects(const std::string &path) const {
    return std::ranges::find(outputs_, path, &Output::path) != outputs_.end();
}

void OutputFiles::follow_links(Output &output) {
    // The system follows the link first, since it refuses loops, and other users' links in shared folders.
    output.status = file_status(output.path);
    constexpr int most_links = 40;
    for (int link = 0; link < most_links && !output.is_stream; ++link) {
        std::error_code not_a_link;
        const std::filesystem::path next = std::filesystem::read_symlink(output.file, not_a_link);
        if (not_a_link) {
            return;
        }
        output.is_stream = is_descriptor_link(output.file);
        output.file = std::filesystem::path(output.file).parent_path() / next;
    }
}

std::string OutputFiles::objection_to(const Output &output) {
    if (output.is_stream || !output.status.is_regular()) {
        return {};
    }
    const bool is_source = has_source_name(output.path) || has_source_name(output.file);
    // The user may not know where a link leads, so it must not lead to a file with another extension. A name
    // without one, such as Makefile, says nothing of the file's kind.
    const std::string extension = extension_of(output.file);
    const bool is_unlike =
        output.is_link() && output.status.size > 0 && (extension.empty() || extension != extension_of(output.path));
    if ((!is_source && !is_unlike) || output.holds_earlier_output()) {
        return {};
    }
    return (output.is_link() ? format_text("is a link to '{}', and ", output.file) : "") +
           (is_source ? "would replace a source file" : "would replace a file of another kind");
}

void OutputFiles::protect(const std::string &input) {
    if (std::ranges::none_of(outputs_, [](const Output &each) { return each.status.is_regular(); })) {
        return;
    }
    const FileStatus status = input == standard_stream ? file_status(StandardStream::input) : file_status(input);
    for (Output &output : outputs_) {
        if (output.status.is_same_file(status)) {
            output.objection = "is also an input";
        }
    }
}

void OutputFiles::object_to(const std::string &path, const std::string &objection) {
    for (Output &output : outputs_) {
        if (output.path == path && output.objection.empty()) {
            output.objection = objection;
        }
    }
}

void OutputFiles::check() const {
    std::set<std::filesystem::path> files;
    for (const Output &output : outputs_) {
        if (!output.objection.empty()) {
            throw Error({}, format_text("the output '{}' {}", output.path, output.objection));
        }
        const auto is_also_open = [&output](const Output &other) {
            return other.is_stream && output.status.is_same_file(other.status);
        };
        if (outputs_.size() > 1 && !output.is_stream &&
            (!files.insert(resolved(output.file)).second || std::ranges::any_of(outputs_, is_also_open))) {
            throw Error({}, format_text("two outputs would both be written to '{}'", output.path));
        }
    }
}

const OutputFiles::Output &OutputFiles::find(const std::string &path) const {
    return *std::ranges::find(outputs_, path, &Output::path);
}

void OutputFiles::write(std::span<const Contents> all) const {
    // Streams come first: they may block or fail, and no file is yet begun.
    for (const Contents &each : all) {
        if (each.path == standard_stream) {
            writing(each.path, [&] { write_standard_output(each.bytes); });
        } else if (find(each.path).is_stream) {
            writing(each.path, [&] { write_in_place(each.path, each.bytes); });
        }
    }
    const DeferredInterrupts deferred;
    std::list<std::pair<std::string, PendingFile>> pending;
    for (const Contents &each : all) {
        if (const Output &output = find(each.path); !output.is_stream) {
            writing(each.path, [&] {
                PendingFile &file = pending.emplace_back(each.path, output.file).second;
                file.write(each.bytes);
                if (each.is_executable) {
                    file.make_executable();
                }
                if (output.recognize == nullptr || !output.family.empty()) {
                    file.set_tag(tag_for(each.bytes) + output.family);
                }
            });
        }
    }
    for (auto &each : pending) {
        writing(each.first, [&] { each.second.commit(); });
    }
}

bool OutputFiles::has_stale() const { return std::ranges::any_of(outputs_, &Output::is_stale); }

void OutputFiles::remove_stale() const {
    for (const Output &output : outputs_) {
        if (output.is_stale()) {
            std::error_code gone;
            std::filesystem::remove(output.path, gone);
        }
    }
}

} // namespace xasm
