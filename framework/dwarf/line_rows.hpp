#pragma once

#include "object/object.hpp"

namespace xasm {

// What the line table says about one address.
struct LineRow {
    enum : std::uint8_t {
        is_statement = 1,
        basic_block = 2,
        prologue_end = 4,
        epilogue_begin = 8,
        has_view = 16,   // otherwise the view is 0, which compilers leave out
        resets_view = 32 // `view -0`: its view is 0, even where the row before has the same address
    };

    Place place() const { return {fragment, offset}; }

    FragmentId fragment = 0;
    std::uint32_t offset = 0;
    std::uint32_t file = 1;
    std::uint32_t line = 1;
    std::uint32_t column = 0;
    std::uint32_t discriminator = 0;
    std::uint16_t isa = 0;
    std::uint8_t flags = is_statement;
};

// The rows of each subsection, and their views. A row's view counts the rows before it at the same
// address; location lists name it, to tell apart states between which no instruction runs.
class LineRows {
public:
    struct Sequence {
        PodVector<LineRow> rows;
        Value last_view{};
        std::size_t rows_before_label = SIZE_MAX; // rows before the last `.loc_label`, after which views restart
        Symbol first_view = 0;                    // in a later subsection, it depends on how the one before ends
    };
    using Key = std::pair<std::uint32_t, std::uint32_t>; // the section's index, and the subsection's number

    // A `.loc_label`. It ends the sequence, and names the place in `.debug_line` at which the next one starts.
    struct Label {
        std::size_t rows_before; // in its subsection
        Place place;
        Symbol symbol;
        std::string_view range;
    };

    explicit LineRows(Object &object) : object_(object) {}

    // Adds a row at the end of the subsection. Returns its view, which is late only where layout
    // must say whether the address has moved.
    Value add(const Subsection &subsection, LineRow row);

    // Adds a row without a view, replacing the last row if no bytes have followed it.
    void supersede(const Subsection &subsection, LineRow row);

    void add_label(const Subsection &subsection, Symbol symbol, std::string_view range);

    // At the end of the source, before sections are padded at their ends.
    void finish();

    // Just past the code of a section that has rows.
    Place end_of_code(std::uint32_t section) const { return ends_.at(section); }

    // After relaxation. Views count rows as the code is written, whatever the linker deletes between them.
    void settle_views();

    void clear();

    const std::map<Key, Sequence> &sequences() const { return sequences_; }
    const std::multimap<Key, Label> &labels() const { return labels_; }

private:
    void join_subsections();
    Value next_view(const Subsection &subsection, Sequence &sequence, const LineRow &row);
    bool may_coincide(const Subsection &subsection, FragmentId earlier) const;
    Value view_after(const Sequence &sequence, Place place);

    Object &object_;
    std::map<Key, Sequence> sequences_;
    std::multimap<Key, Label> labels_;
    std::map<std::uint32_t, Place> ends_; // by section
    std::vector<Symbol> comparisons_;     // of two rows' addresses, in code that may shrink
    const Subsection *subsection_ = nullptr;
    Sequence *sequence_ = nullptr;
};

} // namespace xasm
