// The operands of the FPU and DSP rows that are no plain registers or integers.
#include "csky.hpp"

#include <xasm/float_literal.hpp>

#include <bit>

namespace csky {
namespace {

using xasm::Cursor;
using xasm::Fields;
using xasm::Operand;
using xasm::Verdict;

// ---- Floating-point literals

// `fmovi` holds a sign, and (256 + fraction) * 2^(3 - scale) with 8 bits of fraction and 4 of scale.
Verdict test_short_float(const Operand &operand, Fields fields) {
    const auto number = xasm::payload_of<double>(operand);
    constexpr int dropped_bits = 52 - 8; // of a double's fraction
    const auto bits = std::bit_cast<std::uint64_t>(number);
    const int exponent = static_cast<int>(bits >> 52 & 0x7ff) - 1023;
    const int scale = 11 - exponent;
    if (std::countr_zero(bits) < dropped_bits || scale < 0 || scale > 15) {
        return xasm::near_miss();
    }
    return fields.set(bits >> dropped_bits & 0xff, scale, number < 0);
}

void spell_short_float(xasm::Spelling &out) {
    if (out.offer()) {
        const double magnitude = static_cast<double>((256 + out[0]) << 3) / (1 << out[1]);
        out << (out[2] != 0 ? -magnitude : magnitude);
    }
}

// ---- The body of a `bloop` that does not name its last instruction

Verdict parse_loop_body(const Csky &csky, Cursor &cursor, Operand &operand) {
    operand.kind = XASM_OPERAND_IMMEDIATE;
    return csky.host.parse(cursor, operand.value);
}

std::string print_loop_body(const Operand & /*operand*/) { return "loop body"; }

Verdict test_loop_body(const Operand &operand, Fields fields) {
    return fields.set(xasm::payload_of<std::uint32_t>(operand));
}

// The size goes into the operand now: by the time that the label is known, other instructions have followed. The
// parser cannot put it there, since the host may reuse what a parser made of the same text.
void end_loop(Csky &csky, xasm::Instruction &instruction, xasm::Arguments /*arguments*/) {
    if (csky.previous_size == 0) {
        throw xasm::Error({}, "no instruction of a known size comes before this; name the loop's last one too");
    }
    xasm::set_payload(instruction.operands[0], XASM_OPERAND_IMMEDIATE, csky.previous_size);
}

} // namespace

void define_extensions(Plugin &plugin) {
    plugin.parser("single_literal", xasm::parse_float_literal<Csky, float>, xasm::print_float_literal);
    plugin.parser("double_literal", xasm::parse_float_literal<Csky, double>, xasm::print_float_literal);
    plugin.operand_class({.name = "short_float",
                          .parser = "double_literal",
                          .fields = "fraction:8 scale:4 sign:1",
                          .description = "a number of 9 significant bits, from 0.0625 to 4088 or the negative of one",
                          .accepts = "0.0625; 4088; -4088.0; 1.00390625",
                          .refuses = "0.0; 0.03125; 4096; 1.001953125; 0.1"},
                         test_short_float);

    plugin.action("ends_loop", 0, end_loop);
    plugin.parser("loop_body", parse_loop_body, print_loop_body);
    plugin.operand_class({.name = "after_instruction",
                          .parser = "loop_body",
                          .fields = "previous_size:3",
                          .description = "the label of the loop's first instruction",
                          .accepts = "",
                          .refuses = ""},
                         test_loop_body);
}

// The literals of a pool and a `bloop` with one label have no speller. Other rows have the same bits, with labels.
void decode_extensions(Decoding &decoding) { decoding.operand_class("short_float", spell_short_float); }

} // namespace csky
