/* A linker script for AVR, which avr-libc's start-up code works with:
 *
 *     xasmld --plugin avr.isa -T avr.ld -Tdata=0x800100 crtatmega328p.o main.o -lgcc -lc
 *
 * An ELF file has one range of addresses, so each memory gets a part of it. -Tdata says where a device's RAM starts.
 */
MEMORY {
    flash     : ORIGIN = 0,        LENGTH = 0x800000
    ram       : ORIGIN = 0x800060, LENGTH = 0xffa0
    eeprom    : ORIGIN = 0x810000, LENGTH = 64K
    fuse      : ORIGIN = 0x820000, LENGTH = 1K
    lock      : ORIGIN = 0x830000, LENGTH = 1K
    signature : ORIGIN = 0x840000, LENGTH = 1K
}

SECTIONS {
    .text : {
        KEEP(*(.vectors))

        /* Tables come early, since `lpm` reaches only 64 kB. */
        *(.progmem.gcc*) . = ALIGN(2);
        *(.progmem*)     . = ALIGN(2);
        *(.jumptables*) *(.lowtext*)
        __ctors_start = .; KEEP(*(.ctors)) __ctors_end = .;
        __dtors_start = .; KEEP(*(.dtors)) __dtors_end = .;

        /* Execution runs on from .init0 to .init9, which calls main, and later from .fini9 down to .fini0. */
        KEEP(*(SORT(.init[0-9])))
        *(.text)   . = ALIGN(2);
        *(.text.*) . = ALIGN(2);
        KEEP(*(.fini9)) KEEP(*(.fini8)) KEEP(*(.fini7)) KEEP(*(.fini6)) KEEP(*(.fini5))
        KEEP(*(.fini4)) KEEP(*(.fini3)) KEEP(*(.fini2)) KEEP(*(.fini1)) KEEP(*(.fini0))
        _etext = .;
    } > flash

    /* Ordinary loads cannot read flash, so constants are copied to RAM too. */
    .data : {
        __data_start = .;
        *(.data) *(.data*) *(.rodata) *(.rodata*) . = ALIGN(2);
        __data_end = .;
    } > ram AT> flash
    __data_load_start = LOADADDR(.data);

    .bss ADDR(.data) + SIZEOF(.data) : { __bss_start = .; *(.bss) *(.bss*) *(COMMON) __bss_end = .; } > ram
    .noinit ADDR(.bss) + SIZEOF(.bss) (NOLOAD) : { *(.noinit*) _end = .; PROVIDE(__heap_start = .); } > ram

    .eeprom    : { KEEP(*(.eeprom*)) } > eeprom
    .fuse      : { KEEP(*(.fuse)) } > fuse
    .lock      : { KEEP(*(.lock*)) } > lock
    .signature : { KEEP(*(.signature*)) } > signature
}
