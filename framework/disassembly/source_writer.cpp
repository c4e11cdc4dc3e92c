#include "disassembly/source_writer.hpp"

#include "disassembly/source_data.hpp"
#include "disassembly/source_declarations.hpp"
#include "support/small_vector.hpp"

namespace xasm {
namespace {

class SourceWriter {
public:
    SourceWriter(const Program &program, const Notation &notation, SourceNames &names, Spellings &spellings)
        : program_(program), notation_(notation), names_(names), spellings_(spellings),
          data_relocations_(program.target), declarations_(program, notation, names, out_) {}

    SourceText write() {
        declarations_.write_start();
        if (!spellings_.pads_sections) {
            out_ += "\t.no_pad_sections\n";
        }
        for (const ProgramSection &section : program_.sections) {
            if (names_.includes(section)) {
                source_.sections.push_back(declarations_.write_section(section, spellings_.pads_sections));
                write_contents(section);
            }
        }
        declarations_.write_end();
        return std::move(source_);
    }

private:
    void write_contents(const ProgramSection &section);
    void follow_blocks(const Item &item);
    void break_block() { spellings_.broken_blocks.emplace(section_->index, *block_); }
    void align_literals(const Item &item);
    void write_labels(const Item &item);
    void write_new_labels(const Item &item);
    void write_item(const Item &item);

    // These return false where the item has no such spelling.
    bool spell(const Item &item, ItemSpelling spelling);
    bool spell_instruction(Item item, ItemSpelling spelling);
    bool spell_word(const Item &item);

    void append_target(const TextPart &part, std::string_view own_text, ItemSpelling spelling);
    void take_markers(const Item &item);
    void write_relocations(const Item &item);

    const Program &program_;
    const Notation &notation_;
    SourceNames &names_;
    Spellings &spellings_;
    const DataRelocations data_relocations_;
    SourceText source_;
    std::string &out_ = source_.text;
    SourceDeclarations declarations_;

    const ProgramSection *section_ = nullptr;
    std::span<const std::uint64_t> new_labels_; // those still ahead
    std::optional<std::uint64_t> block_;        // the start of the block that the item belongs to
    bool is_block_open_ = false;                // after that item
    bool follows_code_ = false;                 // with no aligned word of data since

