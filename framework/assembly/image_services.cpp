// The services of xasm_image.
#include "assembly/services.hpp"
#include "image/image.hpp"

namespace xasm {
namespace {

int is_image(xasm_assembly *assembly) { return assembly->image != nullptr ? 1 : 0; }

int is_patch(xasm_assembly *assembly) {
    return is_image(assembly) != 0 && assembly->object.sections.image->is_patch ? 1 : 0;
}

void reverse_code(xasm_assembly *assembly, xasm_string mapping, std::uint32_t unit) {
    serve(assembly, [&](xasm_assembly &host) {
        if (unit == 0 || host.has_finished) {
            throw host.target.plugin.fault("it asked to reverse code in units of no size, or after the source");
        }
        if (host.image != nullptr) {
            host.image->reverse_code(view(mapping), unit);
        }
    });
}

xasm_string mapping_at(xasm_assembly *assembly, Symbol label, std::int64_t addend) {
    const Object &object = assembly->object;
    if (object.expressions.phase != Phase::placed || label >= object.symbols.end() ||
        object.symbols[label].definition != Definition::label) {
        return {};
    }
    const Place place = object.symbols[label].place();
    const Section &section = object.sections.section_of(place);
    const auto offset = static_cast<std::uint64_t>(
        wrapping_add(object.sections.offset_of(place), section.address_unit.to_bytes(addend)));
    if (offset >= section.size) {
        const auto outside = std::ranges::find(assembly->outside_mappings, place, &MappingMark::place);
        return outside != assembly->outside_mappings.end() ? abi_string(outside->name) : xasm_string{};
    }
    return abi_string(mapping_in_force(section, offset));
}

} // namespace

std::string_view mapping_in_force(const Section &section, std::uint64_t offset) {
    const auto after = std::ranges::upper_bound(section.mappings, offset, {}, &Mapping::offset);
    return after == section.mappings.begin() || offset >= section.size ? std::string_view() : after[-1].name;
}

const xasm_image image_services{
    .size = sizeof(xasm_image),
    .is_image = is_image,
    .reverse_code = reverse_code,
    .mapping_at = mapping_at,
    .is_patch = is_patch,
};

} // namespace xasm
