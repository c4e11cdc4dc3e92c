// Applies a section's relocations to its bytes in the output.
//
// Debug information still describes the code that was dropped. Where it has the address of such code it gets a
// *tombstone*, a value that debuggers take for no address. That is zero, unless the program has code so near to zero
// that a dropped function would seem to lie on top of it; then it is all ones, and the line tables lose its rows.
#pragma once

#include "link/link.hpp"

#include <unordered_map>

namespace xasm {

class SectionRelocator {
public:
    // After the last placement.
    explicit SectionRelocator(Link &link);

    // Reports those that cannot be applied, and throws Error for a damaged one.
    void relocate(const LinkSection &section, std::span<std::uint8_t> bytes);

private:
    void apply(const LinkSection &section, std::span<std::uint8_t> bytes, const LinkRelocation &relocation);
    void apply_unusual(const LinkSection &section, RelocationSite site, const RelocationRule &rule,
                       const LinkRelocation &relocation);
    void apply_low_part(const LinkSection &section, RelocationSite site, const RelocationRule &rule,
                        const LinkRelocation &low);
    const LinkRelocation *find_high_part(const LinkSection &section, std::uint64_t offset, const RelocationRule &low);
    std::uint64_t tombstone_in(const LinkSection &section) const;
    void report(const LinkSection &section, std::uint64_t offset, const LinkSymbol &symbol) const;

    Link &link_;
    Relocator &relocator_;
    bool is_zero_free_ = true;
    std::unordered_map<const LinkSection *, std::vector<const LinkRelocation *>> by_offset_;
};

} // namespace xasm
