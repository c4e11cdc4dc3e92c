#include "disassembly/disassembly_listing.hpp"

#include "disassembly/notation.hpp"

namespace xasm {
namespace {

struct Excerpt {
    const ProgramSection *section;
    std::uint64_t start; // offsets
    std::uint64_t stop;
};

// A symbol without a size reaches up to the next.
std::uint64_t end_of_symbol(const ProgramSection &section, const ProgramLabel &label) {
    if (const std::uint64_t size = label.symbol->size; size != 0) {
        return label.offset + section.unit.to_bytes(std::min(size, section.unit.extent(section.size - label.offset)));
    }
    const auto next = std::ranges::upper_bound(section.labels, label.offset, {}, &ProgramLabel::offset);
    return next != section.labels.end() ? next->offset : section.size;
}

std::vector<Excerpt> choose_excerpts(const Program &program, const ListingChoice &choice) {
    std::vector<Excerpt> excerpts;
    for (const ProgramSection &section : program.sections) {
        const bool is_usual = section.is_code() || choice.symbol || (choice.has_data && section.is_allocated());
        if (!section.has_contents() ||
            !(choice.sections.empty() ? is_usual : std::ranges::count(choice.sections, section.name) != 0)) {
            continue;
        }
        const auto offset_of = [&](std::uint64_t address) {
            return address <= section.address ? 0 : section.offset_of(address).value_or(section.size);
        };
        std::uint64_t done = offset_of(choice.start);
        const auto add = [&](std::uint64_t start, std::uint64_t stop) {
            const Excerpt excerpt{&section, std::max(start, done), std::min(stop, offset_of(choice.stop))};
            if (excerpt.start < excerpt.stop) {
                excerpts.push_back(excerpt);
                done = excerpt.stop;
            }
        };
        if (!choice.symbol) {
            add(0, section.size);
        }
        for (const ProgramLabel &label : section.labels) {
            if (label.symbol->name == choice.symbol) {
                add(label.offset, end_of_symbol(section, label));
            }
        }
    }
    return excerpts;
}

// Of the numbers that code is shown as. An instruction that is aligned to less than its size, and is still stored
// whole, is one number.
std::size_t size_of_groups(const ProgramSection &section, const Item &item) {
    const Mode &mode = *item.request.state.mode;
    const std::size_t unit = Notation::code_unit(section, mode, to_size(item.size));
    if (unit == item.size || mode.code_alignment == 1 || mode.unit_size < 8 || !section.unit.packs_bytes()) {
        return unit;
    }
    const Form *form = item.decoded->form;
    const std::size_t word = form != nullptr              ? form->encoding.words.front().size
                             : item.decoded->text.empty() ? unit
                                                          : to_size(item.size);
    const auto is_as_long = [word](const Encoding::Word &each) { return each.size == word; };
    return word > unit && word <= 8 && (form == nullptr || std::ranges::all_of(form->encoding.words, is_as_long))
               ? word
               : unit;
}

class DisassemblyLister {
public:
    DisassemblyLister(const Program &program, bool has_colour, const TextSink &sink)
        : program_(program), notation_(program), data_relocations_(program.target), has_colour_(has_colour),
          sink_(sink), shown_names_(program.symbols().size() + program.sections.size()) {}

    void list(const Excerpt &excerpt);
    void flush() {
        sink_(out_);
        out_.clear();
    }

private:
    enum class Ink : std::uint8_t { plain, faint, mnemonic, symbol, remark };

    void use(Ink ink) {
        constexpr auto escapes =
            std::to_array<std::string_view>({"\033[0m", "\033[2m", "\033[33m", "\033[32m", "\033[36m"});
        if (has_colour_) {
            out_ += escapes[static_cast<std::size_t>(ink)];
        }
    }

    void add(Ink ink, std::string_view text) {
        use(ink);
        out_ += text;
        use(Ink::plain);
    }

