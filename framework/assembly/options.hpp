#pragma once

#include "dwarf/options.hpp"
#include "formats/options.hpp"
#include "source/diagnostics.hpp"
#include "support/trace.hpp"

namespace xasm {

class TargetState;
struct Object;
struct WarmStart;

// A label of code that an earlier assembly has made, with all that the target may want to know of it.
struct OutsideLabel {
    std::uint64_t address;
    std::uint8_t type;   // ELF's
    std::uint8_t marks;  // the plugin's
    std::string mapping; // the mapping symbol in force there
};

// A symbol that the source uses and that is defined elsewhere. It is not written to the output.
struct ExternalSymbol {
    std::string name;
    std::int64_t value;
    std::optional<OutsideLabel> label; // counts only in a patch; elsewhere the symbol is just a number
};

struct AssemblyOptions {
    std::vector<std::pair<std::string, std::string>> target_options; // names and values, applied in order
    std::optional<bool> big_endian;
    std::string triple;                                        // that the program is named after
    std::vector<std::pair<std::string, std::int64_t>> symbols; // defined before the source
    std::vector<ExternalSymbol> externals;                     // likewise
    bool record_statements = false;                            // for listings
    bool finds_missing_names = false;                          // for a client that can supply externals
    bool keep_going = false;                                   // there is output despite errors
    bool line_cache = true;                                    // the output is the same without it
    bool pads_sections = true;                                 // at their ends, as the target asks
    const WarmStart *warm_start = nullptr; // from an earlier run on this target; the output is the same without it
    Trace trace;
    std::function<void(std::string_view)> print;               // for `.print`
    std::function<void(TargetState &, Object &)> before_start; // after the target's options, before its start hook
    Limits limits;
    SourceOptions source;
    DiagnosticOptions diagnostics;
    DwarfOptions dwarf;
    ElfOptions elf;
    std::optional<ImageOptions> image; // instead of an ELF object
};

} // namespace xasm
