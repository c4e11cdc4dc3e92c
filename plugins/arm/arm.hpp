// The ARM plugin's instance: one part for each job, and the host's hooks handed on to them.
//
// A core runs A32 code, whose instructions are words, or Thumb code, whose instructions are one halfword or
// two. Nearly every A32 instruction carries a condition; Thumb code takes its conditions from an IT block.
// VFP, NEON and MVE share one file of registers, seen as s, d or q registers.
#pragma once

#include "elf.hpp"
#include "environment/attributes.hpp"
#include "environment/core.hpp"
#include "environment/half_floats.hpp"
#include "environment/instruction_set.hpp"
#include "features.hpp"
#include "integer/integer.hpp"
#include "integer/it_block.hpp"
#include "mode.hpp"
#include "simd/simd.hpp"
#include "unwind/unwind_tables.hpp"

#include <xasm/plugin.hpp>

namespace arm {

struct Arm {
    xasm::Host host;
    Mode mode{host};
    Core core{host};
    InstructionSet instruction_set{host, mode, core};
    Attributes attributes{host};
    HalfFormat half_format = HalfFormat::unspecified;
    std::optional<bool> is_be8;    // where an option says so, or the file that is disassembled
    bool reads_executable = false; // in the disassembler
    std::uint32_t elf_flags = EF_ARM_EABI_VER5;
    bool marks_bx = true;
    bool starts_in_thumb = false;
    std::unique_ptr<const xasm::StoredAttributes> stored_attributes; // of the file that is disassembled
    UnwindTables unwind{host};
    Integer integer{host};
    ItBlock it_block{host, mode, core};
    Simd simd{host};

    explicit Arm(xasm::Host assembly);

    void start();
    bool statement(xasm::Cursor tokens);
    void after_instruction(xasm::Instruction &instruction);
    void refused_instruction();
    std::uint8_t label(xasm::Symbol symbol, std::string_view name);
    void leave_section();
    void enter_section();
    void finish();
    static std::uint64_t symbol_value(const xasm::SymbolInfo &symbol, std::uint64_t value);

    // For the disassembler: see decoding.cpp.
    static constexpr std::uint32_t attributes_type = SHT_ARM_ATTRIBUTES;
    static void define_decoding(xasm::Decoding<Arm> &decoding);
    void read_object(const xasm::ObjectInfo *object);
    static xasm::SymbolPlace read_symbol(xasm::SymbolInfo &symbol, std::uint64_t value);
    std::uint64_t state_of_code(std::string_view mapping) const;
    void enter_state(std::uint64_t state) { mode.set_all(state); }
    bool has_reversed_code() const;
    static xasm::RawInstruction skip(xasm::DecodingState &state, std::uint64_t first_unit);
    void write_preamble(xasm::Statements out) const;
    static void write_state(std::uint64_t state, xasm::Statements out);

    // For the linker: see linking.cpp. An entry of the index that ends in 1 says "cannot unwind".
    static constexpr xasm_unwind_index unwind_index{SHT_ARM_EXIDX, PT_ARM_EXIDX, R_ARM_PREL31, 1};
    static std::span<const xasm::LinkOption> link_options();
    static void link(const xasm::LinkJob &link);
};

using Plugin = xasm::Plugin<Arm>;
using Decoding = xasm::Decoding<Arm>;

void define_features(Plugin &plugin);
void define_states(Plugin &plugin);
void define_options(Plugin &plugin);
void define_byte_order_options(Plugin &plugin);
void define_core_selection(Plugin &plugin);
void define_code_directives(Plugin &plugin);
void define_data_directives(Plugin &plugin);
void define_register_aliases(Plugin &plugin);
void define_unwind_directives(Plugin &plugin);
void define_integer(Plugin &plugin);
void define_simd(Plugin &plugin);

void decode_integer(Decoding &decoding);
void decode_simd(Decoding &decoding);

// Gives a register another name, or warns where the name already has another meaning.
void define_register_alias(Arm &arm, xasm::Cursor at_name, xasm::Register meaning);

// Has a big-endian image store its code as the core fetches it. The build attributes must be complete.
void order_code_of_image(const Arm &arm);

// A symbol's name, which may be in quotes.
xasm::Symbol expect_symbol(const xasm::Host &host, xasm::Cursor &cursor);

// Takes "unified" or "divided".
void select_syntax(Arm &arm, std::string_view name);

// These set the defaults that an option may override. One runs before the options are read, and one after.
void apply_defaults(Arm &arm);
void apply_late_defaults(Arm &arm);

} // namespace arm
