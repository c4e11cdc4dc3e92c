/* options: --plugin arm -march=armv7-a */
/* What a row makes of one label says nothing about another that is weak, a function, global or in another section. */
    .weak .Lweak
    .global shared
    .type .Lthumb_function, %function
.Lplain:
    bl .Lplain              /* = feffffeb */
.Lweak:
    bl .Lweak               /* = feffffeb */ /* reloc: R_ARM_CALL .Lweak+0 */
    bl .Lthumb_function     /* = 030000fa */
    bl .Lelsewhere          /* = feffffeb */ /* reloc: R_ARM_CALL .other+0 */
shared:
    bl shared               /* = feffffeb */ /* reloc: R_ARM_CALL shared+0 */
    bl .Lplain              /* = f9ffffeb */
    bl shared               /* = feffffeb */ /* reloc: R_ARM_CALL shared+0 */
    .thumb
.Lthumb_function:
    nop

    .section .other, "ax"
    .arm
.Lelsewhere:
    bl .Lelsewhere          /* = feffffeb */
    bl .Lplain              /* = feffffeb */ /* reloc: R_ARM_CALL .text+0 */
