// Linker relaxation: making code shorter once addresses are known.
//
// An assembler that cannot know how far away a symbol will be writes the instructions that reach everywhere, and marks
// them. The target's `relaxation` lines say what may take their place (relaxation_rules.hpp). A line applies where its
// new relocation fits, so the rows of the short instruction decide how far it reaches:
//
//     auipc ra, 0; jalr ra, ra     R_CALL work, R_RELAX     becomes    jal work        8 bytes to 4
//     lui   a0, 0                  R_HI20 n, R_RELAX                   nothing         these two are a group:
//     lw    a0, 0(a0)              R_LO12 n, R_RELAX                   lw a0, 16(gp)   both change, or neither does
//     nop; c.nop                   R_ALIGN 6                           as much of it as the alignment now needs
//
// Each pass judges every site by the addresses of the last placement (relaxation_sites.hpp), and then moves the symbols
// (shrinking_section.hpp). Shorter code mostly brings targets nearer, but not always: one at a fixed address stays
// behind. So a pass also tests the earlier choices. One that no longer fits is taken back, and never made again. The
// last pass changes no size, and so has tested every choice against the final addresses. Only then are the contents and
// the relocations rewritten, and the rest of the linker sees ordinary sections.
//
// Real programs settle in a few passes. Code can be laid out so that each pass changes just one more site, which would
// take quadratic time. So after some passes nothing shrinks further, and after some more, nothing is relaxed at all.
#pragma once

#include "link/link.hpp"

namespace xasm {

class LinkRelaxation {
public:
    explicit LinkRelaxation(Link &link);
    ~LinkRelaxation();

    // After each placement. Returns whether anything has moved, so that the sections must be placed again. With
    // --no-relax it still cuts padding to size. Throws TargetError.
    bool update();

private:
    class Passes;

    Link &link_;
    std::unique_ptr<Passes> passes_; // made by the first update, for a target whose code may shrink
};

} // namespace xasm
