/* The LM3S6965 evaluation board, which qemu-system-arm emulates. */
ENTRY(reset)

MEMORY {
    flash (rx) : ORIGIN = 0, LENGTH = 256K
    ram (rwx)  : ORIGIN = 0x20000000, LENGTH = 64K
}

SECTIONS {
    .vectors : { LONG(stack_top) KEEP(*(.vectors)) } > flash
    .text : { *(.text .text.*) *(.rodata .rodata.*) } > flash
    .ARM.exidx : { *(.ARM.exidx*) } > flash

    .init_array : {
        PROVIDE_HIDDEN(constructors = .);
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array))
        PROVIDE_HIDDEN(constructors_end = .);
    } > flash

    .data : ALIGN(4) {
        data_start = .;
        *(.ram_code) *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > ram AT> flash
    data_load = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss .bss.*) *(COMMON) bss_end = .; } > ram

    stack_top = ORIGIN(ram) + LENGTH(ram);
    ASSERT(stack_top - bss_end >= 1K, "no room is left for the stack")
}
