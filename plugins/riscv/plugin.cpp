#include "riscv.hpp"

#include <xasm/float_literal.hpp>

namespace riscv {

void Riscv::apply_options() const {
    host.select_features(options.architecture.features);
    host.set_code_mapping(options.mapping);
    if ((elf_flags & ef_rvc) != 0) {
        host.turn_on(mixed);
    }
}

// A mistake leaves the options as they were.
void Riscv::use_architecture(const Architecture &chosen) {
    const auto completed = [this](Architecture architecture, Edition its_edition) {
        architecture.complete(xasm::FeatureCatalog(host), its_edition);
        return architecture;
    };
    const Architecture &own = options.architecture = host.remembered(completed, chosen, edition);
    options.mapping = host.is_patch() ? "" : "$x" + own.text();
    elf_flags |= own.features.has(host.find(XASM_FIND_FEATURE, "zca")) ? ef_rvc : 0U;
    elf_flags |= own.has("ztso") ? ef_tso : 0U;
    apply_options();
}

void Riscv::set_architecture(const Architecture &chosen) {
    use_architecture(chosen);
    file_architecture = options.architecture;
    host.set_address_size(options.architecture.xlen / 8);
}

// Without -march, the ABI or else the program's name tells the width.
void Riscv::start() {
    if (!file_architecture) {
        const bool is_narrow = abi.empty() ? host.triple().starts_with("riscv32") : abi.starts_with("ilp32");
        file_architecture = Architecture(abi == "ilp32e" ? "rv32e" : is_narrow ? "rv32g" : "rv64g");
    }
    set_architecture(*file_architecture);
    host.raise_alignment((elf_flags & ef_rvc) != 0 ? 2 : 4);
}

// Without -mabi, floats are passed in registers only where doubles can be too, as GNU as has it.
std::uint32_t Riscv::abi_flags() const {
    const Architecture &own = file_architecture ? *file_architecture : options.architecture;
    if (abi.empty()) {
        return own.has("e") ? ef_rve : own.has("q") ? ef_quad : own.has("d") ? ef_double : 0U;
    }
    for (const auto &[flags, needed] :
         {std::pair(0U, "i"), {ef_single, "f"}, {ef_double, "d"}, {ef_quad, "q"}, {ef_rve, "i"}, {ef_rve, "e"}}) {
        if (abi == abi_name(own.xlen, flags) && own.has(needed) && (flags == ef_rve || !own.has("e"))) {
            return flags;
        }
    }
    throw xasm::Error({}, "the ABI '" + abi + "' does not fit the architecture '" + own.text() + "'",
                      "-mabi=" + abi_name(own.xlen, own.has("e") ? ef_rve : 0U) + " does");
}

// The attributes have the architecture that the source ends with, outside of any `.option push`.
void Riscv::finish() {
    const Architecture &own = file_architecture ? *file_architecture : options.architecture;
    const Architecture &last = (pushed.empty() ? options : pushed.front()).architecture;
    host.set_address_size(own.xlen / 8);
    host.set_elf_flags(elf_flags | abi_flags());
    if (!has_attributes || host.is_patch()) {
        return;
    }
    attributes.derived(arch).text = (last.xlen == own.xlen ? last : own).text();
    if (host.used_features<std::uint32_t>().has_any(
            {host.find(XASM_FIND_FEATURE, "zicsr"), host.find(XASM_FIND_FEATURE, "privileged")})) {
        for (std::uint32_t part = 0; part < privileged_version.size(); ++part) {
            attributes.derived(priv_spec + 2 * part).number = privileged_version[part];
        }
    }
    host.emit_attributes(".riscv.attributes", attributes_type, vendor, attributes.list());
}

namespace {

void define(Plugin &plugin) {
    plugin.declare_pure();
    plugin.parser("double_literal", xasm::parse_float_literal<Riscv, double>, xasm::print_float_literal);
    plugin.linkage("not_saving_routine", [](xasm::Reference &reference) {
        if (reference.symbol != nullptr && xasm::view(reference.symbol->name).starts_with("__riscv_save_")) {
            reference.decision = XASM_REFUSE;
        }
    });
    define_options(plugin);
    define_directives(plugin);
}

} // namespace
} // namespace riscv

XASM_PLUGIN(riscv::Riscv, riscv::define)
