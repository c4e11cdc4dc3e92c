#include "decode/row_search.hpp"

#include "support/scoped_value.hpp"
#include "support/small_vector.hpp"

namespace xasm {
namespace {

constexpr unsigned most_proposals_for_row = 64;

bool ties_hold(const Solution &solution) {
    const Alias *alias = solution.row->alias;
    if (alias == nullptr) {
        return true;
    }
    // A slot that is left out has no text. Whether it has the right bits is for the verifier to see.
    const Steps &steps = solution.row->form->patterns[alias->base_pattern];
    return std::ranges::all_of(alias->ties, [&](const auto &tie) {
        const auto is_copy = [&tie](const Step &step) { return step.is_default() && step.slot == tie.second; };
        return std::ranges::any_of(steps, is_copy) ||
               solution.operands[tie.first].text.view() == solution.operands[tie.second].text.view();
    });
}

// Those that may give the type: a plain symbol first. A linkage may give it another type than its class lists.
SmallVector<SymbolUse, 4> uses_for(const OperandClass &operand_class, std::uint32_t type) {
    SmallVector<SymbolUse, 4> uses;
    for (const OperandClass::RelocationChoice &choice : operand_class.relocations) {
        const bool is_plain = choice.modifier == 0 && !choice.of_difference;
        if (choice.type != nullptr && (choice.type->number == type || (is_plain && operand_class.linkage != nullptr))) {
            uses.insert(is_plain ? uses.begin() : uses.end(),
                        {choice.type, {&choice.modifier, choice.modifier != 0 ? 1U : 0U}, choice.of_difference});
        }
    }
    for (const OperandClass::NestedRelocation &nested : operand_class.nested_relocations) {
        if (nested.type->number == type) {
            uses.push_back({nested.type, nested.modifiers, false});
        }
    }
    return uses;
}

} // namespace

RowSearch::RowSearch(const RowTarget &target, EmptyAssembly &assembly, Followers &followers, bool may_remember)
    : target_(target), assembly_(assembly), followers_(followers),
      solver_(
          target, assembly, &followers,
          [this](const Solution &solution) { return branch_ != nullptr ? judge_distance(solution) : judge(solution); }),
      verifier_(assembly, followers) {
    if (may_remember) {
        branches_.emplace();
    }
}

ModeRows &RowSearch::rows_of(const Mode &mode) {
    if (mode.number >= rows_.size()) {
        rows_.resize(mode.number + std::size_t{1});
    }
    std::unique_ptr<ModeRows> &rows = rows_[mode.number];
    if (!rows) {
        rows = std::make_unique<ModeRows>(target_, mode, assembly_, followers_);
    }
    return *rows;
}

const Decoded *RowSearch::find(const DecodeRequest &request, std::uint64_t first_bytes) {
    assembly_.enter(*request.state.mode);
    ModeRows &all = rows_of(*request.state.mode);
    const DecisionTree::Rows &rows = all.rows_for(first_bytes);
    reach_ = 0;
    verifier_.address_mask = 0;
    result_ = {};
    // The wish for a fixed width is given up first, and then that for a symbol.
    for (const bool has_symbol : {true, false}) {
        for (const bool fixes_width : {true, false}) {
            if ((has_symbol && !request.relocation) || (fixes_width && !request.fixes_width)) {
                continue;
            }
            request_ = request;
            request_.relocation = has_symbol ? request.relocation : std::nullopt;
            request_.fixes_width = fixes_width;
            if (try_rows(rows, first_bytes)) {
                note_pool(rows, first_bytes);
                reach_ = all.full_reach(first_bytes, reach_);
                return &result_;
            }
        }
        // A longer row might have taken the relocation, had the bytes after this instruction been others.
        reach_ = request.relocation ? SIZE_MAX : reach_;
    }
    return nullptr;
}

bool RowSearch::try_rows(const DecisionTree::Rows &rows, std::uint64_t first_bytes) {
    for (const DecodeRow *row : rows) {
        if (!row->admits(first_bytes) || row->pool_size != 0 || row->form->encoding.size < request_.least_size) {
            continue;
        }
        reach_ = std::max<std::size_t>(reach_, row->form->encoding.size);
        if (row->form->encoding.size > request_.bytes.size()) {
            continue;
        }
        verifier_.address_mask |= row->address_mask;
        proposals_left_ = most_proposals_for_row;
        if (request_.relocation) {
            try_with_relocation(*row);
        } else if (row->distance_slot && branches_) {
            try_branch(*row, first_bytes);
        } else {
            solver_.solve(*row, request_, nullptr);
        }
        if (result_.is_instruction()) {
            return true;
        }
    }
    return false;
}

// Only a text that was the row's first proposal is remembered. It would be the first for any other distance too, so the
// memo changes no result.
void RowSearch::try_branch(const DecodeRow &row, std::uint64_t first_bytes) {
    if (const BranchMemo::Entry *known = branches_->find(row, request_, first_bytes)) {
        const ScopedValue only_distance(branch_, known);
        solver_.solve_distance(row, request_);
    }
    if (result_.is_instruction()) {
        return;
    }
    solver_.solve(row, request_, nullptr);
    if (result_.is_instruction() && proposals_left_ == most_proposals_for_row - 1 && text_.parts.size() == 1) {
        const TextPart &place = text_.parts.front();
        if (const std::optional<Verifier::Matched> matched = verifier_.matched(place.value)) {
            branches_->add(row, request_, first_bytes,
                           {std::string(text_.text.view().substr(0, place.begin)),
                            std::string(text_.text.view().substr(place.end)), *matched});
        }
    }
}

bool RowSearch::judge_distance(const Solution &solution) {
    const OperandText &place = solution.operands[solution.row->distance_slot.value_or(0)];
    if (place.part_count == 1 &&
        verifier_.gives_same_bytes(branch_->matched, place.parts[0].value, *solution.row->form, request_)) {
        text_.write(branch_->before, place, branch_->after);
        take_result(*solution.row);
    }
    return true;
}

void RowSearch::take_result(const DecodeRow &row) {
    result_ = {row.form,    row.form->encoding.size,         text_.text.view(),
               text_.parts, request_.relocation.has_value(), verifier_.next};
}

void RowSearch::try_with_relocation(const DecodeRow &row) {
    for (std::size_t index = row.form->first_operand_slot; index < row.form->slots.size(); ++index) {
        const Slot &slot = row.form->slots[index];
        if (slot.byte_offset != request_.relocation->offset) {
            continue;
        }
        for (const SymbolUse &use : uses_for(*slot.operand_class, request_.relocation->type)) {
            const Solver::LateSlot late{index, use};
            solver_.solve(row, request_, &late);
            if (result_.is_instruction()) {
                return;
            }
        }
    }
}

bool RowSearch::judge(const Solution &solution) {
    if (!ties_hold(solution)) {
        return false;
    }
    Wording wording;
    Verification verdict = verify(solution, wording);
    if (verdict == Verification::wrong && text_.took_liberties) {
        wording.is_literal = true;
        verdict = verify(solution, wording);
    }
    if (verdict == Verification::same_bytes ||
        (verdict == Verification::other_row && try_explicit_wordings(solution, wording))) {
        take_result(*solution.row);
    }
    return result_.is_instruction() || proposals_left_ == 0;
}

// Another row takes the plain mnemonic. This one may have an optional part, or a keyword with another spelling, that
// the other lacks: `add.w`, `ld32.w`.
bool RowSearch::try_explicit_wordings(const Solution &solution, Wording wording) {
    constexpr unsigned most_optional_parts = 4;
    const std::uint32_t combinations = 1U << std::min(text_.optional_count, most_optional_parts);
    for (wording.optional_parts = 1; wording.optional_parts < combinations; ++wording.optional_parts) {
        if (verify(solution, wording) == Verification::same_bytes) {
            return true;
        }
    }
    wording.optional_parts = 0;
    const Form &form = *solution.row->form;
    for (std::size_t slot = 0; solution.row->alias == nullptr && slot < form.first_operand_slot; ++slot) {
        const Keyword *first = solution.operands[slot].keyword;
        wording.respelled_slot = slot;
        for (const Keyword &other : form.slots[slot].operand_class->keywords->entries) {
            wording.keyword = &other;
            if (first != nullptr && &other != first && other.first_field == first->first_field &&
                verify(solution, wording) == Verification::same_bytes) {
                return true;
            }
        }
    }
    return false;
}

Verification RowSearch::verify(const Solution &solution, const Wording &wording) {
    if (proposals_left_ == 0) {
        return Verification::wrong;
    }
    --proposals_left_;
    text_.write(solution, wording);
    return verifier_.check(text_, *solution.row->form, request_);
}

// A load from a label is a load of a literal if a row with a `pool` class has the same fixed bits.
void RowSearch::note_pool(const DecisionTree::Rows &rows, std::uint64_t first_bytes) {
    for (TextPart &part : text_.parts) {
        for (const DecodeRow *row : rows) {
            if (part.kind == TextPart::Kind::relative && part.pool_size == 0 && row->admits(first_bytes) &&
                row->form->encoding.size == result_.size) {
                part.pool_size = row->pool_size;
            }
        }
    }
}

} // namespace xasm
