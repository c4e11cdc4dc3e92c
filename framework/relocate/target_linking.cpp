#include "relocate/target_linking.hpp"

#include "emit/attributes.hpp"
#include "support/scoped_value.hpp"
#include "support/text.hpp"

#include <set>

namespace xasm {
namespace {

template <class Item> xasm_table table_of(const std::vector<Item> &items) {
    return {items.data(), static_cast<std::uint32_t>(items.size()), sizeof(Item)};
}

// A library's members mostly agree, so the plugin has few to compare.
std::vector<xasm_link_input> distinct_inputs(std::span<const ObjectTraits> objects) {
    std::set<std::tuple<std::uint32_t, bool, std::string_view>> seen;
    std::vector<xasm_link_input> inputs;
    for (const ObjectTraits &object : objects) {
        if (seen.emplace(object.elf_flags, object.has_code, object.attributes).second) {
            inputs.push_back(
                {abi_string(object.name), abi_string(object.attributes), object.elf_flags, object.has_code});
        }
    }
    return inputs;
}

// What the plugin's calls fill in.
struct MergeAnswers {
    static MergeAnswers &of(void *context) { return *static_cast<MergeAnswers *>(context); }

    static void report(void *context, std::uint32_t severity, xasm_string message, xasm_string note) noexcept {
        if (severity == XASM_ERROR) {
            of(context).diagnostics.error({}, view(message), view(note));
        } else if (severity == XASM_WARNING) {
            of(context).diagnostics.warning({}, view(message), view(note));
        } else {
            of(context).fault = view(message);
        }
    }
    static void set_elf_flags(void *context, std::uint32_t flags) noexcept { of(context).traits.elf_flags = flags; }
    static void set_attributes(void *context, xasm_string vendor, const xasm_attribute *attributes,
                               std::size_t count) noexcept {
        of(context).traits.attributes = encode_attributes(view(vendor), {attributes, count}, of(context).big_endian);
    }
    static void turn_on(void *context, xasm_string flag) noexcept {
        of(context).traits.flags_on.emplace_back(view(flag));
    }
    static void reverse_code(void *context, xasm_string mapping, std::uint32_t unit) noexcept {
        if (unit == 0) {
            of(context).fault = "it asks for code to be reversed in units of zero bytes";
        }
        of(context).traits.reversed_code[std::string(view(mapping))] = unit;
    }

    Diagnostics &diagnostics;
    bool big_endian;
    ProgramTraits traits{};
    std::optional<std::string> fault{};
};

// The features that all CPUs with these flags have. Nothing where there is no such CPU.
std::optional<FeatureBits> features_meant_by(std::uint32_t flags, const std::vector<Cpu> &cpus) {
    std::optional<FeatureBits> common;
    for (const Cpu &cpu : cpus) {
        if (cpu.elf_flags == flags) {
            common = common.value_or(cpu.features);
            std::ranges::transform(common->words, cpu.features.words, common->words.begin(), std::bit_and());
        }
    }
    return common;
}

bool has_all(const Cpu &cpu, const FeatureBits &wanted) {
    FeatureBits both = cpu.features;
    return (both |= wanted) == cpu.features;
}

// Without the extension, the flags of `cpu` lines name a CPU. The program gets those of a CPU that can run all its
// objects, and each other flag that any object has.
std::uint32_t merge_cpu_flags(const Target &target, std::span<const xasm_link_input> inputs, Diagnostics &diagnostics) {
    const std::vector<Cpu> &cpus = target.cpus.all();
    std::uint32_t mask = 0;
    for (const Cpu &cpu : cpus) {
        mask |= cpu.elf_flags;
    }
    std::uint32_t others = target.settings.elf_flags;
    const xasm_link_input *first = nullptr;
    std::uint32_t chosen = 0;
    FeatureBits wanted;
    for (const xasm_link_input &input : inputs) {
        if (input.has_code == 0) {
            continue;
        }
        const std::uint32_t own = input.elf_flags & mask;
        others |= input.elf_flags & ~mask;
        chosen = first != nullptr ? chosen : own;
        first = first != nullptr ? first : &input;
        wanted |= features_meant_by(own, cpus).value_or(FeatureBits());
        if (own == chosen) {
            continue;
        }
        const Cpu *best = nullptr;
        for (const Cpu &cpu : cpus) {
            if (has_all(cpu, wanted) && (best == nullptr || cpu.elf_flags == own || cpu.elf_flags == chosen)) {
                best = &cpu;
            }
        }
        if (best == nullptr) {
            diagnostics.error({}, format_text("no CPU can run both '{}' and '{}'", view(first->name), view(input.name)),
                              format_text("their ELF flags are {:#x} and {:#x}", first->elf_flags, input.elf_flags));
            break;
        }
        chosen = best->elf_flags;
    }
    return chosen | others;
}

} // namespace

xasm_object_info ProgramTraits::as_object() const {
    return {sizeof(xasm_object_info),
            elf_flags,
            0,
            0,
            {reinterpret_cast<const char *>(attributes.data()), attributes.size()},
            address_size};
}

TargetLinking::TargetLinking(const Target &target)
    : target_(target), tables_(target.plugin), attributes_type_(DecodingTables(target.plugin).hooks.attributes_type) {}

ProgramTraits TargetLinking::merge(std::span<const ObjectTraits> objects, const Options &given, bool big_endian,
                                   unsigned address_size, Diagnostics &diagnostics, bool allows_conflicts) const {
    const std::vector<xasm_link_input> inputs = distinct_inputs(objects);
    MergeAnswers answers{diagnostics, big_endian};
    answers.traits.address_size = address_size;
    if (tables_.hooks.merge == nullptr) {
        const ScopedValue muted(diagnostics.is_muted, allows_conflicts);
        answers.traits.elf_flags = merge_cpu_flags(target_, inputs, diagnostics);
        return std::move(answers.traits);
    }
    std::vector<xasm_link_option> options;
    options.reserve(given.size());
    for (const auto &[name, value] : given) {
        options.push_back({abi_string(name), abi_string(value), {}});
    }
    const xasm_link link{sizeof link,
                         big_endian,
                         static_cast<std::uint8_t>(address_size),
                         allows_conflicts,
                         table_of(inputs),
                         table_of(options),
                         &answers,
                         MergeAnswers::report,
                         MergeAnswers::set_elf_flags,
                         MergeAnswers::set_attributes,
                         MergeAnswers::turn_on,
                         MergeAnswers::reverse_code};
    tables_.hooks.merge(&link);
    if (answers.fault) {
        target_.plugin.blame(*answers.fault);
    }
    return std::move(answers.traits);
}

} // namespace xasm