    void add_digits(std::uint64_t number, std::size_t least = 1);
    void add_columns(std::uint64_t offset, std::size_t size, std::size_t group, bool big_endian);
    void add_labels(const Item &item);
    void add_code(const Item &item);
    void add_instruction(const Item &item);
    void add_data(const Item &item);
    void add_target(std::uint64_t address);
    void add_kept_target(const InputRelocation &relocation);
    void remark_on_literal(std::uint64_t address, std::size_t size);
    void remark_on(const InputRelocation &relocation, bool is_taken);
    std::string &next_remark() { return remarks_ += remarks_.empty() ? "" : ", "; }
    void add_remarks(std::span<const InputRelocation> relocations, const InputRelocation *taken);
    void end_line(std::span<const InputRelocation> relocations, const InputRelocation *taken = nullptr);

    const std::string &name_of(const InputSymbol &symbol);
    const std::string &name_of(const ProgramSection &section);
    NamedValue name_value(const InputRelocation &relocation, std::int64_t addend);

    const Program &program_;
    const Notation notation_;
    const DataRelocations data_relocations_;
    bool has_colour_;
    const TextSink &sink_;
    std::vector<std::string> shown_names_; // of each symbol and then each section, once it is asked for
    const ProgramSection *section_ = nullptr;
    const ProgramLabel *label_ = nullptr; // the last that has been listed in it
    std::uint64_t next_label_ = 0;        // the offset of the one after that
    std::size_t address_width_ = 0;
    std::string out_;
    std::string remarks_; // of the line being written
};

std::size_t count_digits(std::uint64_t number) {
    return (static_cast<std::size_t>(std::bit_width(number | 1)) + 3) / 4;
}

// Writes the lowest 1 to 8 digits, and then 16 blanks. Returns the end of the digits.
char *store_eight_digits(char *out, std::uint64_t number, std::size_t count) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    // Each step moves half of the bits up, until each digit has a byte.
    std::uint64_t digits = number & UINT32_MAX;
    digits = (digits | digits << 16) & 0x0000ffff0000ffff;
    digits = (digits | digits << 8) & 0x00ff00ff00ff00ff;
    digits = (digits | digits << 4) & 0xf * ones;
    const std::uint64_t letters = (digits + 6 * ones) >> 4 & ones;
    const std::uint64_t text = in_memory_order(digits + '0' * ones + ('a' - '9' - 1) * letters, count, true);
    std::memcpy(out, &text, sizeof text);
    std::memset(out + count, ' ', 16);
    return out + count;
}

// The same for up to 16 digits.
char *store_digits(char *out, std::uint64_t number, std::size_t count) {
    return count <= 8 ? store_eight_digits(out, number, count)
                      : store_eight_digits(store_eight_digits(out, number >> 32, count - 8), number, 8);
}

// The same for a number in memory, with two digits for each byte.
char *store_byte_digits(char *out, ByteSpan bytes, bool big_endian) {
    static constexpr auto pairs = [] {
        constexpr std::string_view digits = "0123456789abcdef";
        std::array<std::array<char, 2>, 256> table{};
        for (std::size_t byte = 0; byte < table.size(); ++byte) {
            table[byte] = {digits[byte >> 4], digits[byte & 15]};
        }
        return table;
    }();
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::memcpy(out + 2 * (big_endian ? index : bytes.size() - 1 - index), pairs[bytes[index]].data(), 2);
    }
    std::memset(out + 2 * bytes.size(), ' ', 16);
    return out + 2 * bytes.size();
}

