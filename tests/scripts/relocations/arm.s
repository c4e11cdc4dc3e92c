@ Each static relocation of ARM that GNU ld applies rightly. The assembler leaves them all to the linker.
    .syntax unified
    .arch armv7-a
    .global _start, a32_function, thumb_function, datum
    .weak absent

    .arm
_start:
    bl a32_function
    bl thumb_function
    blx a32_function
    blx thumb_function
    blx thumb_function_at_halfword
    bleq a32_function
    b a32_function + 8
    bne a32_label
    bl absent
    blgt absent
    b absent
    .reloc ., R_ARM_PC24, a32_function
    .inst 0xeafffffe
    .reloc ., R_ARM_PLT32, a32_function
    .inst 0xebfffffe
    .reloc ., R_ARM_V4BX
    bx lr
    movw r0, #:lower16:datum - 0x7000
    movt r0, #:upper16:datum - 0x7000
    movw r1, #:lower16:thumb_function
    movt r1, #:upper16:absent
1:  movw r2, #:lower16:thumb_function - (1b + 16)
    movt r2, #:upper16:datum - (1b + 16)
    .reloc ., R_ARM_ABS12, small
    ldr r0, [r1]

    .macro groups base, near, middle, far
    add r0, pc, #:\base\()_g0:(\near - 8)
    add r0, pc, #:\base\()_g0_nc:(\middle - 8)
    add r0, r0, #:\base\()_g1:(\middle - 4)
    add r0, r0, #:\base\()_g1_nc:(\far + 0x40)
    add r0, r0, #:\base\()_g2:(\far)
    .irp operation, "ldr r0,", "ldrh r0,", "ldc p5, c1,"
    \operation [r0, #:\base\()_g0:(\near - 8)]
    \operation [r0, #:\base\()_g1:(\middle + 4)]
    \operation [r0, #:\base\()_g2:(\far - 4)]
    .endr
    .endm
    .section .text.groups, "ax"
    .global ahead
    groups pc, behind_groups, _start, datum
    .section .text.more_groups, "ax"
    groups pc, ahead, a32_function, far_datum
    groups sb, datum, middle_datum, far_datum

    .section .text.near, "ax"
    .balign 4
ahead:
    .thumb
    bl thumb_function
    bl a32_function
    nop
    bl a32_function
    blx a32_function
    blx thumb_function
    bl absent
    b.w absent
    b.w thumb_function + 2
    beq.w thumb_function
    b.n thumb_function
    bne.n thumb_function
    movw r0, #:lower16:thumb_function
    movt r0, #:upper16:datum + 0x7fff
1:  movw r2, #:lower16:datum - (1b + 12)
    movt r2, #:upper16:datum - (1b + 12)
    movs r0, #:upper8_15:datum
    adds r0, #:upper0_7:datum
    adds r0, #:lower8_15:datum
    adds r0, #:lower0_7:datum
    movs r0, #:lower0_7:thumb_function
    .reloc ., R_ARM_THM_PC8, a32_label
    ldr r0, [pc, #1020]
    .reloc ., R_ARM_THM_PC12, a32_label
    ldr.w r0, [pc, #-4]
    .irp target, a32_label, _start
    .reloc ., R_ARM_THM_ALU_PREL_11_0, \target
    subw r0, pc, #4
    .endr

    .section .text.targets, "ax"
    .global thumb_function_at_halfword, a32_label, behind_groups, middle_datum, far_datum
    .balign 4
    .thumb_func
thumb_function:
    bx lr
    .thumb_func
thumb_function_at_halfword:
    bx lr
    .arm
    .type a32_function, %function
a32_function:
    bx lr
a32_label:
    bx lr

    .text
behind_groups:
    nop

    .data
    .word 0, 0
datum:
    .word datum + 4, thumb_function, thumb_function + 1, a32_function, absent, absent + 4
    .word thumb_function - ., a32_label - . + 4
    .word thumb_function(target1), datum(target2)
    .word thread_local(tpoff), thread_local(tlsldo)
    .reloc ., R_ARM_PREL31, thumb_function
    .word 0xfffffffc
    .reloc ., R_ARM_PREL31, far_datum
    .word 4
    .reloc ., R_ARM_ABS32_NOI, datum
    .word 4
    .reloc ., R_ARM_REL32_NOI, a32_label
    .word 4
    .reloc ., R_ARM_NONE, datum
    .short small + 1, small - 0x200
    .byte tiny + 1, tiny - 100
    .org 0x1234
middle_datum:
    .org 0x12344
far_datum:
    .word 0

    .section .tdata, "awT"
    .balign 32
    .word 0
thread_local:
    .word 1
