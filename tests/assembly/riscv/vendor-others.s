# options: --plugin riscv -march=rv32ic_xcvalu_xcvbi_xcvmac_xcvmem_xcvsimd_xsfcease_xwchc
# The extensions of CORE-V, SiFive and WCH. llvm-mc 22 gives these bytes.
    cv.lw a0, (a1), -4            # = 0ba5c5ff
    cv.sh a0, a2(a1)              # = 2bb6a52a
    cv.beqimm a0, -3, after       # = 0b64d501  # reloc: R_RISCV_BRANCH after
    nop                           # = 0100
    nop                           # = 0100
after:
    cv.addurn a0, a1, a2, 7       # = 5ba5c5ce
    cv.machhsrn a0, a1, a2, 15    # = 5be5c5de
    cv.dotsp.sci.b a0, a1, -31    # = 7bf50593
    cv.cplxmul.i.div4 a0, a1, a2  # = 7bc5c556
    sf.cease                      # = 73005030
    lbu a0, 31(a1)                # = e83d
    sh a0, 30(sp)                 # = e887
    qk.c.lhu a0, 62(a1)           # = ea3d
    lbu a0, 32(a1)                # = 03c50502
    cv.sll.sci.b a0, a1, 8        # error: a byte is shifted by at most 7
    cv.lw a0, 4(a1!)              # error: 'cv.lw a0, (a1), 4'
    pv.add.h a0, a1, a2           # error: 'cv.add.h a0, a1, a2'
    cv.setupi 0, 4, 8             # error: hardware loops are not supported
    .option arch, +d              # error: both 'zcd' and 'xwchc'
