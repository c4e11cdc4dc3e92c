// Which branches and PC-relative addresses the assembler resolves, and which it leaves to the linker.
//
// A branch keeps the instruction set; blx and bx change it. The linker can turn bl into blx, or add a veneer, but
// only where the relocation names the function, since that symbol says which instruction set it is in.
#include "integer/parts.hpp"
#include "symbol_marks.hpp"

namespace arm {
namespace {

using xasm::Reference;

constexpr std::string_view into_thumb_code = "the target is Thumb code, which this would run as A32 code; use bx";
constexpr std::string_view into_a32_code = "the target is A32 code, which this would run as Thumb code; use bx";

bool from_thumb(const Reference &reference) { return (reference.state & bit_of(State::thumb)) != 0; }

// Whether the target is Thumb code, where that is known. In an object it is known only for a function. An image can
// look at the code itself, and an odd address there can only mean Thumb.
std::optional<bool> target_is_thumb(const Arm &arm, const Reference &reference) {
    const xasm::SymbolInfo &symbol = *reference.symbol;
    if (reference.in_image != 0) {
        if (symbol.symbol == 0) {
            return reference.addend % 2 != 0 ? std::optional(true) : std::nullopt;
        }
        if (const std::string_view mapping = arm.host.mapping_at(symbol.symbol, reference.addend);
            mapping == "$t" || mapping == "$a") {
            return mapping == "$t";
        }
    }
    return is_thumb_function(symbol) ? std::optional(true)
           : is_a32_function(symbol) ? std::optional(false)
                                     : std::nullopt;
}

bool changes_state(const Arm &arm, const Reference &reference) {
    return target_is_thumb(arm, reference) == !from_thumb(reference);
}

// Bit 0 of an absolute address tells the state, and is no part of the distance.
void resolve(Reference &reference) {
    reference.decision = XASM_RESOLVE;
    if (reference.symbol->symbol == 0) {
        reference.addend &= ~std::int64_t{1};
    }
}

// Whether the linker cannot replace the symbol by another object's.
bool cannot_be_replaced(const Reference &reference) {
    return reference.reachable != 0 && (reference.symbol->binding == STB_LOCAL || reference.in_image != 0);
}

bool is_overridable(const Reference &reference) {
    return reference.symbol->binding == STB_WEAK && reference.in_image == 0;
}

void refuse(Reference &reference, std::string_view why = {}) {
    reference.decision = XASM_REFUSE;
    reference.message = xasm::abi_string(why);
}

// Encodes the instruction as written, whichever instruction set its target is in.
void as_written(Arm &arm, Reference &reference) {
    if (reference.modifier == arm.integer.tlscall) {
        // The linker replaces the whole call, and expects an offset field of zero.
        reference.addend += from_thumb(reference) ? 4 : 8;
        return;
    }
    if (cannot_be_replaced(reference)) {
        reference.decision = XASM_RESOLVE;
    }
    // An absolute address needs a symbol too, as it would not fit in the instruction as an addend.
    if (is_function(*reference.symbol) || reference.symbol->symbol == 0) {
        reference.names_symbol = 1;
    }
}

// For a branch that always arrives in one instruction set. In an image, no linker can correct a mismatch.
template <bool Exchanges> void transfer(Arm &arm, Reference &reference) {
    as_written(arm, reference);
    const std::optional<bool> is_thumb = target_is_thumb(arm, reference);
    if (reference.decision != XASM_RESOLVE || !is_thumb) {
        return;
    }
    if (*is_thumb == (from_thumb(reference) != Exchanges)) {
        resolve(reference);
    } else if (reference.in_image != 0) {
        refuse(reference, *is_thumb ? into_thumb_code : into_a32_code);
    } else if (!Exchanges) {
        reference.decision = XASM_RELOCATE;
    }
}

// A branch whose reach is too short for a veneer: in an object it is taken as written.
void direct(Arm &arm, Reference &reference) {
    if (reference.in_image != 0) {
        transfer<false>(arm, reference);
    } else {
        as_written(arm, reference);
    }
}

// Thumb's blx. On a core without A32, only the linker can make sense of it, by turning it into bl.
template <bool HasA32> void into_a32(Arm &arm, Reference &reference) {
    as_written(arm, reference);
    if (reference.decision != XASM_RESOLVE) {
        return;
    }
    if (target_is_thumb(arm, reference) == true) {
        refuse(reference);
    } else if (!HasA32) {
        refuse(reference, "this core has no A32 state for blx to enter; use bl");
    }
}

// The rows that turn bl into blx, or blx into bl, where the assembler resolves the call itself.
template <bool Exchanges> void corrected_call(Arm &arm, Reference &reference) {
    if (cannot_be_replaced(reference) && reference.modifier != arm.integer.tlscall &&
        target_is_thumb(arm, reference) == (from_thumb(reference) != Exchanges)) {
        resolve(reference);
    } else {
        refuse(reference);
    }
}

// A 16-bit branch that has a 32-bit form to fall back on, which gives the linker the reach that it needs.
void widening_branch(Arm &arm, Reference &reference) {
    const bool preemptible = !cannot_be_replaced(reference) && reference.symbol->visibility == STV_DEFAULT;
    if (reference.reachable == 0 || preemptible || is_overridable(reference) || changes_state(arm, reference)) {
        refuse(reference, reference.in_image != 0 ? into_a32_code : std::string_view());
    } else {
        resolve(reference);
    }
}

// A 16-bit branch with no 32-bit form. No veneer would be in reach, so even a global symbol is resolved.
void short_branch(Arm &arm, Reference &reference) {
    direct(arm, reference);
    if (reference.in_image == 0 && reference.reachable != 0 && !is_overridable(reference)) {
        reference.decision = XASM_RESOLVE;
    }
}

// For instructions that have no relocation.
void nearby(Reference &reference) {
    if (is_overridable(reference)) {
        refuse(reference, "another object may override this weak symbol, and the instruction has no relocation");
    }
}

// For cbz, which has no relocation either. In an image its target may be a number, with bit 0 set for Thumb code.
void nearby_branch(Arm &arm, Reference &reference) {
    nearby(reference);
    if (reference.in_image != 0) {
        transfer<false>(arm, reference);
    }
}

// Thumb's 32-bit adr gives a Thumb function's address with bit 0 set, ready for bx.
void address(Reference &reference) {
    nearby(reference);
    if (is_thumb_function(*reference.symbol)) {
        reference.addend |= 1;
    }
}

// The 16-bit adr counts in words and cannot set bit 0, so such an address needs the 32-bit one.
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
    keep_one_thumb_bit(reference);
    if (is_thumb_function(*reference.symbol) && reference.in_image == 0) {
        reference.decision = XASM_RELOCATE;
    }
}

// Armv4 has no bx. Where the object may run on such a core, a mark lets the linker rewrite the instruction.
void mark_bx(Arm &arm, xasm::Instruction & /*instruction*/, xasm::Arguments /*arguments*/) {
    if (arm.core.may_lack_bx() && arm.marks_bx) {
        arm.host.emit_relocation(arm.integer.v4bx);
    }
}

} // namespace

void define_linkages(Plugin &plugin) {
    plugin.linkage("branch", transfer<false>);
    plugin.linkage("exchange", transfer<true>);
    plugin.linkage("direct", direct);
    plugin.linkage("into_a32", into_a32<true>);
    plugin.linkage("into_absent_a32", into_a32<false>);
    plugin.linkage("to_other_state", corrected_call<true>);
    plugin.linkage("to_same_state", corrected_call<false>);
    plugin.linkage("widening_branch", widening_branch);
    plugin.linkage("short_branch", short_branch);
    plugin.linkage("nearby", nearby);
    plugin.linkage("nearby_branch", nearby_branch);
    plugin.linkage("address", address);
    plugin.linkage("word_address", word_address);
    plugin.linkage("address_half", address_half);
    plugin.action("thumb_bit_if_known", 0, thumb_bit_if_known);
    plugin.action("mark_bx", 0, mark_bx);
}

// The disassembler writes out the relocations that a file has, and turns `mark_bx` off with `.no_v4bx`.
void decode_linkages(Decoding &decoding) {
    decoding.ignore_action("thumb_bit_if_known");
    decoding.ignore_action("mark_bx");
}

} // namespace arm
