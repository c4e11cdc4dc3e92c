#include "layout/relaxation.hpp"

#include "emit/size_errors.hpp"

namespace xasm {
namespace {

// In an image, alignment counts from address zero.
std::int64_t padding_for(const Gap &gap, const Sections &sections, const Fragment &fragment) {
    const std::int64_t address =
        wrapping_add(sections.start_in_bytes(sections[fragment.section]), fragment.base + fragment.end);
    const std::int64_t padding = wrapping_subtract(0, address) & (gap.amount.number - 1);
    return static_cast<std::uint64_t>(padding) <= gap.most_skipped ? padding : 0;
}

std::int64_t round_toward_zero(std::int64_t number, unsigned power) {
    return number < 0 ? -(-number >> power << power) : number >> power << power;
}

} // namespace

std::optional<std::int64_t> distance_to_origin(Object &object, Value place, std::uint32_t section,
                                               std::int64_t offset) {
    const std::optional<Relocatable> resolved = object.expressions.resolve(place);
    if (!resolved || resolved->minus != 0) {
        return std::nullopt;
    }
    std::int64_t target = object.sections[section].address_unit.to_bytes(resolved->number);
    if (const SymbolRecord &symbol = object.symbols[resolved->plus]; resolved->plus != 0) {
        if (symbol.definition != Definition::label || object.sections.fragment(symbol.where).section != section) {
            return std::nullopt;
        }
        target = wrapping_add(target, object.sections.offset_of(symbol.place()));
    }
    return wrapping_subtract(target, offset);
}

void Relaxation::run(const Placer &placer) {
    std::vector<SectionPlan> plans;
    std::size_t fragment_count = 1;
    laid_out_extents_.resize(object_.sections.all().size(), -1);
    for (const std::unique_ptr<Section> &section : object_.sections.all()) {
        std::int64_t extent = 0;
        for (const auto &[number, subsection] : section->subsections) {
            extent += subsection.offset() + static_cast<std::int64_t>(subsection.fragments.size());
        }
        if (std::exchange(laid_out_extents_[section->index - 1], extent) != extent) {
            if (SectionPlan plan = prepare(*section); plan.fragments.size() > section->subsections.size()) {
                fragment_count += plan.fragments.size();
                plans.push_back(std::move(plan));
            }
        }
    }
    object_.expressions.phase = Phase::laid_out;
    if (placer) {
        settle_in_image(plans, fragment_count, placer);
    } else {
        settle(plans, fragment_count, placer);
    }
    check_sizes();
}

void Relaxation::settle_in_image(std::span<SectionPlan> plans, std::size_t work_per_pass, const Placer &placer) {
    constexpr std::size_t work_per_section = 16; // placing one takes about as long as sizing so many fragments
    std::vector<std::uint64_t> addresses;
    for (const std::unique_ptr<Section> &section : object_.sections.all()) {
        addresses.push_back(section->address);
    }
    {
        const ScopedValue phase(object_.expressions.phase, Phase::placed);
        settle(plans, work_per_pass + work_per_section * addresses.size(), placer);
    }
    for (std::size_t index = 0; index < addresses.size(); ++index) {
        object_.sections.all()[index]->address = addresses[index];
    }
}

// Makes passes until one changes nothing.
void Relaxation::settle(std::span<SectionPlan> plans, std::size_t work_per_pass, const Placer &placer) {
    constexpr std::size_t least_free_passes = 24;
    constexpr std::size_t free_work = 10'000'000; // fragments visited
    constexpr std::size_t passes_with_margin = 64;
    constexpr std::int64_t first_margin = 64;

    resolver_.start(fixups_, fixups_.all.size());
    for (SectionPlan &plan : plans) {
        find_branches(plan);
        for (std::size_t index = 0; picks_shortest_ && index < plan.branches.size(); ++index) {
            plan.branches[index].is_resolved = false; // which leaves every decision to ShortestRows
        }
    }

    const std::size_t free_passes = std::clamp<std::size_t>(free_work / work_per_pass, least_free_passes, 2000);
    Policy policy{true, 0, true};
    for (std::size_t passes = 1;; ++passes) {
        if (placer) {
            placer();
        }
        last_changed_ = nullptr;
        for (SectionPlan &plan : plans) {
            starts_longest_ ? pass<true>(plan, policy) : pass<false>(plan, policy);
        }
        if (std::exchange(policy.is_first, false) && starts_longest_) {
            continue; // that pass has only guessed
        }
        if (last_changed_ == nullptr) {
            break;
        }
        if (passes == free_passes + passes_with_margin) {
            throw FatalError(range_of(*last_changed_), "this size depends on itself, and never settles");
        }
        if (passes >= free_passes) {
            policy = {false, std::clamp(2 * policy.margin, first_margin, largest_section)};
        }
    }
}

// Gives each fragment its first offset, with the instructions at their shortest and the alignments to suit.
Relaxation::SectionPlan Relaxation::prepare(Section &section) {
    SectionPlan plan{&section, {}, {}};
    std::int64_t offset = 0;
    for (auto &[number, subsection] : section.subsections) {
        object_.sections.fragment(subsection.fragments.back()).end = subsection.offset();
        if (section.subsections.size() > 1 || subsection.fragments.size() > 1) { // else no pass needs the plan
            plan.fragments.append({subsection.fragments.data(), subsection.fragments.size()});
        }
        std::int64_t start = 0;
        for (const FragmentId id : subsection.fragments) {
            Fragment &fragment = object_.sections.fragment(id);
            fragment.base = offset - std::exchange(start, fragment.end);
            offset = fragment.base + fragment.end;
            if (fragment.variable_part == VariablePart::alignment) {
                fragment.variable_size =
                    padding_for(object_.deferred.gaps[fragment.detail], object_.sections, fragment);
            }
            offset = std::min(offset + fragment.variable_size, 2 * largest_section);
        }
    }
    section.size = static_cast<std::uint64_t>(offset);
    return plan;
}

void Relaxation::find_branches(SectionPlan &plan) {
    plan.branches.room_for(plan.fragments.size());
    // It goes backwards, so that it knows the next alignment to each power of two when it comes to a branch.
    std::array<FragmentId, 64> next_alignment{};
    std::uint64_t powers_seen = 0;
    const Sections &sections = object_.sections;
    std::unordered_map<FragmentId, std::size_t> order; // needed only across subsections: within one, ids ascend
    for (std::size_t index = 0; plan.section->subsections.size() > 1 && index < plan.fragments.size(); ++index) {
        order[plan.fragments[index]] = index;
    }
    const auto comes_before = [&order](FragmentId left, FragmentId right) {
        return order.empty() ? left < right : order[left] < order[right];
    };
    for (std::size_t index = plan.fragments.size(); index-- > 0;) {
        const FragmentId id = plan.fragments[index];
        const Fragment &fragment = sections.fragment(id);
        if (fragment.variable_part == VariablePart::alignment) {
            const auto alignment = static_cast<std::uint64_t>(object_.deferred.gaps[fragment.detail].amount.number);
            next_alignment[static_cast<std::size_t>(std::countr_zero(alignment))] = id;
            powers_seen |= alignment;
        } else if (fragment.variable_part == VariablePart::instruction) {
            Branch &branch = *plan.branches.extend(1) = make_branch(fragment);
            const FragmentId target = branch.has_label ? branch.target_fragment : id;
            branch.is_ahead = comes_before(id, target);
            for (std::uint64_t powers = powers_seen; powers != 0; powers &= powers - 1) {
                const auto power = static_cast<std::uint8_t>(std::countr_zero(powers));
                branch.alignment_between =
                    comes_before(next_alignment[power], target) ? power : branch.alignment_between;
            }
        }
    }
}

[[gnu::always_inline]] inline Relaxation::Branch Relaxation::make_branch(const Fragment &fragment) {
    const InstructionFixup &fixup = fixups_.all[fragment.detail];
    Branch branch{.first = &fixups_.candidate(fixup.first_candidate)};
    if (!is_single_bit(branch.first->late_slots)) {
        return branch;
    }
    const Value value = fixups_.value_of(fixup);
    const SymbolRecord &label = object_.symbols[Expressions::is_symbol(value.term) ? value.term : 0];
    if (label.definition != Definition::label || object_.sections.fragment(label.where).section != fragment.section) {
        return branch;
    }
    branch.has_label = true;
    branch.target_fragment = label.where;
    if (const OperandClass *distance = branch.first->distance_class; distance != nullptr && value.modifier == 0) {
        const Resolution resolution =
            resolver_.decide(*distance, value, {fragment.section, 0, 0, branch.first->mode->state});
        branch.is_resolved = resolution.kind == Resolution::Kind::resolved;
        branch.target_offset = label.number;
        branch.addend = resolution.number;
    }
    return branch;
}

// A row shorter than the longest is of use only if the assembler resolves all its distances itself.
void Relaxation::examine(const InstructionFixup &fixup, const Site &site, Branch &branch) {
    const std::span<const Candidate> candidates = fixups_.candidates_of(fixup);
    std::size_t longest = 0;
    std::size_t longest_possible = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Candidate &candidate = candidates[index];
        bool is_possible = true;
        bool is_resolved = true;
        for (const std::size_t late : candidate.late_slot_indices()) {
            const Slot &slot = candidate.form->slots[late];
            const Value value = fixups_.operand_of(fixup, candidate, late).value;
            const Resolution::Kind kind =
                resolver_.decide(*slot.operand_class, value, CandidateTester::site_of(slot, site)).kind;
            is_possible &= kind != Resolution::Kind::refused;
            is_resolved &= kind == Resolution::Kind::resolved;
        }
        branch.usable_candidates |= is_resolved ? 1U << index : 0;
        longest = std::max<std::size_t>(longest, candidate.size);
        longest_possible = is_possible ? std::max<std::size_t>(longest_possible, candidate.size) : longest_possible;
    }
    branch.longest_size = static_cast<std::uint8_t>(longest_possible != 0 ? longest_possible : longest);
    // The longest row needs no test here. Its size is chosen when no other fits, and Fixups reports a distance that is
    // too far even for it.
    if (const unsigned count = static_cast<unsigned>(std::bit_width(branch.usable_candidates));
        count > 1 && candidates[count - 1].size == branch.longest_size) {
        branch.usable_candidates ^= 1U << (count - 1);
    }
}

