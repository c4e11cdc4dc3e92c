// C-SKY ABI v2: the state of one assembly, and the parts that the plugin is defined in.
//
// The machine has 32 registers, of which the small cores have 12 or 16, and one condition bit. Instructions are 16 or
// 32 bits long and mix freely; a long one is stored as two halfwords, the upper first. Most operations have both sizes,
// and the short one reaches fewer registers and smaller constants. Any other constant or address is loaded from a
// literal pool that follows the code.
#pragma once

#include "attributes.hpp"
#include "options.hpp"
#include "pool_placement.hpp"

#include <xasm/plugin.hpp>

namespace csky {

struct Csky {
    explicit Csky(const xasm::Host &services);

    // Tells the host what the options, as they are now, make of the processor.
    void select_processor();

    void start();
    void after_instruction(const xasm::Instruction &instruction);
    void before_directive(std::string_view name) { pools.before_directive(name); }
    void after_directive(std::string_view name, std::uint64_t size);
    std::uint8_t label(xasm::Symbol symbol, std::string_view name);
    void leave_section();
    void finish();

    // For the disassembler: see decoding.cpp.
    static constexpr std::uint32_t attributes_type = sht_csky_attributes;
    static void define_decoding(xasm::Decoding<Csky> &decoding);
    void read_object(const xasm::ObjectInfo *object);
    static xasm::RawInstruction skip(xasm::DecodingState &state, std::uint64_t first_unit);
    void write_preamble(xasm::Statements out) const;

    // For the linker: see linking.cpp.
    static void link(const xasm::LinkJob &link);

    xasm::Host host;
    std::uint16_t general_registers;
    std::uint16_t high_half;
    std::uint16_t low_half;
    Options options;
    Processor processor{};
    Attributes attributes;
    std::unique_ptr<const xasm::StoredAttributes> stored_attributes; // of the file that is disassembled
    PoolPlacement pools;

    // The bytes of the instruction before this one; zero where there is none, or relaxation will decide.
    std::uint32_t previous_size = 0;
};

using Plugin = xasm::Plugin<Csky>;
using Decoding = xasm::Decoding<Csky>;

void define_options(Plugin &plugin);
void define_directives(Plugin &plugin);
void define_operands(Plugin &plugin);
void define_register_lists(Plugin &plugin);
void define_references(Plugin &plugin);
void define_pool_actions(Plugin &plugin);

// The parsers and classes of the FPU, DSP and vector rows.
void define_extensions(Plugin &plugin);

// What the disassembler needs to undo those.
void decode_operands(Decoding &decoding);
void decode_register_lists(Decoding &decoding);
void decode_extensions(Decoding &decoding);

} // namespace csky
