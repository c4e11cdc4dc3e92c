// The files that a link leaves: written where it succeeds, and removed where it fails.
#include "xasmld/job.hpp"

#include "cli/image_options.hpp"
#include "cli/make_rule.hpp"
#include "disassembly/machine_search.hpp"
#include "loader/target_loader.hpp"
#include "read/archive.hpp"
#include "support/text.hpp"
#include "xasmld/gnu_names.hpp"
#include "xasmld/map.hpp"

#include <array>
#include <set>

namespace xasm::ld {
namespace {

bool is_elf_executable(std::string_view start) {
    const std::optional<ElfKind> kind = elf_kind(start);
    return kind && kind->type == ET_EXEC;
}

bool is_linker_input(std::string_view start) {
    const std::optional<ElfKind> kind = elf_kind(start);
    return kind ? kind->type == ET_REL : is_archive(as_byte_span(start));
}

} // namespace

// Null for an ELF executable.
const OutputFormat *Job::image_format() const {
    const bool is_scripted = request_.format.empty() && linker_;
    const OutputFormat *format = find_format(is_scripted ? scripted_format(linker_->link()) : request_.format);
    return format != nullptr && format->is_image && !format->has_sections ? format : nullptr;
}

void Job::check_image_request() {
    const ImageOptions &image = request_.image;
    if (const OutputFormat *format = image_format()) {
        check_image_options(image, *format, request_.output, request_.mistakes);
    } else if (image.word_size != 0 || image.gap_fill || image.pad_to || image.lanes != 0 ||
               !image.memory_paths.empty() || is_file_pattern(request_.output)) {
        request_.mistakes.emplace_back("", "an ELF executable is not filled, padded or split into several files",
                                       "ask for a memory image with --oformat");
    }
}

std::string Job::output_path() const { return request_.output.empty() ? "a.out" : request_.output; }

// In its name, `%` stands for the output's. A folder gets a map that is named after the output.
std::string Job::map_path() const {
    const std::string output = output_path();
    std::string path = request_.map == standard_stream ? "" : request_.map;
    if (const std::size_t sign = path.find('%'); sign != std::string::npos) {
        const std::string_view extension = sign + 1 == path.size() ? ".map" : "";
        return path.replace(sign, 1, output).append(extension);
    }
    if (!path.empty() && file_status(path).kind == FileStatus::Kind::folder) {
        return format_text("{}/{}.map", path, output.substr(output.rfind('/') + 1));
    }
    return path;
}

std::string Job::first_input() const {
    const auto first = std::ranges::find(request_.link.inputs, LinkInput::Kind::file, &LinkInput::kind);
    return first != request_.link.inputs.end() ? first->text : "";
}

ImageOptions Job::named_image() const {
    ImageOptions image = request_.image;
    image.format = image_format();
    name_image(image, output_path(), request_.output.empty());
    return image;
}

void Job::expect_outputs(OutputFiles &outputs) const {
    if (image_format() != nullptr) {
        expect_named_files(outputs, named_image());
    } else {
        outputs.expect(output_path(), is_elf_executable);
    }
    outputs.expect(map_path());
    outputs.expect(request_.dependencies);
}

void Job::protect_inputs(OutputFiles &outputs) const {
    // A link that fails may have stopped before some of those on the command line.
    for (const LinkInput &input : request_.link.inputs) {
        if (input.is_path() && (!linker_ || !linker_->is_placed())) {
            outputs.protect(input.text);
        }
    }
    for (const std::vector<std::string> *paths : {&opened_, &row_files_, &request_.forms, &request_.response_files}) {
        std::ranges::for_each(*paths, [&](const std::string &path) { outputs.protect(path); });
    }
    outputs.protect(request_.link.default_script);
    outputs.protect(request_.plugin);
    // With `-o main.o util.o`, where the program's name was forgotten, main.o is no input, yet must survive.
    for (const std::string &path : {output_path(), map_path(), request_.dependencies}) {
        if (file_status(path).is_regular() && is_recognized(path, is_linker_input)) {
            outputs.object_to(path, "would replace an object or an archive");
        }
    }
}

// Each file also gets a rule of its own, so that make does not stop when one is gone.
std::string Job::dependency_rules(std::span<const OutputFile> files) const {
    std::vector<std::string> inputs;
    std::set<std::string_view> seen;
    for (const std::vector<std::string> *paths : {&opened_, &row_files_, &request_.forms}) {
        for (const std::string &path : *paths) {
            if (seen.insert(path).second) {
                inputs.push_back(path);
            }
        }
    }
    std::string rules;
    for (const OutputFile &file : files) {
        rules += make_rule(file.path, inputs);
    }
    for (const std::string &path : inputs) {
        rules += '\n' + make_rule(path, {});
    }
    return rules;
}

void Job::write_outputs() {
    const OutputFormat *format = image_format();
    OutputFiles outputs;
    expect_outputs(outputs);
    std::vector<OutputFile> files;
    if (format != nullptr) {
        files = linker_->write_image(named_image());
        expect_files_of_patterns(outputs, files, *format, first_input());
    } else {
        files.push_back({output_path(), output_path(), linker_->write_executable()});
    }
    protect_inputs(outputs);
    outputs.check();

    const std::string map_file = map_path();
    const std::string map = map_file.empty() ? "" : map_text(linker_->link(), request_.reports);
    const std::string rules = request_.dependencies.empty() ? "" : dependency_rules(files);
    // The program comes last, so that make never finds it beside an old rule.
    const std::array texts = {as_byte_span(map), as_byte_span(rules)};
    std::vector<OutputFiles::Contents> contents = {{map_file, {&texts[0], 1}}, {request_.dependencies, {&texts[1], 1}}};
    for (const OutputFile &file : files) {
        contents.push_back({file.path, file.contents.all(), format == nullptr});
    }
    std::erase_if(contents, [](const OutputFiles::Contents &each) { return each.path.empty(); });
    outputs.write(contents);
}

// A map is most wanted when a region is full. Make does not take it for the program, so it may stay after an error.
void Job::write_map_of_failure() {
    const std::string path = map_path();
    if (path.empty() || !linker_ || !linker_->is_placed()) {
        return;
    }
    try {
        OutputFiles outputs;
        expect_outputs(outputs);
        protect_inputs(outputs);
        outputs.check();
        const std::string map = map_text(linker_->link(), request_.reports);
        const ByteSpan text = as_byte_span(map);
        outputs.write(std::array{OutputFiles::Contents{path, {&text, 1}}});
    } catch (const std::exception &) {
        // The run's own error has been reported, and this one would most likely repeat it.
    }
}

// An executable for another machine, as the host's compiler makes, cannot be this command's earlier output.
bool Job::is_own_program(const std::string &path) const {
    const std::optional<ElfKind> kind = elf_kind_of_file(path);
    if (!kind) {
        return false;
    }
    if (target_) {
        return kind->machine == target_->settings.elf_machine;
    }
    try {
        const std::string name =
            request_.plugin.empty() ? find_target_of_machine(search_, kind->machine, path).path : request_.plugin;
        return kind->machine == RowTarget(load_target(search_, name, {})).settings.elf_machine;
    } catch (const std::exception &) {
        // The target is what is wrong, so the first object has to tell.
        return is_for_machine(first_input(), kind->machine);
    }
}

void Job::remove_stale_outputs() {
    // A command line that names no file may be a mere slip, which must not cost the user an unrelated a.out.
    if (request_.link.inputs.empty() || (request_.is_incomplete && request_.output.empty())) {
        return;
    }
    try {
        OutputFiles outputs;
        expect_outputs(outputs);
        if (image_format() != nullptr) {
            expect_earlier_files(outputs, named_image(), first_input());
        } else if (const std::string path = output_path(); has_matching_tag(path)) {
            outputs.expect(path); // an image: the link has failed before the script's OUTPUT_FORMAT
        } else if (!is_own_program(path)) {
            outputs.protect(path);
        }
        protect_inputs(outputs);
        outputs.remove_stale();
    } catch (const std::exception &) {
        // The run's own error has been reported, and this one would most likely repeat it.
    }
}

} // namespace xasm::ld
