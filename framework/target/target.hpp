#pragma once

#include "support/trace.hpp"
#include "target/cpus.hpp"
#include "target/mnemonics.hpp"
#include "target/settings.hpp"

namespace xasm {

struct TargetOption {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    const xasm_option *own = nullptr; // null for -mcpu and -march that come from `cpu` lines
};

// An instruction set, ready for use: its text indexed, and what is needed at once compiled. It serves
// one assembly at a time, and keeps what that compiles for the next. Mistakes are thrown as TargetError.
class Target {
public:
    explicit Target(TargetDefinition definition, const Trace &trace = {});
    Target(const Target &) = delete;
    Target &operator=(const Target &) = delete;

    const Settings &settings() const { return settings_; }
    const std::vector<TargetOption> &options() const { return options_; }
    std::vector<std::string> option_values(const TargetOption &option) const;

    // Empty for a number that the target does not know.
    std::string_view relocation_name(std::uint32_t number) const {
        const RelocationType *type = relocations.find(number);
        return type != nullptr ? type->name : std::string_view();
    }

    // Forgets the mode and the register aliases of the assembly before.
    void reset();
    void set_features(FeatureBits features);
    void set_state(std::uint64_t state) { modes.set({mode().features, state}); }
    const Mode &mode() const { return modes.current(); }

private:
    TargetDefinition definition_;

public:
    const PluginTables plugin;
    Arena arena;
    RowLines lines{arena};
    Declarations declarations{lines};
    RowIndex index{lines, declarations, arena};
    Unfolder unfolder{declarations, arena};
    Flags flags{arena};
    Registers registers{arena};
    Relocations relocations{declarations};
    Classes classes{plugin, declarations, unfolder, flags, registers, relocations, arena};
    ActionLists action_lists;
    RowContext row_context{classes, flags, plugin, action_lists, arena};
    Mnemonics mnemonics{index, unfolder, row_context};
    Modes modes;
    Cpus cpus;

private:
    void declare_flags();
    void read_settings();
    void list_options();

    Settings settings_;
    std::vector<TargetOption> options_;
    FeatureBits extra_features_; // of --forms files, which no CPU knows
};

} // namespace xasm
