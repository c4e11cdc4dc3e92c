// The linker's default script for avr.isa, which avr-libc's start-up code works with:
//
//     xasmld --plugin avr.isa -Tdata=0x800100 crtatmega328p.o main.o -lgcc -lc
//
// An ELF file has one range of addresses, so each memory gets a part of it. -Tdata says where a device's RAM starts.
script whole MEMORY {
script whole   flash     : ORIGIN = 0,        LENGTH = 0x800000
script whole   ram       : ORIGIN = 0x800060, LENGTH = 0xffa0
script whole   eeprom    : ORIGIN = 0x810000, LENGTH = 64K
script whole   fuse      : ORIGIN = 0x820000, LENGTH = 1K
script whole   lock      : ORIGIN = 0x830000, LENGTH = 1K
script whole   signature : ORIGIN = 0x840000, LENGTH = 1K
script whole }
script whole SECTIONS {
script whole .text : { KEEP(*(.vectors))

// Tables come early, since `lpm` reaches only 64 kB.
script whole   *(.progmem.gcc*) . = ALIGN(2); *(.progmem*) . = ALIGN(2); *(.jumptables*) *(.lowtext*)
script whole   __ctors_start = .; KEEP(*(.ctors)) __ctors_end = .; __dtors_start = .; KEEP(*(.dtors)) __dtors_end = .;

// Execution runs on from .init0 to .init9, which calls main, and later from .fini9 down to .fini0.
script whole   KEEP(*(SORT(.init[0-9]))) *(.text) . = ALIGN(2); *(.text.*) . = ALIGN(2);
script whole   KEEP(*(.fini9)) KEEP(*(.fini8)) KEEP(*(.fini7)) KEEP(*(.fini6)) KEEP(*(.fini5))
script whole   KEEP(*(.fini4)) KEEP(*(.fini3)) KEEP(*(.fini2)) KEEP(*(.fini1)) KEEP(*(.fini0)) _etext = .; } > flash

// Ordinary loads cannot read flash, so constants are copied to RAM too.
script whole .data : { __data_start = .; *(.data) *(.data*) *(.rodata) *(.rodata*) . = ALIGN(2); __data_end = .; } > ram AT> flash
script whole __data_load_start = LOADADDR(.data);
script whole .bss ADDR(.data) + SIZEOF(.data) : { __bss_start = .; *(.bss) *(.bss*) *(COMMON) __bss_end = .; } > ram
script whole .noinit ADDR(.bss) + SIZEOF(.bss) (NOLOAD) : { *(.noinit*) _end = .; PROVIDE(__heap_start = .); } > ram
script whole .eeprom    : { KEEP(*(.eeprom*)) } > eeprom
script whole .fuse      : { KEEP(*(.fuse)) } > fuse
script whole .lock      : { KEEP(*(.lock*)) } > lock
script whole .signature : { KEEP(*(.signature*)) } > signature
script whole }
