#include "layout/image_modifiers.hpp"

#include "support/text.hpp"

namespace xasm {
namespace {

std::pair<std::uint32_t, std::int64_t> position_of(const Sections &sections, Place place) {
    return {sections.fragment(place.fragment).section, sections.offset_of(place)};
}

} // namespace

std::int64_t ImageModifiers::apply(std::uint16_t modifier, Symbol symbol, std::int64_t number, std::int64_t address) {
    const Modifier &own = target_.modifiers[modifier];
    const Modifiers::Clauses *clauses = target_.modifiers.clauses_of(modifier);
    const SymbolRecord &label = object_.symbols[symbol];
    if (clauses != nullptr && clauses->high_part != 0) {
        const HighPart *high =
            label.definition == Definition::label ? find_high_part(clauses->high_part, label.place()) : nullptr;
        if (high == nullptr) {
            throw Error({}, format_text("'{}' needs the label of an instruction that has '{}'", own.name,
                                        target_.modifiers[clauses->high_part].name));
        }
        // Where the high part's operand has no value, that is its own error, or it is weak and so zero.
        const std::optional<std::int64_t> target = object_.expressions.constant_of(high->value);
        const std::optional<Relocatable> absent = target ? std::nullopt : object_.expressions.resolve(high->value);
        address = object_.expressions.address_of(symbol);
        number = wrapping_add(target.value_or(absent ? absent->number : 0), wrapping_subtract(number, address));
    }
    const Formula *placed = target_.modifiers.placed_formula(modifier);
    const bool reads_tls = placed != nullptr && (placed->reads() >> Modifiers::tls_variable & 1) != 0;
    const std::array variables{number, address, reads_tls ? thread_local_start(modifier, symbol) : 0};
    if (clauses != nullptr && clauses->reach_bits != 0 && (symbol != 0 || placed != nullptr)) {
        const std::int64_t reach =
            sign_extend(clauses->reach.evaluate(variables.data(), {}), 8 * std::size_t{object_.address_size});
        if (sign_extend(reach, clauses->reach_bits) != reach) {
            throw Error(
                {}, format_text("'{}' cannot reach the address {:#x}", own.name, static_cast<std::uint64_t>(number)),
                format_text("what it computes must be a signed number of {} bits", unsigned{clauses->reach_bits}));
        }
    }
    if (placed != nullptr) {
        return placed->evaluate(variables.data(), {});
    }
    return own.compute ? own.compute(number) : number;
}

// Layout moves the instructions, but never changes their order.
void ImageModifiers::collect_high_parts() {
    std::vector<bool> is_high_part(target_.modifiers.all.size() + 1);
    for (const auto &[number, clauses] : target_.modifiers.clauses) {
        is_high_part[clauses.high_part] = clauses.high_part != 0;
    }
    std::vector<HighPart> &parts = high_parts_.emplace();
    if (instructions_ == nullptr) {
        return;
    }
    for (const InstructionFixup &fixup : instructions_->all) {
        const Candidate &candidate = instructions_->candidate(fixup.first_candidate);
        for (const std::size_t slot : candidate.late_slot_indices()) {
            if (const Value value = instructions_->operand_of(fixup, candidate, slot).value;
                is_high_part[value.modifier]) {
                parts.push_back({fixup.place(), value});
            }
        }
    }
    std::ranges::stable_sort(parts, {},
                             [this](const HighPart &part) { return position_of(object_.sections, part.place); });
}

const ImageModifiers::HighPart *ImageModifiers::find_high_part(std::uint16_t modifier, Place label) {
    if (!high_parts_) {
        collect_high_parts();
    }
    const auto position = [this](const HighPart &part) { return position_of(object_.sections, part.place); };
    const auto wanted = position_of(object_.sections, label);
    auto part = std::ranges::lower_bound(*high_parts_, wanted, {}, position);
    for (; part != high_parts_->end() && position(*part) == wanted; ++part) {
        if (part->value.modifier == modifier) {
            return &*part;
        }
    }
    return nullptr;
}

std::int64_t ImageModifiers::thread_local_start(std::uint16_t modifier, Symbol symbol) {
    const SymbolRecord &label = object_.symbols[symbol];
    if (label.definition != Definition::label || (object_.sections.section_of(label.place()).flags & SHF_TLS) == 0) {
        throw Error({}, format_text("'{}' needs a thread-local symbol", target_.modifiers[modifier].name),
                    "that is a label in a section such as '.tdata' or '.tbss'");
    }
    if (thread_local_sections_.empty()) {
        for (const std::unique_ptr<Section> &section : object_.sections.all()) {
            if ((section->flags & SHF_TLS) != 0) {
                thread_local_sections_.push_back(section.get());
            }
        }
    }
    std::uint64_t start = UINT64_MAX;
    for (const Section *section : thread_local_sections_) {
        start = section->is_left_out || section->is_discarded ? start : std::min(start, section->address);
    }
    return static_cast<std::int64_t>(start);
}

} // namespace xasm
