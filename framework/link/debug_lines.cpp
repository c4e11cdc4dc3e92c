// The layouts and numbers are those of the DWARF 5 standard: 6.2 for line tables, and 7.5 for entries and their forms.
#include "link/debug_lines.hpp"

#include "dwarf/constants.hpp"
#include "link/file_store.hpp"

#include <unordered_map>

namespace xasm {
namespace {

// What the assembler never writes.
constexpr std::uint64_t DW_TAG_member = 0x0d;
constexpr std::uint64_t DW_TAG_variable = 0x34;
constexpr std::uint64_t DW_AT_location = 0x02;
constexpr std::uint64_t DW_AT_decl_column = 0x39;
constexpr std::uint64_t DW_AT_decl_file = 0x3a;
constexpr std::uint64_t DW_AT_decl_line = 0x3b;
constexpr std::uint64_t DW_AT_specification = 0x47;
constexpr std::uint64_t DW_AT_addr_base = 0x73;
constexpr std::uint64_t DW_FORM_strp = 0x0e;
constexpr std::uint64_t DW_FORM_ref_addr = 0x10;
constexpr std::uint64_t DW_FORM_indirect = 0x16;
constexpr std::uint64_t DW_FORM_implicit_const = 0x21;
constexpr std::uint8_t DW_OP_addrx = 0xa1;

// How each form is stored, by its number: a digit is a size in bytes, and `X` is 16. `a` is an address, `o` an offset,
// `u` a LEB128 number and `s` a string. `B`, `H`, `W` and `U` are blocks whose length has 1, 2 or 4 bytes, or is a
// LEB128 number.
constexpr std::string_view form_layouts = "?a?HW248sUB11uouo1248u?oU0uu4oXo80uu812341234";

struct DwarfDamage : std::exception {};

class DwarfCursor {
public:
    DwarfCursor(ByteSpan bytes, bool big_endian, std::uint64_t &steps_left)
        : rest_(bytes), big_endian_(big_endian), steps_left_(&steps_left) {}

    bool at_end() const { return rest_.empty(); }
    std::size_t left() const { return rest_.size(); }
    ByteSpan rest() const { return rest_; }

    ByteSpan take(std::uint64_t size) {
        if (size > rest_.size() || *steps_left_ == 0) {
            throw DwarfDamage();
        }
        --*steps_left_;
        const ByteSpan taken = rest_.first(to_size(size));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }
    DwarfCursor part(std::uint64_t size) { return {take(size), big_endian_, *steps_left_}; }

    std::uint64_t number(std::uint64_t size) {
        const ByteSpan bytes = take(size);
        return size == 0 || size > 8 ? 0 : load_integer(bytes, big_endian_);
    }

    std::uint64_t leb128(bool is_signed = false) {
        std::uint64_t value = 0;
        for (std::uint64_t shift = 0;; shift += 7) {
            const std::uint8_t byte = take(1).front();
            value |= shift < 64 ? std::uint64_t{byte & 0x7fU} << shift : 0;
            if (byte < 0x80) {
                return is_signed && shift < 57 ? static_cast<std::uint64_t>(
                                                     sign_extend(static_cast<std::int64_t>(value), to_size(shift + 7)))
                                               : value;
            }
        }
    }

    std::string_view text() {
        const std::string_view rest = as_characters(rest_);
        const std::size_t size = std::min(rest.find('\0'), rest.size());
        *steps_left_ -= std::min<std::uint64_t>(size / 8, *steps_left_);
        return as_characters(take(size + 1)).substr(0, size);
    }

private:
    ByteSpan rest_;
    bool big_endian_;
    std::uint64_t *steps_left_;
};

struct FormValue {
    std::uint64_t number = 0;
    std::string_view bytes{}; // of a string or a block
};

struct AttributeForm {
    std::uint64_t name;
    std::uint64_t form;
    std::uint64_t constant = 0;
};

struct Abbreviation {
    std::uint64_t tag = 0;
    std::vector<AttributeForm> attributes;
};

} // namespace

class DebugLines::Reader {
public:
    Reader(DebugLines &lines, const DwarfSections &sections)
        : lines_(lines), sections_(sections),
          steps_left_(most_steps_per_byte *
                      (sections.line.size() + sections.info.size() + sections.abbreviations.size())) {}

