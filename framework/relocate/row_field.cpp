#include "relocate/row_field.hpp"

#include "decode/decode_row.hpp"
#include "decode/narrowing.hpp"
#include "isa/dropped_bits.hpp"
#include "layout/resolution.hpp"
#include "relocate/own_bits.hpp"

#include <set>

namespace xasm {
namespace {

constexpr std::uint64_t bit_of_variable(unsigned variable) { return std::uint64_t{1} << variable; }

// The variables of other slots whose number can be read straight from the bits, as a register's can.
std::uint64_t readable_variables(const Form &form) {
    std::uint64_t readable = 0;
    for (const Slot &slot : form.slots) {
        const std::uint64_t placed = bits_placed(form, slot.first_variable);
        const auto is_held = [placed](std::int64_t number) {
            return number >= 0 && static_cast<std::uint64_t>(number) <= placed;
        };
        if (placed != 0 && (placed & (placed + 1)) == 0 && slot.operand_class->gives_only(is_held)) {
            readable |= bit_of_variable(slot.first_variable);
        }
    }
    return readable;
}

} // namespace

std::int64_t apply_modifiers(const RelocationUse &use, std::int64_t value, std::uint64_t place, const Target &target) {
    for (std::size_t index = use.modifiers.size(); index-- > 0;) {
        if (const std::uint16_t modifier = use.modifiers[index]; modifier == 0) {
            value = wrapping_subtract(0, value);
        } else if (const Formula *formula = target.modifiers.placed_formula(modifier)) {
            value = formula->evaluate(std::array{value, static_cast<std::int64_t>(place)}.data(), {});
        } else {
            value = target.modifiers[modifier].compute(value);
        }
    }
    return value;
}

RowField::RowField(const LinkContext &context, const Form &its_form, std::size_t slot, RelocationUse its_use)
    : form(&its_form), operand_class(form->slots[slot].operand_class), mode(&context.mode_for(form->requirement)),
      use(std::move(its_use)), offset(std::size_t{form->slots[slot].byte_offset} + use.begin),
      is_allowed(form->requirement.features_are_met(mode->features)), context_(&context), slot_(slot),
      own_variables_(form->slots[slot].variables()) {
    if (operand_class->native != nullptr && operand_class->parser >= first_plugin_parser) {
        obstacle = "its class takes only what a parser of the plugin has made";
    }
    find_keyword_slots();
    follow_formulas();
    cut_into_words();
}

void RowField::find_keyword_slots() {
    const std::uint64_t readable = readable_variables(*form);
    for (const Slot &slot : form->slots) {
        const KeywordTable *table = slot.operand_class->keywords;
        if (table != nullptr && table->field_count == 1 && (readable >> slot.first_variable & 1) != 0) {
            const std::set<std::int64_t> numbers(table->numbers.begin(), table->numbers.end());
            if (numbers.size() <= bits_placed(*form, slot.first_variable)) {
                keyword_slots_.push_back({slot.first_variable, table});
            }
        }
    }
}

bool RowField::has_keyword(const KeywordSlot &slot, const std::uint8_t *start) const {
    std::uint64_t number = 0;
    for (const Word &word : words_) {
        const std::uint64_t code = load_code(start + word.offset, word.size, word.unit_size, context_->big_endian);
        for (const Encoding::Piece &piece : word.pieces) {
            number |= piece.variable == slot.variable ? std::rotr(code & piece.mask, piece.rotation) : 0;
        }
    }
    return std::ranges::count(slot.table->numbers, static_cast<std::int64_t>(number)) != 0;
}

void RowField::follow_formulas() {
    const std::uint64_t of_slot = own_variables_;
    const std::uint64_t own = of_slot | bit_of_variable(address_variable);
    const std::uint64_t readable = readable_variables(*form);
    for (const Encoding::Computed &computed : form->encoding.computed) {
        if (const std::uint64_t reads = computed.formula.reads(); (reads & of_slot) != 0) {
            computed_.push_back(computed);
            own_variables_ |= bit_of_variable(computed.variable);
            other_variables_ |= reads & ~own;
        }
    }
    if ((other_variables_ & ~readable) != 0) {
        obstacle = "its row mixes the value with another operand, which cannot be read back from the bits";
    }
    for (const Condition &condition : form->conditions) {
        if (const std::uint64_t reads = condition.formula.reads(); reads == 0) {
            is_allowed &= condition.formula.evaluate(nullptr, *mode) != 0;
        } else if ((reads & of_slot) != 0 && (reads & ~(own | readable)) == 0) {
            conditions_.push_back(condition);
            other_variables_ |= reads & ~own;
        }
    }
}

void RowField::cut_into_words() {
    const std::size_t attached = form->slots[slot_].byte_offset;
    own_begin_ = own_end_ = offset;
    std::span<const Encoding::Piece> pieces = form->encoding.pieces;
    std::size_t at = 0;
    for (const Encoding::Word &each : form->encoding.words) {
        Word &word = words_.emplace_back();
        word.offset = std::exchange(at, at + each.size);
        word.size = each.size;
        word.unit_size = each.is_data ? each.size : mode->unit_size;
        word.pieces = pieces.first(each.piece_count);
        pieces = pieces.subspan(each.piece_count);
        const auto in_memory = [&](std::uint64_t bits) {
            return code_in_memory_order(bits, word.size, word.unit_size, context_->big_endian);
        };
        for (const Encoding::Piece &piece : word.pieces) {
            const bool is_own = (own_variables_ >> piece.variable & 1) != 0;
            (is_own ? word.slot_mask : word.other_mask) |= in_memory(piece.mask);
            if (is_own && piece.room != Encoding::Piece::any_number) {
                narrow_pieces_.push_back(piece);
            }
        }
        word.fixed_mask = low_bits(8 * word.size) & ~(word.slot_mask | word.other_mask);
        word.fixed_bits = in_memory(each.fixed_bits);
        word.is_written = word.slot_mask != 0 && (use.begin == 0 || at > offset) && word.offset < attached + use.end;
        if (word.slot_mask != 0 || other_variables_ != 0) {
            own_begin_ = std::min(own_begin_, word.offset);
            own_end_ = std::max(own_end_, at);
        }
    }
}

std::vector<std::uint64_t> RowField::signature() const {
    std::vector<std::uint64_t> numbers{reinterpret_cast<std::uintptr_t>(operand_class), mode->number, offset,
                                       is_allowed, conditions_.size()};
    for (const Word &word : words_) {
        numbers.insert(numbers.end(), {word.size, word.fixed_mask, word.fixed_bits, word.slot_mask});
    }
    for (const KeywordSlot &slot : keyword_slots_) {
        numbers.push_back(reinterpret_cast<std::uintptr_t>(slot.table));
    }
    return numbers;
}

bool RowField::matches(const std::uint8_t *start) const {
    for (const Word &word : words_) {
        if (word.fixed_mask != 0 &&
            (load_integer(start + word.offset, word.size, false) & word.fixed_mask) != word.fixed_bits) {
            return false;
        }
    }
    return std::ranges::all_of(keyword_slots_, [&](const KeywordSlot &slot) { return has_keyword(slot, start); });
}

bool RowField::can_replace(const RowField &other) const {
    const auto is_alike = [](const Word &left, const Word &right) {
        return left.size == right.size && left.unit_size == right.unit_size && left.other_mask == right.other_mask;
    };
    return offset == other.offset && form->stem == other.form->stem &&
           operand_class->linkage != other.operand_class->linkage && std::ranges::equal(words_, other.words_, is_alike);
}

bool RowField::is_like_data(std::size_t size, const RelocationUse &of_data) const {
    const auto lies_elsewhere = [&](const Word &word) {
        return word.slot_mask != 0 && (word.offset < offset || word.offset + word.size > offset + size);
    };
    if (offset + size > form->encoding.size || std::ranges::any_of(words_, lies_elsewhere)) {
        return false;
    }
    const AddressUnit unit = context_->target.settings.address_unit;
    const std::size_t width = unit.packs_bytes() ? 8 * size : unit.bits();
    constexpr std::uint64_t place = 0x40;
    // It tries each bit alone, and then zero. A bit that the row leaves as it is shows, since all start as ones.
    for (std::size_t bit = 0; bit <= width; ++bit) {
        const std::uint64_t target = bit < width ? std::uint64_t{1} << bit : 0;
        const std::uint64_t from = of_data.of_difference ? place : 0;
        const std::int64_t as_data =
            apply_modifiers(of_data, static_cast<std::int64_t>(target - from), place, context_->target);
        std::array<std::uint8_t, max_instruction_size> bytes{};
        store_integer(&bytes[offset], low_bits(width), size, context_->big_endian);
        Variables variables{};
        RelocationFailure failure;
        if (take(value_for({target, target, 0, 0, STT_NOTYPE, false}, place), place, bytes.data(), variables,
                 failure)) {
            write(variables, bytes.data(), false);
            if (load_integer(&bytes[offset], size, context_->big_endian) !=
                (static_cast<std::uint64_t>(as_data) & low_bits(width))) {
                return false;
            }
        }
    }
    return true;
}

std::int64_t RowField::value_for(const LinkContext::Reference &reference, std::uint64_t place) const {
    const AddressUnit unit = context_->target.settings.address_unit;
    const std::uint64_t first_place = place - unit.to_addresses(std::uint64_t{use.begin});
    const std::uint64_t base = operand_class->is_relative ? reference.address : reference.value;
    std::int64_t value = wrapping_add(static_cast<std::int64_t>(base), reference.addend);
    if (use.of_difference) {
        value = wrapping_subtract(value, static_cast<std::int64_t>(first_place));
    } else if (operand_class->is_relative) {
        const auto instruction = static_cast<std::int64_t>(place - unit.to_addresses(std::uint64_t{offset}));
        const bool is_address = fits_bits(value, context_->address_bits);
        value = wrapping_subtract(value, program_counter(*operand_class, instruction));
        value = is_address ? context_->wrap_into(operand_class->range, value) : value;
    }
    return use.modifiers.empty() ? value : apply_modifiers(use, value, first_place, context_->target);
}

void RowField::read_variables(std::uint64_t wanted, const std::uint8_t *start, KnownBits *bits) const {
    for (const Word &word : words_) {
        if (word.offset < own_begin_ || word.offset >= own_end_) {
            continue;
        }
        const std::uint64_t code = load_code(start + word.offset, word.size, word.unit_size, context_->big_endian);
        for (const Encoding::Piece &piece : word.pieces) {
            if ((wanted >> piece.variable & 1) != 0) {
                bits[piece.variable].ones |= std::rotr(code & piece.mask, piece.rotation);
                bits[piece.variable].known |= std::rotr(piece.mask, piece.rotation);
            }
        }
    }
}

bool RowField::run_class(std::int64_t value, Variables &variables, RelocationFailure &failure) const {
    const Operand operand{constant(value), nullptr, 0, XASM_OPERAND_IMMEDIATE, {}};
    xasm_problem problem{};
    const xasm_verdict verdict = operand_class->test(operand, {context_->assembly.instance(), mode},
                                                     &variables[form->slots[slot_].first_variable], problem);
    if (verdict != XASM_MATCH) {
        using Kind = RelocationFailure::Kind;
        const bool is_about_range = operand_class->givens.empty() && !operand_class->in_range(value);
        failure = {
            is_about_range ? Kind::range : Kind::condition, {}, value, operand_class->range, operand_class->step};
        if (!is_about_range) {
            failure.message =
                context_->target.arena.keep_text("it must be " + describe(*operand_class, context_->target.registers));
        }
        return false;
    }
    for (const Encoding::Computed &computed : computed_) {
        variables[computed.variable] = computed.formula.evaluate(variables.data(), *mode);
    }
    return true;
}

// `failure` already has the value.
bool RowField::fits_row(const Variables &variables, RelocationFailure &failure) const {
    failure.kind = RelocationFailure::Kind::condition;
    for (const Condition &condition : conditions_) {
        if (condition.formula.evaluate(variables.data(), *mode) == 0) {
            failure.message = condition.message;
            return false;
        }
    }
    for (const Encoding::Piece &piece : narrow_pieces_) {
        if (!piece.has_room_for(variables[piece.variable])) {
            failure.message = "the instruction has too few bits for it";
            if (variables[piece.variable] == failure.value) {
                const std::int64_t half = std::int64_t{1} << (piece.room - 1);
                failure.kind = RelocationFailure::Kind::range;
                failure.range = {-half, operand_class->is_relative ? half - 1 : half - 1 + half};
            }
            return false;
        }
    }
    for (const Encoding::Gap &gap : form->encoding.gaps) {
        if ((own_variables_ >> gap.variable & 1) != 0 &&
            (static_cast<std::uint64_t>(variables[gap.variable]) & gap.mask) != 0) {
            Variables known{};
            for (unsigned variable = 0; variable < max_variables; ++variable) {
                known[variable] = ((own_variables_ | other_variables_) >> variable & 1) != 0 ? variables[variable] : 0;
            }
            try {
                check_gap(*form, gap, known, *mode);
            } catch (const TargetError &error) {
                failure.message = context_->target.arena.keep_text(error.what());
                return false;
            }
        }
    }
    return true;
}

bool RowField::take(std::int64_t value, std::uint64_t place, const std::uint8_t *start, Variables &variables,
                    RelocationFailure &failure) const {
    const AddressUnit unit = context_->target.settings.address_unit;
    variables[address_variable] = static_cast<std::int64_t>(place - unit.to_addresses(std::uint64_t{offset}));
    if (other_variables_ != 0) {
        std::array<KnownBits, max_variables> bits{};
        read_variables(other_variables_, start, bits.data());
        std::ranges::transform(std::span(bits).subspan(1), variables.begin() + 1, &KnownBits::number);
    }
    failure = {.value = value};
    if (run_class(value, variables, failure) && fits_row(variables, failure)) {
        return true;
    }
    failure.is_distance = use.modifiers.empty() && (operand_class->is_relative || use.of_difference);
    return false;
}

std::uint64_t RowField::slot_bits(const Word &word, const Variables &variables) const {
    std::uint64_t bits = 0;
    for (const Encoding::Piece &piece : word.pieces) {
        if ((own_variables_ >> piece.variable & 1) != 0) {
            bits |= piece.place(variables[piece.variable]);
        }
    }
    return code_in_memory_order(bits, word.size, word.unit_size, context_->big_endian);
}

void RowField::write(const Variables &variables, std::uint8_t *start, bool whole) const {
    for (const Word &word : words_) {
        if (word.is_written || whole) {
            const std::uint64_t old = load_integer(start + word.offset, word.size, false);
            const std::uint64_t rest = whole ? (old & word.other_mask) | word.fixed_bits : old & ~word.slot_mask;
            store_integer(start + word.offset, rest | slot_bits(word, variables), word.size, false);
        }
    }
}

std::int64_t RowField::read_whole(const std::uint8_t *start) const {
    const AddressUnit unit = context_->target.settings.address_unit;
    std::uint64_t whole = 0;
    for (const Word &word : words_) {
        if (word.is_written) {
            const std::size_t width = unit.packs_bytes() ? 8 * word.size : unit.bits();
            whole = (width < 64 ? whole << width : 0) |
                    load_code(start + word.offset, word.size, word.unit_size, context_->big_endian);
        }
    }
    return static_cast<std::int64_t>(whole);
}

// Nearly all addends of a program are the same few.
std::optional<std::int64_t> RowField::read(const std::uint8_t *start, RowPlans &plans) const {
    if (own_end_ - own_begin_ > sizeof(std::uint64_t) || other_variables_ != 0) {
        return search(start, plans);
    }
    std::uint64_t key = 0;
    for (const Word &word : words_) {
        if (word.slot_mask != 0) {
            const std::uint64_t bits = load_integer(start + word.offset, word.size, false) & word.slot_mask;
            key |= bits << 8 * (word.offset - own_begin_);
        }
    }
    const auto known = read_before_.find(key);
    return known != read_before_.end() ? known->second : read_before_[key] = search(start, plans);
}

bool RowField::gives_bits(std::int64_t value, const std::uint8_t *start) const {
    Variables variables{};
    RelocationFailure failure;
    if (!take(value, 0, start, variables, failure) &&
        (failure.kind != RelocationFailure::Kind::condition || !run_class(value, variables, failure))) {
        return false; // a row's condition is about the final value, and not about the addend
    }
    return std::ranges::all_of(words_, [&](const Word &word) {
        return word.slot_mask == 0 ||
               (load_integer(start + word.offset, word.size, false) & word.slot_mask) == slot_bits(word, variables);
    });
}

// As the decoder does it: formulas are run backwards as far as that goes, and the bits that stay open are tried.
std::optional<std::int64_t> RowField::search(const std::uint8_t *start, RowPlans &plans) const {
    constexpr int most_open_bits = 16;
    RowPlan plan = plans.of(*form);
    std::erase_if(plan.constraints,
                  [](const RowPlan::Constraint &each) { return each.variable == RowPlan::Constraint::is_condition; });
    const ClassPlan &of_class = *plan.classes[slot_];
    std::array<KnownBits, max_variables> bits{};
    read_variables(own_variables_ | other_variables_, start, bits.data());
    for (unsigned variable = 0; variable < max_variables; ++variable) {
        bits[variable].known |= (other_variables_ >> variable & 1) != 0 ? KnownBits::all : 0;
    }
    std::optional<std::int64_t> nearest;
    const auto size_of = [](std::int64_t number) { return number < 0 ? ~number : number; };
    for (const std::optional<KnownBits> &shared : of_class.by_sign) {
        Narrowing narrowing(*form, plan, slot_, bits.data(), shared.value_or(KnownBits{}), *mode);
        if (!shared || !narrowing.run(false) || !narrowing.run(true)) {
            continue;
        }
        // A plugin's class cannot be run backwards, but its first field is mostly the number itself.
        KnownBits value = narrowing.value();
        if (operand_class->native != nullptr) {
            value.merge(*narrowing.base_fields());
        }
        const std::uint64_t found = value.known & ~shared->known;
        std::uint64_t open = ~value.known & (found != 0 ? std::bit_floor(found) - 1 : KnownBits::all);
        while (std::popcount(open) > most_open_bits) {
            open &= ~std::bit_floor(open);
        }
        const std::uint64_t first = value.is_negative() ? value.ones | ~value.known : value.ones;
        std::uint64_t flipped = 0;
        do {
            const auto tried = static_cast<std::int64_t>(first ^ flipped);
            const std::int64_t written = undo_givens(of_class, tried, *mode).value_or(tried);
            if (gives_bits(written, start)) {
                nearest = nearest && size_of(*nearest) <= size_of(written) ? nearest : written;
                break;
            }
            flipped = (flipped - open) & open;
        } while (flipped != 0);
    }
    return nearest;
}

} // namespace xasm
