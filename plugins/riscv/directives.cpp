// The directives for attributes and symbols. options.cpp has `.option`, and the rows have `.insn` and the names of
// tags.
#include "riscv.hpp"

namespace riscv {
namespace {

void attribute(Riscv &self, xasm::Cursor &cursor) {
    const std::uint32_t tag = xasm::AttributeTable::parse_tag(self.host, cursor, "attribute_tag");
    self.has_attributes = true;
    if (tag == arch) {
        cursor.expect(',');
        const std::string text =
            cursor.is_name() ? std::string(cursor.unbroken_text()) : self.host.expect_string(cursor);
        self.set_architecture(Architecture(text));
        return;
    }
    self.attributes.parse_value(self.host, cursor, tag);
    if (tag == priv_spec || tag == priv_spec_minor || tag == priv_spec_revision) {
        self.privileged_version = {};
    }
}

// The function keeps more registers than the calling convention says, so a dynamic linker must not bind it lazily.
void variant_cc(Riscv &self, xasm::Cursor &cursor) {
    self.host.add_marks(self.host.expect_symbol(cursor), sto_variant_cc);
}

} // namespace

void define_directives(Plugin &plugin) {
    plugin.directive(".attribute", attribute);
    plugin.directive(".variant_cc", variant_cc);
}

} // namespace riscv