    void read() {
        read_units(sections_.line, &Reader::read_line_table);
        read_units(sections_.info, &Reader::read_entries);
    }

private:
    struct LineHeader {
        std::uint64_t instruction_size = 0;
        std::int8_t line_base = 0;
        std::uint64_t line_range = 0;
        ByteSpan operand_counts; // of the standard opcodes, from 1
    };

    DwarfCursor cursor_at(ByteSpan section, std::uint64_t offset) {
        DwarfCursor cursor(section, sections_.big_endian, steps_left_);
        cursor.take(offset);
        return cursor;
    }

    void read_units(ByteSpan section, void (Reader::*read_unit)(DwarfCursor)) try {
        for (DwarfCursor rest = cursor_at(section, 0); !rest.at_end();) {
            unit_start_ = section.size() - rest.left();
            const std::uint64_t length = rest.number(4);
            offset_size_ = length == UINT32_MAX ? 8 : 4;
            DwarfCursor unit = rest.part(length == UINT32_MAX ? rest.number(8) : length);
            unit_size_ = section.size() - rest.left() - unit_start_;
            version_ = unit.number(2);
            if (version_ >= 2 && version_ <= 5) {
                (this->*read_unit)(unit);
            }
        }
    } catch (const DwarfDamage &) {
    }

    FormValue read_form(DwarfCursor &cursor, const AttributeForm &attribute) {
        const std::uint64_t form = attribute.form == DW_FORM_indirect ? cursor.leb128() : attribute.form;
        const auto block = [&](std::uint64_t size) { return FormValue{0, as_characters(cursor.take(size))}; };
        if (form == DW_FORM_strp || form == DW_FORM_line_strp) {
            return {0, cursor_at(form == DW_FORM_strp ? sections_.strings : sections_.line_strings,
                                 cursor.number(offset_size_))
                           .text()};
        }
        switch (const char layout = form < form_layouts.size() ? form_layouts[to_size(form)] : '?') {
        case '?':
            throw DwarfDamage();
        case 'a':
            return {cursor.number(address_size_)};
        case 'o':
            return {cursor.number(form == DW_FORM_ref_addr && version_ == 2 ? address_size_ : offset_size_)};
        case 'u':
            return {cursor.leb128()};
        case 's':
            return {0, cursor.text()};
        case 'B':
            return block(cursor.number(1));
        case 'H':
            return block(cursor.number(2));
        case 'W':
            return block(cursor.number(4));
        case 'U':
            return block(cursor.leb128());
        case 'X':
            return block(16);
        default:
            return {cursor.number(static_cast<std::uint64_t>(layout - '0')) + attribute.constant};
        }
    }

    // DWARF 5 describes folders and files alike.
    std::vector<File> read_described_files(DwarfCursor &header) {
        std::vector<AttributeForm> columns(to_size(header.number(1)));
        for (AttributeForm &column : columns) {
            column.name = header.leb128();
            column.form = header.leb128();
        }
        const std::uint64_t count = header.leb128();
        if (count > header.left()) {
            throw DwarfDamage();
        }
        std::vector<File> files(to_size(count));
        for (File &file : files) {
            for (const AttributeForm &column : columns) {
                const FormValue value = read_form(header, column);
                file.name = column.name == DW_LNCT_path ? value.bytes : file.name;
                file.folder = column.name == DW_LNCT_directory_index ? value.number : file.folder;
            }
        }
        return files;
    }

    void read_files(DwarfCursor &header, Unit &unit) {
        if (version_ == 5) {
            for (const File &folder : read_described_files(header)) {
                unit.folders.push_back(folder.name);
            }
            unit.files = read_described_files(header);
            return;
        }
        // Both lists count from 1.
        unit.folders.emplace_back();
        unit.files.emplace_back();
        for (std::string_view name; !(name = header.text()).empty();) {
            unit.folders.push_back(name);
        }
        for (std::string_view name; !(name = header.text()).empty();) {
            unit.files.push_back({name, header.leb128()});
            header.leb128(); // its date
            header.leb128(); // its size
        }
    }

    void read_line_table(DwarfCursor unit) {
        unit.take(version_ == 5 ? 2 : 0); // the sizes of an address and of a segment selector
        DwarfCursor fields = unit.part(unit.number(offset_size_));
        LineHeader header;
        header.instruction_size = fields.number(1);
        fields.take(version_ >= 4 ? 2 : 1); // the operations in an instruction, and the default of is_stmt
        header.line_base = static_cast<std::int8_t>(fields.number(1));
        header.line_range = fields.number(1);
        header.operand_counts = fields.take(fields.number(1) - 1);
        read_files(fields, lines_.units_[unit_start_]);
        while (!unit.at_end() && header.line_range != 0) {
            read_sequence(unit, header);
        }
    }

