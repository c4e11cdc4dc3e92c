#include "image/debug_sections.hpp"

namespace xasm {
namespace {

bool is_kept_for_debuggers(const Section &section) {
    return section.name.starts_with(".debug_") && (section.flags & (SHF_ALLOC | SHF_EXCLUDE)) == 0 &&
           section.has_contents() && !section.is_discarded;
}

bool refers_to_left_out(Object &object, Value value) {
    try {
        const std::optional<Relocatable> target = object.expressions.resolve(value);
        return target && target->minus == 0 && object.symbols[target->plus].definition == Definition::label &&
               object.sections.section_of(object.symbols[target->plus].place()).is_left_out;
    } catch (const Error &) {
        return false; // the fixup reports it, at its line
    }
}

} // namespace

void place_debug_sections(Object &object) {
    std::map<std::string_view, std::uint64_t> sizes;
    for (const auto &section : object.sections.all()) {
        if (is_kept_for_debuggers(*section)) {
            std::uint64_t &size = sizes[section->name];
            section->is_left_out = false;
            section->address = size + (-size & (section->alignment - 1));
            size = section->address + section->size;
        }
    }
    // Code that the image lacks is still described. Zero would be a real address, and would end a list of ranges, so
    // it gets one that debuggers know as none: -1, or -2 in the lists where -1 has a meaning.
    for (std::size_t index = 0; index < object.deferred.data_fixups.size(); ++index) {
        DataFixup &fixup = object.deferred.data_fixups[index];
        const Section &section = object.sections.section_of({fixup.fragment, fixup.offset});
        if (is_kept_for_debuggers(section) && refers_to_left_out(object, fixup.value())) {
            fixup.number = section.name == ".debug_ranges" || section.name == ".debug_loc" ? -2 : -1;
            fixup.term = 0;
            fixup.modifier = 0;
        }
    }
}

} // namespace xasm
