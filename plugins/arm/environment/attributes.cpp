#include "environment/attributes.hpp"

#include "elf.hpp"

#include <algorithm>
#include <limits>

namespace arm {
namespace {

using enum Feature;

struct TagName {
    std::uint8_t tag;
    Names names; // each without "Tag_"
};

// clang-format off
constexpr std::array tag_names = std::to_array<TagName>({
    {4,  "CPU_raw_name"},             {5,  "CPU_name"},                  {6,  "CPU_arch"},
    {7,  "CPU_arch_profile"},         {8,  "ARM_ISA_use"},               {9,  "THUMB_ISA_use"},
    {10, "FP_arch VFP_arch"},         {11, "WMMX_arch"},                 {12, "Advanced_SIMD_arch"},
    {13, "PCS_config"},               {14, "ABI_PCS_R9_use"},            {15, "ABI_PCS_RW_data"},
    {16, "ABI_PCS_RO_data"},          {17, "ABI_PCS_GOT_use"},           {18, "ABI_PCS_wchar_t"},
    {19, "ABI_FP_rounding"},          {20, "ABI_FP_denormal"},           {21, "ABI_FP_exceptions"},
    {22, "ABI_FP_user_exceptions"},   {23, "ABI_FP_number_model"},
    {24, "ABI_align_needed ABI_align8_needed"},                          {25, "ABI_align_preserved ABI_align8_preserved"},
    {26, "ABI_enum_size"},            {27, "ABI_HardFP_use"},            {28, "ABI_VFP_args"},
    {29, "ABI_WMMX_args"},            {30, "ABI_optimization_goals"},    {31, "ABI_FP_optimization_goals"},
    {32, "compatibility"},            {34, "CPU_unaligned_access"},      {36, "FP_HP_extension VFP_HP_extension"},
    {38, "ABI_FP_16bit_format"},      {42, "MPextension_use"},           {44, "DIV_use"},
    {46, "DSP_extension"},            {48, "MVE_arch"},                  {50, "PAC_extension"},
    {52, "BTI_extension"},            {64, "nodefaults"},                {65, "also_compatible_with"},
    {66, "T2EE_use"},                 {67, "conformance"},               {68, "Virtualization_use"},
    {72, "FramePointer_use"},         {74, "BTI_use"},                   {76, "PACRET_use"},
});
// clang-format on

constexpr std::uint32_t number_of(Tag tag) { return static_cast<std::uint32_t>(tag); }

// The ABI wants these two ahead of the rest.
std::uint32_t rank_of(std::uint32_t tag) {
    if (tag == number_of(Tag::conformance)) {
        return 0;
    }
    return tag == number_of(Tag::nodefaults) ? 1 : tag;
}

// A value of an attribute, and the features that it stands for.
struct Level {
    Features features;
    unsigned number;
};

constexpr auto fp_levels = std::to_array<Level>({{{vfp5, d32}, 7},
                                                 {{vfp5}, 8},
                                                 {{vfp4, d32}, 5},
                                                 {{vfp4}, 6},
                                                 {{vfp3, d32}, 3},
                                                 {{vfp3}, 4},
                                                 {{vfp2}, 2},
                                                 {{vfp}, 1}});
constexpr auto simd_levels = std::to_array<Level>({{{rdma}, 4}, {{neon_v8}, 3}, {{neon_fma}, 2}, {{neon}, 1}});
constexpr auto mve_levels = std::to_array<Level>({{{mve_fp}, 2}, {{mve}, 1}});
constexpr auto wmmx_levels = std::to_array<Level>({{{iwmmxt2}, 2}, {{iwmmxt}, 1}});
constexpr auto virtualization_levels = std::to_array<Level>({{{sec, virt}, 3}, {{virt}, 2}, {{sec}, 1}});

Features features_at(unsigned number, std::span<const Level> levels) {
    const auto found = std::ranges::find(levels, number, &Level::number);
    return found != levels.end() ? found->features : Features{};
}

Features features_if(bool is_recorded, Features features) { return is_recorded ? features : Features{}; }

// The number beside the first of these features that is present.
unsigned level_of(Features features, std::span<const Level> levels) {
    for (const auto &[needed, level] : levels) {
        if (features.has_all(needed)) {
            return level;
        }
    }
    return 0;
}

} // namespace

// Past Tag_compatibility the odd tags hold text, so that a reader can skip those it does not know.
std::uint32_t parts_of_attribute(std::uint32_t tag) {
    if (tag == number_of(Tag::compatibility)) {
        return XASM_ATTRIBUTE_NUMBER | XASM_ATTRIBUTE_TEXT;
    }
    const bool is_text = tag == number_of(Tag::cpu_raw_name) || tag == number_of(Tag::cpu_name) ||
                         (tag > number_of(Tag::compatibility) && tag % 2 == 1);
    return is_text ? XASM_ATTRIBUTE_TEXT : XASM_ATTRIBUTE_NUMBER;
}

Attributes::Attributes(xasm::Host host) : host_(host), table_(parts_of_attribute) {}

std::uint32_t Attributes::parse_tag(xasm::Cursor &cursor) const {
    constexpr std::string_view prefix = "Tag_";
    if (!cursor.is_name() || !cursor.text().starts_with(prefix)) {
        const std::int64_t first_tag = number_of(Tag::cpu_raw_name);
        return static_cast<std::uint32_t>(
            host_.expect_number(cursor, first_tag, std::numeric_limits<std::int32_t>::max()));
    }
    const std::string_view name = cursor.expect_name();
    if (const TagName *found = find_named<TagName>(tag_names, name.substr(prefix.size()))) {
        return found->tag;
    }
    std::vector<std::string> choices;
    for (const std::string_view choice : names_in<TagName>(tag_names)) {
        choices.push_back(std::string(prefix).append(choice));
    }
    throw xasm::Error(name, "unknown attribute '" + std::string(name) + "'", host_.did_you_mean(name, choices));
}

void Attributes::parse_directive(xasm::Cursor &cursor) { table_.parse_value(host_, cursor, parse_tag(cursor)); }

void Attributes::derive_from(const Core &core, InstructionSetUse use) {
    Features features = core.chosen_features();
    const Architecture *architecture = &core.architecture();
    if (core.is_chosen()) {
        table_.derived(Tag::cpu_name).text = core.recorded_name();
        derive(Tag::arm_isa_use, features.has(a32) ? 1 : 0);
        derive(Tag::thumb_isa_use, architecture->thumb_level);
    } else {
        // Record only what the instructions actually used. An object with no instructions suits either instruction set.
        const Features used = host_.used_features<Feature>();
        const bool has_no_code = !use.thumb && !(use.a32 && used.has(a32));
        features = features | (used - floating_point_unit_features());
        features = use.thumb ? features | Features{v4t} : features;
        architecture = &oldest_architecture_with(features);
        derive(Tag::arm_isa_use, (use.a32 && used.has(a32)) || has_no_code ? 1 : 0);
        if (use.thumb) {
            derive(Tag::thumb_isa_use, architecture->thumb_level);
        } else if (features.has(v4t) || has_no_code) {
            derive(Tag::thumb_isa_use, features.has(v6t2) ? 2 : 1);
        }
    }
    const Architecture *recorded = core.recorded_architecture();
    derive_architecture(recorded != nullptr ? *recorded : *architecture, recorded != nullptr ? Features{} : features);

    // The two kinds of division are implied, and not recorded, where the profile or Armv8 has them.
    const bool is_armv8 = architecture->features.has(acquire);
    const bool adds_division = features.has(arm_div) || (features.has(thumb_div) && architecture->profile == '-');
    derive(Tag::div_use, adds_division && !is_armv8 ? 2 : 0);
    derive(Tag::dsp_extension, is_armv8 && architecture->profile == 'M' && features.has(dsp) ? 1 : 0);
    derive(Tag::mpextension_use, features.has(mp) ? 1 : 0);
    derive(Tag::virtualization_use, level_of(features, virtualization_levels));
    derive(Tag::wmmx_arch, level_of(features, wmmx_levels));
    derive_floating_point(features);
}

// Two extensions make an architecture that has a number of its own.
void Attributes::derive_architecture(const Architecture &architecture, Features features) {
    ArchitectureTag tag = architecture.tag;
    if ((tag == ArchitectureTag::v6 || tag == ArchitectureTag::v6k) && features.has(sec)) {
        tag = ArchitectureTag::v6kz;
    } else if (tag == ArchitectureTag::v6m && features.has(svc)) {
        tag = ArchitectureTag::v6sm;
    }
    derive(Tag::cpu_arch, static_cast<unsigned>(tag));
    derive(Tag::cpu_arch_profile, architecture.profile == '-' ? 0 : static_cast<unsigned>(architecture.profile));
}

void Attributes::derive_floating_point(Features features) {
    derive(Tag::fp_arch, level_of(features, fp_levels));
    const unsigned simd = level_of(features, simd_levels);
    derive(Tag::advanced_simd_arch, simd);
    derive(Tag::mve_arch, level_of(features, mve_levels));
    derive(Tag::abi_hardfp_use, features.has(vfp) && !features.has(vfp_dp) ? 1 : 0);

    // Later units always have the half-precision conversions.
    const bool half_is_optional = !features.has(vfp4) || simd == 1;
    derive(Tag::fp_hp_extension, features.has(half) && half_is_optional ? 1 : 0);
}

ArchitectureTag Attributes::architecture() const {
    const std::vector<xasm::Attribute> attributes = table_.list();
    const auto found = std::ranges::find(attributes, number_of(Tag::cpu_arch), &xasm::Attribute::tag);
    return found == attributes.end() ? ArchitectureTag::before_v4 : static_cast<ArchitectureTag>(found->number);
}

void Attributes::emit() const {
    std::vector<xasm::Attribute> attributes = table_.list(number_of(Tag::nodefaults));
    std::ranges::sort(attributes, {}, [](const xasm::Attribute &attribute) { return rank_of(attribute.tag); });
    host_.emit_attributes(".ARM.attributes", SHT_ARM_ATTRIBUTES, attributes_vendor, attributes);
}

xasm::StoredAttributes read_attributes(const xasm::Host &host, std::string_view section) {
    return {section, host.is_big_endian(), attributes_vendor, parts_of_attribute};
}

Features recorded_unit(const xasm::StoredAttributes &attributes) {
    const bool has_doubles = attributes.number(Tag::fp_arch) != 0 && attributes.number(Tag::abi_hardfp_use) != 1;
    return features_at(attributes.number(Tag::fp_arch), fp_levels) | features_if(has_doubles, {vfp_dp}) |
           features_at(attributes.number(Tag::advanced_simd_arch), simd_levels) |
           features_at(attributes.number(Tag::mve_arch), mve_levels) |
           features_if(attributes.number(Tag::fp_hp_extension) != 0, {half});
}

Features recorded_extensions(const xasm::StoredAttributes &attributes) {
    return features_if(attributes.number(Tag::div_use) == 2, {thumb_div, arm_div}) |
           features_if(attributes.number(Tag::dsp_extension) != 0, {dsp}) |
           features_if(attributes.number(Tag::mpextension_use) != 0, {mp}) |
           features_at(attributes.number(Tag::virtualization_use), virtualization_levels);
}

std::vector<std::string> directives_for(const xasm::StoredAttributes &attributes) {
    // What derive_from might add must be stated too, as zero or as no text.
    std::map entries = attributes.entries();
    for (const Tag tag :
         {Tag::cpu_name, Tag::cpu_arch, Tag::cpu_arch_profile, Tag::arm_isa_use, Tag::thumb_isa_use, Tag::fp_arch,
          Tag::advanced_simd_arch, Tag::abi_hardfp_use, Tag::fp_hp_extension, Tag::mpextension_use, Tag::div_use,
          Tag::dsp_extension, Tag::mve_arch, Tag::virtualization_use}) {
        entries.try_emplace(number_of(tag), xasm::StoredAttributes::Entry{parts_of_attribute(number_of(tag))});
    }
    std::vector<std::string> directives;
    directives.reserve(entries.size());
    for (const auto &[tag, entry] : entries) {
        directives.push_back(".eabi_attribute " + xasm::StoredAttributes::operands(tag, entry));
    }
    return directives;
}

} // namespace arm
