// Each frame becomes a frame description entry (FDE), which refers to a common information entry
// (CIE) for what many frames share. .eh_frame is loaded with the program, so it differs from
// .debug_frame: its references are relative, and it names the code and data for exceptions.
#include "dwarf/frame_table.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

class FrameTable {
public:
    FrameTable(const DwarfContext &context, bool for_exceptions);

    void add(const CallFrame &frame, bool is_last);
    void emit() const { out_.emit(context_, section_); }

private:
    // All that a CIE depends on.
    using Common = std::tuple<std::int64_t, std::int64_t, std::uint8_t, std::uint8_t, bool, bool, std::uint8_t,
                              std::uint8_t, std::uint32_t, std::int64_t, std::uint16_t>;

    std::int64_t address_at(Place place) const { return sections_.in_addresses(sections_.offset_of(place)); }
    std::int64_t code_factor_of(const CallFrame &frame) const;
    std::size_t common_entry(const CallFrame &frame, std::int64_t code_factor);
    void add_common_entry(const CallFrame &frame, std::int64_t code_factor);
    void add_augmentation_data(const CallFrame &frame);
    void add_instructions(const CallFrame &frame, std::int64_t code_factor);
    void advance(std::uint64_t steps);
    void advance_across_shrinkable(Place from, Place to);
    void end_entry(std::size_t length, bool is_last = false);

    const DwarfContext &context_;
    const Sections &sections_;
    Section &section_;
    DwarfBuffer out_;
    std::size_t address_size_;
    bool for_exceptions_;
    std::uint8_t address_encoding_;
    Value start_{}; // of this table, in its section
    std::map<Common, std::size_t> common_entries_;
};

FrameTable::FrameTable(const DwarfContext &context, bool for_exceptions)
    : context_(context), sections_(context.object.sections),
      section_(for_exceptions ? debug_section(context.object, ".eh_frame", SHF_ALLOC)
                              : debug_section(context.object, ".debug_frame")),
      out_(context.object.big_endian), address_size_(context.object.address_size), for_exceptions_(for_exceptions),
      address_encoding_(for_exceptions && context.has_relative_data ? DW_EH_PE_pcrel | DW_EH_PE_signed | DW_EH_PE_udata4
                                                                    : DW_EH_PE_absptr),
      start_(end_of(context.object, section_)) {
    section_.alignment = std::max<std::uint64_t>(section_.alignment, address_size_);
}

// Data within the code may put a step at an address that is not a multiple of the target's code factor. And no
// relocation divides a distance that the linker works out.
std::int64_t FrameTable::code_factor_of(const CallFrame &frame) const {
    if (sections_.may_shrink_between(frame.start, frame.end)) {
        return 1;
    }
    const std::int64_t factor = context_.settings.dwarf.code_factor;
    const std::int64_t start = address_at(frame.start);
    const auto on_grid = [&](const CallFrame::Step &step) { return (address_at(step.place) - start) % factor == 0; };
    return std::all_of(frame.steps.begin(), frame.steps.end(), on_grid) ? factor : 1;
}

// Returns its offset in the table.
std::size_t FrameTable::common_entry(const CallFrame &frame, std::int64_t code_factor) {
    const EncodedPointer personality = for_exceptions_ ? frame.personality : EncodedPointer{};
    const Common key{code_factor,
                     frame.return_column,
                     frame.pushed_return.size,
                     frame.pushed_return.depth,
                     frame.is_simple,
                     frame.is_signal_frame,
                     for_exceptions_ ? frame.language_data.encoding : std::uint8_t{DW_EH_PE_omit},
                     personality.encoding,
                     personality.value.term,
                     personality.value.number,
                     personality.value.modifier};
    const auto [entry, is_new] = common_entries_.try_emplace(key, out_.size());
    if (is_new) {
        add_common_entry(frame, code_factor);
    }
    return entry->second;
}

void FrameTable::add_common_entry(const CallFrame &frame, std::int64_t code_factor) {
    const Settings::Dwarf &target = context_.settings.dwarf;
    // Version 1 has only a byte for the return column.
    const unsigned version = std::max(context_.options.cie_version, frame.return_column > UINT8_MAX ? 3U : 1U);
    const std::size_t length = out_.begin_length();
    out_.integer(for_exceptions_ ? 0 : UINT32_MAX, dwarf_offset_size); // which tells it from an FDE
    out_.byte(version);
    std::string augmentation;
    if (for_exceptions_) {
        augmentation += frame.personality.is_present() ? "zP" : "z";
        augmentation += frame.language_data.is_present() ? "LR" : "R";
    }
    out_.string(frame.is_signal_frame ? augmentation + 'S' : augmentation);
    if (version >= 4) {
        out_.byte(address_size_);
        out_.byte(0); // the size of a segment selector
    }
    out_.uleb(static_cast<std::uint64_t>(code_factor));
    out_.sleb(target.data_factor);
    const auto return_column = static_cast<std::uint64_t>(frame.return_column);
    version == 1 ? out_.byte(return_column) : out_.uleb(return_column);
    if (for_exceptions_) {
        add_augmentation_data(frame);
    }
    if (!frame.is_simple && target.stack_register) {
        out_.byte(DW_CFA_def_cfa);
        out_.uleb(static_cast<std::uint64_t>(*target.stack_register));
        out_.uleb(frame.pushed_return.size);
    }
    if (frame.pushed_return.size != 0) {
        out_.byte(DW_CFA_offset_extended);
        out_.uleb(static_cast<std::uint64_t>(target.return_column));
        out_.uleb(frame.pushed_return.depth);
    }
    end_entry(length);
}

