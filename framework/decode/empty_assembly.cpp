#include "decode/empty_assembly.hpp"

#include "assembly/unit.hpp"

namespace xasm {

EmptyAssembly::EmptyAssembly(const Target &its_target, AssemblyOptions options, const xasm_object_info *object)
    : target(its_target), tables(target.plugin), options_(prepare(std::move(options), object)),
      sources_(options_.source, options_.limits),
      diagnostics_(sources_, options_.diagnostics,
                   [this](const Diagnostic &diagnostic) {
                       if (!first_error_ && diagnostic.severity == Severity::error) {
                           first_error_ = diagnostic.message;
                       }
                   }),
      pipeline_(target, options_, sources_, diagnostics_) {
    if (first_error_) {
        throw Error({}, *first_error_);
    }
    stages_ = &pipeline_.unit().services();
    const bool is_reversed =
        tables.hooks.has_reversed_code != nullptr && tables.hooks.has_reversed_code(instance()) != 0;
    is_code_big_endian = stages_->object.big_endian != is_reversed;
}

AssemblyOptions EmptyAssembly::prepare(AssemblyOptions options, const xasm_object_info *object) {
    for (const auto &[name, value] : options.target_options) {
        for (const TargetOption &known : target.options) {
            cpu = known.own == nullptr && known.name == name ? value : cpu;
        }
    }
    options.image.reset();
    options.symbols.clear();
    options.before_start = [this, object](TargetState &state, Object &) {
        if (object != nullptr && cpu.empty()) {
            choose_cpu(object->elf_flags, state);
        }
        state.instance.notify(tables.hooks.read_object, object);
    };
    return options;
}

// Flags need not tell CPUs apart. Of those that have the file's, the one with the most features decodes the most.
void EmptyAssembly::choose_cpu(std::uint32_t elf_flags, TargetState &state) {
    // A file may have other flags too, such as one that lets the linker shrink its code.
    std::uint32_t of_cpus = 0;
    for (const Cpu &each : target.cpus.all()) {
        of_cpus |= each.elf_flags;
    }
    int most = -1;
    for (const Cpu &each : target.cpus.all()) {
        int count = 0;
        for (const std::uint64_t word : each.features.words) {
            count += std::popcount(word);
        }
        if (((target.settings.elf_flags | each.elf_flags) & of_cpus) == (elf_flags & of_cpus) && count > most) {
            most = count;
            cpu = each.name;
            state.set_features(each.features);
        }
    }
}

bool EmptyAssembly::read_mapping(std::string_view mapping, const FlagValues &start) {
    forget_mode();
    stages_->state.set_mode(start);
    const bool is_own = tables.hooks.read_mapping(instance(), abi_string(mapping)) != 0;
    stages_->state.instance.rethrow();
    return is_own;
}

void EmptyAssembly::change_mode(const Mode &mode) {
    stages_->state.set_mode(mode);
    stages_->state.instance.notify(tables.hooks.enter_state, mode.state);
    entered_ = &mode;
}

} // namespace xasm
