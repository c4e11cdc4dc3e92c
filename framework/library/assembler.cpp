#include "library/assembler.hpp"

#include "assembly/assembly.hpp"
#include "assembly/unit.hpp"
#include "formats/format.hpp"
#include "library/arguments.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"

void xasm::ask_for_patch(AssemblyOptions &options) {
    options.image.emplace().format = find_format("binary");
    options.image->pads_code = false;
}

void xasm_assembler::start(xasm::AssemblyOptions first_options, xasm::Result &result) {
    options = std::move(first_options);
    options.dwarf.producer = "xasm " XASM_VERSION;
    options.dwarf.working_directory = xasm::working_directory;
    patch_options = options;
    xasm::ask_for_patch(patch_options);
    {
        xasm::Assembly trial(target, patch_options, [&](const xasm::Diagnostic &each) { result.add_diagnostic(each); });
        if (trial.has_errors()) {
            return;
        }
        warm_start_ = trial.unit().warm_start();
        result.succeeded = trial.finish() ? 1 : 0;
    }
    options.warm_start = patch_options.warm_start = &*warm_start_;
}

const xasm_assembler::KeptDecoders &xasm_assembler::decoders_for(const char *const *words) {
    constexpr std::size_t most_kept = 8;
    // A decoder points into the target's readings of mnemonics, which the start of any assembly may have dropped.
    std::erase_if(decoders_, [this](const auto &entry) {
        return entry.second.spellings_dropped != target.mnemonics.times_dropped();
    });
    std::vector<std::string> key = xasm::strings_of(words);
    if (const auto known = decoders_.find(key); known != decoders_.end()) {
        return known->second;
    }
    if (decoders_.size() == most_kept) {
        decoders_.clear();
    }
    xasm::AssemblyOptions own = xasm::options_for_call(*this, words);
    own.warm_start = nullptr;
    auto decoders = std::make_unique<xasm::Decoders>(target, std::move(own));
    xasm::Setups setups(decoders->find(nullptr));
    KeptDecoders kept{std::move(decoders), std::move(setups), target.mnemonics.times_dropped()};
    return decoders_.emplace(std::move(key), std::move(kept)).first->second;
}
