// The .csky.attributes section, which tells the linker what processor an object is for.
#pragma once

#include "options.hpp"

#include <xasm/attributes.hpp>

namespace csky {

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

} // namespace csky