// Most branches fit their first row, and the others are never looked at.
std::size_t Relaxation::choose_size(const InstructionFixup &fixup, const Site &site, Branch &branch,
                                    CandidateTester::Correction correction) {
    const std::span<const Candidate> candidates = fixups_.candidates_of(fixup);
    const auto fits = [&](const Candidate &candidate) {
        if (candidate.size < branch.least_size) {
            return false;
        }
        const CandidateTester::Outcome &outcome = tester_.test(fixup, candidate, site, correction);
        return outcome.flaw == CandidateTester::Outcome::Flaw::none && outcome.relocated_variables == 0;
    };
    if (!branch.is_resolved && fits(candidates.front())) {
        return candidates.front().size;
    }
    if (branch.longest_size == 0) {
        // The rows after the second are slow to examine: they mostly leave the target to the linker.
        if (candidates.size() > 2 && fits(candidates[1])) {
            return candidates[1].size;
        }
        examine(fixup, site, branch);
    }
    for (std::uint32_t usable = branch.usable_candidates & ~1U; usable != 0; usable &= usable - 1) {
        const Candidate &candidate = candidates[static_cast<std::size_t>(std::countr_zero(usable))];
        if (fits(candidate)) {
            return candidate.size;
        }
    }
    return branch.longest_size;
}

