// Which branches and PC-relative addresses the assembler resolves, and which it leaves to the linker.
//
// A branch keeps the instruction set; blx and bx change it. The linker can turn bl into blx, or add a veneer, but
// only where the relocation names the function, since that symbol says which instruction set it is in.
#include "integer/parts.hpp"
#include "symbol_marks.hpp"

namespace arm {
namespace {

using xasm::Reference;

bool from_thumb(const Reference &reference) { return (reference.state & bit_of(State::thumb)) != 0; }

bool changes_state(const Reference &reference) {
    return from_thumb(reference) ? is_a32_function(*reference.symbol) : is_thumb_function(*reference.symbol);
}

// No other object can take its place.
bool is_settled(const Reference &reference) {
    return reference.reachable != 0 && (reference.symbol->binding == STB_LOCAL || reference.in_image != 0);
}

bool is_overridable(const Reference &reference) {
    return reference.symbol->binding == STB_WEAK && reference.in_image == 0;
}

void refuse(Reference &reference, std::string_view why = {}) {
    reference.decision = XASM_REFUSE;
    reference.message = xasm::abi_string(why);
}

// Takes the instruction at its word, whichever instruction set its target is in.
void as_written(Arm &arm, Reference &reference) {
    if (reference.modifier == arm.integer.tlscall) {
        // The linker replaces the whole call, and expects an offset field of zero.
        reference.addend += from_thumb(reference) ? 4 : 8;
        return;
    }
    if (is_settled(reference)) {
        reference.decision = XASM_RESOLVE;
    }
    // An absolute address needs a symbol too, as it would not fit in the instruction as an addend.
    if (is_function(*reference.symbol) || reference.symbol->symbol == 0) {
        reference.names_symbol = 1;
    }
}

void branch(Arm &arm, Reference &reference) {
    as_written(arm, reference);
    if (reference.decision == XASM_RESOLVE && changes_state(reference)) {
        reference.decision = XASM_RELOCATE;
    }
}

// Thumb's blx. On a core without A32, only the linker can make sense of it, by turning it into bl.
template <bool HasA32> void into_a32(Arm &arm, Reference &reference) {
    as_written(arm, reference);
    if (reference.decision != XASM_RESOLVE) {
        return;
    }
    if (is_thumb_function(*reference.symbol)) {
        refuse(reference);
    } else if (!HasA32) {
        refuse(reference, "this core has no A32 state for blx to enter; use bl");
    }
}

// The blx that stands in for a bl, and the bl that stands in for a blx, where the function is at hand.
template <bool Exchanges> void corrected_call(Arm &arm, Reference &reference) {
    if (is_settled(reference) && reference.modifier != arm.integer.tlscall && is_function(*reference.symbol) &&
        changes_state(reference) == Exchanges) {
        reference.decision = XASM_RESOLVE;
    } else {
        refuse(reference);
    }
}

// A 16-bit branch that has a 32-bit form to fall back on, which gives the linker the reach that it needs.
void widening_branch(Reference &reference) {
    const bool preemptible = !is_settled(reference) && reference.symbol->visibility == STV_DEFAULT;
    if (reference.reachable == 0 || preemptible || is_overridable(reference) || changes_state(reference)) {
        refuse(reference);
    } else {
        reference.decision = XASM_RESOLVE;
    }
}

// One that has none. No veneer would be in reach, so even a global symbol is resolved.
void short_branch(Arm &arm, Reference &reference) {
    as_written(arm, reference);
    if (reference.reachable != 0 && !is_overridable(reference)) {
        reference.decision = XASM_RESOLVE;
    }
}

// For instructions that have no relocation.
void nearby(Reference &reference) {
    if (is_overridable(reference)) {
        refuse(reference, "another object may override this weak symbol, and the instruction has no relocation");
    }
}

// Thumb's 32-bit adr gives a Thumb function's address with bit 0 set, ready for bx.
void address(Reference &reference) {
    nearby(reference);
    if (is_thumb_function(*reference.symbol)) {
        reference.addend |= 1;
    }
}

// The 16-bit one counts in words, so it leaves such an address to the 32-bit one.
void word_address(Reference &reference) {
    nearby(reference);
    if (is_thumb_function(*reference.symbol)) {
        refuse(reference);
    }
}

// The same, judged on the instruction's own line.
void thumb_bit_if_known(Arm &arm, xasm::Instruction &instruction, xasm::Arguments /*arguments*/) {
    xasm::Value &target = instruction.operands[instruction.operand_count - 1].value;
    if (const std::optional symbol = xasm::is_late(target) ? arm.host.describe(target.term) : std::nullopt;
        symbol && symbol->defined != 0 && is_thumb_function(*symbol)) {
        target.number |= 1;
    }
}

// For movw and movt. The distance to a Thumb function includes its bit 0, which the linker adds.
void address_half(Reference &reference) {
    if (is_thumb_function(*reference.symbol) && reference.in_image == 0) {
        reference.decision = XASM_RELOCATE;
    }
}

// Armv4 has no bx. Where the object may run on such a core, a mark lets the linker rewrite the instruction.
void mark_bx(Arm &arm, xasm::Instruction & /*instruction*/, xasm::Arguments /*arguments*/) {
    const Architecture *recorded = arm.core.recorded_architecture();
    if (!arm.core.has(Feature::v5) || arm.core.has(Feature::any_core) ||
        (recorded != nullptr && !recorded->features.has(Feature::v5))) {
        arm.host.emit_relocation(arm.integer.v4bx);
    }
}

} // namespace

void define_linkages(Plugin &plugin) {
    plugin.linkage("branch", branch);
    plugin.linkage("as_written", as_written);
    plugin.linkage("into_a32", into_a32<true>);
    plugin.linkage("into_absent_a32", into_a32<false>);
    plugin.linkage("to_other_state", corrected_call<true>);
    plugin.linkage("to_same_state", corrected_call<false>);
    plugin.linkage("widening_branch", widening_branch);
    plugin.linkage("short_branch", short_branch);
    plugin.linkage("nearby", nearby);
    plugin.linkage("address", address);
    plugin.linkage("word_address", word_address);
    plugin.linkage("address_half", address_half);
    plugin.action("thumb_bit_if_known", 0, thumb_bit_if_known);
    plugin.action("mark_bx", 0, mark_bx);
}

} // namespace arm
