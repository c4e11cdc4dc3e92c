// The directives for attributes and symbols. options.cpp has `.option`, and the rows have `.insn`.
#include "riscv.hpp"

namespace riscv {
namespace {

std::uint32_t read_tag(const xasm::Host &host, xasm::Cursor &cursor) {
    constexpr auto names = std::to_array<std::pair<std::string_view, Tag>>({{"stack_align", stack_align},
                                                                            {"arch", arch},
                                                                            {"unaligned_access", unaligned_access},
                                                                            {"priv_spec", priv_spec},
                                                                            {"priv_spec_minor", priv_spec_minor},
                                                                            {"priv_spec_revision", priv_spec_revision},
                                                                            {"atomic_abi", atomic_abi},
                                                                            {"x3_reg_usage", x3_reg_usage}});
    for (const auto &[name, tag] : names) {
        if (cursor.accept(name) || cursor.accept(std::string_view("Tag_RISCV_" + std::string(name)))) {
            return tag;
        }
    }
    return static_cast<std::uint32_t>(host.expect_number(cursor, stack_align, INT32_MAX));
}

void attribute(Riscv &self, xasm::Cursor &cursor) {
    const std::uint32_t tag = read_tag(self.host, cursor);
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
    const std::string name = cursor.is_name() ? std::string(cursor.expect_name()) : self.host.expect_string(cursor);
    if (std::optional<xasm::SymbolInfo> symbol = self.host.describe(self.host.symbol(name))) {
        symbol->marks |= sto_variant_cc;
        self.host.update(*symbol);
    }
}

} // namespace

void define_directives(Plugin &plugin) {
    plugin.directive(".attribute", attribute);
    plugin.directive(".variant_cc", variant_cc);
}

} // namespace riscv
