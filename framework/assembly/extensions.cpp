#include "assembly/services.hpp"
#include "assembly/warm_start.hpp"

#include <xasm/keeping.h>
#include <xasm/states.h>

namespace xasm {
namespace {

const void *kept_data(xasm_assembly *assembly) {
    return assembly->warm_start != nullptr ? assembly->warm_start->plugin_data.get() : nullptr;
}

void keep_data(xasm_assembly *assembly, void *data, void (*release)(void *)) {
    serve(assembly, [&](xasm_assembly &host) {
        if (release == nullptr) {
            throw host.target.plugin.fault("it gave data to keep, but no function to release it");
        }
        std::shared_ptr<void> owner(data, release);
        if (host.warm_start != nullptr) {
            host.warm_start->plugin_data = std::move(owner);
        }
    });
}

const xasm_keeping keeping_services{.size = sizeof(xasm_keeping), .kept = kept_data, .keep = keep_data};

std::uint64_t current_state(xasm_assembly *assembly) { return assembly->state.mode().state; }

const xasm_states states_services{.size = sizeof(xasm_states), .state = current_state};

} // namespace

const void *find_extension(xasm_string name) {
    if (view(name) == XASM_OUTPUT_EXTENSION) {
        return &output_services;
    }
    if (view(name) == XASM_ARCHITECTURE_EXTENSION) {
        return &architecture_services;
    }
    if (view(name) == XASM_KEEPING_EXTENSION) {
        return &keeping_services;
    }
    if (view(name) == XASM_IMAGE_EXTENSION) {
        return &image_services;
    }
    return view(name) == XASM_STATES_EXTENSION ? &states_services : nullptr;
}

} // namespace xasm
