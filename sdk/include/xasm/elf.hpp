// The numbers of ELF that the host and its plugins use, under the names that the System V gABI gives them. They are
// here because not every system has <elf.h>. A file includes one or the other, since that header's names are macros.
#pragma once

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): these are the specification's names.
namespace xasm {
inline namespace elf {

// The file's header
inline constexpr const char *ELFMAG = "\177ELF";
inline constexpr std::uint8_t EI_CLASS = 4;
inline constexpr std::uint8_t EI_DATA = 5;
inline constexpr std::uint8_t EI_VERSION = 6;
inline constexpr std::uint8_t EI_OSABI = 7;
inline constexpr std::uint8_t EI_ABIVERSION = 8;
inline constexpr std::uint8_t EI_NIDENT = 16;
inline constexpr std::uint8_t ELFCLASS32 = 1;
inline constexpr std::uint8_t ELFCLASS64 = 2;
inline constexpr std::uint8_t ELFDATA2LSB = 1;
inline constexpr std::uint8_t ELFDATA2MSB = 2;
inline constexpr std::uint8_t EV_CURRENT = 1;
inline constexpr std::uint8_t ELFOSABI_NONE = 0;
inline constexpr std::uint8_t ELFOSABI_GNU = 3;
inline constexpr std::uint16_t ET_REL = 1;
inline constexpr std::uint16_t ET_EXEC = 2;
inline constexpr std::uint16_t ET_DYN = 3;

// Program headers
inline constexpr std::uint16_t PN_XNUM = 0xffff;
inline constexpr std::uint32_t PT_NULL = 0;
inline constexpr std::uint32_t PT_LOAD = 1;
inline constexpr std::uint32_t PT_DYNAMIC = 2;
inline constexpr std::uint32_t PT_INTERP = 3;
inline constexpr std::uint32_t PT_NOTE = 4;
inline constexpr std::uint32_t PT_SHLIB = 5;
inline constexpr std::uint32_t PT_PHDR = 6;
inline constexpr std::uint32_t PT_TLS = 7;
inline constexpr std::uint32_t PT_GNU_EH_FRAME = 0x6474e550;
inline constexpr std::uint32_t PT_GNU_STACK = 0x6474e551;
inline constexpr std::uint32_t PF_X = 1;
inline constexpr std::uint32_t PF_W = 2;
inline constexpr std::uint32_t PF_R = 4;

// Section indices with a meaning of their own
inline constexpr std::uint16_t SHN_UNDEF = 0;
inline constexpr std::uint16_t SHN_LORESERVE = 0xff00;
inline constexpr std::uint16_t SHN_ABS = 0xfff1;
inline constexpr std::uint16_t SHN_COMMON = 0xfff2;
inline constexpr std::uint16_t SHN_XINDEX = 0xffff;

// Section types
inline constexpr std::uint32_t SHT_NULL = 0;
inline constexpr std::uint32_t SHT_PROGBITS = 1;
inline constexpr std::uint32_t SHT_SYMTAB = 2;
inline constexpr std::uint32_t SHT_STRTAB = 3;
inline constexpr std::uint32_t SHT_RELA = 4;
inline constexpr std::uint32_t SHT_NOTE = 7;
inline constexpr std::uint32_t SHT_NOBITS = 8;
inline constexpr std::uint32_t SHT_REL = 9;
inline constexpr std::uint32_t SHT_DYNSYM = 11;
inline constexpr std::uint32_t SHT_INIT_ARRAY = 14;
inline constexpr std::uint32_t SHT_FINI_ARRAY = 15;
inline constexpr std::uint32_t SHT_PREINIT_ARRAY = 16;
inline constexpr std::uint32_t SHT_GROUP = 17;
inline constexpr std::uint32_t SHT_SYMTAB_SHNDX = 18;
inline constexpr std::uint32_t SHT_LOPROC = 0x70000000;

// Section flags
inline constexpr std::uint64_t SHF_WRITE = 0x1;
inline constexpr std::uint64_t SHF_ALLOC = 0x2;
inline constexpr std::uint64_t SHF_EXECINSTR = 0x4;
inline constexpr std::uint64_t SHF_MERGE = 0x10;
inline constexpr std::uint64_t SHF_STRINGS = 0x20;
inline constexpr std::uint64_t SHF_INFO_LINK = 0x40;
inline constexpr std::uint64_t SHF_LINK_ORDER = 0x80;
inline constexpr std::uint64_t SHF_GROUP = 0x200;
inline constexpr std::uint64_t SHF_TLS = 0x400;
inline constexpr std::uint64_t SHF_COMPRESSED = 0x800;
inline constexpr std::uint64_t SHF_GNU_RETAIN = 0x200000;
inline constexpr std::uint64_t SHF_MASKOS = 0x0ff00000;
inline constexpr std::uint64_t SHF_MASKPROC = 0xf0000000;
inline constexpr std::uint64_t SHF_EXCLUDE = 0x80000000;

// The contents of groups, notes and compressed sections
inline constexpr std::uint32_t GRP_COMDAT = 1;
inline constexpr std::uint32_t NT_VERSION = 1;
inline constexpr std::uint32_t NT_GNU_BUILD_ID = 3;
inline constexpr std::uint32_t ELFCOMPRESS_ZLIB = 1;

// Symbols' bindings
inline constexpr std::uint8_t STB_LOCAL = 0;
inline constexpr std::uint8_t STB_GLOBAL = 1;
inline constexpr std::uint8_t STB_WEAK = 2;
inline constexpr std::uint8_t STB_GNU_UNIQUE = 10;
inline constexpr std::uint8_t STB_HIPROC = 15;

// Symbols' types
inline constexpr std::uint8_t STT_NOTYPE = 0;
inline constexpr std::uint8_t STT_OBJECT = 1;
inline constexpr std::uint8_t STT_FUNC = 2;
inline constexpr std::uint8_t STT_SECTION = 3;
inline constexpr std::uint8_t STT_FILE = 4;
inline constexpr std::uint8_t STT_COMMON = 5;
inline constexpr std::uint8_t STT_TLS = 6;
inline constexpr std::uint8_t STT_GNU_IFUNC = 10;
inline constexpr std::uint8_t STT_HIPROC = 15;

// Symbols' visibilities
inline constexpr std::uint8_t STV_DEFAULT = 0;
inline constexpr std::uint8_t STV_INTERNAL = 1;
inline constexpr std::uint8_t STV_HIDDEN = 2;
inline constexpr std::uint8_t STV_PROTECTED = 3;
inline constexpr std::uint8_t visibility_mask = 3;

} // namespace elf
} // namespace xasm
// NOLINTEND(readability-identifier-naming)
