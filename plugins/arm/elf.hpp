// The numbers from "ELF for the Arm Architecture" that the plugin's code needs. rows/relocations.isa has all
// relocations.
#pragma once

#include <xasm/elf.hpp>

// NOLINTBEGIN(readability-identifier-naming): these are the specification's names.
namespace arm {

using namespace xasm::elf;

inline constexpr std::uint32_t EF_ARM_ABI_FLOAT_SOFT = 0x00000200;
inline constexpr std::uint32_t EF_ARM_ABI_FLOAT_HARD = 0x00000400;
inline constexpr std::uint32_t EF_ARM_BE8 = 0x00800000;
inline constexpr std::uint32_t EF_ARM_EABIMASK = 0xff000000;
inline constexpr std::uint32_t EF_ARM_EABI_VER4 = 0x04000000;
inline constexpr std::uint32_t EF_ARM_EABI_VER5 = 0x05000000;
inline constexpr std::uint32_t PT_ARM_EXIDX = 0x70000001;
inline constexpr std::uint32_t R_ARM_ABS32 = 2;
inline constexpr std::uint32_t R_ARM_REL32 = 3;
inline constexpr std::uint32_t R_ARM_BASE_PREL = 25;
inline constexpr std::uint32_t R_ARM_PREL31 = 42;
inline constexpr std::uint32_t SHT_ARM_EXIDX = 0x70000001;
inline constexpr std::uint32_t SHT_ARM_ATTRIBUTES = 0x70000003;

} // namespace arm
// NOLINTEND(readability-identifier-naming)
