# Each relocation of C-SKY that needs no global offset table. Every target is in another section.
    .global __start
__start:
    bsr function
    bsr label + 2
    br16 label
    bt16 label
    br32 function
    bf32 label
    bez a0, label
    jbr function
    jbsr function
    jsri far_function
    grs a0, function + 2
    lrw a0, datum + 8
    lrw32 a1, [word]
    movih a2, (datum + 0x10000) >> 16
    ori a2, a2, (datum + 4) & 0xffff
    lrs.b a0, [datum + 1]
    lrs.h a0, [datum + 0x20002]
    srs.w a0, [datum + 0x40004]
    lrw a0, thread_local@TPOFF
    lrw a0, thread_local@TLSLDO32
    rts

    .section .text.targets, "ax"
    .global function, label, word, datum, far_function
    .balign 4
    .type function, @function
function:
    rts
label:
    bsr __start
    br32 __start
    rts
    .balign 4
word:
    .long 0

    .section .far, "ax"
far_function:
    rts

    .data
    .long 0
datum:
    .long function, datum - 4, label - .

    .section .tdata, "awT"
    .balign 16
    .long 0
thread_local:
    .long 1
