#include "xasmhost/image_request.hpp"

namespace xasm {

void apply_output_format(Request &request) {
    const ImageOptions &image = request.image;
    const OutputFormat &format = *request.format;
    if (format.is_image) {
        request.assembly.image.emplace(image).format = request.format;
        check_image_options(image, format, request.output, request.mistakes);
    } else {
        if (!image.starts.empty() || !image.loads.empty() || !request.map.empty() || !request.json_map.empty() ||
            image.gap_fill || image.pad_to || image.lanes != 0 || !image.memory_paths.empty()) {
            request.mistakes.emplace_back("", "an object file has no addresses to set or to map",
                                          "ask for a memory image with --oformat=" +
                                              formats_with(&OutputFormat::is_image));
        }
        require_format(format, image.word_size != 0, "--word-size", &OutputFormat::has_words, request.mistakes);
    }
    require_format(format, !image.entry.empty() || image.entry_address, "--entry", &OutputFormat::has_entry,
                   request.mistakes);
}

} // namespace xasm
