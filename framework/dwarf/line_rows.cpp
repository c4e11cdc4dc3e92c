#include "dwarf/line_rows.hpp"

namespace xasm {
namespace {

Value plus_one(Value view) { return {view.number + 1, view.term, 0, 0}; }

} // namespace

Value LineRows::add(const Subsection &subsection, LineRow row) {
    if (&subsection != subsection_) {
        subsection_ = &subsection;
        sequence_ = &sequences_[{subsection.section, subsection.number}];
    }
    Sequence &sequence = *sequence_;
    row.fragment = subsection.fragments.back();
    row.offset = static_cast<std::uint32_t>(subsection.offset());

    const bool counts = (row.flags & (LineRow::has_view | LineRow::resets_view)) == LineRow::has_view;
    sequence.last_view = counts ? next_view(subsection, sequence, row) : constant(0);
    sequence.rows.push_back(row);
    return sequence.last_view;
}

void LineRows::supersede(const Subsection &subsection, LineRow row) {
    add(subsection, row);
    PodVector<LineRow> &rows = sequence_->rows;
    if (rows.size() > 1) {
        LineRow &before = rows[rows.size() - 2];
        if (before.place() == rows.back().place() && (before.flags & LineRow::basic_block) == 0) {
            before = rows.back();
            rows.truncate(rows.size() - 1);
        }
    }
}

void LineRows::add_label(const Subsection &subsection, Symbol symbol, std::string_view range) {
    const Key key{subsection.section, subsection.number};
    std::size_t rows_before = 0;
    if (const auto found = sequences_.find(key); found != sequences_.end()) {
        rows_before = found->second.rows_before_label = found->second.rows.size();
    }
    labels_.insert({key, {rows_before, {subsection.fragments.back(), subsection.offset()}, symbol, range}});
}

Value LineRows::next_view(const Subsection &subsection, Sequence &sequence, const LineRow &row) {
    if (sequence.rows.empty()) {
        sequence.first_view = subsection.number == 0 ? 0 : object_.symbols.make_anonymous();
        return address_of(sequence.first_view);
    }
    const LineRow &last = sequence.rows.back();
    if (last.offset != row.offset || sequence.rows.size() == sequence.rows_before_label ||
        !may_coincide(subsection, last.fragment)) {
        return constant(0);
    }
    return last.fragment == row.fragment ? plus_one(sequence.last_view) : view_after(sequence, row.place());
}

// Whether all the variable parts between the earlier fragment and the open one may turn out empty.
bool LineRows::may_coincide(const Subsection &subsection, FragmentId earlier) const {
    for (std::size_t index = subsection.fragments.size() - 1; subsection.fragments[index] != earlier;) {
        if (object_.sections.fragment(subsection.fragments[--index]).variable_size > 0) {
            return false;
        }
    }
    return true;
}

// Builds the expression `(place == last row's place) & (last view + 1)`. That works because true is -1.
Value LineRows::view_after(const Sequence &sequence, Place place) {
    const Value here = address_of(object_.symbols.make_label(place));
    const Value before = address_of(object_.symbols.make_label(sequence.rows.back().place()));
    Value unmoved = object_.expressions.combine(Operator::equal, here, before);
    if (object_.sections.section_of(place).may_shrink) {
        object_.symbols.define(comparisons_.emplace_back(object_.symbols.make_anonymous()), unmoved);
        unmoved = address_of(comparisons_.back());
    }
    return object_.expressions.combine(Operator::bit_and, unmoved, plus_one(sequence.last_view));
}

void LineRows::join_subsections() {
    const std::pair<const Key, Sequence> *previous = nullptr;
    for (const auto &entry : sequences_) {
        if (const Sequence &sequence = entry.second; sequence.first_view != 0) {
            const bool follows = previous != nullptr && previous->first.first == entry.first.first;
            const Value view = follows ? view_after(previous->second, sequence.rows[0].place()) : constant(0);
            object_.symbols.define(sequence.first_view, view);
        }
        previous = &entry;
    }
}

void LineRows::finish() {
    join_subsections();
    for (const auto &[key, sequence] : sequences_) {
        const Subsection &last = object_.sections[key.first].subsections.rbegin()->second;
        ends_[key.first] = {last.fragments.back(), last.offset()};
    }
}

void LineRows::settle_views() {
    const ScopedValue as_written(object_.expressions.minds_shrinking, false);
    for (const Symbol comparison : std::exchange(comparisons_, {})) {
        const std::int64_t holds = object_.expressions.constant_of(address_of(comparison)).value_or(0);
        object_.symbols.define(comparison, constant(holds));
    }
}

void LineRows::clear() {
    join_subsections();
    sequences_.clear();
    for (auto &[key, label] : labels_) {
        label.rows_before = 0;
    }
    subsection_ = nullptr;
}

} // namespace xasm