void DisassemblyLister::add_digits(std::uint64_t number, std::size_t least) {
    std::array<char, 32> digits;
    const char *end = store_digits(digits.data(), number, std::max(least, count_digits(number)));
    out_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

// The bytes are shown as numbers of `group` bytes each, of which `size` is a multiple.
void DisassemblyLister::add_columns(std::uint64_t offset, std::size_t size, std::size_t group, bool big_endian) {
    constexpr std::size_t room = 48 + 3 * longest_item_of_code; // for an address, and the bytes one by one
    const ProgramSection &section = *section_;
    const std::uint64_t address = section.address_at(offset);
    const std::size_t digits = count_digits(address);
    std::array<char, room> line;
    std::memset(line.data(), ' ', 16);
    char *at = store_digits(line.data() + std::max(address_width_, digits) - digits, address, digits);
    *at++ = ':';
    *at++ = '\t';
    char *const least_end = at + (group == 1 ? 12 : 10);
    const std::uint8_t *bytes = section.contents.data() + offset;
    for (std::size_t done = 0; done < size; done += group) {
        if (section.unit.packs_bytes()) {
            at = store_byte_digits(at, {bytes + done, group}, big_endian) + 1;
        } else {
            const std::uint64_t number = load_integer({bytes + done, group}, big_endian);
            const std::size_t width = (section.unit.bits() + 3) / 4;
            at = store_digits(at, number, std::clamp(width, count_digits(number), 2 * group)) + 1;
        }
    }
    at = std::max(at, least_end);
    *at++ = '\t';
    add(Ink::faint, {line.data(), at});
}

const std::string &DisassemblyLister::name_of(const InputSymbol &symbol) {
    std::string &name = shown_names_[program_.index_of(symbol)];
    if (name.empty()) {
        const bool is_section = symbol.type == STT_SECTION && symbol.home == InputSymbol::Home::section;
        name = escaped(is_section ? program_.sections[symbol.section].name : symbol.name);
    }
    return name;
}

const std::string &DisassemblyLister::name_of(const ProgramSection &section) {
    std::string &name = shown_names_[program_.symbols().size() + section.index];
    if (name.empty()) {
        name = escaped(section.name);
    }
    return name;
}

// A relocation names a local symbol by its section, but a reader wants the symbol.
NamedValue DisassemblyLister::name_value(const InputRelocation &relocation, std::int64_t addend) {
    const InputSymbol &symbol = program_.symbols()[relocation.symbol];
    if (symbol.type == STT_SECTION && symbol.home == InputSymbol::Home::section) {
        const ProgramSection &section = program_.sections[symbol.section];
        const std::optional<std::uint64_t> offset = section.offset_of(static_cast<std::uint64_t>(addend));
        if (const ProgramLabel *label = offset ? section.label_before(*offset) : nullptr; label != nullptr) {
            return {name_of(*label->symbol),
                    static_cast<std::int64_t>(section.unit.to_addresses(*offset - label->offset))};
        }
    }
    return {name_of(symbol), addend};
}

void DisassemblyLister::add_target(std::uint64_t address) {
    const ProgramSection *section = program_.section_at(address, *section_);
    const std::uint64_t offset = section != nullptr ? *section->offset_of(address) : 0;
    // Most branches stay under the label that they stand under.
    const bool is_near = section == section_ && label_ != nullptr && offset >= label_->offset && offset < next_label_;
    const ProgramLabel *label = is_near ? label_ : section != nullptr ? section->label_before(offset) : nullptr;
    if (label == nullptr && program_.kind == Program::Kind::image) {
        notation_.append_number(out_, address);
        return;
    }
    section = section != nullptr ? section : section_;
    add_digits(address);
    out_ += " <";
    use(Ink::symbol);
    out_ += label != nullptr ? name_of(*label->symbol) : name_of(*section);
    const std::uint64_t base = section->address_at(label != nullptr ? label->offset : 0);
    const std::int64_t distance = sign_extend(static_cast<std::int64_t>(address - base), 8 * program_.address_size);
    if (distance != 0) {
        out_ += distance > 0 ? "+0x" : "-0x";
        add_digits(distance > 0 ? static_cast<std::uint64_t>(distance) : 0 - static_cast<std::uint64_t>(distance));
    }
    use(Ink::plain);
    out_ += '>';
}

// Not every assembler puts the distance into the bits too, so the relocation has the last word.
void DisassemblyLister::add_kept_target(const InputRelocation &relocation) {
    const InputSymbol &symbol = program_.symbols()[relocation.symbol];
    if (symbol.home == InputSymbol::Home::section && symbol.section == section_->index) {
        add_target(program_.wrap(symbol.value + static_cast<std::uint64_t>(relocation.addend)));
        return;
    }
    const NamedValue value = name_value(relocation, relocation.addend);
    add(Ink::symbol, value.name);
    notation_.append_addend(out_, value.addend);
}

void DisassemblyLister::remark_on_literal(std::uint64_t address, std::size_t size) {
    const ProgramSection *section = program_.section_at(address, *section_);
    const std::uint64_t offset = section != nullptr ? *section->offset_of(address) : 0;
    if (section == nullptr || !section->has_contents() || size > section->size - offset || size > 8) {
        return;
    }
    const std::uint64_t value =
        load_integer(section->contents.subspan(to_size(offset), size), program_.decoder.is_big_endian());
    const auto relocation = std::ranges::lower_bound(section->relocations, offset, {}, &InputRelocation::offset);
    if (relocation == section->relocations.end() || relocation->offset != offset) {
        notation_.append_number(next_remark(), value);
        return;
    }
    const std::int64_t stored = sign_extend(static_cast<std::int64_t>(value), 8 * size);
    const NamedValue named = name_value(*relocation, relocation->has_addend ? relocation->addend : stored);
    const RelocatedData *data = data_relocations_.find(relocation->type);
    if (next_remark(); data == nullptr || data->modifier != 0 || data->of_difference) {
        remarks_.append(program_.target.relocation_name(relocation->type)) += ' ';
    }
    notation_.append_addend(remarks_ += named.name, named.addend);
}

void DisassemblyLister::remark_on(const InputRelocation &relocation, bool is_taken) {
    const std::string_view type = program_.target.relocation_name(relocation.type);
    if (type.empty()) {
        next_remark() += format_text("relocation {}", relocation.type);
    } else {
        next_remark() += type;
    }
    if (!is_taken && (relocation.symbol != 0 || relocation.addend != 0)) {
        // With REL the addend is in the bytes, so the place within a section is not known here.
        const NamedValue value = relocation.has_addend ? name_value(relocation, relocation.addend)
                                                       : NamedValue{name_of(program_.symbols()[relocation.symbol])};
        notation_.append_addend((remarks_ += ' ') += value.name, value.addend);
    }
}

void DisassemblyLister::add_remarks(std::span<const InputRelocation> relocations, const InputRelocation *taken) {
    for (const InputRelocation &relocation : relocations) {
        remark_on(relocation, &relocation == taken);
    }
    out_ += '\t';
    use(Ink::remark);
    (out_.append(notation_.comment()) += ' ').append(remarks_);
    use(Ink::plain);
    remarks_.clear();
}

inline void DisassemblyLister::end_line(std::span<const InputRelocation> relocations, const InputRelocation *taken) {
    constexpr std::size_t piece_size = 32 << 10;
    if (!relocations.empty() || !remarks_.empty()) {
        add_remarks(relocations, taken);
    }
    out_ += '\n';
    if (out_.size() >= piece_size) {
        flush();
    }
}

void DisassemblyLister::add_labels(const Item &item) {
    const ProgramLabel *after = item.labels.data() + item.labels.size();
    label_ = item.labels.data();
    next_label_ = after != section_->labels.data() + section_->labels.size() ? after->offset : UINT64_MAX;
    out_ += '\n';
    for (const ProgramLabel &label : item.labels) {
        add_digits(section_->address_at(label.offset), 2 * program_.address_size);
        out_ += " <";
        add(Ink::symbol, name_of(*label.symbol));
        out_ += ">:";
        end_line({});
    }
}

void DisassemblyLister::add_instruction(const Item &item) {
    const std::string_view text = item.decoded->text;
    std::size_t done = 0;
    if (has_colour_) {
        const std::size_t first_part = item.decoded->parts.empty() ? text.size() : item.decoded->parts.front().begin;
        done = std::min(text.find('\t'), first_part);
        add(Ink::mnemonic, text.substr(0, done));
    }
    for (const TextPart &part : item.decoded->parts) {
        const std::uint64_t address = program_.wrap(static_cast<std::uint64_t>(part.value));
        // In an object, a number is no place in a section, whose address is not known yet.
        if (part.kind == TextPart::Kind::absolute && (!part.is_call || program_.kind != Program::Kind::executable)) {
            continue;
        }
        out_ += text.substr(done, part.begin - done);
        done = part.end;
        if (part.kind == TextPart::Kind::symbol || part.kind == TextPart::Kind::addend) {
            use(Ink::symbol);
            notation_.append_part(out_, *section_, item, part,
                                  name_value(*item.taken, notation_.addend_of(*section_, item)));
            use(Ink::plain);
            continue;
        }
        if (item.kept != nullptr && part.kind == TextPart::Kind::relative) {
            add_kept_target(*item.kept);
            continue;
        }
        add_target(address);
        if (part.pool_size != 0) {
            remark_on_literal(address, part.pool_size);
        }
    }
    out_ += text.substr(done);
}

void DisassemblyLister::add_code(const Item &item) {
    add_columns(item.offset, to_size(item.size), size_of_groups(*section_, item),
                program_.decoder.is_code_big_endian());
    if (item.kind == Item::Kind::instruction) {
        add_instruction(item);
    } else {
        notation_.append_unknown_code(out_, *section_, item);
    }
    end_line(item.relocations, item.kept != nullptr ? item.kept : item.taken);
}

void DisassemblyLister::add_data(const Item &item) {
    constexpr std::size_t bytes_on_line = 4;
    const bool big_endian = program_.decoder.is_big_endian();
    if (item.kind == Item::Kind::relocated_data) {
        add_columns(item.offset, to_size(item.size), to_size(item.size), big_endian);
        notation_.append_relocated_data(out_, item, name_value(*item.taken, notation_.addend_of(*section_, item)));
        if (item.subtracted != nullptr) {
            notation_.append_subtracted(out_, name_value(*item.subtracted, item.subtracted->addend));
        }
        end_line(item.relocations, item.taken);
        return;
    }
    const std::uint64_t end = item.offset + item.size;
    for (std::uint64_t offset = item.offset; offset < end;) {
        const std::size_t size = notation_.value_size(*section_, offset, end - offset);
        std::size_t count = size;
        while (size == 1 && count < bytes_on_line && offset + count < end &&
               notation_.value_size(*section_, offset + count, end - offset - count) == 1) {
            ++count;
        }
        add_columns(offset, count, size, big_endian);
        notation_.append_values(out_, *section_, section_->contents.subspan(to_size(offset), count), size);
        end_line(offset == item.offset ? item.relocations : item.relocations.first(0));
        offset += count;
    }
}

void DisassemblyLister::list(const Excerpt &excerpt) {
    if (std::exchange(section_, excerpt.section) != excerpt.section) {
        out_ += program_.kind == Program::Kind::image
                    ? "\n"
                    : format_text("\nDisassembly of section {}:\n", escaped(section_->name));
    }
    address_width_ = (count_digits(section_->address_at(section_->size)) / 4 + 1) * 4;
    address_width_ = std::min<std::size_t>(address_width_, 2 * program_.address_size);
    label_ = nullptr;
    Walker walker(program_, data_relocations_, *section_, excerpt.start, excerpt.stop);
    for (const Item *item = &walker.next(); item->kind != Item::Kind::end; item = &walker.next()) {
        if (!item->labels.empty()) {
            add_labels(*item);
        }
        if (item->is_code()) {
            add_code(*item);
        } else {
            add_data(*item);
        }
    }
}

} // namespace

bool list_program(const Program &program, const ListingChoice &choice, std::string_view heading, bool has_colour,
                  const TextSink &sink) {
    const std::vector<Excerpt> excerpts = choose_excerpts(program, choice);
    if (excerpts.empty()) {
        return false;
    }
    sink(heading);
    DisassemblyLister lister(program, has_colour, sink);
    for (const Excerpt &excerpt : excerpts) {
        lister.list(excerpt);
    }
    lister.flush();
    return true;
}

} // namespace xasm
