@ Runs every kind of branch between A32 and Thumb, near and far, and exits with the number of functions that it has
@ passed. HAS_A32 and HAS_THUMB2 say what the core has.
    .syntax unified
    .macro function name, state
    .\state
    .balign 4
    .global \name
    .type \name, %function
\name:
    .endm
    .macro counts name, state
    function \name, \state
    adds r4, #1
    bx lr
    .endm
    .macro calls name, state, targets:vararg
    function \name, \state
    mov r5, lr
    .irp target, \targets
    bl \target
    .endr
    bx r5
    .endm

    function _start, thumb
    movs r4, #0
    bl from_thumb
    bl far_from_thumb
    .if HAS_THUMB2
    bl thumb_jumps_far
    bl thumb_jumps_far_if
    .endif
    .if HAS_A32
    bl from_a32
    bl thumb_to_a32
    bl far_from_a32
    bl a32_jumps_near
    bl a32_jumps_far
    .endif
    .if HAS_A32 && HAS_THUMB2
    bl thumb_jumps_to_near_a32
    bl thumb_jumps_to_far_a32
    .endif
    movs r0, r4
    movs r7, #1
    svc 0

    calls from_thumb, thumb, near_thumb, far_thumb, far_thumb_label, far_thumb
    counts near_thumb, thumb
    .if HAS_THUMB2
    function thumb_jumps_far, thumb
    b.w far_thumb
    function thumb_jumps_far_if, thumb
    cmp r0, r0
    beq.w far_thumb
    .endif
    .if HAS_A32
    calls from_a32, arm, near_thumb, far_thumb, far_a32, far_thumb_label, far_a32_label, near_thumb_label
    calls thumb_to_a32, thumb, near_a32, far_a32, far_a32_label
    counts near_a32, arm
    function a32_jumps_near, arm
    b near_thumb
    function a32_jumps_far, arm
    cmp r0, r0
    beq far_thumb
    .endif
    .if HAS_A32 && HAS_THUMB2
    function thumb_jumps_to_near_a32, thumb
    b.w near_a32
    function thumb_jumps_to_far_a32, thumb
    b.w far_a32
    .endif

    @ A label has no type, so only the mapping symbol before it says which instruction set it is in.
    .section .text.label, "ax"
    .thumb
    .global near_thumb_label, far_thumb_label, far_a32_label
near_thumb_label:
    adds r4, #1
    bx lr

    .section .far, "ax"
    counts far_thumb, thumb
far_thumb_label:
    adds r4, #1
    bx lr
    calls far_from_thumb, thumb, near_thumb
    .if HAS_A32
    counts far_a32, arm
far_a32_label:
    adds r4, #1
    bx lr
    calls far_from_a32, arm, near_a32, near_thumb
    .endif
