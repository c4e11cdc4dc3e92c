// Code that the linker may shrink, which is known as linker relaxation. Only the linker knows whether a call's target
// is near, so some targets write the long form and let the linker delete what is not needed. No distance across such
// an instruction is then a number to the assembler:
//
//     start:  beqz a0, done       a relocation, though the assembler knows the distance
//             call work           a relocation and a marker: these 8 bytes may become 4 or 2
//             .balign 8           6 bytes of padding and a relocation: the linker keeps what it needs of them
//     done:   ret
//             .word done - start  two relocations: add the one address, and subtract the other
//             .if done - start    an error
//
// While the source is read, such an instruction ends its fragment, so that no distance across it is folded. `prepare`
// then gives the padding its size. Relaxation sees the code as it is written, which is the longest that it can be.
// After that, `locate` notes in each section where the shrinkable parts end, and from then on Expressions leaves any
// distance across one open. Fixups turns it into relocations (shrinkable_fixups.cpp), and so do DWARF's tables.
//
// Some things count on the size of all that comes before them, and no relocation can say so: `.org`, or an alignment
// with a fill. They *pin* the code before them: it loses its markers, and so the linker leaves it as it is.
#pragma once

#include "isa/target.hpp"
#include "match/instruction_fixups.hpp"
#include "object/object.hpp"
#include "source/diagnostics.hpp"

#include <map>

namespace xasm {

// Both steps do nothing for a target without `shrinking` lines, and nothing in an image.
class ShrinkableCode {
public:
    ShrinkableCode(Object &object, const Target &target, const InstructionFixups &instructions,
                   Diagnostics &diagnostics)
        : object_(object), target_(target), shrinking_(target.modes.shrinking), instructions_(instructions),
          diagnostics_(diagnostics) {}

    // Before relaxation.
    void prepare();

    // After it, and before debug information is generated.
    void locate();

private:
    using MarkerRanges = std::map<std::pair<std::uint32_t, std::int64_t>, std::string_view>; // by section and offset

    bool is_on() const { return shrinking_.is_declared && !object_.sections.image; }
    std::optional<Relocatable> try_resolve(Value value, bool for_linker = false);
    bool is_number(Value value);
    std::uint64_t find_step() const;
    void prepare(Section &section);
    bool pins(const Fragment &fragment, const Fragment &next);
    const RelocationType *shrinking_relocation(const Fragment &marker);
    void pin(const RelocationType &type, const Fragment &pinning);
    bool leave_padding_to_linker(Fragment &alignment, FragmentId padding);
    void list_labels_after_instructions();
    bool locate_explicit_markers();
    void refuse_folded_distances(MarkerRanges markers);
    std::optional<Relocatable> open_distance(Value value);
    void relocate_leb128(FragmentId id);
    void settle_size(Symbol symbol, SymbolSize &size);
    void clear_padding_after(Symbol symbol, Value size);

    Object &object_;
    const Target &target_;
    const Shrinking &shrinking_;
    const InstructionFixups &instructions_;
    Diagnostics &diagnostics_;
    std::uint64_t step_ = 1;         // the linker deletes multiples of so many bytes
    bool may_be_flagged_ = true;     // nothing had to be pinned by withholding the ELF flags
    std::size_t explicit_count_ = 0; // of the relocations that the source has asked for by their names
    PodVector<FragmentId> parts_;    // those that end with something that may shrink, in the order of their sections
    PodVector<FragmentId> pinning_;  // the last in each section whose variable part pins code
};

} // namespace xasm
