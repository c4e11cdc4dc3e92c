// The processors that -mcpu names: a core, and letters for its optional units, as in ck803efr1.
#pragma once

#include "features.hpp"

#include <optional>
#include <string>
#include <vector>

namespace csky {

// The values are those of the low bits of e_flags.
enum class Family : std::uint8_t {
    ck807 = 0x06,
    ck810 = 0x08,
    ck803 = 0x09,
    ck801 = 0x0a,
    ck860 = 0x0b,
    ck802 = 0x10,
    ck805 = 0x11,
    ck800 = 0x1f,
};

inline constexpr std::uint32_t ef_family = 0x1f;
inline constexpr std::uint32_t ef_java = 0x100;
inline constexpr std::uint32_t ef_float = 0x2000;
inline constexpr std::uint32_t ef_dsp = 0x4000;
inline constexpr std::uint32_t ef_abi = 0xf0000000;
inline constexpr std::uint32_t ef_abi_v1 = 0x10000000;

struct Processor {
    Family family;
    std::uint32_t elf_flags;
    Features features;
    std::string_view recorded_name; // for Tag_CSKY_CPU_NAME; many processors have none
};

std::optional<Processor> find_processor(std::string_view name);

// Every name that find_processor knows, with its letters in their usual order.
std::vector<std::string> processor_names();

bool is_abi_v1(std::string_view name);

} // namespace csky
