#include "placement/addresses.hpp"

#include "placement/sorting.hpp"
#include "support/text.hpp"

namespace xasm::placement {
namespace {

bool is_thread_local(const OutputSection &section) { return (section.flags & SHF_TLS) != 0; }

std::uint64_t greatest_alignment(const OutputSection &section) {
    std::uint64_t alignment = 1;
    for (const Part &part : section.parts) {
        if (part.kind == Part::Kind::input) {
            alignment = std::max(alignment, part.input().address_alignment());
        }
    }
    return alignment;
}

} // namespace

bool Addresses::assign() {
    if (!has_regions_ && !evaluate_regions()) {
        return false;
    }
    has_converged_ = false;
    for (unsigned count = 0; count < most_passes && !has_converged_; ++count) {
        const std::size_t unknown_before = evaluator.unknown_count;
        has_changed_ = count == 0;
        run_pass();
        has_changed_ |= evaluator.unknown_count != unknown_before;
        has_converged_ = !needs_another_pass_ && !(evaluator.has_looked_ahead && has_changed_);
        if (plan_.options.image != nullptr) { // it has no forward references
            break;
        }
        for (PlannedSection &section : plan_.sections) {
            has_converged_ &= !(section.has_linked_inputs && sort_by_linked_sections(section.parts));
        }
        // It only grows, or a segment could come and go forever.
        if (std::vector<Error> ignored; evaluator.uses_headers_size) {
            const std::uint64_t size =
                plan_.options.file_header_size +
                make_segments(plan_, program_headers, ignored).size() * plan_.options.program_header_size;
            has_converged_ &= size <= evaluator.headers_size;
            evaluator.headers_size = std::max(evaluator.headers_size, size);
        }
    }
    return has_addresses();
}

std::vector<Error> Addresses::errors() const {
    if (!has_regions_) {
        return region_errors_;
    }
    if (!evaluator.errors.empty() && (has_converged_ || evaluator.unknown_count != 0)) {
        return evaluator.errors;
    }
    if (!has_converged_) {
        return {Error({}, format_text("the addresses still change after {} passes through the script", most_passes),
                      "an address or a size depends on itself, through a symbol or a section that comes later")};
    }
    return evaluator.first_unknown ? std::vector{*evaluator.first_unknown} : std::vector<Error>();
}

void Addresses::try_regions() {
    evaluator.sees_later_symbols = true;
    for (const script::Region &line : plan_.script.regions) {
        const std::size_t index = plan_.regions_by_name.at(line.name);
        Region &region = plan_.regions[index];
        const std::optional<std::uint64_t> origin = evaluator.address_of(line.origin);
        const std::optional<std::uint64_t> length = evaluator.address_of(line.length);
        region.load_origin = region.origin = origin.value_or(0);
        region.length = length.value_or(0);
        evaluator.known_regions[index] = origin && length;
    }
    evaluator.sees_later_symbols = false;
}

// MEMORY may use the symbols that need no addresses, wherever they are assigned, and these may use MEMORY.
bool Addresses::evaluate_regions() {
    for (std::size_t index = evaluator.known_regions.size(); index < plan_.regions.size(); ++index) {
        evaluator.known_regions.push_back(plan_.regions[index].is_memory);
    }
    if (plan_.script.regions.empty()) {
        return has_regions_ = true;
    }
    std::size_t unknown_before = SIZE_MAX;
    for (unsigned count = 0; count < most_passes; ++count) {
        evaluator.begin_pass();
        try_regions();
        for (auto &[section, part] : plan_.steps) {
            if (section == nullptr && part.kind == Part::Kind::assignment && !part.is_ignored &&
                !part.as<script::Assignment>().sets_location_counter()) {
                assign_symbol(part);
            }
        }
        if (std::exchange(unknown_before, evaluator.unknown_count) == evaluator.unknown_count) {
            break;
        }
    }
    evaluator.begin_pass();
    try_regions();
    region_errors_ = evaluator.errors;
    if (region_errors_.empty() && evaluator.first_unknown) {
        region_errors_.push_back(*evaluator.first_unknown);
    }
    return has_regions_ = region_errors_.empty();
}

void Addresses::update(std::uint64_t &held, std::uint64_t value) {
    has_changed_ |= held != value;
    held = value;
}

void Addresses::run_pass() {
    evaluator.begin_pass();
    evaluator.counter = 0;
    needs_another_pass_ = false;
    last_allocated_ = nullptr;
    last_copied_ = nullptr;
    for (PlannedRegion &state : plan_.planned_regions) {
        state = {.line = state.line};
    }
    for (Region &region : plan_.regions) {
        region.end = plan_.state_of(&region).next.address = region.origin;
    }
    memories_.reset();
    has_met_tls_ = false;
    for (auto &[section, part] : plan_.steps) {
        if (section != nullptr) {
            place_section(planned(*section));
        } else {
            run_command(part, nullptr);
            plan_.state_of(nullptr).next.address = *evaluator.counter;
        }
    }
    evaluate_program_headers();
}

void Addresses::evaluate_program_headers() {
    program_headers.clear();
    for (const script::ProgramHeader &header : plan_.script.program_headers) {
        ProgramHeaderNumbers &numbers = program_headers.emplace_back();
        numbers.type = static_cast<std::uint32_t>(evaluator.address_of(header.type).value_or(0));
        if (header.flags) {
            numbers.flags = static_cast<std::uint32_t>(evaluator.address_of(*header.flags).value_or(0));
        }
        numbers.load = header.load_address ? evaluator.address_of(*header.load_address) : std::nullopt;
    }
}

const Region *Addresses::region_for(const PlannedSection &section) const {
    if (section.named_region != nullptr || !section.uses_region() || section.has_address()) {
        return section.named_region;
    }
    return region_by_attributes(plan_, section.traits);
}

// Zero if there is none. One that is no power of two counts as the next that is.
std::uint64_t Addresses::alignment_from(const std::optional<script::Expression> &expression) {
    constexpr std::uint64_t greatest = std::uint64_t{1} << 62;
    const std::uint64_t alignment = expression ? evaluator.address_of(*expression).value_or(1) : 0;
    if (alignment > greatest) {
        evaluator.fail(expression->range, format_text("the alignment {:#x} is too large", alignment));
        return 1;
    }
    return expression ? std::bit_ceil(alignment) : 0;
}

void Addresses::place_section(PlannedSection &section) {
    static const script::OutputSection orphan;
    const script::OutputSection &statement = section.statement != nullptr ? *section.statement : orphan;
    const Region *region = region_for(section);
    PlannedRegion &state = plan_.state_of(region);
    const bool is_in_memory = region != nullptr ? region->is_memory : plan_.options.image != nullptr;
    const std::uint64_t counter_before = *evaluator.counter;

    std::optional<std::uint64_t> address = section.start;
    if (!address && statement.address) {
        address = evaluator.address_of(*statement.address);
    } else if (!address && section.statement == nullptr && !section.is_allocated()) {
        address = 0;
    }
    if (statement.elf_type && section.has_contents()) {
        section.type = static_cast<std::uint32_t>(evaluator.address_of(*statement.elf_type).value_or(section.type));
    }
    const std::uint64_t input_alignment = alignment_from(statement.input_alignment);
    const std::uint64_t given_alignment = std::max<std::uint64_t>(alignment_from(statement.alignment), 1);
    std::uint64_t own_alignment =
        std::max({greatest_alignment(section), given_alignment, section.has_inputs ? input_alignment : 1});
    if (is_thread_local(section)) {
        // Each thread's copy of these sections is aligned as a whole, and so must the first of them be.
        needs_another_pass_ |= has_met_tls_ && own_alignment > tls_alignment_;
        tls_alignment_ = std::max(tls_alignment_, own_alignment);
        own_alignment = section.is_removed || std::exchange(has_met_tls_, true) ? own_alignment : tls_alignment_;
    }
    update(section.alignment, own_alignment);

    // Where the script gives the address, only the inputs are aligned, within the section.
    const RegionCounter from =
        is_in_memory ? memories_.begin(section, region, address) : RegionCounter{address.value_or(state.next.address)};
    const bool is_pinned = is_in_memory && memories_.is_pinned();
    const std::uint64_t alignment = address || is_pinned ? given_alignment : section.alignment;
    const Start start{align_up(from.address, alignment), -from.address & (alignment - 1), alignment, given_alignment};
    update(section.address, start.address);
    section.begun_in = evaluator.pass();
    section.region = is_in_memory ? from.memory : region;
    section.load_region = section.named_load_region;

    fill_.clear();
    if (statement.fill) {
        set_fill(*statement.fill);
    }
    evaluator.counter = start.address;
    if (start.address < from.address) {
        advance(UINT64_MAX, section);
    }
    place_parts(section, input_alignment, is_pinned);
    update(section.size, *evaluator.counter - start.address);
    section.is_removed = section.size == 0 && !section.is_forced;

    evaluator.counter = start.address;
    const std::optional<std::uint64_t> load = given_load(section, region, start);
    update(section.load, load           ? *load
                         : is_in_memory ? start.address + from.load_offset
                                        : inherited_load(section, state, start));
    section.ended_in = evaluator.pass();
    define_bounds(section);

    const bool leaves_no_trace = section.is_removed && !section.defines_symbols;
    const std::uint64_t end = start.address + (section.takes_room() ? section.size : 0);
    evaluator.counter = leaves_no_trace ? counter_before : end;
    if (!section.uses_region()) {
        return;
    }
    if (is_in_memory) {
        memories_.end(section, region, section.load - section.address);
    } else {
        // Until a section has a size or a load address of its own, there is nothing for the next to inherit.
        const bool counts = section.size != 0 || (state.last == nullptr ? section.load != section.address
                                                                        : section.address >= state.last->address);
        const bool is_model = section.takes_room() && section.is_allocated() && section.load_region == nullptr;
        state.last = counts && is_model ? &section : state.last;
        state.next.address = leaves_no_trace ? state.next.address : end;
    }
    if (!leaves_no_trace) {
        take_room(section, region);
    }
    last_allocated_ = section.is_removed || !section.is_allocated() ? last_allocated_ : &section;
    if (plan_.options.image != nullptr) {
        plan_.options.image->note_placed(section);
    }
}

// By AT() or AT>.
std::optional<std::uint64_t> Addresses::given_load(const PlannedSection &section, const Region *region,
                                                   const Start &start) {
    const script::OutputSection *statement = section.statement;
    if (statement != nullptr && statement->load_address) {
        const bool is_used_up = section.is_piece && memories_.has_placed_bytes(); // by an earlier piece
        return is_used_up ? std::nullopt : evaluator.address_of(*statement->load_address);
    }
    if (section.load_region == nullptr) {
        return std::nullopt;
    }
    const RegionCounter &next = plan_.state_of(section.load_region).next;
    // What a target's memory stores for start-up code to copy is aligned, and is one block if it runs as one.
    const bool is_memory = section.load_region->is_memory && section.load_region != region;
    const bool extends_block = is_memory && last_copied_ != nullptr &&
                               last_copied_->load_region == section.load_region &&
                               last_copied_->region == section.region &&
                               last_copied_->address + last_copied_->size + start.skipped == start.address;
    if (extends_block || (statement != nullptr && statement->aligns_with_input)) {
        return next.address + next.load_offset + start.skipped;
    }
    return align_up(next.address,
                    is_memory || section.load_region == region ? start.alignment : start.given_alignment) +
           next.load_offset;
}

// A section is stored as far from where it runs as the one before it in its region, unless it lies below that one.
std::uint64_t Addresses::inherited_load(const PlannedSection &section, const PlannedRegion &state,
                                        const Start &start) const {
    const OutputSection *last = state.last;
    if (last == nullptr || !section.is_allocated() ||
        (section.size != 0 && section.address + section.size <= last->address)) {
        return section.address;
    }
    return align_up(section.address + last->load - last->address, start.alignment);
}

void Addresses::take_room(const PlannedSection &section, const Region *region) {
    const auto use_up_to = [this](const Region &used, std::uint64_t end) {
        std::uint64_t &highest = plan_.regions[plan_.index_of(used)].end;
        highest = std::max(highest, end);
    };
    const std::uint64_t size = section.takes_room() ? section.size : 0;
    if (section.region != nullptr) {
        use_up_to(*section.region, section.address + size);
    }
    const bool aligns_with_input = section.statement != nullptr && section.statement->aligns_with_input;
    last_copied_ = section.load_region != nullptr && section.has_contents() ? &section : last_copied_;
    if (const Region *store = section.load_region;
        store != nullptr && store != region && (section.has_contents() || aligns_with_input)) {
        RegionCounter &next = plan_.state_of(store).next;
        next.address = section.load - next.load_offset + size;
        use_up_to(*store, next.address);
    }
}

void Addresses::define_bounds(const PlannedSection &section) {
    if (!section.start_symbol.empty()) {
        evaluator.assign(section.start_symbol, ScriptValue{ScriptValue::Kind::relative, 0, &section});
    }
    if (!section.stop_symbol.empty()) {
        evaluator.assign(section.stop_symbol, ScriptValue{ScriptValue::Kind::relative, section.size, &section});
    }
}

void Addresses::place_parts(PlannedSection &section, std::uint64_t input_alignment, bool is_pinned) {
    if (section.has_linked_inputs) {
        has_changed_ |= sort_by_linked_sections(section.parts);
    }
    section.gaps.clear();
    evaluator.section = &section;
    for (Part &part : section.parts) {
        if (part.kind != Part::Kind::input) {
            run_command(part, &section);
            continue;
        }
        Placeable &input = part.input();
        const std::uint64_t counter = *evaluator.counter;
        const std::uint64_t aligned =
            align_up(counter, input_alignment != 0 ? input_alignment : input.address_alignment());
        const bool is_at_pin = is_pinned && counter == section.address;
        update(input.address,
               is_at_pin && (input.size != 0 || input.has_origin || input.has_fixed_address) ? counter : aligned);
        part.address = input.address;
        if (!is_at_pin && aligned != counter) {
            skip_to(aligned, section);
        }
        advance(input.extent(), section);
    }
    evaluator.section = nullptr;
}

void Addresses::advance(std::uint64_t size, const PlannedSection &section) {
    if (*evaluator.counter + size < size || size == UINT64_MAX) {
        evaluator.fail(section.statement != nullptr ? section.name : std::string_view(),
                       format_text("section '{}' goes past the last address", section.name));
    }
    *evaluator.counter += size;
}

void Addresses::skip_to(std::uint64_t address, PlannedSection &section) {
    const std::uint64_t size = address - *evaluator.counter;
    if (section.has_contents() && std::ranges::any_of(fill_, [](std::uint8_t each) { return each != 0; })) {
        section.gaps.push_back({*evaluator.counter, size, fill_});
    }
    advance(size, section);
}

void Addresses::run_command(Part &part, PlannedSection *section) {
    part.address = *evaluator.counter;
    switch (part.kind) {
    case Part::Kind::assignment:
        if (part.as<script::Assignment>().sets_location_counter()) {
            move_counter(part, section);
        } else if (!part.is_ignored) {
            assign_symbol(part);
        }
        break;
    case Part::Kind::assertion:
        if (const auto &assertion = part.as<script::Assertion>();
            const Evaluator::Result condition = evaluator.evaluate(assertion.condition)) {
            if (condition->number == 0) {
                evaluator.fail(assertion.condition.range, std::string(assertion.message));
            }
        }
        break;
    case Part::Kind::data:
        store_data(part, *section);
        break;
    case Part::Kind::fill:
        set_fill(part.as<script::Fill>());
        break;
    case Part::Kind::input:
        break;
    }
}

void Addresses::assign_symbol(Part &part) {
    const auto &assignment = part.as<script::Assignment>();
    evaluator.target = assignment.symbol;
    Evaluator::Result value = evaluator.evaluate(assignment.value);
    evaluator.target = {};
    if (value) {
        value = evaluator.as_assigned(*value);
        update(part.value, value->address());
    }
    ScriptSymbol &symbol = evaluator.assign(assignment.symbol, value);
    if (value && value->is_from_counter) { // tools show it with the section before it
        symbol.section = last_allocated_;
    }
}

void Addresses::move_counter(Part &part, PlannedSection *section) {
    const auto &assignment = part.as<script::Assignment>();
    const Evaluator::Result value = evaluator.evaluate(assignment.value);
    if (!value) {
        return;
    }
    const std::uint64_t address = evaluator.as_assigned(*value).address();
    update(part.value, address);
    if (section == nullptr) {
        evaluator.counter = address;
    } else if (address < *evaluator.counter) {
        evaluator.fail(assignment.range,
                       format_text("this would move the location counter backwards, from {:#x} to {:#x}",
                                   *evaluator.counter, address),
                       format_text("what comes before it in '{}' is {} {} too large", section->name,
                                   with_commas(static_cast<long long>(*evaluator.counter - address)),
                                   section->unit.noun(*evaluator.counter - address != 1)));
    } else if (address != *evaluator.counter) {
        // Room is what makes a section such as a stack exist. It may then belong in another region.
        const Traits before = std::exchange(section->traits, section->traits | allocated);
        section->describe();
        needs_another_pass_ |= section->traits != before;
        skip_to(address, *section);
    }
}

void Addresses::store_data(Part &part, const PlannedSection &section) {
    const auto &datum = part.as<script::Data>();
    // Its numbers are no offsets in the section.
    evaluator.section = nullptr;
    update(part.value, evaluator.address_of(datum.value).value_or(0));
    evaluator.section = &section;
    // As wide as an address, it wraps around as addresses do, which checksums count on.
    if (const unsigned bits = 8 * datum.size;
        bits < std::min(plan_.options.address_bits, 32U) && part.value >> bits != 0 && ~part.value >> bits != 0) {
        evaluator.fail(datum.value.range, format_text("the value {:#x} does not fit {} bits", part.value, bits),
                       format_text("to store only its lowest bits, add '& {:#x}'", low_bits(bits)));
    }
    advance(section.unit.extent(datum.size), section);
}

void Addresses::set_fill(const script::Fill &fill) {
    fill_ = fill.pattern;
    if (fill_.empty()) {
        const Evaluator::Result value = evaluator.evaluate(fill.value);
        fill_.resize(4);
        store_integer(fill_.data(), value ? value->number : 0, fill_.size(), true);
    }
}

} // namespace xasm::placement