template <bool StartsLongest> void Relaxation::pass(SectionPlan &plan, Policy policy) {
    Branch *branch = plan.branches.end();
    const auto address = static_cast<std::int64_t>(plan.section->address);
    std::int64_t moved = 0;
    for (const FragmentId id : plan.fragments) {
        Fragment &fragment = object_.sections.fragment(id);
        fragment.base += moved;
        if (fragment.variable_part <= VariablePart::linker_padding) {
            continue;
        }
        std::int64_t size = fragment.variable_size;
        try {
            size = fragment.variable_part != VariablePart::instruction ? size_of_gap_or_number(fragment, policy)
                   : StartsLongest ? size_from_longest(fragment, *--branch, address, moved, policy)
                                   : size_of_instruction(fragment, *--branch, address, moved, policy);
        } catch (const Error &) {
            // The addresses are not final. If the fault stays, it is reported when the section is filled.
        }
        if (size != fragment.variable_size) {
            moved += size - std::exchange(fragment.variable_size, size);
            last_changed_ = &fragment;
            if (std::abs(moved) > largest_section || fragment.base > largest_section) {
                throw output_too_large(range_of(fragment), limits_);
            }
        }
    }
    plan.section->size += static_cast<std::uint64_t>(moved);
}

// From an instruction at that offset to its label, for a branch that `is_resolved`.
inline std::int64_t Relaxation::distance_of(const Branch &branch, std::int64_t offset,
                                            std::int64_t section_address) const {
    const Sections &sections = object_.sections;
    std::int64_t label = sections.offset_of({branch.target_fragment, branch.target_offset});
    if (sections.code_unit().bytes() != 1) [[unlikely]] {
        label = sections.in_addresses(label);
        offset = sections.in_addresses(offset);
    }
    return wrapping_subtract(wrapping_add(wrapping_add(section_address, label), branch.addend),
                             program_counter(*branch.first->distance_class, wrapping_add(section_address, offset)));
}