// The data's size, then one item for each letter of the augmentation string: P, L and R.
void FrameTable::add_augmentation_data(const CallFrame &frame) {
    const std::size_t personality_size = frame.personality.is_present() ? 1 + frame.personality.size(address_size_) : 0;
    out_.uleb(personality_size + (frame.language_data.is_present() ? 1 : 0) + 1);
    if (frame.personality.is_present()) {
        out_.byte(frame.personality.encoding);
        frame.personality.write(out_, address_size_);
    }
    if (frame.language_data.is_present()) {
        out_.byte(frame.language_data.encoding);
    }
    out_.byte(address_encoding_);
}

void FrameTable::add(const CallFrame &frame, bool is_last) {
    const std::int64_t code_factor = code_factor_of(frame);
    const std::size_t common = common_entry(frame, code_factor);
    const std::size_t length = out_.begin_length();
    if (for_exceptions_) {
        out_.integer(out_.size() - common, dwarf_offset_size);
    } else {
        out_.value({start_.number + static_cast<std::int64_t>(common), start_.term, 0, 0}, dwarf_offset_size);
    }
    const EncodedPointer start{address_encoding_, address_of(context_.object.symbols.make_label(frame.start)), {}};
    start.write(out_, address_size_);
    if (sections_.may_shrink_between(frame.start, frame.end)) {
        const Symbol end = context_.object.symbols.make_label(frame.end);
        out_.value(distance_between(context_.object, start.value.term, end), start.size(address_size_));
    } else {
        out_.integer(static_cast<std::uint64_t>(address_at(frame.end) - address_at(frame.start)),
                     start.size(address_size_));
    }
    if (for_exceptions_ && frame.language_data.is_present()) {
        out_.uleb(frame.language_data.size(address_size_));
        frame.language_data.write(out_, address_size_);
    } else if (for_exceptions_) {
        out_.uleb(0);
    }
    add_instructions(frame, code_factor);
    end_entry(length, is_last);
}

void FrameTable::add_instructions(const CallFrame &frame, std::int64_t code_factor) {
    const bool may_shrink = sections_.section_of(frame.start).may_shrink;
    std::int64_t address = address_at(frame.start);
    for (std::size_t index = 0; index < frame.steps.size(); ++index) {
        const CallFrame::Step &step = frame.steps[index];
        const std::int64_t next = address_at(step.place);
        if (may_shrink && sections_.section_of(step.place).may_shrink_between(address, next)) {
            advance_across_shrinkable(index == 0 ? frame.start : frame.steps[index - 1].place, step.place);
        } else {
            advance(static_cast<std::uint64_t>((next - address) / code_factor));
        }
        address = next;
        const bool is_last = index + 1 == frame.steps.size();
        out_.append(frame.instructions, step.offset,
                    is_last ? frame.instructions.size() : frame.steps[index + 1].offset);
    }
}

void FrameTable::advance(std::uint64_t steps) {
    if (steps > UINT16_MAX) {
        out_.byte(DW_CFA_advance_loc4);
        out_.integer(steps, 4);
    } else if (steps > UINT8_MAX) {
        out_.byte(DW_CFA_advance_loc2);
        out_.integer(steps, 2);
    } else if (steps > most_in_cfa_opcode) {
        out_.byte(DW_CFA_advance_loc1);
        out_.byte(steps);
    } else if (steps > 0) {
        out_.byte(DW_CFA_advance_loc | steps);
    }
}

// The opcode has room for the distance as the code is written, which is the greatest that it can be.
void FrameTable::advance_across_shrinkable(Place from, Place to) {
    const Shrinking &shrinking = context_.state.target.modes.shrinking;
    const std::int64_t distance = address_at(to) - address_at(from);
    const Symbol start = context_.object.symbols.make_label(from);
    const Symbol end = context_.object.symbols.make_label(to);
    if (distance <= most_in_cfa_opcode && shrinking.in_six_bits.exists()) {
        out_.opcode_with_distance(static_cast<std::uint8_t>(DW_CFA_advance_loc | distance), start, end);
        return;
    }
    const auto fits = [&](std::size_t size) { return distance >> 8 * size == 0 && shrinking.in_bytes[size].exists(); };
    const std::size_t size = fits(1) ? 1 : fits(2) ? 2 : 4;
    out_.byte(size == 1 ? DW_CFA_advance_loc1 : size == 2 ? DW_CFA_advance_loc2 : DW_CFA_advance_loc4);
    out_.value(distance_between(context_.object, start, end), size);
}

// The padding is DW_CFA_nop. .eh_frame takes room in the program, so there only its end is aligned to more than 4.
void FrameTable::end_entry(std::size_t length, bool is_last) {
    out_.pad(for_exceptions_ && !is_last ? dwarf_offset_size : address_size_);
    out_.end_length(length);
}

} // namespace

void write_frame_tables(const DwarfContext &context, const std::deque<CallFrame> &frames) {
    for (const std::uint8_t section : {CallFrame::in_eh_frame, CallFrame::in_debug_frame}) {
        const auto belongs = [section](const CallFrame &frame) { return (frame.sections & section) != 0; };
        const auto last = std::find_if(frames.rbegin(), frames.rend(), belongs);
        if (last == frames.rend()) {
            continue;
        }
        FrameTable table(context, section == CallFrame::in_eh_frame);
        for (const CallFrame &frame : frames) {
            if (belongs(frame)) {
                table.add(frame, &frame == &*last);
            }
        }
        table.emit();
    }
}

} // namespace xasm
