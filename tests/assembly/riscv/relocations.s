/* options: --plugin riscv -march=rv64gc */
/* Each modifier's relocation, and the markers that let the linker shrink code. GNU as 2.40 writes the same. */
start:
    lui a0, %hi(x + 4)              /* = 37050000 */ /* reloc: R_RISCV_HI20 x+4 */ /* reloc: R_RISCV_RELAX +0 */
    addi a0, a0, %lo(x)             /* = 13050500 */ /* reloc: R_RISCV_LO12_I x+0 */ /* reloc: R_RISCV_RELAX +0 */
    sw a1, %lo(x)(a0)               /* = 2320b500 */ /* reloc: R_RISCV_LO12_S x+0 */ /* reloc: R_RISCV_RELAX +0 */
.Lhigh:
    auipc a0, %pcrel_hi(start)      /* reloc: R_RISCV_PCREL_HI20 start+0 */ /* reloc: R_RISCV_RELAX +0 */
    lw a0, %pcrel_lo(.Lhigh)(a0)    /* reloc: R_RISCV_PCREL_LO12_I .Lhigh+0 */ /* reloc: R_RISCV_RELAX +0 */
    sw a0, %pcrel_lo(.Lhigh)(a0)    /* reloc: R_RISCV_PCREL_LO12_S .Lhigh+0 */ /* reloc: R_RISCV_RELAX +0 */
    auipc a0, %got_pcrel_hi(x)      /* reloc: R_RISCV_GOT_HI20 x+0 */
    auipc a0, %tls_ie_pcrel_hi(t)   /* reloc: R_RISCV_TLS_GOT_HI20 t+0 */
    auipc a0, %tls_gd_pcrel_hi(t)   /* reloc: R_RISCV_TLS_GD_HI20 t+0 */
    lui a0, %tprel_hi(t)            /* reloc: R_RISCV_TPREL_HI20 t+0 */ /* reloc: R_RISCV_RELAX +0 */
    add a0, a0, tp, %tprel_add(t)   /* = 33054500 */ /* reloc: R_RISCV_TPREL_ADD t+0 */ /* reloc: R_RISCV_RELAX +0 */
    lw a0, %tprel_lo(t)(a0)         /* reloc: R_RISCV_TPREL_LO12_I t+0 */ /* reloc: R_RISCV_RELAX +0 */
    sw a0, %tprel_lo(t)(a0)         /* reloc: R_RISCV_TPREL_LO12_S t+0 */ /* reloc: R_RISCV_RELAX +0 */
    call start                      /* = 97000000 e7800000 */ /* reloc: R_RISCV_CALL_PLT start+0 */ /* reloc: R_RISCV_RELAX +0 */
    tail f@plt                      /* = 17030000 67000300 */ /* reloc: R_RISCV_CALL_PLT f+0 */ /* reloc: R_RISCV_RELAX +0 */
    .p2align 3                      /* = 0100 13000000 */ /* reloc: R_RISCV_ALIGN +6 */
.Lnear:
    beqz a0, .Lnear                 /* = 01c1 */ /* reloc: R_RISCV_RVC_BRANCH .Lnear+0 */
    j .Lnear                        /* = fdbf */ /* reloc: R_RISCV_RVC_JUMP .Lnear+0 */
    blt a0, a1, .Lnear              /* = e34eb5fe */ /* reloc: R_RISCV_BRANCH .Lnear+0 */
    jal .Lnear                      /* = eff09fff */ /* reloc: R_RISCV_JAL .Lnear+0 */
    .option norelax
    call start                      /* = 97000000 e7800000 */ /* reloc: R_RISCV_CALL_PLT start+0 */

    .data
    .byte .Lnear - start            /* = 00 */ /* reloc: R_RISCV_ADD8 .Lnear+0 */ /* reloc: R_RISCV_SUB8 start+0 */
    .half .Lnear - start            /* reloc: R_RISCV_ADD16 .Lnear+0 */ /* reloc: R_RISCV_SUB16 start+0 */
here:
    .word f - here                  /* reloc: R_RISCV_ADD32 f+0 */ /* reloc: R_RISCV_SUB32 here+0 */
    .dword .Lnear - start           /* reloc: R_RISCV_ADD64 .Lnear+0 */ /* reloc: R_RISCV_SUB64 start+0 */
    .dword .Lnear                   /* reloc: R_RISCV_64 .Lnear+0 */

/* These come from the psABI, and are newer than that assembler. */
    .uleb128 .Lnear - start         /* = 4a */ /* reloc: R_RISCV_SET_ULEB128 .Lnear+0 */ /* reloc: R_RISCV_SUB_ULEB128 start+0 */
    .word %pltpcrel(f)              /* reloc: R_RISCV_PLT32 f+0 */
    .word %gotpcrel(f)              /* reloc: R_RISCV_GOT32_PCREL f+0 */
