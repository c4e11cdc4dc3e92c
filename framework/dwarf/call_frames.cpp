#include "dwarf/call_frames.hpp"

#include "lex/literals.hpp"
#include "support/text.hpp"

namespace xasm {

void CallFrames::add_directives(StatementTable &statements) {
    add_frame_directives(statements);
    add_address_directives(statements);
    add_register_directives(statements);
    add_other_directives(statements);
}

// These concern the frame as a whole.
void CallFrames::add_frame_directives(StatementTable &statements) {
    statements[".cfi_sections"] = [this](Cursor &cursor) { choose_sections(cursor); };
    statements[".cfi_startproc"] = [this](Cursor &cursor) { start(cursor); };
    statements[".cfi_endproc"] = [this](Cursor &) {
        open().frame->end = context_.emitter.here();
        const Subsection &subsection = context_.emitter.subsection();
        open_.erase({subsection.section, subsection.number});
    };
    statements[".cfi_personality"] = [this](Cursor &cursor) { open().frame->personality = parse_pointer(cursor); };
    statements[".cfi_lsda"] = [this](Cursor &cursor) { open().frame->language_data = parse_pointer(cursor); };
    statements[".cfi_signal_frame"] = [this](Cursor &) { open().frame->is_signal_frame = true; };
    statements[".cfi_return_column"] = [this](Cursor &cursor) {
        open().frame->return_column = static_cast<std::int64_t>(parse_register(cursor));
    };
}

// These say how to compute the canonical frame address, or CFA.
void CallFrames::add_address_directives(StatementTable &statements) {
    statements[".cfi_def_cfa"] = [this](Cursor &cursor) {
        const std::uint64_t base = parse_register(cursor);
        cursor.expect(',');
        set_cfa(base, context_.parser.parse_constant(cursor));
    };
    statements[".cfi_def_cfa_offset"] = [this](Cursor &cursor) { set_cfa({}, context_.parser.parse_constant(cursor)); };
    statements[".cfi_adjust_cfa_offset"] = [this](Cursor &cursor) {
        set_cfa({}, wrapping_add(open().cfa_offset, context_.parser.parse_constant(cursor)));
    };
    statements[".cfi_def_cfa_register"] = [this](Cursor &cursor) {
        const std::uint64_t base = parse_register(cursor);
        instruction(DW_CFA_def_cfa_register).uleb(base);
    };
}

// These say where the caller's registers are.
void CallFrames::add_register_directives(StatementTable &statements) {
    statements[".cfi_offset"] = [this](Cursor &cursor) { save_register(cursor, false); };
    statements[".cfi_rel_offset"] = [this](Cursor &cursor) { save_register(cursor, true); };
    statements[".cfi_val_offset"] = [this](Cursor &cursor) {
        const std::uint64_t number = parse_register(cursor);
        cursor.expect(',');
        const std::int64_t offset = factored(context_.parser.parse_constant(cursor));
        DwarfBuffer &out = instruction(offset < 0 ? DW_CFA_val_offset_sf : DW_CFA_val_offset);
        out.uleb(number);
        offset < 0 ? out.sleb(offset) : out.uleb(static_cast<std::uint64_t>(offset));
    };
    statements[".cfi_register"] = [this](Cursor &cursor) {
        const std::uint64_t number = parse_register(cursor);
        cursor.expect(',');
        const std::uint64_t holder = parse_register(cursor);
        DwarfBuffer &out = instruction(DW_CFA_register);
        out.uleb(number);
        out.uleb(holder);
    };
    statements[".cfi_restore"] = [this](Cursor &cursor) {
        do {
            restore_register(parse_register(cursor));
        } while (cursor.accept(','));
    };
    const auto for_each_register = [this](std::uint8_t opcode) {
        return [this, opcode](Cursor &cursor) {
            do {
                const std::uint64_t number = parse_register(cursor);
                instruction(opcode).uleb(number);
            } while (cursor.accept(','));
        };
    };
    statements[".cfi_undefined"] = for_each_register(DW_CFA_undefined);
    statements[".cfi_same_value"] = for_each_register(DW_CFA_same_value);
    statements[".cfi_val_encoded_addr"] = [this](Cursor &cursor) { encoded_address(cursor); };
}

void CallFrames::add_other_directives(StatementTable &statements) {
    statements[".cfi_remember_state"] = [this](Cursor &) {
        OpenFrame &frame = open();
        frame.remembered_offsets.push_back(frame.cfa_offset);
        instruction(DW_CFA_remember_state);
    };
    statements[".cfi_restore_state"] = [this](Cursor &) {
        OpenFrame &frame = open();
        if (frame.remembered_offsets.empty()) {
            throw Error({}, "there is no '.cfi_remember_state' to go back to");
        }
        frame.cfa_offset = frame.remembered_offsets.back();
        frame.remembered_offsets.pop_back();
        instruction(DW_CFA_restore_state);
    };
    statements[".cfi_window_save"] = [this](Cursor &) { instruction(DW_CFA_GNU_window_save); };
    statements[".cfi_negate_ra_state"] = [this](Cursor &) { instruction(DW_CFA_GNU_window_save); }; // the same number
    statements[".cfi_escape"] = [this](Cursor &cursor) {
        do {
            const Cursor start = cursor;
            const Value value = context_.parser.parse(cursor);
            instructions_here().value(value, 1, cursor.since(start));
        } while (cursor.accept(','));
    };
    statements[".cfi_label"] = [this](Cursor &cursor) {
        const std::string_view range = cursor.text();
        const Symbol symbol = context_.parser.parse_symbol(cursor);
        // The label belongs after the advance to this place, so something must come between them.
        instruction(DW_CFA_nop).label(symbol, range);
    };
}

void CallFrames::choose_sections(Cursor &cursor) {
    chosen_sections_ = 0;
    if (cursor.at_end()) {
        return;
    }
    do {
        if (cursor.accept(".eh_frame")) {
            chosen_sections_ |= CallFrame::in_eh_frame;
        } else if (cursor.accept(".debug_frame")) {
            chosen_sections_ |= CallFrame::in_debug_frame;
        } else {
            throw unexpected_token(cursor.peek(), "'.eh_frame' or '.debug_frame'");
        }
    } while (cursor.accept(','));
}

void CallFrames::start(Cursor &cursor) {
    const Subsection &subsection = context_.emitter.subsection();
    const auto [entry, is_new] = open_.try_emplace({subsection.section, subsection.number});
    if (!is_new) {
        context_.diagnostics.error({}, "the frame before this one has no '.cfi_endproc'", "it starts here",
                                   entry->second.range);
    }
    CallFrame &frame = frames_.emplace_back(context_.object.big_endian);
    entry->second = {&frame, context_.diagnostics.statement(), 0, {}};
    frame.start = context_.emitter.here();
    frame.return_column = context_.settings.dwarf.return_column;
    frame.is_simple = cursor.accept("simple");
    frame.pushed_return = frame.is_simple ? PushedReturn{} : context_.state.mode().pushed_return;
    entry->second.cfa_offset = frame.pushed_return.size;
    // Once a section has a frame, all later frames go there too: an unwinder reads only one of the two.
    used_sections_ |= chosen_sections_;
    frame.sections = used_sections_;
}

CallFrames::OpenFrame &CallFrames::open() {
    const Subsection &subsection = context_.emitter.subsection();
    const auto entry = open_.find({subsection.section, subsection.number});
    if (entry == open_.end()) {
        throw Error({}, "there is no '.cfi_startproc' before this",
                    open_.empty() ? "" : "the frame that is open belongs to another section or subsection");
    }
    return entry->second;
}

DwarfBuffer &CallFrames::instructions_here() {
    CallFrame &frame = *open().frame;
    const Place here = context_.emitter.here();
    if (frame.steps.empty() || frame.steps.back().place != here) {
        frame.steps.push_back({here, frame.instructions.size()});
    }
    return frame.instructions;
}

DwarfBuffer &CallFrames::instruction(std::uint8_t opcode) {
    DwarfBuffer &out = instructions_here();
    out.byte(opcode);
    return out;
}

std::uint64_t CallFrames::parse_register(Cursor &cursor) {
    if (cursor.peek().kind != XASM_TOKEN_INTEGER) {
        if (const std::optional<std::int64_t> number = context_.parse_register(cursor)) {
            return static_cast<std::uint64_t>(*number);
        }
        const Symbols &symbols = context_.object.symbols;
        if (cursor.is_name() && !symbols[symbols.find(cursor.text())].is_defined()) {
            throw Error(cursor.text(), format_text("'{}' is not a register that has a DWARF number", cursor.text()));
        }
    }
    return static_cast<std::uint64_t>(context_.parser.parse_constant(cursor, 0, INT32_MAX));
}

std::int64_t CallFrames::factored(std::int64_t offset) const {
    const std::int64_t factor = context_.settings.dwarf.data_factor;
    if (calculate(Operator::remainder, offset, factor) != 0) {
        throw Error({}, format_text("offset {} from the frame's address cannot be stored", offset),
                    format_text("it must be a multiple of {}", std::abs(factor)));
    }
    return calculate(Operator::divide, offset, factor);
}

EncodedPointer CallFrames::parse_pointer(Cursor &cursor) {
    Cursor start = cursor;
    EncodedPointer pointer;
    pointer.encoding = static_cast<std::uint8_t>(context_.parser.parse_constant(cursor, 0, UINT8_MAX));
    if (!pointer.is_present()) {
        return pointer;
    }
    if (pointer.size(context_.object.address_size) == 0) {
        throw Error(cursor.since(start), format_text("pointer encoding {:#x} is not supported", pointer.encoding),
                    "it must be absolute or pc-relative, and of a fixed size");
    }
    cursor.expect(',');
    start = cursor;
    pointer.value = context_.parser.parse(cursor);
    pointer.range = cursor.since(start);
    return pointer;
}

// Only the `_sf` opcodes, used for a negative offset, divide it by the data alignment factor.
void CallFrames::set_cfa(std::optional<std::uint64_t> base, std::int64_t offset) {
    const bool negative = offset < 0;
    const std::int64_t stored = negative ? factored(offset) : offset;
    DwarfBuffer &out = base ? instruction(negative ? DW_CFA_def_cfa_sf : DW_CFA_def_cfa)
                            : instruction(negative ? DW_CFA_def_cfa_offset_sf : DW_CFA_def_cfa_offset);
    if (base) {
        out.uleb(*base);
    }
    negative ? out.sleb(stored) : out.uleb(static_cast<std::uint64_t>(stored));
    open().cfa_offset = offset;
}

void CallFrames::save_register(Cursor &cursor, bool from_cfa_register) {
    const std::uint64_t number = parse_register(cursor);
    cursor.expect(',');
    const std::int64_t stated = context_.parser.parse_constant(cursor);
    const std::int64_t offset = factored(from_cfa_register ? wrapping_subtract(stated, open().cfa_offset) : stated);
    if (offset >= 0 && number <= most_in_cfa_opcode) {
        instruction(static_cast<std::uint8_t>(DW_CFA_offset | number)).uleb(static_cast<std::uint64_t>(offset));
        return;
    }
    DwarfBuffer &out = instruction(offset < 0 ? DW_CFA_offset_extended_sf : DW_CFA_offset_extended);
    out.uleb(number);
    offset < 0 ? out.sleb(offset) : out.uleb(static_cast<std::uint64_t>(offset));
}

void CallFrames::restore_register(std::uint64_t number) {
    if (number <= most_in_cfa_opcode) {
        instruction(static_cast<std::uint8_t>(DW_CFA_restore | number));
    } else {
        instruction(DW_CFA_restore_extended).uleb(number);
    }
}

void CallFrames::encoded_address(Cursor &cursor) {
    const std::uint64_t number = parse_register(cursor);
    cursor.expect(',');
    const EncodedPointer pointer = parse_pointer(cursor);
    if (!pointer.is_present()) {
        return;
    }
    const std::size_t address_size = context_.object.address_size;
    DwarfBuffer &out = instruction(DW_CFA_val_expression);
    out.uleb(number);
    if (pointer.encoding == DW_EH_PE_absptr) {
        out.uleb(1 + address_size);
        out.byte(DW_OP_addr);
    } else {
        out.uleb(2 + pointer.size(address_size));
        out.bytes({DW_OP_GNU_encoded_addr, pointer.encoding});
    }
    pointer.write(out, address_size);
}

void CallFrames::finish() {
    for (const auto &[where, frame] : open_) {
        context_.diagnostics.error(frame.range, "this '.cfi_startproc' has no '.cfi_endproc'");
        frame.frame->sections = 0;
    }
}

} // namespace xasm
