// Relaxation: gives every variable part its size, and so every fragment its offset.
//
// The sizes depend on each other. A branch is short only if its target is near, and the distance depends on the sizes
// of the branches in between. So each instruction starts at its shortest, a pass goes through a section and sizes each
// variable part anew, and passes go on until one changes nothing:
//
//     pass 1    beq far: 300 bytes away, so it grows from 2 to 4; all after it moves by 2
//     pass 2    an earlier `bne next`, whose target has just moved out of reach, grows too
//     pass 3    nothing changes
//
// Within a pass, what lies ahead still has its old offset. It is expected to move as far as the current fragment has,
// or less where an alignment in between absorbs the move. That guess may be wrong, so an instruction may shrink again,
// unless it got its size at a place that had not moved forward. This gives the sizes that GNU as does.
//
// Real code needs a handful of passes. But branches can be laid out so that each pass pushes just one more out of
// range, which would take quadratic time. So once a budget is spent, nothing shrinks, and targets count as farther
// away by a margin that doubles with each pass.
//
// Where a branch reaches only if it is itself short, both sizes are right. Starting short finds the one, and with
// `relax from-longest` the passes find the other, as GNU as does for some targets.
//
// With `relax shortest` a size may depend on any late value, and not only on a distance. shortest_rows.hpp then chooses
// in each pass.
#pragma once

#include "layout/shortest_rows.hpp"
#include "source/limits.hpp"

namespace xasm {

class Relaxation {
public:
    // Gives the sections of an image the addresses that follow from their sizes so far.
    using Placer = std::function<void()>;

    Relaxation(Object &object, const Target &target, InstructionFixups &fixups, Resolver &resolver,
               const Limits &limits)
        : object_(object), fixups_(fixups), resolver_(resolver), limits_(limits),
          tester_(fixups, resolver, target.settings.rela), shortest_rows_(fixups, tester_, object.symbols),
          picks_shortest_(target.modes.picks_shortest),
          starts_longest_(target.modes.starts_longest && !picks_shortest_) {}

    // Lays out the sections that have grown since the last call. With a placer, each pass knows the address of every
    // label; the sections have their old addresses again afterwards. Throws FatalError.
    void run(const Placer &placer = {});

private:
    // What is kept from pass to pass of an instruction whose size may change.
    struct Branch {
        const Candidate *first;
        // The resolver's decision for that first candidate. Between passes only addresses change, so it stays valid.
        std::int64_t target_offset = 0;
        std::int64_t addend = 0;
        FragmentId target_fragment = 0;
        std::uint32_t usable_candidates = 0; // a bit for each that is worth trying, once they have been examined
        std::uint8_t longest_size = 0;       // zero until then
        std::uint8_t least_size = 0;
        std::uint8_t alignment_between = 0; // the greatest on the way to its target, as a power of two
        std::uint8_t times_shrunk = 0;      // for ShortestRows
        bool has_label = false;             // its target is a label of its own section, in `target_fragment`
        bool is_ahead = false;              // and lies further on
        bool is_resolved = false;           // and the first candidate fits wherever the distance is in its range
    };

    struct SectionPlan {
        Section *section;
        PodVector<FragmentId> fragments; // of all its subsections, in order
        PodVector<Branch> branches;      // in reverse order
    };

    // What a pass may do. It becomes stricter once the budget is spent.
    struct Policy {
        bool may_shrink;
        std::int64_t margin;
        bool is_first = false;
    };

    void settle(std::span<SectionPlan> plans, std::size_t work_per_pass, const Placer &placer);
    void settle_in_image(std::span<SectionPlan> plans, std::size_t work_per_pass, const Placer &placer);
    SectionPlan prepare(Section &section);
    void find_branches(SectionPlan &plan);
    Branch make_branch(const Fragment &fragment);
    void examine(const InstructionFixup &fixup, const Site &site, Branch &branch);
    std::size_t choose_size(const InstructionFixup &fixup, const Site &site, Branch &branch,
                            CandidateTester::Correction correction);
    template <bool StartsLongest> void pass(SectionPlan &plan, Policy policy);
    std::int64_t distance_of(const Branch &branch, std::int64_t offset, std::int64_t section_address) const;
    std::int64_t size_of_instruction(const Fragment &fragment, Branch &branch, std::int64_t section_address,
                                     std::int64_t moved, Policy policy);
    std::int64_t size_from_longest(const Fragment &fragment, Branch &branch, std::int64_t section_address,
                                   std::int64_t moved, Policy policy);
    std::int64_t size_of_gap_or_number(const Fragment &fragment, Policy policy);
    std::string_view range_of(const Fragment &fragment) const;
    void check_sizes() const;

    Object &object_;
    const InstructionFixups &fixups_;
    Resolver &resolver_;
    const Limits &limits_;
    CandidateTester tester_;
    ShortestRows shortest_rows_;
    bool picks_shortest_;
    bool starts_longest_;
    std::vector<std::int64_t> laid_out_extents_; // of each section, to tell whether it has grown
    const Fragment *last_changed_ = nullptr;
};

// How far a `.org` has to go from an offset, in bytes; nothing where it names no place in that section.
std::optional<std::int64_t> distance_to_origin(Object &object, Value place, std::uint32_t section, std::int64_t offset);

} // namespace xasm
