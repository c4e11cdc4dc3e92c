/* options: --plugin pairs.isa */
/* The linker gets the most padding that an alignment can need. What no relocation can say pins the code before it. */
    call f              /* = 2000 0000 */ /* reloc: R_CALL f+0 */ /* reloc: R_RELAX +0 */
    .balign 2
    .balign 8           /* = eaea eaea eaea */ /* reloc: R_ALIGN +6 */
    .byte 1
    .balign 4           /* = 00 eaea */ /* reloc: R_ALIGN +2 */
    .frozen 1
    .balign 4           /* = eaea */ /* reloc: R_ALIGN +2 */

    .section .text.frozen, "ax"
    call f              /* = 2000 0000 */ /* reloc: R_CALL f+0 */
    .balign 8           /* = eaea eaea */
    .frozen 0

    .section .text.filled, "ax"
g:  lui hi(f)           /* = 3000 */ /* reloc: R_HI f+0 */
    .balign 4           /* = eaea */
    add lo(f)           /* = 3100 */ /* reloc: R_LO f+0 */ /* reloc: R_RELAX +0 */
    .balign 8, 0xff     /* = ffff */
h:  call f              /* = 2000 0000 */ /* reloc: R_CALL f+0 */ /* reloc: R_RELAX +0 */
    .4byte h - g        /* = 08000000 */

    .section .text.origin, "ax"
    call f              /* = 2000 0000 */ /* reloc: R_CALL f+0 */
    .org 6              /* = 0000 */

    .section .text.space, "ax"
i:  call f              /* = 2000 0000 */ /* reloc: R_CALL f+0 */
    .space 6 - (. - i)  /* = 0000 */
