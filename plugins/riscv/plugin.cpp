#include "riscv.hpp"

namespace riscv {

void Riscv::apply_options() {
    const std::uint64_t suspended = (options.state & exact) != 0 ? relax : State{};
    host.select_features(options.features);
    host.set_state((options.state & ~suspended) | ((elf_flags & ef_rvc) != 0 ? mixed : State{}));
    host.set_code_mapping(options.mapping);
}

// To go through all features takes longer than a short patch does, so the latest answer is kept for the next patch.
Features Riscv::complete(Architecture &chosen) const {
    struct Answer {
        Architecture given;
        Edition edition;
        Architecture completed;
        Features features;
    };
    if (!host.is_patch()) {
        return chosen.complete(host, edition);
    }
    if (const auto *kept = host.kept<Answer>(); kept != nullptr && kept->given == chosen && kept->edition == edition) {
        chosen = kept->completed;
        return kept->features;
    }
    Architecture given = chosen;
    const Features features = chosen.complete(host, edition);
    host.keep(Answer{std::move(given), edition, chosen, features});
    return features;
}

// A mistake leaves the options as they were.
void Riscv::use_architecture(Architecture chosen) {
    options.features = complete(chosen);
    options.mapping = host.is_patch() ? "" : "$x" + chosen.text();
    elf_flags |= options.features.has(host.find(XASM_FIND_FEATURE, "zca")) ? ef_rvc : 0U;
    elf_flags |= chosen.has("ztso") ? ef_tso : 0U;
    options.architecture = std::move(chosen);
    apply_options();
}

void Riscv::set_architecture(Architecture chosen) {
    use_architecture(std::move(chosen));
    file_architecture = options.architecture;
    host.set_address_size(options.architecture.xlen / 8);
}

// Without -march, the ABI or else the program's name tells the width.
void Riscv::start() {
    if (!file_architecture && (abi.empty() ? host.triple().starts_with("riscv32") : abi.starts_with("ilp32"))) {
        file_architecture = Architecture(abi == "ilp32e" ? "rv32e" : "rv32g");
    }
    if (file_architecture) {
        set_architecture(std::move(*file_architecture));
    } else {
        use_architecture(options.architecture);
        file_architecture = options.architecture;
    }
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
    plugin.state("relax", "with linker relaxation", "write '.option relax'");
    plugin.state("pic", "in position-independent code", "write '.option pic'");
    plugin.state("exact", "after '.option exact'");
    plugin.state("csr_check", "with -mcsr-check");
    plugin.state("mixed", "in a file with compressed instructions");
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