    void read_sequence(DwarfCursor &program, const LineHeader &header) {
        const std::uint64_t first_special = header.operand_counts.size() + 1;
        const ByteSpan sequence = program.rest();
        bool is_dead = false;
        std::uint64_t address = 0;
        Place place{unit_start_, 1, 1};
        std::optional<Range> open;
        const auto add_row = [&] {
            if (open && open->start < address) {
                lines_.ranges_.push_back({open->start, address, open->place});
            }
            open = {address, 0, place};
        };
        const auto advance = [&](std::uint64_t special) {
            address += (special - first_special) / header.line_range * header.instruction_size;
        };
        while (true) {
            const std::uint64_t opcode = program.number(1);
            if (opcode >= first_special) {
                advance(opcode);
                place.line += static_cast<std::uint32_t>(
                    header.line_base + static_cast<int>((opcode - first_special) % header.line_range));
                add_row();
                continue;
            }
            switch (opcode) {
            case 0: {
                DwarfCursor extended = program.part(program.leb128());
                const std::uint64_t kind = extended.number(1);
                if (kind == DW_LNE_end_sequence) {
                    add_row();
                    if (is_dead && first_special > DW_LNS_set_basic_block) {
                        lines_.dead_sequences_.push_back(sequence.first(sequence.size() - program.left()));
                    }
                    return;
                }
                if (kind == DW_LNE_set_address) {
                    const ByteSpan bytes = extended.rest();
                    is_dead = !bytes.empty() && std::ranges::count(bytes, UINT8_MAX) == std::ssize(bytes);
                    address = extended.number(bytes.size());
                }
                break;
            }
            case DW_LNS_copy:
                add_row();
                break;
            case DW_LNS_advance_pc:
                address += program.leb128() * header.instruction_size;
                break;
            case DW_LNS_advance_line:
                place.line += static_cast<std::uint32_t>(program.leb128(true));
                break;
            case DW_LNS_set_file:
                place.file = static_cast<std::uint32_t>(program.leb128());
                break;
            case DW_LNS_set_column:
                place.column = static_cast<std::uint32_t>(program.leb128());
                break;
            case DW_LNS_const_add_pc:
                advance(UINT8_MAX);
                break;
            case DW_LNS_fixed_advance_pc:
                address += program.number(2);
                break;
            default:
                for (int count = header.operand_counts[to_size(opcode - 1)]; count > 0; --count) {
                    program.leb128();
                }
            }
        }
    }

    std::unordered_map<std::uint64_t, Abbreviation> read_abbreviations(std::uint64_t offset) {
        std::unordered_map<std::uint64_t, Abbreviation> all;
        DwarfCursor table = cursor_at(sections_.abbreviations, offset);
        for (std::uint64_t code = 0; (code = table.leb128()) != 0;) {
            Abbreviation &abbreviation = all[code];
            abbreviation.tag = table.leb128();
            table.take(1); // whether it has children
            while (true) {
                AttributeForm attribute{table.leb128(), table.leb128()};
                if (attribute.name == 0 && attribute.form == 0) {
                    break;
                }
                attribute.constant = attribute.form == DW_FORM_implicit_const ? table.leb128(true) : 0;
                abbreviation.attributes.push_back(attribute);
            }
        }
        return all;
    }

    // Nothing for a variable that lies in a register or on the stack.
    std::optional<std::uint64_t> fixed_address(std::string_view location, std::uint64_t address_table) {
        DwarfCursor expression = cursor_at(as_byte_span(location), 0);
        const std::uint64_t operation = expression.at_end() ? 0 : expression.number(1);
        if (operation == DW_OP_addr && expression.left() == address_size_) {
            return expression.number(address_size_);
        }
        if (operation == DW_OP_addrx) {
            const std::uint64_t index = expression.leb128();
            if (expression.at_end()) {
                return cursor_at(sections_.addresses, address_table + index * address_size_).number(address_size_);
            }
        }
        return std::nullopt;
    }

