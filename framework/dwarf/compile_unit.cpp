#include "dwarf/compile_unit.hpp"

#include <xasm/elf.hpp>

namespace xasm {
namespace {

enum Abbreviation : std::uint8_t { unit_entry = 1, function_entry, unknown_type_entry };

class CompileUnit {
public:
    CompileUnit(const DwarfContext &context, unsigned version, const LineRows &rows);

    void write(const FileTable &files);

private:
    struct Range {
        Value start;
        Value end;
        std::uint64_t size; // as the code is written
        bool may_shrink;
    };

    DwarfBuffer buffer() const { return DwarfBuffer(object_.big_endian); }
    Range range_of(Place start, Place end) const;
    void add_bounds(DwarfBuffer &out, const Range &range) const;
    void add_functions(DwarfBuffer &out);
    Value write_abbreviations();
    Value write_range_list();
    void write_address_ranges(Value unit);

    const DwarfContext &context_;
    Object &object_;
    unsigned version_;
    std::size_t address_size_;
    std::map<std::uint32_t, Range> code_; // by the section's index
};

CompileUnit::CompileUnit(const DwarfContext &context, unsigned version, const LineRows &rows)
    : context_(context), object_(context.object), version_(version), address_size_(context.object.address_size) {
    for (const auto &[key, sequence] : rows.sequences()) {
        code_[key.first] = range_of(object_.sections[key.first].start(), rows.end_of_code(key.first));
    }
}

// It names none of the source's symbols, since one may be overridden, or have marks in its value.
CompileUnit::Range CompileUnit::range_of(Place start, Place end) const {
    Sections &sections = object_.sections;
    Section &section = sections.section_of(start);
    const auto address = [&](Place place) { return sections.in_addresses(sections.offset_of(place)); };
    const auto value = [&](Place place) {
        return section.may_shrink ? address_of(object_.symbols.make_label(place))
                                  : Value{address(place), object_.symbols.start_of(section), 0, 0};
    };
    return {value(start), value(end), static_cast<std::uint64_t>(address(end) - address(start)), section.may_shrink};
}

void CompileUnit::add_bounds(DwarfBuffer &out, const Range &range) const {
    out.value(range.start, address_size_);
    out.value(range.end, address_size_);
}

Value CompileUnit::write_abbreviations() {
    const std::uint8_t offset_form = version_ >= 4 ? DW_FORM_sec_offset : DW_FORM_data4;
    DwarfBuffer out = buffer();
    out.bytes({unit_entry, DW_TAG_compile_unit, DW_CHILDREN_yes, DW_AT_stmt_list, offset_form});
    out.bytes({DW_AT_low_pc, DW_FORM_addr});
    if (code_.size() == 1) {
        out.bytes({DW_AT_high_pc, DW_FORM_addr});
    } else {
        out.bytes({DW_AT_ranges, offset_form});
    }
    out.bytes({DW_AT_name, DW_FORM_string, DW_AT_comp_dir, DW_FORM_string, DW_AT_producer, DW_FORM_string});
    out.bytes({DW_AT_language, DW_FORM_data2, 0, 0});

    out.bytes({function_entry, DW_TAG_subprogram, DW_CHILDREN_no, DW_AT_name, DW_FORM_string});
    out.bytes({DW_AT_external, DW_FORM_flag, DW_AT_low_pc, DW_FORM_addr, DW_AT_high_pc, DW_FORM_addr});
    if (version_ >= 3) {
        out.bytes({DW_AT_type, DW_FORM_ref4, 0, 0, unknown_type_entry, DW_TAG_unspecified_type, DW_CHILDREN_no});
    }
    out.bytes({0, 0, 0});

    Section &section = debug_section(object_, ".debug_abbrev");
    out.emit(context_, section);
    return end_of(object_, section);
}

Value CompileUnit::write_range_list() {
    Section &section = debug_section(object_, version_ >= 5 ? ".debug_rnglists" : ".debug_ranges");
    DwarfBuffer out = buffer();
    std::size_t list = 0;
    if (version_ >= 5) {
        const std::size_t length = out.begin_length();
        out.integer(version_, 2);
        out.byte(address_size_);
        out.byte(0);       // the size of a segment selector
        out.integer(0, 4); // entries in the table of offsets
        list = out.size();
        for (const auto &[index, range] : code_) {
            out.byte(range.may_shrink ? DW_RLE_start_end : DW_RLE_start_length);
            out.value(range.start, address_size_);
            range.may_shrink ? out.value(range.end, address_size_) : out.uleb(range.size);
        }
        out.byte(DW_RLE_end_of_list);
        out.end_length(length);
    } else {
        for (const auto &[index, range] : code_) {
            if (range.size != 0) { // or it might read as the end of the list
                add_bounds(out, range);
            }
        }
        add_bounds(out, {constant(0), constant(0), 0, false});
    }
    out.emit(context_, section);
    return end_of(object_, section, list);
}

void CompileUnit::write_address_ranges(Value unit) {
    constexpr unsigned address_ranges_version = 2;
    DwarfBuffer out = buffer();
    const std::size_t length = out.begin_length();
    out.integer(address_ranges_version, 2);
    out.value(unit, dwarf_offset_size);
    out.byte(address_size_);
    out.byte(0); // the size of a segment selector
    out.pad(2 * address_size_);
    for (const auto &[index, range] : code_) {
        if (range.size != 0) {
            out.value(range.start, address_size_);
            out.value(range.may_shrink ? distance_between(object_, range.start.term, range.end.term)
                                       : constant(static_cast<std::int64_t>(range.size)),
                      address_size_);
        }
    }
    out.integer(0, address_size_);
    out.integer(0, address_size_);
    out.end_length(length);
    Section &section = debug_section(object_, ".debug_aranges");
    section.alignment = std::max<std::uint64_t>(section.alignment, 2 * address_size_);
    out.emit(context_, section);
}

// A function without a type would return nothing, so that a debugger would not show its result.
void CompileUnit::add_functions(DwarfBuffer &out) {
    const std::size_t unknown_type = out.size();
    if (version_ >= 3) {
        out.byte(unknown_type_entry);
    }
    const Symbols &symbols = object_.symbols;
    for (Symbol symbol = 1, end = symbols.end(); symbol < end; ++symbol) {
        const SymbolRecord &record = symbols[symbol];
        if (record.type != STT_FUNC || record.definition != Definition::label || record.is_anonymous) {
            continue;
        }
        const auto code = code_.find(object_.sections.section_of(record.place()).index);
        const SymbolSize *stated = symbols.sizes.find(symbol);
        if (code == code_.end() || stated == nullptr) {
            continue;
        }
        const std::int64_t size = object_.expressions.constant_of(stated->value).value_or(0);
        if (size <= 0) {
            continue;
        }
        out.byte(function_entry);
        out.string(record.name());
        out.byte(record.binding != STB_LOCAL ? 1 : 0);
        const std::int64_t bytes = object_.sections.code_unit().to_bytes(size);
        add_bounds(out, range_of(record.place(), {record.where, wrapping_add(record.number, bytes)}));
        if (version_ >= 3) {
            out.integer(unknown_type, 4);
        }
    }
}

void CompileUnit::write(const FileTable &files) {
    Section &section = debug_section(object_, ".debug_info");
    DwarfBuffer out = buffer();
    const std::size_t length = out.begin_length();
    out.integer(version_, 2);
    if (version_ >= 5) {
        out.byte(DW_UT_compile);
        out.byte(address_size_);
    }
    out.value(write_abbreviations(), dwarf_offset_size);
    if (version_ < 5) {
        out.byte(address_size_);
    }

    out.byte(unit_entry);
    out.value(end_of(object_, debug_section(object_, ".debug_line")), dwarf_offset_size);
    if (code_.size() == 1) {
        add_bounds(out, code_.begin()->second);
    } else {
        out.integer(0, address_size_); // the base of the ranges
        out.value(write_range_list(), dwarf_offset_size);
    }
    out.string(files.main_file());
    out.string(files.compilation_directory());
    out.string(context_.options.producer);
    out.integer(DW_LANG_Mips_Assembler, 2);
    add_functions(out);
    out.byte(0); // the end of its children
    out.end_length(length);
    out.emit(context_, section);
    write_address_ranges(end_of(object_, section));
}

} // namespace

void write_compile_unit(const DwarfContext &context, unsigned version, const FileTable &files, const LineRows &rows) {
    CompileUnit(context, version, rows).write(files);
}

} // namespace xasm
