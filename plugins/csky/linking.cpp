// What the linker needs to know of C-SKY: whether objects fit together, and the processor that their program needs.
#include "csky.hpp"

#include <xasm/merged_attributes.hpp>

#include <bit>

namespace csky {
namespace {

using xasm::MergedAttributes;

// The family is that of the object with the most instruction groups, and the units are those of all objects.
std::uint32_t merge_flags(const xasm::LinkJob &link) {
    std::uint32_t units = 0;
    std::uint32_t family = 0;
    int most_groups = -1;
    for (const xasm::LinkedObject &input : link.inputs()) {
        if (input.has_code == 0) {
            continue;
        }
        if ((input.elf_flags & ef_abi) == ef_abi_v1) {
            throw xasm::Error({}, "'" + std::string(xasm::view(input.name)) +
                                      "' is for C-SKY ABI v1, which is not supported");
        }
        const xasm::StoredAttributes attributes(xasm::view(input.attributes), link.is_big_endian(), attributes_vendor,
                                                parts_of_attribute);
        if (const int groups = std::popcount(attributes.number(Tag::isa_flags)); groups > most_groups) {
            most_groups = groups;
            family = input.elf_flags & ef_family;
        }
        units |= input.elf_flags & ~ef_family;
    }
    return units | family;
}

void merge_float_arguments(MergedAttributes &merged, const xasm::LinkJob &link) {
    const auto is_hard = [](std::uint32_t abi) { return abi == static_cast<std::uint32_t>(FloatAbi::hard); };
    const MergedAttributes::Input *first = nullptr;
    for (const MergedAttributes::Input &input : merged.inputs()) {
        if (input.number(Tag::fpu_abi) == 0) {
            continue;
        }
        first = first != nullptr ? first : &input;
        if (is_hard(input.number(Tag::fpu_abi)) != is_hard(first->number(Tag::fpu_abi))) {
            const auto describe = [&](const MergedAttributes::Input &each) {
                return is_hard(each.number(Tag::fpu_abi)) ? "passes floats in the FPU's registers"
                                                          : "passes floats in general registers";
            };
            link.conflict(MergedAttributes::contrast(input.name, describe(input), first->name, describe(*first)),
                          "give every compilation, and the link, the same -mfloat-abi");
            break;
        }
    }
    merged.take_greatest(Tag::fpu_abi); // soft and softfp call alike
}

} // namespace

void Csky::link(const xasm::LinkJob &link) {
    MergedAttributes merged(link, attributes_vendor, parts_of_attribute);
    merge_float_arguments(merged, link);
    // The versions of a unit give other meanings to the same encodings.
    for (const auto &[tag, unit] :
         {std::pair(Tag::dsp_version, "DSP"), {Tag::vdsp_version, "vector DSP"}, {Tag::fpu_version, "FPU"}}) {
        merged.take_agreed(tag, XASM_ERROR, [name = unit](std::uint32_t version) {
            return "is for version " + std::to_string(version) + " of the " + name;
        });
    }
    for (const Tag tag : {Tag::isa_flags, Tag::isa_ext_flags, Tag::fpu_hardfp}) {
        merged.take_union(tag);
    }
    for (const Tag tag : {Tag::arch_name, Tag::cpu_name, Tag::fpu_number_module}) {
        merged.take_common(tag);
    }
    merged.write();
    link.set_elf_flags(merge_flags(link));
}

} // namespace csky
