#include "layout/shrinkable_code.hpp"

#include "layout/relocation_writer.hpp"

#include <set>

namespace xasm {

// An expression at fault is reported where its value is needed.
std::optional<Relocatable> ShrinkableCode::try_resolve(Value value, bool for_linker) {
    try {
        return object_.expressions.resolve(value, for_linker);
    } catch (const Error &) {
        return std::nullopt;
    }
}

bool ShrinkableCode::is_number(Value value) {
    const std::optional<Relocatable> resolved = try_resolve(value, true);
    return resolved && resolved->is_constant();
}

std::uint64_t ShrinkableCode::find_step() const {
    for (const Shrinking::Step &step : shrinking_.steps) {
        if ((object_.elf_flags & step.elf_flags) == step.elf_flags) {
            return step.bytes;
        }
    }
    return target_.modes.least_code_alignment();
}

void ShrinkableCode::prepare() {
    if (!is_on()) {
        return;
    }
    step_ = find_step();
    explicit_count_ = object_.deferred.relocations.size();
    object_.deferred.linker_padding = target_.modes.padding_of_any_mode();
    for (const std::unique_ptr<Section> &section : object_.sections.all()) {
        if (section->may_shrink) {
            prepare(*section);
        }
    }
    object_.elf_flags |= object_.was_shrinkable && may_be_flagged_ ? shrinking_.elf_flags : 0;
}

void ShrinkableCode::prepare(Section &section) {
    Sections &sections = object_.sections;
    PodVector<FragmentId> ids;
    for (const auto &[number, subsection] : section.subsections) {
        ids.append({subsection.fragments.data(), subsection.fragments.size()});
    }
    std::size_t pinned = ids.size() - 1; // the fragments before this one are; the very last has no variable part
    while (pinned > 0 &&
           (pinned + 1 == ids.size() || !pins(sections.fragment(ids[pinned]), sections.fragment(ids[pinned + 1])))) {
        --pinned;
    }
    if (pinned != 0) {
        pinning_.push_back(ids[pinned]);
    }
    section.may_shrink = false;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        Fragment &fragment = sections.fragment(ids[index]);
        bool may_shrink = false;
        if (fragment.variable_part == VariablePart::shrinkable_end) {
            const RelocationType *type = shrinking_relocation(fragment);
            if (type != nullptr && index < pinned) {
                pin(*type, sections.fragment(ids[pinned]));
            }
            may_shrink = type != nullptr && index >= pinned;
        } else if (fragment.variable_part == VariablePart::linker_padding) {
            // In a mode whose code does not shrink, what came earlier still may.
            const bool is_needed = section.may_shrink || object_.deferred.gaps[fragment.detail].is_in_shrinkable_mode;
            may_shrink =
                index > pinned && is_needed && leave_padding_to_linker(sections.fragment(ids[index - 1]), ids[index]);
        } else {
            continue;
        }
        fragment.variable_part = fragment.variable_size != 0 ? VariablePart::linker_padding : VariablePart::none;
        if (may_shrink) {
            section.may_shrink = true;
            parts_.push_back(ids[index]);
        }
    }
}

// Whether the size of the variable part may depend on where it stands, in a way that the linker cannot redo.
bool ShrinkableCode::pins(const Fragment &fragment, const Fragment &next) {
    if (fragment.variable_part == VariablePart::alignment) {
        const Gap &gap = object_.deferred.gaps[fragment.detail];
        return next.variable_part != VariablePart::linker_padding && !gap.ends_section &&
               static_cast<std::uint64_t>(gap.amount.number) > step_;
    }
    if (fragment.variable_part == VariablePart::repeat) {
        return !is_number(object_.deferred.gaps[fragment.detail].amount);
    }
    return fragment.variable_part == VariablePart::origin;
}

// Null where the operand has turned out to be a number, so that the instruction gets no such relocation.
const RelocationType *ShrinkableCode::shrinking_relocation(const Fragment &marker) {
    const InstructionFixup &fixup = instructions_.all[marker.detail];
    for (const Candidate &candidate : instructions_.candidates_of(fixup)) {
        for (const std::size_t slot : candidate.late_slot_indices()) {
            const OperandClass &operand_class = *candidate.form->slots[slot].operand_class;
            const Value value = instructions_.operand_of(fixup, candidate, slot).value;
            const RelocationType *type = shrinking_relocation_of(operand_class, value.modifier);
            const bool takes_numbers =
                !operand_class.is_relative && (value.modifier == 0 || target_.modifiers[value.modifier].compute);
            if (type != nullptr && !(takes_numbers && is_number(value))) {
                return type;
            }
        }
    }
    return nullptr;
}

