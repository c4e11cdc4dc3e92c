// The final bytes of the output sections: the inputs in their places, with their relocations applied.
#pragma once

#include "link/link.hpp"

namespace xasm {

class OutputBytes {
public:
    // After the last placement. It reports relocations that cannot be applied, and throws Error for a damaged one.
    explicit OutputBytes(Link &link);

    // Empty for a section without contents.
    std::span<std::uint8_t> of(const placement::OutputSection &section) const { return sections_[section.index]; }
    std::span<std::uint8_t> of(const LinkSection &input) const;

private:
    void allocate(const Link &link);
    void fill(const placement::OutputSection &section, bool big_endian) const;
    std::span<std::uint8_t> at(const placement::OutputSection &section, std::uint64_t address,
                               std::uint64_t size) const;
    void reverse_code(const Link &link) const;

    std::shared_ptr<char> block_;
    std::vector<std::span<std::uint8_t>> sections_;
};

} // namespace xasm
