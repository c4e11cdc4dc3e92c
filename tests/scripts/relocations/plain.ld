SECTIONS {
    .text 0x8000 : { *(.text) *(.text.*) }
    .far 0x20000000 : { *(.far) }
    .tdata 0x20000 : { *(.tdata) }
    .data 0x123458 : { *(.data) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