// RelocationWriter drops the marker. A target that has none can only keep the linker away from the whole object.
void ShrinkableCode::pin(const RelocationType &type, const Fragment &pinning) {
    for (const RelocationType *further = type.next; further != nullptr; further = further->next) {
        if (further->is_marker) {
            return;
        }
    }
    if (std::exchange(may_be_flagged_, false) && shrinking_.elf_flags == 0) {
        diagnostics_.error(object_.deferred.gaps[pinning.detail].range,
                           "this depends on the size of code that the linker may shrink",
                           std::string(shrinking_.remedy));
    }
}

// The assembler aligns as far as no deletion can undo, and reserves the most that the rest can take.
bool ShrinkableCode::leave_padding_to_linker(Fragment &alignment, FragmentId padding) {
    Deferred &deferred = object_.deferred;
    Gap &gap = deferred.gaps[alignment.detail];
    const auto step = static_cast<std::int64_t>(step_);
    const std::int64_t size = gap.amount.number - step;
    if (size <= 0) {
        return false;
    }
    gap.amount.number = step;
    gap.most_skipped = UINT64_MAX; // no relocation can say it, and to align all the same does no harm
    Fragment &fragment = object_.sections.fragment(padding);
    fragment.variable_size = size;
    deferred.gaps[fragment.detail].padding = &deferred.linker_padding;
    const Value place = address_of(object_.symbols.make_label({padding, fragment.end}));
    deferred.relocations.push_back({place, constant(size), shrinking_.alignment->number, gap.range});
    return true;
}

// A linker that needs no markers may also delete what follows an instruction, such as the return after a call that has
// become a jump, unless a symbol lies there. So it must see each label there that the source has used.
void ShrinkableCode::list_labels_after_instructions() {
    Symbols &symbols = object_.symbols;
    for (Symbol symbol = 1; symbol < symbols.end(); ++symbol) {
        SymbolRecord &record = symbols[symbol];
        if (record.definition != Definition::label || !(record.referenced || record.is_anonymous)) {
            continue;
        }
        const Section &section = object_.sections.section_of(record.place());
        const std::int64_t offset = object_.sections.offset_of(record.place());
        if (section.may_shrink_between(offset - 1, offset)) {
            record.listed = true;
            if (record.is_anonymous) {
                name_anonymous(symbols, symbol);
            }
        }
    }
}

// A source may write the markers itself, with `.reloc`. Returns whether it has.
bool ShrinkableCode::locate_explicit_markers() {
    std::set<Section *> marked;
    MarkerRanges ranges;
    for (std::size_t index = 0; index < explicit_count_; ++index) {
        const ExplicitRelocation &relocation = object_.deferred.relocations[index];
        const RelocationType *type = relocation.type != 0 ? target_.find_relocation(relocation.type) : nullptr;
        const std::optional<Relocatable> where =
            type != nullptr && type->is_marker ? try_resolve(relocation.place) : std::nullopt;
        if (where && where->minus == 0 && object_.symbols[where->plus].definition == Definition::label) {
            const Place place = object_.symbols[where->plus].place();
            Section &section = **marked.insert(&object_.sections.section_of(place)).first;
            section.may_shrink = true;
            const std::int64_t offset = wrapping_add(object_.sections.offset_of(place), where->number);
            section.shrinkable_ends.push_back(wrapping_add(offset, 1));
            ranges.try_emplace({section.index, offset}, relocation.range);
        }
    }
    for (Section *section : marked) {
        std::ranges::sort(section->shrinkable_ends);
    }
    refuse_folded_distances(std::move(ranges));
    return !marked.empty();
}

// A `.reloc` ends its fragment, but that is too late for a marker that lies elsewhere, or after a label that follows
// it.
void ShrinkableCode::refuse_folded_distances(MarkerRanges markers) {
    const Sections &sections = object_.sections;
    for (const auto &[start, end] : object_.expressions.folded_distances) {
        if (markers.empty()) {
            return;
        }
        const std::uint32_t section = sections.section_of(start).index;
        const auto [low, high] = std::minmax({sections.offset_of(start), sections.offset_of(end)});
        const auto marker = markers.lower_bound({section, low});
        if (marker != markers.end() && marker->first < std::pair(section, high)) {
            diagnostics_.error(marker->second, "this marks code within a distance that has been taken as a number",
                               "write '.reloc .' right before the code that it marks, after any label");
            markers.erase(marker);
        }
    }
}

