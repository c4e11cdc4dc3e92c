// The .csky.attributes section, which tells the linker what processor an object is for.
#pragma once

#include "options.hpp"

#include <xasm/stored_attributes.hpp>

namespace csky {

inline constexpr std::uint32_t sht_csky_attributes = 0x70000001;

enum class Tag : std::uint32_t { // NOLINT(performance-enum-size): a source may give any tag
    arch_name = 4,
    cpu_name = 5,
    isa_flags = 6,
    isa_ext_flags = 7,
    dsp_version = 8,
    vdsp_version = 9,
    fpu_version = 16,
    fpu_abi = 17,
    fpu_number_module = 21,
    fpu_hardfp = 22,
};

inline constexpr std::string_view attributes_vendor = "csky";

// Whether a tag has a number, a text or both.
std::uint32_t parts_of_attribute(std::uint32_t number);

class Attributes {
public:
    Attributes();

    void describe(const Processor &processor, const Options &options);

    // What follows the tag in .csky_attribute.
    const xasm::AttributeTable::Entry &parse_value(const xasm::Host &host, xasm::Cursor &cursor, Tag tag) {
        return table_.parse_value(host, cursor, static_cast<std::uint32_t>(tag));
    }

    void emit(const xasm::Host &host) const;

private:
    void describe_dsp(const Features &features, const Options &options);
    void describe_fpu(const Features &features, const Options &options);

    xasm::AttributeTable table_;
};

// Tag_CSKY_ISA_FLAGS, with Tag_CSKY_ISA_EXT_FLAGS as the upper half.
std::uint64_t isa_flags(const Features &features);

xasm::StoredAttributes read_attributes(const xasm::Host &host, std::string_view section);

// The directives that give an object exactly these attributes, whatever processor it is assembled for.
std::vector<std::string> directives_for(const xasm::StoredAttributes &attributes);

} // namespace csky