// `moved` is how far this pass has moved the instruction.
inline std::int64_t Relaxation::size_of_instruction(const Fragment &fragment, Branch &branch,
                                                    std::int64_t section_address, std::int64_t moved, Policy policy) {
    const Candidate &first = *branch.first;
    const std::int64_t offset = fragment.base + fragment.end;
    const std::int64_t shift = moved != 0 && branch.is_ahead
                                   ? object_.sections.in_addresses(round_toward_zero(moved, branch.alignment_between))
                                   : 0;
    if (!policy.may_shrink || first.mode->never_shrinks) {
        branch.least_size = static_cast<std::uint8_t>(fragment.variable_size);
    }
    const CandidateTester::Correction correction{shift, policy.margin};
    std::size_t size = first.size;
    if (!branch.is_resolved || first.size < branch.least_size ||
        !first.distance_class->in_range(correction.apply(distance_of(branch, offset, section_address)))) {
        if (picks_shortest_) [[unlikely]] {
            const ShortestRows::Pass pass{correction, policy.may_shrink && !first.mode->never_shrinks};
            return shortest_rows_.size_of(fragment, branch.times_shrunk, pass);
        }
        const bool has_no_other =
            branch.longest_size != 0 && branch.usable_candidates <= (branch.is_resolved ? 1U : 0U);
        size = has_no_other ? branch.longest_size
                            : choose_size(fixups_.all[fragment.detail],
                                          {fragment.section, offset, offset, first.mode->state}, branch, correction);
    }
    if (moved <= 0) {
        branch.least_size = static_cast<std::uint8_t>(size);
    }
    return static_cast<std::int64_t>(size);
}

