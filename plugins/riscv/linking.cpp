// For the linker: whether objects fit together, and what their program needs of a core. The rules are the psABI's.
#include "riscv.hpp"

#include <xasm/merged_attributes.hpp>
#include <xasm/merged_flags.hpp>

namespace riscv {
namespace {

using xasm::MergedAttributes;

// The program needs every extension that any object does, in its latest version.
std::string merge_architectures(const MergedAttributes &merged, const xasm::LinkJob &job) {
    std::optional<Architecture> all;
    for (const MergedAttributes::Input &input : merged.inputs()) {
        const auto found = input.entries().find(arch);
        if (found == input.entries().end()) {
            continue;
        }
        try {
            const Architecture own(found->second.text);
            Architecture both = all.value_or(own);
            for (const auto &[name, version] : own.extensions) {
                both.extensions[name] = std::max(both.extensions[name], version);
            }
            if (both.has("i")) {
                both.extensions.erase("e"); // whose code runs on the larger base too
            }
            both.xlen = 8 * job.address_size();
            both.refuse_conflicts();
            all = both;
        } catch (const xasm::Error &error) {
            job.conflict("'" + std::string(input.name) + "' does not fit the program: " + error.message);
        }
    }
    return all ? all->text() : "";
}

} // namespace

std::span<const xasm::LinkOption> Riscv::link_options() {
    static constexpr auto known = std::to_array<xasm::LinkOption>({
        {XASM_STRING("relax-gp"), {}, XASM_STRING("reach data near __global_pointer$ through gp (the default)")},
        {XASM_STRING("no-relax-gp"), {}, XASM_STRING("do not, for a program that has another use for gp")},
    });
    return known;
}

void Riscv::link(const xasm::LinkJob &job) {
    const auto describe = [&](std::uint32_t own) { return "is for the ABI " + abi_name(8 * job.address_size(), own); };
    job.set_elf_flags(
        xasm::merge_elf_flags(job, ef_abi, describe, "give every compilation, and the link, the same -mabi"));
    MergedAttributes merged(job, vendor, parts_of);
    merged[arch].text = merge_architectures(merged, job);
    merged.take_greatest(unaligned_access);
    merged.take_agreed(stack_align, XASM_ERROR,
                       [](std::uint32_t size) { return "aligns the stack to " + std::to_string(size) + " bytes"; });
    merged.take_agreed(x3_reg_usage, XASM_ERROR,
                       [](std::uint32_t use) { return "has x3_reg_usage " + std::to_string(use); });
    for (const Tag tag : {priv_spec, priv_spec_minor, priv_spec_revision}) {
        merged.take_common(tag);
    }
    // The mapping A6S of atomic operations works with either of A6C and A7, which do not work with each other.
    constexpr std::uint32_t a6s = 2;
    merged.take_greatest(atomic_abi);
    merged.take_agreed(
        atomic_abi, XASM_ERROR, [](std::uint32_t way) { return way < a6s ? "has A6C atomics" : "has A7 atomics"; },
        [](const MergedAttributes::Input &input) {
            return input.number(atomic_abi) != 0 && input.number(atomic_abi) != a6s;
        });
    merged.write();
    // From 2 on, x3 is a register of the platform's or a temporary one, and no global pointer.
    if (job.option("no-relax-gp") || merged[x3_reg_usage].number > 1) {
        job.turn_on("gp_taken");
    }
}

} // namespace riscv
