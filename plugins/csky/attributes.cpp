#include "attributes.hpp"

namespace csky {
namespace {

constexpr std::uint64_t hardfp_single = 2;
constexpr std::uint64_t hardfp_double = 4;

std::string_view architecture_name(Family family) {
    switch (family) {
    case Family::ck801:
        return "ck801";
    case Family::ck802:
        return "ck802";
    case Family::ck803:
        return "ck803";
    case Family::ck807:
        return "ck807";
    case Family::ck810:
        return "ck810";
    case Family::ck860:
        return "ck860";
    default:
        return {}; // GNU ld knows no name for the others
    }
}

} // namespace

// From 32 on, the generic rule for build attributes holds: odd tags have text.
std::uint32_t parts_of_attribute(std::uint32_t number) {
    const auto tag = static_cast<Tag>(number);
    const bool is_text = tag == Tag::arch_name || tag == Tag::cpu_name || tag == Tag::fpu_number_module ||
                         (number > 32 && number % 2 == 1);
    return is_text ? XASM_ATTRIBUTE_TEXT : XASM_ATTRIBUTE_NUMBER;
}

std::uint64_t isa_flags(const Features &features) {
    std::uint64_t flags = 0;
    for (const FeatureInfo &info : feature_table) {
        if (info.attribute_bit != unrecorded && features.has(info.feature)) {
            flags |= std::uint64_t{1} << info.attribute_bit;
        }
    }
    return flags;
}

Attributes::Attributes() : table_(parts_of_attribute) {}

void Attributes::describe(const Processor &processor, const Options &options) {
    const std::uint64_t flags = isa_flags(processor.features);
    table_.forget_derived();
    table_.derived(Tag::arch_name).text = architecture_name(processor.family);
    table_.derived(Tag::cpu_name).text = processor.recorded_name;
    table_.derived(Tag::isa_flags).number = flags & 0xffffffff;
    table_.derived(Tag::isa_ext_flags).number = flags >> 32;
    if ((processor.elf_flags & ef_dsp) != 0) {
        describe_dsp(processor.features, options);
    }
    if ((processor.elf_flags & ef_float) != 0) {
        describe_fpu(processor.features, options);
    }
}

void Attributes::describe_dsp(const Features &features, const Options &options) {
    if (features.has(Feature::dsp)) {
        table_.derived(Tag::dsp_version).number = 1;
    } else if (options.enhanced_dsp && features.has(Feature::edsp)) {
        table_.derived(Tag::dsp_version).number = 2;
    }
    if (features.has(Feature::vdsp)) {
        table_.derived(Tag::vdsp_version).number = 1;
    } else if (features.has(Feature::vdsp2)) {
        table_.derived(Tag::vdsp_version).number = 2;
    }
}

// These are GNU as's values, which the linker compares: version 2 for every FPU, and double precision for the ck807's.
void Attributes::describe_fpu(const Features &features, const Options &options) {
    table_.derived(Tag::fpu_version).number = 2;
    table_.derived(Tag::fpu_abi).number = static_cast<std::uint64_t>(options.float_abi);
    table_.derived(Tag::fpu_number_module).text = "IEEE 754";
    table_.derived(Tag::fpu_hardfp).number = hardfp_single | (features.has(Feature::fpu_3e4) ? hardfp_double : 0);
}

void Attributes::emit(const xasm::Host &host) const {
    host.emit_attributes(".csky.attributes", sht_csky_attributes, attributes_vendor, table_.list());
}

xasm::StoredAttributes read_attributes(const xasm::Host &host, std::string_view section) {
    return {section, host.is_big_endian(), attributes_vendor, parts_of_attribute};
}

std::vector<std::string> directives_for(const xasm::StoredAttributes &attributes) {
    // What `describe` might add must be stated too, as zero or as no text.
    std::map entries = attributes.entries();
    for (const Tag tag : {Tag::arch_name, Tag::cpu_name, Tag::isa_flags, Tag::isa_ext_flags, Tag::dsp_version,
                          Tag::vdsp_version, Tag::fpu_version, Tag::fpu_number_module, Tag::fpu_hardfp}) {
        const auto number = static_cast<std::uint32_t>(tag);
        entries.try_emplace(number, xasm::StoredAttributes::Entry{parts_of_attribute(number)});
    }
    std::vector<std::string> directives;
    directives.reserve(entries.size());
    for (const auto &[tag, entry] : entries) {
        directives.push_back(".csky_attribute " + xasm::StoredAttributes::operands(tag, entry));
    }
    return directives;
}

} // namespace csky
