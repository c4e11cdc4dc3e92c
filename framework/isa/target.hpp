// The compiled target: what the other stages know of an instruction set. An assembly never changes it. What does change
// from line to line, the mode and the register aliases, is in state/.
//
// A target's text is made of rows. Compiled, the row
//
//     addi {d:gpr}, {i:-128..127}  => 00001 d:3 i:8
//
// is a Form (form.hpp) with two slots, `d` and `i`. Each slot has an OperandClass (operand_class.hpp), which tests an
// operand and turns it into numbers, its *fields*. The form's pattern lists the steps of the matcher: an operand for
// `d`, a comma, an operand for `i`, the end. Its Encoding is one 16-bit word with the fixed bits 00001 and two pieces,
// each of which says where a field goes. Conditions and computed bits are Formulas (formula.hpp).
//
// To find forms, ask Mnemonics (mnemonics.hpp) with a spelling and a Mode (modes.hpp), which is a set of features and
// states. The answer is a list of *readings*, since `bls` may be `b` with the condition `ls` or `bl` with the flag `s`.
//
// Nothing here reads the row language. rows/ does that, and most of it only on demand: hence the virtual functions.
#pragma once

#include "isa/action_lists.hpp"
#include "isa/cpus.hpp"
#include "isa/mnemonics.hpp"
#include "isa/modifiers.hpp"
#include "isa/plugin_tables.hpp"
#include "isa/settings.hpp"

#include <functional>

namespace xasm {

struct TargetOption {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    const xasm_option *own = nullptr; // null for -mcpu and -march that come from `cpu` lines
    std::uint64_t states_set = 0;     // what an `option ... set` line turns on
    std::uint64_t states_cleared = 0; // and off
};

// The stages get a `const Target &`. What is compiled on demand is kept, so a target serves one thread at a time.
// Mistakes in its text are thrown as TargetError, by whichever call first needs that text.
class Target {
public:
    Target(const Target &) = delete;
    Target &operator=(const Target &) = delete;
    virtual ~Target() = default;

    // A name, or a class written in place. A mistake in that text is reported at `user`.
    virtual const OperandClass &find_class(std::string_view text, const RowLine &user) const = 0;

    // Null where there is none.
    virtual const RelocationType *find_relocation(std::string_view name) const = 0;
    virtual const RelocationType *find_relocation(std::uint32_t number) const = 0;

    // Shows `visit` the stem of each row's mnemonic, with a form that has nothing but the rest of that mnemonic.
    virtual void list_mnemonics(const std::function<void(std::string_view stem, const Form &)> &visit) const = 0;

    // Empty for a number that the target does not know.
    std::string_view relocation_name(std::uint32_t number) const {
        const RelocationType *type = find_relocation(number);
        return type != nullptr ? type->name : std::string_view();
    }

    // What data of so many bytes (1 to 8) may be.
    const OperandClass &data_class(std::size_t size) const { return data_classes[size]; }

    std::vector<std::string> option_values(const TargetOption &option) const;

    // Those that an assembly starts with.
    FeatureBits default_features() const;

    TargetDefinition definition; // the text, which all the rest points into
    PluginTables plugin;
    Settings settings;
    Flags flags;
    FeatureBits extra_features; // of --forms files: no CPU knows them, and they are always on
    Cpus cpus;
    Modes modes;
    Registers registers;
    Modifiers modifiers;
    std::array<OperandClass, 9> data_classes;
    std::vector<TargetOption> options;
    std::vector<RowLine> advice;           // each file's text after its line `advice`
    std::vector<RowLine> relaxation_lines; // what follows the word `relaxation`, for the linker
    std::vector<RowLine> script_lines;     // what follows the word `script`, for the linker's default script

    // These two grow as rows are compiled. What they have once answered never changes.
    mutable Mnemonics mnemonics;
    mutable ActionLists action_lists;

protected:
    explicit Target(TargetDefinition text) : definition(std::move(text)), plugin(definition) {}
};

} // namespace xasm
