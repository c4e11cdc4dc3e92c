#include "arm.hpp"
#include "symbol_marks.hpp"

namespace arm {

Arm::Arm(xasm::Host assembly) : host(assembly) { apply_defaults(*this); }

void Arm::start() {
    apply_late_defaults(*this);
    core.end_options();
    starts_in_thumb = mode.has(State::thumb);
}

bool Arm::statement(xasm::Cursor tokens) { return assemble_with_operand_types(*this, tokens); }

void Arm::after_instruction(xasm::Instruction &instruction) {
    instruction.is_settled = instruction_set.after_instruction() ? 1 : 0;
}

void Arm::refused_instruction() { it_block.skip(); }

std::uint8_t Arm::label(xasm::Symbol symbol, std::string_view name) {
    it_block.interrupt();
    return instruction_set.marks_for_label(symbol, name);
}

void Arm::leave_section() { it_block.leave_section(); }

void Arm::enter_section() { it_block.enter_section(); }

void Arm::finish() {
    it_block.finish();
    unwind.finish();
    if (host.is_patch() && !host.is_big_endian()) { // the order of big-endian code depends on the attributes
        return;
    }
    attributes.derive(Tag::abi_fp_16bit_format, static_cast<unsigned>(half_format));
    attributes.derive_from(core, instruction_set.use());
    attributes.emit();
    order_code_of_image(*this);
}

std::uint64_t Arm::symbol_value(const xasm::SymbolInfo &symbol, std::uint64_t value) {
    return is_thumb_function(symbol) ? value | 1 : value;
}

namespace {

void define(Plugin &plugin) {
    plugin.declare_pure();
    define_features(plugin);
    define_states(plugin);
    define_options(plugin);
    define_byte_order_options(plugin);
    define_core_selection(plugin);
    define_code_directives(plugin);
    define_data_directives(plugin);
    define_register_aliases(plugin);
    define_unwind_directives(plugin);
    define_integer(plugin);
    define_simd(plugin);
}

} // namespace
} // namespace arm

XASM_PLUGIN(arm::Arm, arm::define)
