# options: --plugin riscv -march=rv64imac_zba_zbb_zicond_zcb_zcmop_zimop_zabha_zacas_zihintntl_smrnmi
# The extensions that GNU as 2.40 lacks. llvm-mc 22 gives these bytes.
    czero.eqz a0, a1, a2      # = 33d5c50e
    czero.nez a0, a1, a2      # = 33f5c50e
    lbu a0, 3(a1)             # = e881
    lbu a0, 4(a1)             # = 03c54500
    lh a0, 2(a1)              # = e885
    lhu a0, 2(a1)             # = a885
    sb a0, 1(a1)              # = c889
    sh a0, 0(a1)              # = 888d
    zext.b a0, a0             # = 619d
    andi a0, a0, 255          # = 619d
    sext.h a0, a0             # = 6d9d
    zext.w a0, a0             # = 719d
    not a0, a0                # = 759d
    mul a0, a1, a0            # = 4d9d
    c.mul a0, a1              # = 4d9d
    amoadd.h.aq a0, a1, (a2)  # = 2f15b604
    amocas.w a0, a1, (a2)     # = 2f25b628
    amocas.q a0, a2, (a4)     # = 2f45c728
    mop.r.31 a0, a1           # = 73c5f5cd
    mop.rr.5 a0, a1, a2       # = 73c5c5c6
    c.mop.13                  # = 8166
    ntl.pall                  # = 33003000
    mnret                     # = 73002070
    amocas.q a1, a2, (a4)     # error: an even register
    .option exact
    mv a0, a1                 # = 13850500
    ntl.s1                    # = 33004000
    c.mv a0, a1               # = 2e85
    .option noexact
    mv a0, a1                 # = 2e85
