#pragma once

#include "assembly/pipeline.hpp"
#include "assembly/services.hpp"
#include "decode/decoded.hpp"

namespace xasm {

// An assembly that never gets a source. It gives the decoder an instance of the plugin, and the assembler's own stages.
class EmptyAssembly {
public:
    // Throws Error where the target does not start with these options.
    EmptyAssembly(const Target &target, AssemblyOptions options, const xasm_object_info *object);

    xasm_assembly &stages() const { return *stages_; }
    Resolver &resolver() { return pipeline_.resolver(); }
    void *instance() const { return stages_->state.instance.self(); }

    // Puts the matcher and the plugin in that mode.
    void enter(const Mode &mode) {
        if (&mode != entered_) {
            change_mode(mode);
        }
    }

    // Has the plugin select the features that a mapping symbol tells, starting from that mode. Returns whether the
    // symbol is one that the plugin makes up.
    bool read_mapping(std::string_view mapping, const FlagValues &start);

    const Target &target;
    const DecodingTables tables;
    std::string cpu;                 // of the target's `cpu` lines, where an option or the file's flags chose one
    bool is_code_big_endian = false; // in the input

    // For after the plugin has been called in a way that may have changed the mode.
    void forget_mode() { entered_ = nullptr; }

private:
    AssemblyOptions prepare(AssemblyOptions options, const xasm_object_info *object);
    void choose_cpu(std::uint32_t elf_flags, TargetState &state);
    void change_mode(const Mode &mode);

    AssemblyOptions options_;
    Sources sources_;
    std::optional<std::string> first_error_;
    Diagnostics diagnostics_;
    Pipeline pipeline_;
    xasm_assembly *stages_ = nullptr;
    const Mode *entered_ = nullptr;
};

} // namespace xasm
