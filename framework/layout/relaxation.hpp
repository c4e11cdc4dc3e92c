// Gives every tail its size, and so every run its place.
//
// Each instruction starts at its shortest. A pass walks a section in order and sizes each tail anew,
// and passes go on until one changes nothing. Within a pass, what lies ahead still has its old place,
// and is expected to move as far as the current tail has, as far as the alignments between let it.
// That guess may be wrong, so an instruction may shrink again, except where it was sized at a place
// that had not moved forward. This gives the sizes that GNU as does.
//
// Real code settles in a handful of passes. Branches can be laid out so that each pass pushes just one
// more out of range, which would take quadratic time. So once a budget is spent, nothing shrinks, and
// targets count as farther away by a margin that doubles with each pass.
#pragma once

#include "layout/late_matcher.hpp"
#include "source/limits.hpp"

namespace xasm {

class Relaxation {
public:
    Relaxation(Object &object, const LateInstructions &late, LateMatcher &matcher, const Limits &limits)
        : object_(object), late_(late), matcher_(matcher), limits_(limits) {}

    // Lays out the sections that have grown since the last call. Throws FatalError.
    void run();

private:
    // What is remembered of an instruction whose size may change.
    struct Branch {
        const Choice *first;
        std::int64_t target_offset; // these three are for a plain one
        RunId target_run;
        std::int16_t addend;
        std::uint8_t least_size;
        std::uint8_t longest_size;      // zero until its choices have been examined
        std::uint32_t usable_choices;   // likewise; a bit for each that is worth trying
        std::uint8_t alignment_between; // as a power of two
        bool is_ahead;                  // its target is a label further on in its section
        bool is_plain;                  // its first row takes the plain distance
    };

    struct Walk {
        Section *section;
        PodVector<RunId> runs;      // of all its subsections
        PodVector<Branch> branches; // the last one first
    };

    // How a pass goes about it.
    struct Care {
        bool may_shrink;
        std::int64_t margin;
    };

    Walk prepare(Section &section);
    void find_branches(Walk &walk);
    std::optional<RunId> find_target(const LateInstruction &instruction, std::uint32_t section) const;
    void examine(const LateInstruction &instruction, const Site &site, Branch &branch);
    std::size_t choose_size(const LateInstruction &instruction, const Site &site, Branch &branch,
                            LateMatcher::Distortion distortion);
    void pass(Walk &walk, Care care);
    std::int64_t size_of_instruction(const Run &run, Branch &branch, std::int64_t moved, Care care);
    std::int64_t size_of_other_tail(const Run &run, Care care);
    std::string_view range_of(const Run &run) const;
    void check_sizes() const;

    Object &object_;
    const LateInstructions &late_;
    LateMatcher &matcher_;
    const Limits &limits_;
    std::vector<std::int64_t> laid_out_extents_; // of each section
    const Run *last_changed_ = nullptr;
};

// How far a `.org` has to go from an offset, in bytes; nothing where it names no place in that section.
std::optional<std::int64_t> distance_to_origin(Object &object, Value place, std::uint32_t section, std::int64_t offset);

} // namespace xasm