    // Of the spelling that is being tried.
    struct Attempt {
        SmallVector<const InputRelocation *, 4> given; // the relocations that its text gives
        std::uint64_t states_set = 0;                  // for it to assemble as it should
        std::uint64_t states_clear = 0;
        bool is_exact = false;
        bool has_kept_relocation = false;
    } attempt_;
};

void SourceWriter::write_contents(const ProgramSection &section) {
    section_ = &section;
    follows_code_ = false;
    new_labels_ = names_.new_labels(section);
    Walker walker(program_, data_relocations_, section);
    for (Item item = walker.next();; item = walker.next()) {
        follow_blocks(item);
        align_literals(item);
        write_labels(item);
        // A new label parts a run of data.
        for (const std::uint64_t end = item.offset + item.size; item.kind == Item::Kind::data;) {
            const auto label = std::ranges::upper_bound(new_labels_, item.offset);
            item.size = std::min(label != new_labels_.end() ? *label : end, end) - item.offset;
            if (item.offset + item.size == end) {
                break;
            }
            write_item(item);
            item.offset += item.size;
            item.relocations = {};
            align_literals(item);
        }
        write_item(item);
        if (item.kind == Item::Kind::end) {
            return;
        }
    }
}

// The assembler would let a block that is cut short govern the next instructions, wherever they are.
void SourceWriter::follow_blocks(const Item &item) {
    const bool continues = item.is_code() && item.request.state.is_in_block();
    if (is_block_open_ && !continues) {
        break_block();
    }
    is_block_open_ = item.is_code() && item.next.is_in_block();
    if (!continues) {
        block_ = is_block_open_ ? std::optional(item.offset) : std::nullopt;
    }
}

// The first aligned word of data after code gets a `.balign`, which adds no bytes. Without it, relaxation would find
// the literals misaligned while some branch is still short, and would widen their loads.
void SourceWriter::align_literals(const Item &item) {
    follows_code_ = follows_code_ || item.is_code();
    if (!follows_code_ || item.is_code()) {
        return;
    }
    const ProgramSection &section = *section_;
    const std::size_t word = notation_.word_size(section);
    if (word == section.unit.bytes() || item.size < word || (section.address + item.offset) % word != 0) {
        return;
    }
    follows_code_ = false;
    // It must not raise the section's alignment. Padding that it brings at the end is found and turned off later.
    if (program_.kind == Program::Kind::image || section.alignment >= word) {
        declarations_.clear_line_states();
        out_ += format_text("\t.balign\t{}\n", word);
    }
}

// A function's label takes its value from the state in which it is defined.
void SourceWriter::write_labels(const Item &item) {
    const Mode *own = item.is_code() ? item.region_mode : nullptr;
    if (own != nullptr) {
        declarations_.enter_mapping(item.region_mapping);
    }
    for (const ProgramLabel &label : item.labels) {
        declarations_.enter(label.mapping.empty() ? own : program_.decoder.state_of_code(label.mapping).mode);
        declarations_.write_label(*label.symbol);
    }
    declarations_.enter(own);
}

void SourceWriter::write_new_labels(const Item &item) {
    const std::uint64_t last = item.offset + std::max<std::uint64_t>(item.size, 1) - 1;
    for (; !new_labels_.empty() && new_labels_.front() <= last; new_labels_ = new_labels_.subspan(1)) {
        const std::uint64_t offset = new_labels_.front();
        const std::string name = names_.new_label(*section_, offset);
        if (offset == item.offset) {
            out_.append(name) += ":\n";
        } else {
            out_ += format_text("\t.set\t{}, .+{}\n", name,
                                notation_.count(section_->unit.to_addresses(offset - item.offset)));
        }
    }
}

void SourceWriter::write_item(const Item &item) {
    write_new_labels(item);
    const Spellings::Key key{section_->index, item.offset};
    const auto refusal = spellings_.refusals.find(key);
    const bool was_refused = refusal != spellings_.refusals.end();
    ItemSpelling spelling = was_refused ? refusal->second.first_to_try : ItemSpelling::symbolic;
    if (block_ && spellings_.broken_blocks.contains({section_->index, *block_})) {
        spelling = std::max(spelling, ItemSpelling::word);
    }
    std::size_t begin = out_.size();
    const auto is_new = [&] {
        return !was_refused ||
               hash_of_spelling(std::string_view(out_).substr(begin), attempt_.is_exact) != refusal->second.text_hash;
    };
    while (!(spell(item, spelling) && is_new()) && spelling != ItemSpelling::data) {
        out_.resize(begin);
        spelling = next_spelling(spelling);
    }
    if ((attempt_.states_set | attempt_.states_clear) != 0) {
        const std::string text = out_.substr(begin);
        out_.resize(begin);
        declarations_.require_states(attempt_.states_set, attempt_.states_clear);
        begin = out_.size();
        out_ += text;
    }
    if (block_ && spelling >= (block_ == item.offset ? ItemSpelling::word : ItemSpelling::data)) {
        break_block();
    }
    if (const std::uint64_t most = program_.options.limits.input_bytes; out_.size() > most) {
        throw Error({},
                    format_text("the source for '{}' would have more than {} bytes", program_.name,
                                with_commas(static_cast<long long>(most))),
                    "--max-input-size raises the limit, here and for xasmhost");
    }
    source_.items.push_back({begin, out_.size(), item.offset, item.size, section_->index, spelling, attempt_.is_exact,
                             attempt_.has_kept_relocation});
}

bool SourceWriter::spell(const Item &item, ItemSpelling spelling) {
    attempt_ = {};
    if (item.is_code() && spelling < ItemSpelling::word) {
        return item.kind == Item::Kind::instruction && spell_instruction(item, spelling);
    }
    if (item.kind == Item::Kind::relocated_data && spelling < ItemSpelling::numeric) {
        const NamedValue value =
            names_.value(program_.symbols()[item.taken->symbol], notation_.addend_of(*section_, item));
        attempt_.given = {item.taken, item.subtracted};
        if (spelling != ItemSpelling::implied_relocations) {
            write_relocations(item);
        }
        notation_.append_relocated_data(out_ += '\t', item, value);
        if (const InputRelocation *other = item.subtracted) {
            notation_.append_subtracted(out_, names_.value(program_.symbols()[other->symbol], other->addend));
        }
        out_ += '\n';
        return !value.name.empty();
    }
    write_relocations(item);
    if (item.is_code() && spelling == ItemSpelling::word) {
        return spell_word(item);
    }
    if (item.size != 0) {
        // Not every directive marks data as such among code.
        const bool is_marked = section_->is_code() && section_->has_mapping_symbols;
        append_data_lines(out_, notation_, *section_, item,
                          item.kind != Item::Kind::data || is_marked || spelling == ItemSpelling::data);
    }
    return true;
}

bool SourceWriter::spell_instruction(Item item, ItemSpelling spelling) {
    const bool is_numeric = spelling >= ItemSpelling::numeric;
    item.request.fixes_width = spelling == ItemSpelling::fixed_width || spelling == ItemSpelling::numeric_fixed_width;
    if (is_numeric) {
        item.request.relocation.reset();
        item.taken = item.kept = nullptr;
    }
    const Decoded &decoded = *(item.decoded = &program_.decoder.decode(item.request));
    if (!decoded.is_instruction() || decoded.size != item.size || decoded.takes_relocation != (item.taken != nullptr)) {
        return false;
    }
    NamedValue value;
    if (item.taken != nullptr) {
        value = names_.value(program_.symbols()[item.taken->symbol], notation_.addend_of(*section_, item));
        take_markers(item);
    } else if (item.kept != nullptr) {
        value = names_.value(program_.symbols()[item.kept->symbol], item.kept->addend);
    }
    attempt_.given.push_back(item.kept != nullptr ? item.kept : item.taken);
    attempt_.has_kept_relocation = item.kept != nullptr;
    attempt_.is_exact = decoded.is_exact;
    (decoded.is_exact ? attempt_.states_set : attempt_.states_clear) |= program_.decoder.hooks().exact_state;
    if (spelling != ItemSpelling::implied_relocations) {
        write_relocations(item);
    }
    out_ += '\t';
    std::size_t done = 0;
    for (const TextPart &part : decoded.parts) {
        out_ += decoded.text.substr(done, part.begin - done);
        done = part.end;
        if (part.kind == TextPart::Kind::symbol || part.kind == TextPart::Kind::addend) {
            notation_.append_part(out_, *section_, item, part, value);
        } else if (item.kept != nullptr && part.kind == TextPart::Kind::relative) {
            notation_.append_addend(out_ += value.name, value.addend);
        } else if (const std::string_view own = decoded.text.substr(part.begin, done - part.begin);
                   is_numeric || (item.taken == nullptr && !item.relocations.empty() && !part.pool_size)) {
            out_ += own; // the bits hold a relocation's addend, and no distance
        } else {
            append_target(part, own, spelling);
        }
    }
    out_.append(decoded.text.substr(done)) += '\n';
    return (item.taken == nullptr && item.kept == nullptr) || !value.name.empty();
}

// A class may add markers to a relocation in some states, as with `R_CALL+R_RELAX`. The instruction is then written in
// those states, or outside them, by whether the file has the marker.
void SourceWriter::take_markers(const Item &item) {
    if (program_.decoder.hooks().write_state == nullptr) {
        return;
    }
    const RelocationType *marker = nullptr;
    for (const Slot &slot : item.decoded->form->slots) {
        for (const OperandClass::RelocationChoice &choice : slot.operand_class->relocations) {
            marker = choice.type != nullptr && choice.type->number == item.taken->type ? choice.type->next : marker;
        }
    }
    for (; marker != nullptr; marker = marker->next) {
        if (!marker->is_marker || marker->requirement == nullptr) {
            continue;
        }
        const auto found = std::ranges::find_if(item.relocations, [&](const InputRelocation &each) {
            return each.type == marker->number && each.offset == item.taken->offset + marker->offset;
        });
        if (found != item.relocations.end()) {
            attempt_.given.push_back(&*found);
        }
        (found != item.relocations.end() ? attempt_.states_set : attempt_.states_clear) |=
            marker->requirement->state_set;
    }
}

void SourceWriter::append_target(const TextPart &part, std::string_view own_text, ItemSpelling spelling) {
    const std::uint64_t address = program_.wrap(static_cast<std::uint64_t>(part.value));
    const bool is_place =
        part.kind == TextPart::Kind::relative || (part.is_call && program_.kind != Program::Kind::object);
    const ProgramSection *section = is_place ? program_.section_at(address, *section_) : nullptr;
    if (section == nullptr) {
        out_ += own_text;
        return;
    }
    const auto use = spelling == ItemSpelling::fixed_width ? SourceNames::Use::new_label : SourceNames::Use::distance;
    out_ += names_.place(*section, *section->offset_of(address), use);
}

bool SourceWriter::spell_word(const Item &item) {
    const Mode &mode = *item.request.state.mode;
    const ByteSpan bytes = item.request.bytes.first(to_size(item.size));
    std::string directive;
    if (const auto skip = program_.decoder.hooks().skip) {
        xasm_decoding_state state{mode.state, item.request.state.block};
        const ByteSpan first_unit = bytes.first(std::min<std::size_t>({bytes.size(), to_size(mode.code_alignment), 8}));
        const xasm_sink sink{&directive,
                             [](void *text, xasm_string more) { *static_cast<std::string *>(text) += view(more); }};
        if (skip(program_.decoder.instance(), &state, notation_.code_word(first_unit, mode), sink) != bytes.size()) {
            directive.clear();
        }
    }
    out_ += '\t';
    if (!directive.empty() && bytes.size() <= 8) {
        notation_.append_number(out_.append(directive) += '\t', notation_.code_word(bytes, mode));
    } else if (item.request.state.is_in_block()) {
        return false;
    } else {
        notation_.append_values(out_, *section_, bytes, notation_.code_unit(*section_, mode, bytes.size()),
                                item.is_marked_as_code);
    }
    out_ += '\n';
    return true;
}

void SourceWriter::write_relocations(const Item &item) {
    for (const InputRelocation &relocation : item.relocations) {
        if (std::ranges::count(attempt_.given, &relocation) != 0) {
            continue;
        }
        std::string_view type = program_.target.relocation_name(relocation.type);
        type = type.empty() && relocation.type == 0 ? "BFD_RELOC_NONE" : type;
        if (type.empty()) {
            throw Error({},
                        format_text("'{}' has a relocation of type {} at {}+{:#x}, which the target '{}' does not know",
                                    program_.name, relocation.type, escaped(section_->name), relocation.offset,
                                    program_.target.settings.name),
                        format_text("declare it in a file for --forms: relocation NAME {}", relocation.type));
        }
        out_ += "\t.reloc\t.";
        notation_.append_addend(
            out_, static_cast<std::int64_t>(section_->unit.to_addresses(relocation.offset - item.offset)));
        out_.append(", ").append(type);
        const NamedValue value =
            names_.value(program_.symbols()[relocation.symbol], relocation.addend, !relocation.has_addend);
        if (!value.name.empty() || value.addend != 0) {
            notation_.append_addend(out_.append(", ").append(value.name), value.addend);
        }
        out_ += '\n';
    }
}

} // namespace

// A label or a broken block may be found after its place has been written.
SourceText write_source_text(const Program &program, const Notation &notation, SourceNames &names,
                             Spellings &spellings) {
    for (;;) {
        const std::size_t broken_before = spellings.broken_blocks.size();
        SourceText source = SourceWriter(program, notation, names, spellings).write();
        if (!names.accept_new_labels() && spellings.broken_blocks.size() == broken_before) {
            return source;
        }
    }
}

} // namespace xasm
