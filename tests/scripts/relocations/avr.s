; Each relocation of AVR, against symbols of another section.
    .global start
start:
    brne function
    rcall function
    rjmp start
    call function
    jmp far_function
    lds r16, datum + 1
    sts datum, r16
    .irp byte, lo8, hi8, hh8
    ldi r16, \byte(datum + 0x1ff)
    subi r16, \byte(-(datum))
    ldi r16, \byte(pm(far_function))
    subi r16, \byte(-(pm(far_function)))
    .endr
    ldi r16, hhi8(large)
    ldi r16, hhi8(-(large))
    ldi r16, lo8(gs(function))
    ldi r16, hi8(gs(function))
    ldi r16, small + 100
    ldd r16, Y + small
    adiw r24, small + 1
    in r16, small
    sbi small, 3

    .section .text.targets, "ax"
    .global function, far_function, datum
function:
    ret
    .space 0x12340
far_function:
    ret

    .data
    .byte 0
datum:
    .word datum, pm(function), gs(function)
    .long datum + 2, function - .
    .byte small, lo8(datum), hi8(datum), hh8(datum)
