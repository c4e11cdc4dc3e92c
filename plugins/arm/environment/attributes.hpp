// The build attributes in .ARM.attributes, which tell a linker what the object needs of a core.
// "Addenda to, and Errata in, the ABI for the Arm Architecture" defines them.
#pragma once

#include "environment/core.hpp"

#include <xasm/stored_attributes.hpp>

namespace arm {

enum class Tag : std::uint8_t {
    cpu_raw_name = 4,
    cpu_name = 5,
    cpu_arch = 6,
    cpu_arch_profile = 7,
    arm_isa_use = 8,
    thumb_isa_use = 9,
    fp_arch = 10,
    wmmx_arch = 11,
    advanced_simd_arch = 12,
    abi_pcs_r9_use = 14,
    abi_pcs_wchar_t = 18,
    abi_fp_rounding = 19,
    abi_fp_denormal = 20,
    abi_fp_exceptions = 21,
    abi_fp_user_exceptions = 22,
    abi_fp_number_model = 23,
    abi_align_needed = 24,
    abi_align_preserved = 25,
    abi_enum_size = 26,
    abi_hardfp_use = 27,
    abi_vfp_args = 28,
    compatibility = 32,
    cpu_unaligned_access = 34,
    fp_hp_extension = 36,
    abi_fp_16bit_format = 38,
    mpextension_use = 42,
    div_use = 44,
    dsp_extension = 46,
    mve_arch = 48,
    pac_extension = 50,
    bti_extension = 52,
    nodefaults = 64,
    conformance = 67,
    virtualization_use = 68,
    bti_use = 74,
    pacret_use = 76,
};

inline constexpr std::string_view attributes_vendor = "aeabi";

// Whether a tag has a number, a text or both.
std::uint32_t parts_of_attribute(std::uint32_t tag);

// Which instruction sets the source has used.
struct InstructionSetUse {
    bool a32 = false;
    bool thumb = false;
};

class Attributes {
public:
    explicit Attributes(xasm::Host host);

    // The operands of .eabi_attribute. What it sets prevails over what is derived.
    void parse_directive(xasm::Cursor &cursor);
    void derive(Tag tag, unsigned number) { table_.derived(tag).number = number; }
    void derive_from(const Core &core, InstructionSetUse use);
    // After derive_from: the value of Tag_CPU_arch.
    ArchitectureTag architecture() const;
    void emit() const;

private:
    std::uint32_t parse_tag(xasm::Cursor &cursor) const;
    void derive_architecture(const Architecture &architecture, Features features);
    void derive_floating_point(Features features);

    xasm::Host host_;
    xasm::AttributeTable table_;
};

// ---- The other way, for the disassembler

xasm::StoredAttributes read_attributes(const xasm::Host &host, std::string_view section);

// What the attributes say that a core has, beyond its architecture: floating point, and other extensions.
Features recorded_unit(const xasm::StoredAttributes &attributes);
Features recorded_extensions(const xasm::StoredAttributes &attributes);

// The directives that give an object exactly these attributes, whatever core it is assembled for.
std::vector<std::string> directives_for(const xasm::StoredAttributes &attributes);

} // namespace arm
