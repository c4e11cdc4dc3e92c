// The services of xasm_architecture.
#include "assembly/services.hpp"
#include "support/text.hpp"

namespace xasm {
namespace {

int describe_feature(xasm_assembly *assembly, std::uint32_t bit, xasm_feature_info *out) {
    const Flags &flags = assembly->target.flags;
    if (bit >= flags.features().size()) {
        return 0;
    }
    const Flags::Details details = flags.details_of(bit);
    xasm_feature_info info{out->size, abi_string(flags.features()[bit].name), abi_string(details.version), {}};
    std::ranges::copy(details.implied.words, std::begin(info.implied));
    std::memcpy(out, &info, std::min<std::size_t>(info.size, sizeof info));
    return 1;
}

void select_features(xasm_assembly *assembly, const std::uint64_t *words) {
    FlagValues values = assembly->state.mode();
    std::copy_n(words, values.features.words.size(), values.features.words.begin());
    serve(assembly, [&](xasm_assembly &host) { host.state.set_mode(values); });
}

bool has_code_or_data(const Object &object) {
    return std::ranges::any_of(object.sections.all(), [](const std::unique_ptr<Section> &section) {
        return std::ranges::any_of(section->subsections, [](const auto &each) { return each.second.offset() != 0; });
    });
}

void set_address_size(xasm_assembly *assembly, std::uint32_t size) {
    serve(assembly, [size](xasm_assembly &host) {
        const Settings &settings = host.target.settings;
        if (size != settings.address_size && (!settings.either_address_size || (size != 4 && size != 8))) {
            throw host.target.plugin.fault("it chose an ELF class that its rows do not list");
        }
        if (size != host.object.address_size && has_code_or_data(host.object)) {
            throw Error({}, format_text("this is for {}-bit addresses, and what comes before it is for {}-bit ones",
                                        8 * size, 8 * host.object.address_size));
        }
        host.object.address_size = size;
    });
}

void set_code_mapping(xasm_assembly *assembly, xasm_string name) {
    serve(assembly, [name](xasm_assembly &host) { host.emitter.set_code_mapping(view(name)); });
}

} // namespace

const xasm_architecture architecture_services{
    .size = sizeof(xasm_architecture),
    .describe_feature = describe_feature,
    .select_features = select_features,
    .set_address_size = set_address_size,
    .set_code_mapping = set_code_mapping,
};

} // namespace xasm