    void read_entries(DwarfCursor unit) {
        if (version_ == 5 && unit.number(1) != DW_UT_compile) {
            return;
        }
        address_size_ = version_ == 5 ? unit.number(1) : 0;
        const std::unordered_map<std::uint64_t, Abbreviation> abbreviations =
            read_abbreviations(unit.number(offset_size_));
        address_size_ = version_ == 5 ? address_size_ : unit.number(1);
        std::unordered_map<std::uint64_t, Place> declared; // by their offset in the unit
        std::uint64_t line_table = 0;
        std::uint64_t address_table = 0;
        while (!unit.at_end()) {
            const std::uint64_t offset = unit_size_ - unit.left();
            const std::uint64_t code = unit.leb128();
            if (code == 0) {
                continue;
            }
            const auto abbreviation = abbreviations.find(code);
            if (abbreviation == abbreviations.end()) {
                throw DwarfDamage();
            }
            std::unordered_map<std::uint64_t, FormValue> values;
            const std::uint64_t tag = abbreviation->second.tag;
            const bool is_wanted = tag == DW_TAG_compile_unit || tag == DW_TAG_variable || tag == DW_TAG_member;
            for (const AttributeForm &attribute : abbreviation->second.attributes) {
                const FormValue value = read_form(unit, attribute);
                if (is_wanted) {
                    values.emplace(attribute.name, value);
                }
            }
            if (tag == DW_TAG_compile_unit) {
                line_table = values[DW_AT_stmt_list].number;
                address_table = values[DW_AT_addr_base].number;
                if (std::vector<std::string_view> &folders = lines_.units_[line_table].folders;
                    !folders.empty() && folders.front().empty()) {
                    folders.front() = values[DW_AT_comp_dir].bytes;
                }
            } else if (is_wanted) {
                // A definition gives only what differs from its declaration.
                Place place = declared[values[DW_AT_specification].number];
                const auto own = [&](std::uint64_t name, std::uint32_t inherited) {
                    return values.contains(name) ? static_cast<std::uint32_t>(values[name].number) : inherited;
                };
                place = {line_table, own(DW_AT_decl_file, place.file), own(DW_AT_decl_line, place.line),
                         own(DW_AT_decl_column, place.column)};
                declared[offset] = place;
                if (const std::optional<std::uint64_t> address =
                        fixed_address(values[DW_AT_location].bytes, address_table)) {
                    lines_.variables_.emplace(*address, place);
                }
            }
        }
    }

    DebugLines &lines_;
    const DwarfSections &sections_;
    std::uint64_t steps_left_;

    // Of the unit being read.
    std::uint64_t unit_start_ = 0;
    std::uint64_t unit_size_ = 0;
    std::uint64_t version_ = 0;
    std::uint64_t offset_size_ = 4;
    std::uint64_t address_size_ = 4;
};

DebugLines::DebugLines(const DwarfSections &sections) {
    Reader(*this, sections).read();
    std::ranges::stable_sort(ranges_, {}, &Range::start);
}

std::optional<DebugLine> DebugLines::line_at(const Place &place) const {
    const auto found = units_.find(place.unit);
    if (found == units_.end() || place.file >= found->second.files.size() || place.line == 0) {
        return std::nullopt;
    }
    const auto &[folders, files] = found->second;
    const File &file = files[place.file];
    if (file.name.empty() || file.folder >= folders.size()) {
        return std::nullopt;
    }
    const std::string path = joined_path(file.folder != 0 ? folders[to_size(file.folder)] : "", file.name);
    return DebugLine{joined_path(folders.front(), path), place.line, place.column};
}

std::optional<DebugLine> DebugLines::of_code(std::uint64_t address) const {
    const auto after = std::ranges::upper_bound(ranges_, address, {}, &Range::start);
    return after != ranges_.begin() && address < std::prev(after)->end ? line_at(std::prev(after)->place)
                                                                       : std::nullopt;
}

std::optional<DebugLine> DebugLines::of_variable(std::uint64_t address) const {
    const auto found = variables_.find(address);
    return found != variables_.end() ? line_at(found->second) : std::nullopt;
}

void erase_dead_sequences(std::span<std::uint8_t> line_tables, bool big_endian) {
    const DebugLines lines({.line = line_tables, .big_endian = big_endian});
    for (const ByteSpan sequence : lines.dead_sequences()) {
        std::fill_n(line_tables.begin() + (sequence.data() - line_tables.data()), sequence.size(),
                    DW_LNS_set_basic_block);
    }
}

} // namespace xasm