// The first pass takes a label that lies ahead to be at the start of the section, so that all but the first few
// branches start long. Those few see such a label where the pass before has left it. The others expect it to move as
// they have, since otherwise a pass could shorten a section by no more than a branch reaches.
std::int64_t Relaxation::size_from_longest(const Fragment &fragment, Branch &branch, std::int64_t section_address,
                                           std::int64_t moved, Policy policy) {
    constexpr std::int64_t first_few = 0x2000; // bytes
    const Candidate &first = *branch.first;
    const std::int64_t offset = fragment.base + fragment.end;
    branch.least_size =
        policy.may_shrink && !first.mode->never_shrinks ? 0 : static_cast<std::uint8_t>(fragment.variable_size);
    std::int64_t shift = 0;
    if (branch.is_ahead && policy.is_first) {
        shift = -object_.sections.offset_of({branch.target_fragment, branch.target_offset});
    } else if (branch.is_ahead && offset >= first_few) {
        shift = round_toward_zero(moved, branch.alignment_between);
    }
    const CandidateTester::Correction correction{object_.sections.in_addresses(shift), policy.margin};
    if (branch.is_resolved) {
        const std::int64_t distance = correction.apply(distance_of(branch, offset, section_address));
        if (first.size >= branch.least_size && first.distance_class->in_range(distance)) {
            return first.size;
        }
    }
    const Site site{fragment.section, offset, offset, first.mode->state};
    return static_cast<std::int64_t>(choose_size(fixups_.all[fragment.detail], site, branch, correction));
}

std::int64_t Relaxation::size_of_gap_or_number(const Fragment &fragment, Policy policy) {
    const std::int64_t offset = fragment.base + fragment.end;
    if (fragment.variable_part == VariablePart::signed_leb128 ||
        fragment.variable_part == VariablePart::unsigned_leb128) {
        const std::int64_t number =
            object_.expressions.constant_of(object_.deferred.leb128s[fragment.detail].value).value_or(0);
        return std::max(
            static_cast<std::int64_t>(leb128_size(number, fragment.variable_part == VariablePart::signed_leb128)),
            policy.may_shrink ? 0 : fragment.variable_size);
    }
    const Gap &gap = object_.deferred.gaps[fragment.detail];
    if (fragment.variable_part == VariablePart::alignment) {
        return padding_for(gap, object_.sections, fragment);
    }
    if (fragment.variable_part == VariablePart::origin) {
        return std::clamp<std::int64_t>(distance_to_origin(object_, gap.amount, fragment.section, offset).value_or(0),
                                        0, largest_section);
    }
    return std::clamp<std::int64_t>(object_.expressions.constant_of(gap.amount).value_or(0), 0, largest_section) *
           gap.fill.size;
}

std::string_view Relaxation::range_of(const Fragment &fragment) const {
    if (fragment.variable_part == VariablePart::instruction) {
        return fixups_.all[fragment.detail].mnemonic();
    }
    const bool is_number = fragment.variable_part == VariablePart::signed_leb128 ||
                           fragment.variable_part == VariablePart::unsigned_leb128;
    return is_number ? expression_at(object_.deferred.leb128s[fragment.detail].source)
                     : object_.deferred.gaps[fragment.detail].range;
}

void Relaxation::check_sizes() const {
    std::uint64_t total = 0;
    for (const std::unique_ptr<Section> &section : object_.sections.all()) {
        total += section->has_contents() ? section->size : 0;
        if (total <= limits_.output_bytes) {
            continue;
        }
        const Fragment *largest = &object_.sections.fragment(section->start().fragment);
        for (const auto &[number, subsection] : section->subsections) {
            for (const FragmentId id : subsection.fragments) {
                largest = object_.sections.fragment(id).variable_size > largest->variable_size
                              ? &object_.sections.fragment(id)
                              : largest;
            }
        }
        throw output_too_large(largest->variable_part == VariablePart::none ? section->declared_at : range_of(*largest),
                               limits_);
    }
}

} // namespace xasm
