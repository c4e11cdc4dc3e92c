#include "cli/image_options.hpp"

#include "cli/folders.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

constexpr std::uint64_t widest_image_word = 64; // in bytes

// Each may be a pattern.
std::vector<std::string> file_names_of(const ImageOptions &image) {
    std::vector<std::string> names = {image.path, image.path_apart};
    for (const auto &[memory, path] : image.memory_paths) {
        names.push_back(path);
    }
    return names;
}

std::string family_of(const std::string &pattern, const std::string &command) {
    return family_for(pattern.substr(pattern.rfind('/') + 1) + '\n' + command);
}

} // namespace

void set_word_size(ImageOptions &image, const std::string &value) {
    image.word_size = read_word_size(value, widest_image_word);
}

void set_gap_fill(ImageOptions &image, const std::string &value) { image.gap_fill = read_signed_number(value); }

void set_pad_to(ImageOptions &image, const std::string &value) { image.pad_to = read_address(value); }

void set_memory_file(ImageOptions &image, const std::string &value) {
    const auto [name, path] = read_pair(value, "MEMORY=FILE");
    image.memory_paths[name] = read_name(path);
}

void set_lanes(ImageOptions &image, const std::string &value) {
    image.lanes = static_cast<unsigned>(read_count(value, 1, widest_image_word));
}

void require_format(const OutputFormat &format, bool is_given, std::string_view option, bool OutputFormat::*property,
                    std::vector<Error> &mistakes) {
    if (is_given && !(format.*property)) {
        mistakes.emplace_back("", format_text("the option '{}' needs --oformat={}", option, formats_with(property)));
    }
}

void check_image_options(const ImageOptions &image, const OutputFormat &format, const std::string &output,
                         std::vector<Error> &mistakes) {
    std::vector<std::string> names = file_names_of(image);
    names.push_back(output);
    for (const std::string &name : names) {
        if (is_file_pattern(parent_of(name))) {
            mistakes.emplace_back("", format_text("'{}' has a placeholder in the name of a folder", name),
                                  "{memory} and {lane} go into the name of the file");
        } else if (has_lanes(name) && format.has_sections) {
            mistakes.emplace_back("", format_text("{} cannot be split into lanes", format.title));
        }
    }
    const bool splits = std::ranges::any_of(names, has_lanes);
    if (image.lanes != 0 && !splits) {
        mistakes.emplace_back("", "the option '--lanes' needs a name for the file of each lane",
                              "put {lane} where its number goes, as in -o 'rom{lane}.bin'");
    }
    require_format(format, image.word_size != 0 && !splits, "--word-size", &OutputFormat::has_words, mistakes);
}

void name_image(ImageOptions &image, const std::string &path, bool is_default) {
    image.path = path;
    if (is_default) {
        image.path_apart = path;
        image.path_apart.insert(path.rfind('.'), format_text("-{}", memory_placeholder));
    }
}

void expect_named_files(OutputFiles &outputs, const ImageOptions &image) {
    for (const std::string &path : file_names_of(image)) {
        outputs.expect(is_file_pattern(path) ? "" : path, image.format->recognize);
    }
}

bool expect_files_of_patterns(OutputFiles &outputs, std::span<const OutputFile> files, const OutputFormat &format,
                              const std::string &command) {
    bool has_patterns = false;
    for (const OutputFile &file : files) {
        if (file.path != file.pattern) {
            outputs.expect(file.path, format.recognize, family_of(file.pattern, command));
            has_patterns = true;
        }
    }
    return has_patterns;
}

void expect_earlier_files(OutputFiles &outputs, const ImageOptions &image, const std::string &command) {
    for (const std::string &pattern : file_names_of(image)) {
        if (!is_file_pattern(pattern)) {
            continue;
        }
        const std::string folder = pattern.substr(0, pattern.rfind('/') + 1);
        for (const std::string &path : files_of_family(folder, family_of(pattern, command))) {
            if (!outputs.expects(path)) {
                outputs.expect(path);
            }
        }
    }
}

} // namespace xasm
