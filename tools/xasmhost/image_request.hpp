// What a command line says about the files of a memory image.
#pragma once

#include "cli/image_options.hpp"
#include "xasmhost/request.hpp"

namespace xasm {

// Once all options are read: hands those of an image to the assembly, and adds a mistake for each that the format has
// no use for.
void apply_output_format(Request &request);

} // namespace xasm
