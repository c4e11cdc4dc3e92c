#include "dwarf/line_program.hpp"

namespace xasm {
namespace {

// A special opcode adds a row in one byte, after moving the address and the line. These say by how much.
constexpr std::int64_t line_base = -5;
constexpr std::int64_t line_range = 14;
constexpr std::int64_t opcode_base = DW_LNS_set_isa + 1;
constexpr std::int64_t const_add_steps = (UINT8_MAX - opcode_base) / line_range;

constexpr std::array<std::uint8_t, opcode_base - 1> operand_counts{0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};

// Writes the opcodes that take a debugger's state machine from row to row.
class LineProgram {
public:
    LineProgram(const DwarfContext &context, DwarfBuffer &out)
        : object_(context.object), out_(out), address_size_(context.object.address_size),
          step_(context.settings.dwarf.code_factor),
          has_difference_(context.state.target.modes.shrinking.in_bytes[2].exists()) {}

    void add(const LineRow &row);
    void end_sequence(Place end);

private:
    void extended(std::uint8_t opcode, std::size_t operand_size);
    void set_registers(const LineRow &row);
    std::int64_t move_to(Place place, bool afresh);
    std::int64_t move_in_shrinkable(Place place, bool afresh);
    void add_row(std::int64_t lines, std::int64_t steps);

