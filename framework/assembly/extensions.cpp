#include "assembly/services.hpp"

namespace xasm {

const void *find_extension(xasm_string name) {
    if (view(name) == XASM_OUTPUT_EXTENSION) {
        return &output_services;
    }
    if (view(name) == XASM_ARCHITECTURE_EXTENSION) {
        return &architecture_services;
    }
    return view(name) == XASM_IMAGE_EXTENSION ? &image_services : nullptr;
}

} // namespace xasm
