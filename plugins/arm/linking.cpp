// What the linker needs to know of ARM: whether objects fit together, and the core that their program needs.
//
// Build attributes are of two kinds. Those about the core combine to the least one that runs every object. Those about
// the procedure call standard are choices that the objects must share.
#include "arm.hpp"
#include "environment/core_names.hpp"

#include <xasm/merged_attributes.hpp>

namespace arm {
namespace {

using xasm::MergedAttributes;
using Input = MergedAttributes::Input;

const Architecture *architecture_of(const Input &input) {
    const unsigned tag = input.number(Tag::cpu_arch);
    const Architecture *known = architecture_recorded_as(tag, input.number(Tag::cpu_arch_profile));
    // The numbers 18 to 20 are point releases of Armv8-A.
    return known != nullptr || tag == 0 ? known : find_named(architectures(), "armv8-a");
}

// Zero for code that runs on any profile, and 'S' for either of A and R.
unsigned profile_of(const Input &input) {
    const Architecture *architecture = architecture_of(input);
    const bool is_implied = architecture != nullptr && architecture->profile == 'M';
    return is_implied ? 'M' : input.number(Tag::cpu_arch_profile);
}

unsigned merge_profiles(const MergedAttributes &merged, const xasm::LinkJob &link) {
    const auto describe = [](unsigned profile) {
        return "is for the " + (profile == 'S' ? "A or R" : std::string(1, static_cast<char>(profile))) + " profile";
    };
    const Input *decider = nullptr;
    for (const Input &input : merged.inputs()) {
        const unsigned own = profile_of(input);
        const unsigned so_far = decider != nullptr ? profile_of(*decider) : 0;
        if (own == 0 || own == so_far || (own == 'S' && so_far != 0 && so_far != 'M')) {
            continue;
        }
        if (so_far != 0 && (so_far != 'S' || own == 'M')) {
            link.conflict(MergedAttributes::contrast(input.name, describe(own), decider->name, describe(so_far)),
                          "give every compilation, and the link, the same -mcpu");
            break;
        }
        decider = &input;
    }
    return decider != nullptr ? profile_of(*decider) : 0;
}

// One of the objects' own architectures if that has all of the others, and else the least that does.
ArchitectureTag covering(std::span<const Architecture *const> needed, bool is_m_profile) {
    Features wanted;
    for (const Architecture *each : needed) {
        wanted = wanted | each->features;
    }
    for (const Architecture *each : needed) {
        if (each->features.has_all(wanted)) {
            return each->tag;
        }
    }
    const auto misfit = [&](const Architecture &each) {
        const bool is_meant_by_its_tag =
            architecture_recorded_as(static_cast<unsigned>(each.tag), static_cast<unsigned>(each.profile)) == &each;
        const bool suits = is_meant_by_its_tag && (each.profile == 'M') == is_m_profile;
        // From Armv7 on, TrustZone has an attribute of its own.
        const Features recorded_apart = each.tag >= ArchitectureTag::v7 ? Features{Feature::sec} : Features{};
        return std::tuple(!suits, count_of(wanted - each.features - recorded_apart), count_of(each.features));
    };
    return needed.empty() ? ArchitectureTag::before_v4 : std::ranges::min_element(architectures(), {}, misfit)->tag;
}

void merge_architectures(MergedAttributes &merged, const xasm::LinkJob &link) {
    const unsigned profile = merge_profiles(merged, link);
    std::vector<const Architecture *> needed;
    for (const Input &input : merged.inputs()) {
        const Architecture *own = architecture_of(input);
        // A source that names no core is recorded as an old one. That must not make a small M profile core look larger.
        if (own != nullptr && (profile != 'M' || own->tag >= ArchitectureTag::v7)) {
            needed.push_back(own);
        }
    }
    const ArchitectureTag tag = covering(needed, profile == 'M');
    merged[Tag::cpu_arch].number = static_cast<unsigned>(tag);
    merged[Tag::cpu_arch_profile].number = profile;
    for (const Input &input : merged.inputs()) {
        const auto name = input.entries().find(static_cast<unsigned>(Tag::cpu_name));
        if (name != input.entries().end() && input.number(Tag::cpu_arch) == static_cast<unsigned>(tag)) {
            merged[Tag::cpu_name].text = name->second.text;
            break;
        }
    }
}

// Tag_FP_arch counts the versions 1 and 2, and then each later one twice: with 32 double registers, and with 16.
std::uint32_t both_fp_units(std::uint32_t one, std::uint32_t other) {
    const auto has_32 = [](std::uint32_t unit) { return unit >= 3 && unit % 2 == 1; };
    const std::uint32_t newer = std::max(one, other);
    return newer >= 4 && !has_32(newer) && (has_32(one) || has_32(other)) ? newer - 1 : newer;
}

void merge_units(MergedAttributes &merged) {
    for (const Tag tag : {Tag::arm_isa_use, Tag::thumb_isa_use, Tag::wmmx_arch, Tag::advanced_simd_arch,
                          Tag::cpu_unaligned_access, Tag::fp_hp_extension, Tag::mpextension_use, Tag::dsp_extension,
                          Tag::mve_arch, Tag::pac_extension, Tag::bti_extension}) {
        merged.take_greatest(tag);
    }
    merged.take_union(Tag::virtualization_use);
    merged.combine(Tag::fp_arch, both_fp_units);
    // 1 forbids division, and 2 adds it to an architecture that lacks it.
    merged.combine(Tag::div_use, [](std::uint32_t one, std::uint32_t other) {
        return one == 2 || other == 2 ? 2 : std::min(one, other);
    });
    // 1 is for single precision alone.
    const auto is_single = [](const Input &input) {
        return input.number(Tag::fp_arch) == 0 || input.number(Tag::abi_hardfp_use) == 1;
    };
    merged[Tag::abi_hardfp_use].number =
        merged[Tag::fp_arch].number != 0 && std::ranges::all_of(merged.inputs(), is_single) ? 1 : 0;
}

constexpr std::uint32_t floats_in_vfp = 1;

void merge_float_arguments(MergedAttributes &merged) {
    constexpr std::uint32_t passes_no_floats = 3;
    merged.take_agreed(
        Tag::abi_vfp_args, XASM_ERROR,
        [](std::uint32_t way) {
            return way == floats_in_vfp ? "passes floats in VFP registers"
                   : way == 0           ? "passes floats in core registers"
                                        : "passes floats in a way of its toolchain's own";
        },
        [](const Input &input) {
            return input.number(Tag::abi_fp_number_model) != 0 && input.number(Tag::abi_vfp_args) != passes_no_floats;
        },
        "give every compilation, and the link, the same -mfloat-abi");
    merged.take_agreed(Tag::abi_fp_16bit_format, XASM_ERROR, [](std::uint32_t format) {
        return format == 1 ? "has IEEE half-precision numbers" : "has Arm's alternative half-precision numbers";
    });
    for (const Tag tag :
         {Tag::abi_fp_rounding, Tag::abi_fp_exceptions, Tag::abi_fp_user_exceptions, Tag::abi_fp_number_model}) {
        merged.take_greatest(tag);
    }
    merged.take_common(Tag::abi_fp_denormal);
}

// Objects that differ over a type still work together if they never hand each other one, so that is only a warning.
void merge_data_layout(MergedAttributes &merged, const xasm::LinkJob &link) {
    if (!link.option("no-wchar-size-warning")) {
        merged.take_agreed(Tag::abi_pcs_wchar_t, XASM_WARNING,
                           [](std::uint32_t size) { return "has a wchar_t of " + std::to_string(size) + " bytes"; });
    }
    if (!link.option("no-enum-size-warning")) {
        merged.take_agreed(
            Tag::abi_enum_size, XASM_WARNING,
            [](std::uint32_t way) { return way == 1 ? "makes enums as small as possible" : "gives enums 32 bits"; },
            [](const Input &input) {
                return input.number(Tag::abi_enum_size) == 1 || input.number(Tag::abi_enum_size) == 2;
            });
    }
    merged.take_agreed(
        Tag::abi_pcs_r9_use, XASM_ERROR,
        [](std::uint32_t use) { return use == 1 ? "has the static base in r9" : "has the thread pointer in r9"; },
        [](const Input &input) {
            return input.number(Tag::abi_pcs_r9_use) == 1 || input.number(Tag::abi_pcs_r9_use) == 2;
        });
    merged.take_common(Tag::abi_align_needed);
    for (const Tag tag : {Tag::abi_align_preserved, Tag::bti_use, Tag::pacret_use}) {
        merged.take_least(tag);
    }
}

void check_abi_versions(const xasm::LinkJob &link) {
    for (const xasm::LinkedObject &input : link.inputs()) {
        const std::uint32_t version = input.elf_flags & EF_ARM_EABIMASK;
        if (input.has_code != 0 && version != EF_ARM_EABI_VER4 && version != EF_ARM_EABI_VER5) {
            throw xasm::Error(
                {}, "'" + std::string(xasm::view(input.name)) + "' is for an ABI older than version 4 of the EABI",
                "its calls and relocations have other rules; compile it again");
        }
    }
}

} // namespace

std::span<const xasm::LinkOption> Arm::link_options() {
    static constexpr auto options = std::to_array<xasm::LinkOption>({
        {XASM_STRING("be8"), {}, XASM_STRING("a big-endian program has little-endian code")},
        {XASM_STRING("fix-arm1176"), {}, XASM_STRING("make no 'blx' where the core may be an ARM1176 (the default)")},
        {XASM_STRING("no-fix-arm1176"), {}, XASM_STRING("make 'blx' from Armv5T on")},
        {XASM_STRING("use-blx"), {}, XASM_STRING("the same")},
        {XASM_STRING("fix-v4bx"), {}, XASM_STRING("replace 'bx' by 'mov pc', for Armv4")},
        {XASM_STRING("no-fix-cortex-a8"), {}, XASM_STRING("do not work around errata of the Cortex-A8 (the default)")},
        {XASM_STRING("target1-abs"), {}, XASM_STRING("R_ARM_TARGET1 is absolute (the default)")},
        {XASM_STRING("target2"), XASM_STRING("rel"), XASM_STRING("R_ARM_TARGET2 is relative (the default)")},
        {XASM_STRING("no-enum-size-warning"), {}, XASM_STRING("objects may differ over the size of enums")},
        {XASM_STRING("no-wchar-size-warning"), {}, XASM_STRING("objects may differ over the size of wchar_t")},
    });
    return options;
}

void Arm::link(const xasm::LinkJob &link) {
    if (const std::string_view meaning = link.option("target2").value_or("rel"); meaning != "rel") {
        throw xasm::Error({}, "--target2=" + std::string(meaning) + " is not supported",
                          "on bare metal, R_ARM_TARGET2 is relative: --target2=rel");
    }
    check_abi_versions(link);
    MergedAttributes merged(link, attributes_vendor, parts_of_attribute);
    merge_architectures(merged, link);
    merge_units(merged);
    merge_float_arguments(merged);
    merge_data_layout(merged, link);
    merged.write();

    const bool is_hard = merged[Tag::abi_vfp_args].number == floats_in_vfp;
    std::uint32_t flags = EF_ARM_EABI_VER5 | (is_hard ? EF_ARM_ABI_FLOAT_HARD : EF_ARM_ABI_FLOAT_SOFT);
    if (link.option("be8")) {
        if (!link.is_big_endian()) {
            throw xasm::Error({}, "--be8 is for big-endian programs, and these objects are little-endian");
        }
        flags |= EF_ARM_BE8;
        link.reverse_code("$a", 4);
        link.reverse_code("$t", 2);
    }
    if (link.option("fix-v4bx")) {
        link.turn_on("fix_v4bx");
    }
    if (!link.option("no-fix-arm1176") && !link.option("use-blx")) {
        link.turn_on("fix_arm1176");
    }
    if (merged[Tag::cpu_arch].number == 0) { // no object says what it is for
        link.turn_on("any_core");
    }
    link.set_elf_flags(flags);
}

} // namespace arm
