#pragma once

#include "assembly/warm_start.hpp"
#include "disassembly/program.hpp"
#include "library/result.hpp"
#include "library/setups.hpp"
#include "rows/row_target.hpp"

#include <atomic>

// An open target, with what it keeps from call to call. None of that depends on any job's text or symbols.
struct xasm_assembler {
    explicit xasm_assembler(xasm::TargetDefinition definition) : target(std::move(definition)) {}

    // Tries the options in an assembly without source, since a plugin judges them only as one starts.
    void start(xasm::AssemblyOptions first_options, xasm::Result &result);

    struct KeptDecoders {
        std::unique_ptr<xasm::Decoders> decoders;
        xasm::Setups setups;
        std::size_t spellings_dropped; // when it was made
    };

    // For a call with these words as its options. The result is good until the next call.
    const KeptDecoders &decoders_for(const char *const *words);

    xasm::RowTarget target;
    xasm::AssemblyOptions options; // what every call starts from
    // Those, for a patch. To copy them would take a twentieth of a short job's time, so a job that has no options of
    // its own uses these in place, and sets every member that jobs differ in.
    xasm::AssemblyOptions patch_options;
    std::atomic_flag is_in_use;

private:
    std::optional<xasm::WarmStart> warm_start_;
    std::map<std::vector<std::string>, KeptDecoders> decoders_;
};

namespace xasm {

// Makes the output a few bytes for a running program.
void ask_for_patch(AssemblyOptions &options);

// A section holds each word in a container, where the caller's bytes have as few as hold it.
inline std::uint64_t offset_in_file(std::uint64_t offset, AddressUnit unit) {
    return unit.to_addresses(offset) * ((unit.bits() + 7) / 8) + offset % unit.bytes();
}

} // namespace xasm
