/* options: --plugin riscv -march=rv32ic */
/* Where a branch reaches only if it is itself short, GNU as has it short near the start of a section, and long later. */
    beqz a0, .Learly    /* = 7dcd */ /* reloc: R_RISCV_RVC_BRANCH .Learly+0 */
    .space 252
.Learly:
    .space 100
    beqz a0, .Llate     /* = 63000510 */ /* reloc: R_RISCV_BRANCH .Llate+0 */
    .space 252
.Llate:
    beqz a0, .Lnear     /* = 75cd */ /* reloc: R_RISCV_RVC_BRANCH .Lnear+0 */
    .space 250
.Lnear:
