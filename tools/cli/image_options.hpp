// The options and the files of a memory image, which both the assembler and the linker write.
#pragma once

#include "cli/options.hpp"
#include "cli/output_files.hpp"
#include "formats/image_files.hpp"
#include "options/option_values.hpp"

namespace xasm {

void set_word_size(ImageOptions &image, const std::string &value);
void set_gap_fill(ImageOptions &image, const std::string &value);
void set_pad_to(ImageOptions &image, const std::string &value);
void set_memory_file(ImageOptions &image, const std::string &value);
void set_lanes(ImageOptions &image, const std::string &value);

// Rows for the table of a program whose request has the member `image`.
template <class Request> struct ImageOptionRows {
    template <void (*set)(ImageOptions &, const std::string &)>
    static void apply(Request &request, const std::string &value) {
        set(request.image, value);
    }

    static constexpr Option<Request> word_size{"--word-size", "=BYTES",
                                               "the width of a word, in a format that has words", apply<set_word_size>};
    static constexpr Option<Request> gap_fill{"--gap-fill", "=WORD", "fill the gaps between sections with this number",
                                              apply<set_gap_fill>};
    static constexpr Option<Request> pad_to{"--pad-to", "=ADDRESS", "fill from the end of the image up to here",
                                            apply<set_pad_to>};
    static constexpr Option<Request> memory_file{
        "--memory-file", "=MEMORY=FILE",
        "write this memory to a file of its own; {memory} in the name after -o does so for all",
        apply<set_memory_file>};
    static constexpr Option<Request> lanes{
        "--lanes", "=N", "how many files a name with {lane} stands for; by default one for each byte of a word",
        apply<set_lanes>};
};

// Adds a mistake where an option is given that the format has no use for.
void require_format(const OutputFormat &format, bool is_given, std::string_view option, bool OutputFormat::*property,
                    std::vector<Error> &mistakes);

// Adds a mistake for each name of a file that does not suit an image's format, and for options that need such names.
void check_image_options(const ImageOptions &image, const OutputFormat &format, const std::string &output,
                         std::vector<Error> &mistakes);

// Where the name is only a default, memories that cannot share a file get names made from it.
void name_image(ImageOptions &image, const std::string &path, bool is_default);

// The files of an image, for OutputFiles. A name such as `rom{lane}.bin` stands for files that are known only once the
// image is made. `command` tells these from those of another command: it is the first input.
void expect_named_files(OutputFiles &outputs, const ImageOptions &image);
// Returns whether there were any.
bool expect_files_of_patterns(OutputFiles &outputs, std::span<const OutputFile> files, const OutputFormat &format,
                              const std::string &command);
// After a failure: those that the patterns stood for in an earlier run.
void expect_earlier_files(OutputFiles &outputs, const ImageOptions &image, const std::string &command);

} // namespace xasm
