/* options: --plugin pairs.isa */
/* In a section that may shrink, every branch has a relocation, and relocations name their labels. */
start:
    bra .Lnext      /* = 1002 */ /* reloc: R_NEAR .Lnext+0 */
.Lnext:
    call start      /* = 2000 0000 */ /* reloc: R_CALL start+0 */ /* reloc: R_RELAX +0 */
.Lafter:
    bra start       /* = 10fa */ /* reloc: R_NEAR start+0 */
    skip .Lafter    /* = 12fe */
    skip start      /* error: no relocation with which to reach across code that the linker may shrink */
    bra .Lafter + 2 /* = 10fe */ /* reloc: R_NEAR .Lafter+2 */
    .data
    .4byte .Lafter  /* = 00000000 */ /* reloc: R_32 .Lafter+0 */

/* Elsewhere only a relocation that says `kept` is written. */
    .section .text.plain, "ax"
    nop
.Lplain:
    bra .Lplain     /* = 1000 */
    jmp .Lplain     /* = 11fe */ /* reloc: R_KEPT .text.plain+2 */
    .frozen 1
    call .Lplain    /* = 2000 0000 */ /* reloc: R_CALL .text.plain+2 */
    bra .Lplain     /* = 10f8 */
