#include "emit/emitter.hpp"

#include "emit/code_alignment.hpp"
#include "emit/size_errors.hpp"
#include "emit/words.hpp"
#include "expr/masks.hpp"
#include "state/target_state.hpp"
#include "support/text.hpp"

#include <xasm/elf.hpp>

namespace xasm {

Emitter::Emitter(Object &object, const TargetState &state, const Limits &limits, Diagnostics &diagnostics)
    : object_(object), target_(state.target), state_(state), limits_(limits), diagnostics_(diagnostics),
      data_mapping_(target_.settings.data_mapping), watches_directives_(target_.plugin.watches_directives()) {
    Section &text = object.sections.find_or_add({".text"}, SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR);
    text.alignment = std::max(text.alignment, target_.settings.text_alignment);
    switch_to(object.sections.subsection(text, 0));
    object.expressions.shrinking_remedy = target_.modes.shrinking.remedy;
    object.expressions.lists_folded_distances = target_.modes.shrinking.is_declared;
}

void Emitter::add_data_sections() {
    if (!std::exchange(has_data_sections_, true)) {
        object_.sections.find_or_add({".data"}, SHT_PROGBITS, SHF_ALLOC | SHF_WRITE);
        object_.sections.find_or_add({".bss"}, SHT_NOBITS, SHF_ALLOC | SHF_WRITE);
    }
}

void Emitter::switch_to(Subsection &subsection) {
    end_code();
    current_ = &subsection;
    section_ = &object_.sections[subsection.section];
    has_contents_ = section_->has_contents();
    has_wide_words_ = address_unit().bytes() != 1;
    if (subsection.mapping.data() == nullptr && !section_->is_code()) {
        subsection.mapping = data_mapping_; // such a section is data by default, and needs no symbol
    }
    note_whether_in_data();
}

void Emitter::note_whether_in_data() {
    is_in_data_ = current_->mapping.data() == data_mapping_.data() && has_contents_ && code_mode_ == nullptr &&
                  address_unit().packs_bytes();
}

void Emitter::mark(std::string_view mapping) {
    if (!mapping.empty() && mapping.data() != current_->mapping.data()) {
        current_->mapping = mapping;
        end_code();
        object_.deferred.mappings.push_back({here(), mapping});
        note_whether_in_data();
    }
}

std::string_view Emitter::mapping_of(const Mode &mode) const {
    return code_mapping_.empty() ? mode.mapping : code_mapping_;
}

// Mapping symbols are told apart by the address of their text, so each name is kept once.
void Emitter::set_code_mapping(std::string_view name) {
    if (name != code_mapping_) {
        end_code();
        code_mapping_ = *object_.mapping_names.emplace(name).first;
    }
}

void Emitter::begin_unusual_data(bool nonzero) {
    if (nonzero && !has_contents_) {
        throw Error({}, format_text("the section '{}' has no contents, and can hold only zeros", section_->name));
    }
    end_code();
    if (marks_data) {
        mark(data_mapping_);
    }
    note_whether_in_data();
}

// Returns whether the integer is still to be appended.
bool Emitter::begin_unusual_integer(std::uint64_t number, std::size_t size) {
    begin_unusual_data(number != 0);
    if (address_unit().packs_bytes()) {
        return true;
    }
    append_words(number, 8 * size);
    return false;
}

void Emitter::append_words(std::uint64_t number, std::size_t bits) {
    store_words(current_->bytes.extend(size_in_words(bits, address_unit())), number, bits, address_unit(),
                object_.big_endian);
}

// Most changes of mode, such as those of a conditional block, change nothing that matters here.
void Emitter::begin_unusual_code(const Mode &mode) {
    if (code_mode_ == nullptr || code_mode_->code_alignment != mode.code_alignment ||
        code_mode_->mapping.data() != mode.mapping.data()) {
        start_code(mode);
    }
    code_mode_ = &mode;
}

// Each instruction leaves the next one aligned, so only the first of a sequence has its address checked.
void Emitter::start_code(const Mode &mode) {
    if (!has_contents_) {
        throw Error({}, format_text("the section '{}' has no contents, and cannot hold instructions", section_->name));
    }
    if (const AddressUnit unit = object_.sections.code_unit(); address_unit() != unit) {
        throw Error({}, format_text("the section '{}' has words of {} bits, and instructions need words of {}",
                                    section_->name, address_unit().bits(), unit.bits()));
    }
    mark(mapping_of(mode));
    is_in_data_ = false;
    const auto alignment = std::max<std::uint64_t>(mode.code_alignment, address_unit().bytes());
    section_->alignment = std::max(section_->alignment, alignment);
    if (alignment > 1) {
        object_.deferred.code_starts.push_back({here(), alignment, diagnostics_.statement()});
    }
}

void Emitter::end_code() {
    if (code_mode_ != nullptr) {
        last_code_[section_->index] = {std::exchange(code_mode_, nullptr), here(), here() == after_barrier_};
    }
}

void Emitter::charge(std::uint64_t count, std::uint64_t size, std::string_view range) {
    if (count > (limits_.output_bytes - bulk_bytes_) / size) {
        throw output_too_large(range, limits_);
    }
    bulk_bytes_ += count * size;
}

void Emitter::bytes(std::string_view data) {
    begin_data(!has_contents_ && data.find_first_not_of('\0') != std::string_view::npos);
    if (is_in_data_ || address_unit().packs_bytes()) [[likely]] {
        charge(data.size(), 1, {});
        append_text(current_->bytes, data);
        return;
    }
    charge(data.size(), size_in_words(8, address_unit()), {});
    for (const char character : data) {
        append_words(static_cast<unsigned char>(character), 8);
    }
}

void Emitter::unusual_value(Value value, std::size_t size, std::string_view range) {
    if (value.term == 0 && value.modifier == 0) {
        if (!fits_bits(value, 8 * size)) {
            throw does_not_fit_data(value.number, size, range);
        }
        integer(static_cast<std::uint64_t>(value.number), size);
        return;
    }
    if (!is_in_data_) [[unlikely]] {
        if (!address_unit().packs_bytes()) {
            value_of_width(value, 8 * size, range);
            return;
        }
        begin_unusual_data(true);
    }
    if (current_->bytes.size() > UINT32_MAX) {
        throw FatalError(range, "a late value cannot lie more than 4 GiB into a section");
    }
    object_.deferred.data_fixups.push_back({range.data(), value.number, value.term, current_->fragments.back(),
                                            static_cast<std::uint32_t>(current_->bytes.size()), value.modifier,
                                            static_cast<std::uint8_t>(size)});
    append_integer(current_->bytes, 0, size, false);
}

void Emitter::value_of_width(Value value, std::size_t bits, std::string_view range) {
    if (address_unit().packs_bytes()) {
        this->value(value, bits / 8, range);
        return;
    }
    const bool is_known = value.term == 0 && value.modifier == 0;
    if (is_known && !fits_bits(value, bits)) {
        throw does_not_fit_bits(value.number, bits, range);
    }
    begin_unusual_data(!is_known || value.number != 0);
    if (!is_known) {
        object_.deferred.word_fixups.push_back({value, here(), range, bits});
    }
    append_words(is_known ? static_cast<std::uint64_t>(value.number) : 0, bits);
}

void Emitter::leb128(Value value, bool is_signed, std::string_view range) {
    if (value.modifier != 0) {
        throw Error(range, "a LEB128 number cannot be left to the linker");
    }
    if (!is_in_data_) [[unlikely]] {
        if (!address_unit().packs_bytes()) {
            throw leb128_among_words(address_unit(), range);
        }
        begin_unusual_data(value.term != 0 || value.number != 0);
    }
    if (value.term == 0) {
        append_leb128(current_->bytes, value.number, is_signed);
        return;
    }
    ChunkedVector<LateNumber> &numbers = object_.deferred.leb128s;
    object_.sections.end_fragment(*current_, is_signed ? VariablePart::signed_leb128 : VariablePart::unsigned_leb128,
                                  numbers.size(), 1);
    numbers.push_back({value, range.data()});
}

void Emitter::add_gap(VariablePart variable_part, Gap gap) {
    if (gap.amount.modifier != 0) {
        throw Error(gap.range, "a size cannot be left to the linker");
    }
    ChunkedVector<Gap> &gaps = object_.deferred.gaps;
    object_.sections.end_fragment(*current_, variable_part, gaps.size(), 0);
    gaps.push_back(gap);
}

void Emitter::repeat(Value count, Fill fill, std::string_view range) {
    std::optional<std::int64_t> known = count.modifier == 0 ? object_.expressions.constant_of(count) : std::nullopt;
    if (!known && count.modifier == 0 && section_->is_absolute) {
        known = object_.expressions.address_now(count);
    }
    if (known == 0 || fill.size == 0) {
        return;
    }
    begin_data(fill.bits != 0);
    if (!known) {
        add_gap(VariablePart::repeat, {.amount = count, .fill = fill, .range = range});
    } else if (*known < 0) {
        report_negative_size(*known, *section_, range, diagnostics_);
    } else if (has_contents_) {
        const auto times = static_cast<std::uint64_t>(*known);
        charge(times, fill.size, range);
        const std::size_t size = to_size(times * fill.size);
        fill.store(current_->bytes.extend(size), size, object_.big_endian);
    } else if (*known > (largest_section - current_->skipped) / fill.size) {
        throw Error(range, "this makes the section larger than any address space");
    } else {
        current_->skipped += *known * fill.size;
    }
}

// The offset in the section, if nothing of unknown size comes before it.
std::optional<std::int64_t> Emitter::known_offset() const {
    return current_->number == 0 && current_->fragments.size() == 1 ? std::optional(current_->offset()) : std::nullopt;
}

void Emitter::align(std::uint64_t alignment, std::optional<Fill> fill, std::uint64_t most_skipped) {
    alignments_asked_ += alignment;
    section_->alignment = std::max(section_->alignment, alignment);
    if (target_.modes.shrinking.alignment != nullptr && !fill && section_->is_code() && has_contents_ &&
        !object_.sections.image) [[unlikely]] {
        align_for_linker(alignment, most_skipped);
    } else if (!is_aligned_already(alignment)) {
        add_alignment(alignment, fill, most_skipped, state_.mode());
    }
}

// Layout shares the padding out between the two parts, once it knows what may shrink (layout/shrinkable_code.hpp).
void Emitter::align_for_linker(std::uint64_t alignment, std::uint64_t most_skipped) {
    const Mode &mode = state_.mode();
    if (is_aligned_already(alignment) && (!mode.is_shrinkable || alignment <= target_.modes.least_code_alignment())) {
        return;
    }
    Gap padding = add_alignment(alignment, std::nullopt, most_skipped, mode);
    padding.is_in_shrinkable_mode = mode.is_shrinkable;
    add_gap(VariablePart::linker_padding, padding);
    section_->may_shrink = true;
    object_.was_shrinkable |= mode.is_shrinkable;
}

void Emitter::note_shrinkable(std::size_t fixup) {
    object_.sections.end_fragment(*current_, VariablePart::shrinkable_end, fixup, 0);
    section_->may_shrink = true;
    object_.was_shrinkable = true;
}

void Emitter::note_explicit_relocation(std::uint32_t type) {
    const bool may_be_marker = type != 0 && target_.modes.shrinking.is_declared && !object_.sections.image;
    const RelocationType *found = may_be_marker ? target_.find_relocation(type) : nullptr;
    if (found != nullptr && found->is_marker && section_->is_code()) {
        object_.sections.end_fragment(*current_, VariablePart::none, 0, 0);
    }
}

bool Emitter::is_aligned_already(std::uint64_t alignment) const {
    const bool is_start_open = section_->origin && !section_->has_fixed_address;
    const std::optional<std::int64_t> offset = is_start_open ? std::nullopt : known_offset();
    const auto start = static_cast<std::uint64_t>(object_.sections.start_in_bytes(*section_));
    return alignment <= 1 || (offset && (start + static_cast<std::uint64_t>(*offset)) % alignment == 0);
}

Gap &Emitter::add_alignment(std::uint64_t alignment, std::optional<Fill> fill, std::uint64_t most_skipped,
                            const Mode &mode) {
    Gap gap{.amount = constant(static_cast<std::int64_t>(alignment)),
            .most_skipped = most_skipped,
            .range = diagnostics_.statement()};
    // Firmware also runs code from sections that are not marked executable.
    const bool may_be_run =
        (section_->is_code() || code_mode_ != nullptr) && address_unit() == object_.sections.code_unit();
    if (fill || !may_be_run || !has_contents_) {
        gap.fill = fill.value_or(Fill{});
        begin_data(gap.fill.bits != 0);
    } else {
        gap.padding = &mode.padding;
        gap.code_mapping = marks_data ? mapping_of(mode) : std::string_view();
        mark(gap.code_mapping);
    }
    add_gap(VariablePart::alignment, gap);
    return object_.deferred.gaps[object_.deferred.gaps.size() - 1];
}

// Other assemblers' `.org` sets the address. Source written for them would give a huge image, with its code misplaced.
void Emitter::check_origin_is_no_address(std::int64_t place, std::string_view range) const {
    constexpr std::int64_t largest_gap = 4 << 20;
    if (section_->origin) {
        throw Error(range, "'.org' counts from the start of the section, which an origin has left behind",
                    "to go to an address, use '.origin'; to fill up to one, use '.space ADDRESS - .'");
    }
    const bool is_first = known_offset() == 0;
    const bool is_far = place > address_unit().to_addresses(current_->offset() + largest_gap);
    const bool is_past_start =
        section_->address != 0 && place > 0 && static_cast<std::uint64_t>(place) >= section_->address;
    if ((is_first && is_far) || (is_past_start && (is_first || is_far || section_->is_absolute))) {
        throw Error(range, "'.org' counts from the start of the section, not from address zero",
                    "to go to that address, use '.origin', -Ttext or --section-start; to skip that much, use '.space'");
    }
}

void Emitter::origin(Value place, Fill fill, std::string_view range) {
    if (object_.sections.image && place.term == 0) {
        check_origin_is_no_address(place.number, range);
    }
    Expressions &expressions = object_.expressions;
    std::optional<std::int64_t> distance;
    if (const std::optional<std::int64_t> offset = known_offset(); offset && place.term == 0) {
        distance = wrapping_subtract(place.number, address_unit().to_addresses(*offset));
    } else if (place.modifier == 0) {
        distance = expressions.constant_of(
            expressions.combine(Operator::subtract, place, address_of(object_.symbols.make_label(here()))));
    }
    if (distance && *distance < 0) {
        throw moves_backwards(*distance, range);
    }
    if (distance) {
        repeat(constant(*distance), fill, range);
    } else {
        begin_data(fill.bits != 0);
        // Where bytes are packed, the gap may start inside a word.
        const Fill pattern = address_unit().packs_bytes() ? Fill{fill.bits & UINT8_MAX, 1} : fill;
        add_gap(VariablePart::origin, {.amount = place, .fill = pattern, .range = range});
    }
}

void Emitter::pad_sections(bool pads_code) {
    end_code();
    const std::uint64_t end_alignment = pads_code ? target_.settings.end_alignment : 1;
    for (const std::unique_ptr<Section> &section : object_.sections.of_current_unit()) {
        if (section->origin || section->is_continued) {
            continue; // such a piece takes just the addresses that its source does
        }
        const auto found = last_code_.find(section->index);
        const LastCode *last = found != last_code_.end() ? &found->second : nullptr;
        const bool is_table = (section->flags & SHF_MERGE) != 0 && section->entry_size != 0;
        const std::uint64_t alignment = section->is_code() ? std::min(section->alignment, end_alignment)
                                        : is_table         ? section->entry_size & (0 - section->entry_size)
                                                           : 1;
        switch_to(section->subsections.rbegin()->second);
        const bool runs_on = last != nullptr && !last->is_barrier && last->end == here();
        if (!is_aligned_already(alignment)) {
            const Mode &mode = last != nullptr ? *last->mode : state_.mode();
            Gap &gap = add_alignment(alignment, std::nullopt, UINT64_MAX, mode);
            gap.ends_section = true;
            gap.is_in_shrinkable_mode = mode.is_shrinkable;
        }
        if (runs_on && object_.sections.image && object_.sections.all().size() > 1) {
            section->open_end = here().fragment;
            add_gap(VariablePart::alignment, {.amount = constant(1), .padding = &last->mode->padding, .range = {}});
        }
    }
    raise_alignments_before_layout(object_);
}

void Emitter::check_whole_address(std::string_view range) const {
    const AddressUnit unit = address_unit();
    const std::size_t fragments = current_->fragments.size();
    const std::int64_t fragment_start =
        fragments > 1 ? object_.sections.fragment(current_->fragments[fragments - 2]).end : 0;
    if (!unit.is_whole(static_cast<std::uint64_t>(current_->offset() - fragment_start))) {
        throw Error(range, format_text("this label is inside a {}-bit word, where there is no address", unit.bits()),
                    "align the data before it");
    }
}

} // namespace xasm
