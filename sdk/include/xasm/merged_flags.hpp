// Works out a program's e_flags from those of its objects, for the linking extension.
#pragma once

#include <xasm/merged_attributes.hpp>

namespace xasm {

// The objects must agree in the bits `shared`, and the program has each other bit that any of them has. `describe` says
// of an object's flags what it does: "passes floats in registers". An object of data alone, such as one that objcopy
// makes, takes no part.
template <class Describe>
std::uint32_t merge_elf_flags(const LinkJob &link, std::uint32_t shared, Describe describe,
                              std::string_view note = {}) {
    std::uint32_t flags = 0;
    std::optional<std::string_view> first;
    for (const LinkedObject &input : link.inputs()) {
        if (input.has_code == 0) {
            continue;
        }
        if (first && ((input.elf_flags ^ flags) & shared) != 0) {
            link.conflict(
                MergedAttributes::contrast(view(input.name), describe(input.elf_flags), *first, describe(flags)), note);
            continue;
        }
        first = first.value_or(view(input.name));
        flags |= input.elf_flags;
    }
    return flags;
}

} // namespace xasm