    Object &object_;
    DwarfBuffer &out_;
    std::size_t address_size_;
    std::int64_t step_;
    bool has_difference_; // that fits DW_LNS_fixed_advance_pc
    LineRow state_;
    std::int64_t address_ = 0;
    Place place_;      // instead of that, in code that may shrink
    Symbol label_ = 0; // there, if one has been made
    bool started_ = false;
};

void LineProgram::extended(std::uint8_t opcode, std::size_t operand_size) {
    out_.byte(0);
    out_.uleb(1 + operand_size);
    out_.byte(opcode);
}

void LineProgram::set_registers(const LineRow &row) {
    const auto set = [this](std::uint8_t opcode, std::uint32_t wanted, std::uint32_t present) {
        if (wanted != present) {
            out_.byte(opcode);
            out_.uleb(wanted);
        }
    };
    set(DW_LNS_set_file, row.file, state_.file);
    set(DW_LNS_set_column, row.column, state_.column);
    set(DW_LNS_set_isa, row.isa, state_.isa);
    if (row.discriminator != 0) {
        extended(DW_LNE_set_discriminator, leb128_size(row.discriminator, false));
        out_.uleb(row.discriminator);
    }
    const auto opcode_if = [this](int flag, std::uint8_t opcode) {
        if (flag != 0) {
            out_.byte(opcode);
        }
    };
    opcode_if((row.flags ^ state_.flags) & LineRow::is_statement, DW_LNS_negate_stmt);
    opcode_if(row.flags & LineRow::basic_block, DW_LNS_set_basic_block);
    opcode_if(row.flags & LineRow::prologue_end, DW_LNS_set_prologue_end);
    opcode_if(row.flags & LineRow::epilogue_begin, DW_LNS_set_epilogue_begin);
}

// Returns the address advance that the caller must encode. If no advance can get there, sets the address instead.
std::int64_t LineProgram::move_to(Place place, bool afresh) {
    if (object_.expressions.minds_shrinking && object_.sections.section_of(place).may_shrink) [[unlikely]] {
        return move_in_shrinkable(place, afresh);
    }
    const std::int64_t address = object_.sections.in_addresses(object_.sections.offset_of(place));
    const std::int64_t distance = address - std::exchange(address_, address);
    if (std::exchange(started_, true) && distance % step_ == 0 && !(afresh && distance == 0)) {
        return distance / step_;
    }
    extended(DW_LNE_set_address, address_size_);
    out_.value({address, object_.symbols.start_of(object_.sections.section_of(place)), 0, 0}, address_size_);
    return 0;
}

// The same where the linker may change the advance. Only one opcode has an operand that a relocation can fill.
std::int64_t LineProgram::move_in_shrinkable(Place place, bool afresh) {
    const Place before = std::exchange(place_, place);
    const std::int64_t distance = object_.sections.offset_of(place) - object_.sections.offset_of(before);
    const bool can_advance = std::exchange(started_, true) && !(afresh && distance == 0);
    if (can_advance && distance % step_ == 0 && !object_.sections.may_shrink_between(before, place)) {
        label_ = distance == 0 ? label_ : 0;
        return distance / step_;
    }
    const Symbol previous = std::exchange(label_, object_.symbols.make_label(place));
    if (can_advance && has_difference_ && distance <= UINT16_MAX) {
        const Symbol start = previous != 0 ? previous : object_.symbols.make_label(before);
        out_.byte(DW_LNS_fixed_advance_pc);
        out_.value(distance_between(object_, start, label_), 2);
    } else {
        extended(DW_LNE_set_address, address_size_);
        out_.value(address_of(label_), address_size_);
    }
    return 0;
}

void LineProgram::add_row(std::int64_t lines, std::int64_t steps) {
    if (lines < line_base || lines >= line_base + line_range) {
        out_.byte(DW_LNS_advance_line);
        out_.sleb(std::exchange(lines, 0));
    }
    if (lines == 0 && steps == 0) {
        out_.byte(DW_LNS_copy);
        return;
    }
    const auto special = [lines](std::int64_t count) { return opcode_base + lines - line_base + count * line_range; };
    if (special(steps) > UINT8_MAX && special(steps - const_add_steps) <= UINT8_MAX) {
        out_.byte(DW_LNS_const_add_pc);
        steps -= const_add_steps;
    } else if (special(steps) > UINT8_MAX) {
        out_.byte(DW_LNS_advance_pc);
        out_.uleb(static_cast<std::uint64_t>(std::exchange(steps, 0)));
    }
    out_.byte(static_cast<std::uint64_t>(special(steps)));
}

void LineProgram::add(const LineRow &row) {
    set_registers(row);
    // A debugger counts views from zero again wherever the address is set.
    const bool afresh = (row.flags & LineRow::resets_view) != 0;
    add_row(std::int64_t{row.line} - state_.line, move_to(row.place(), afresh));
    state_ = row;
}

void LineProgram::end_sequence(Place end) {
    if (!started_) {
        return;
    }
    if (const std::int64_t steps = move_to(end, false); steps != 0) {
        out_.byte(DW_LNS_advance_pc);
        out_.uleb(static_cast<std::uint64_t>(steps));
    }
    extended(DW_LNE_end_sequence, 0);
    state_ = {};
    started_ = false;
}

void write_header(DwarfBuffer &out, const DwarfContext &context, unsigned version, const FileTable &files) {
    out.integer(version, 2);
    if (version >= 5) {
        out.byte(context.object.address_size);
        out.byte(0); // the size of a segment selector
    }
    const std::size_t length = out.begin_length();
    out.byte(static_cast<std::uint64_t>(context.settings.dwarf.code_factor));
    if (version >= 4) {
        out.byte(1); // operations in an instruction
    }
    out.byte(1); // a sequence starts with is_stmt set
    out.byte(static_cast<std::uint64_t>(line_base));
    out.byte(line_range);
    out.byte(opcode_base);
    out.bytes(operand_counts);
    files.write(out, version, context);
    out.end_length(length);
}

} // namespace

void write_line_table(const DwarfContext &context, unsigned version, const FileTable &files, const LineRows &rows) {
    Section &section = debug_section(context.object, ".debug_line");
    DwarfBuffer out(context.object.big_endian);
    const std::size_t length = out.begin_length();
    write_header(out, context, version, files);
    LineProgram program(context, out);
    auto label = rows.labels().begin();
    const auto place_labels_before = [&](LineRows::Key key, std::size_t row) {
        for (; label != rows.labels().end() && std::tie(label->first, label->second.rows_before) <= std::tie(key, row);
             ++label) {
            program.end_sequence(label->second.place);
            out.label(label->second.symbol, label->second.range);
        }
    };
    const auto &sequences = rows.sequences();
    for (auto entry = sequences.begin(); entry != sequences.end();) {
        const std::uint32_t index = entry->first.first;
        for (; entry != sequences.end() && entry->first.first == index; ++entry) {
            for (std::size_t row = 0; row < entry->second.rows.size(); ++row) {
                place_labels_before(entry->first, row);
                program.add(entry->second.rows[row]);
            }
        }
        place_labels_before({index, UINT32_MAX}, SIZE_MAX);
        program.end_sequence(rows.end_of_code(index));
    }
    place_labels_before({UINT32_MAX, UINT32_MAX}, SIZE_MAX);
    out.end_length(length);
    out.emit(context, section);
}

} // namespace xasm