void ShrinkableCode::locate() {
    if (!is_on()) {
        return;
    }
    Sections &sections = object_.sections;
    for (const FragmentId id : parts_) {
        const Fragment &fragment = sections.fragment(id);
        sections[fragment.section].shrinkable_ends.push_back(fragment.base + fragment.end + fragment.variable_size);
    }
    for (const FragmentId id : pinning_) {
        const Fragment &fragment = sections.fragment(id);
        sections[fragment.section].pinned_size = fragment.base + fragment.end;
    }
    object_.expressions.minds_shrinking = locate_explicit_markers() || !parts_.empty();
    if (shrinking_.elf_flags != 0 && !parts_.empty()) {
        list_labels_after_instructions();
    }
    const Expressions::StableValues stable(object_.expressions);
    for (auto &[symbol, size] : object_.symbols.sizes.entries()) {
        settle_size(symbol, size);
        clear_padding_after(symbol, size.value);
    }
    if (!object_.expressions.minds_shrinking || object_.deferred.leb128s.empty() || !shrinking_.in_leb128.exists()) {
        return;
    }
    for (const std::unique_ptr<Section> &section : sections.all()) {
        for (const auto &[number, subsection] : section->subsections) {
            for (const FragmentId id : subsection.fragments) {
                if (sections.fragment(id).variable_part == VariablePart::unsigned_leb128) {
                    relocate_leb128(id);
                }
            }
        }
    }
}

// Nothing unless the value is a number, or the distance between two labels of a section, plus a number.
std::optional<Relocatable> ShrinkableCode::open_distance(Value value) {
    const std::optional<Relocatable> resolved = try_resolve(value);
    return resolved && (resolved->is_constant() || object_.expressions.as_written(*resolved)) ? resolved : std::nullopt;
}

// The number keeps the size that its greatest value needs.
void ShrinkableCode::relocate_leb128(FragmentId id) {
    const Fragment &fragment = object_.sections.fragment(id);
    LateNumber &late = object_.deferred.leb128s[fragment.detail];
    const std::optional<Relocatable> distance = open_distance(late.value);
    const std::int64_t number = distance ? object_.expressions.as_written(*distance).value_or(-1) : -1;
    if (number < 0) {
        return;
    }
    late.value = constant(number);
    const Value place = address_of(object_.symbols.make_label({id, fragment.end}));
    const std::string_view range(late.source, late.source);
    const auto local = [this](Symbol label) {
        return object_.symbols[label].binding == STB_WEAK ? object_.symbols.make_label(object_.symbols[label].place())
                                                          : label;
    };
    const Value end{distance->number, local(distance->plus), 0, 0};
    object_.deferred.relocations.push_back({place, end, shrinking_.in_leb128.of_end->number, range});
    object_.deferred.relocations.push_back(
        {place, address_of(local(distance->minus)), shrinking_.in_leb128.of_start->number, range});
}

// A linker takes off a symbol's size what it deletes from the symbol on. So the size may be a number if it is measured
// from there. An alias has the size of what it names, wherever it lies itself.
void ShrinkableCode::settle_size(Symbol symbol, SymbolSize &size) {
    const std::optional<Relocatable> distance = open_distance(size.value);
    if (!distance || distance->is_constant()) {
        size.value = distance ? constant(distance->number) : size.value;
        return;
    }
    const SymbolRecord &record = object_.symbols[symbol];
    const Place start = object_.symbols[distance->minus].place();
    const Sections &sections = object_.sections;
    if (record.definition == Definition::label && &sections.section_of(record.place()) == &sections.section_of(start) &&
        (record.redefinable || !sections.may_shrink_between(record.place(), start))) {
        size.value = constant(*object_.expressions.as_written(*distance));
    }
}

// GNU as pads the end of such code with zeros. That is safe where a function ends, since nothing runs on from there.
void ShrinkableCode::clear_padding_after(Symbol symbol, Value size) {
    const SymbolRecord &record = object_.symbols[symbol];
    if (record.definition != Definition::label || is_late(size)) {
        return;
    }
    Sections &sections = object_.sections;
    const PodVector<FragmentId> &ids = sections.section_of(record.place()).subsections.rbegin()->second.fragments;
    const Fragment &last = sections.fragment(ids[ids.size() - std::min<std::size_t>(ids.size(), 2)]);
    if (last.variable_part == VariablePart::alignment &&
        last.base + last.end == wrapping_add(sections.offset_of(record.place()), size.number)) {
        Gap &gap = object_.deferred.gaps[last.detail];
        gap.padding = gap.ends_section && gap.is_in_shrinkable_mode ? nullptr : gap.padding;
    }
}

} // namespace xasm
