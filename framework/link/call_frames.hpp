// `.eh_frame`, which tells an unwinder how to leave each function.
//
// It is a list of records, each with its length first. A CIE has what many functions share. An FDE describes one
// function: its second word is the distance back to its CIE, and its third is relocated to the function's start. A
// length of zero ends the list.
//
// One section describes all functions of a file, so garbage collection cannot treat it as a whole. An FDE lives if its
// function does, and only then keeps alive what else it names, such as a table of exceptions.
#pragma once

#include "link/link.hpp"

#include <unordered_map>

namespace xasm {

inline bool is_call_frames(const LinkSection &section) {
    return section.name == ".eh_frame" && section.is_allocated() && section.unit.bytes() == 1;
}

// For each section of code, the symbols that its FDEs and their CIEs name.
using FrameReferences = std::unordered_multimap<const LinkSection *, LinkSymbol *>;

// Returns the section of each FDE's function, or `frames` itself for one that is in none. Both this and the constructor
// below throw Error for a damaged section.
std::vector<const LinkSection *> add_frame_references(const LinkSection &frames, FrameReferences &references);

class LinkedFrames {
public:
    // After `Placement::arrange`. Drops the FDEs of dead code, and the CIEs that are unused or repeat an earlier one.
    explicit LinkedFrames(Link &link);

    // After the last placement: points each FDE at its CIE.
    void finish() const;

private:
    struct Place {
        LinkSection *section;
        std::uint64_t offset;
    };
    struct CiePointer {
        Place word;
        Place cie;
    };
    class Editor;

    Link &link_;
    std::vector<CiePointer> pointers_;
};

} // namespace xasm
