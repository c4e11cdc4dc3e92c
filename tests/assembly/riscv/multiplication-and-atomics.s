# options: --plugin riscv -march=rv64ima_zawrs
# M and A.
    mul a0, a1, a2               # = 3385c502
    mulhsu a0, a1, a2            # = 33a5c502
    divu a0, a1, a2              # = 33d5c502
    remw a0, a1, a2              # = 3be5c502
    lr.w a0, (a1)                # = 2fa50510
    lr.d.aq a0, 0(a1)            # = 2fb50514
    sc.w.rl a0, a1, (a2)         # = 2f25b61a
    amoswap.d.aqrl a0, a1, (a2)  # = 2f35b60e
    amomaxu.w a0, a1, (a2)       # = 2f25b6e0
    wrs.nto                      # = 7300d000
    amoadd.w a0, a1, 4(a2)       # error: has no offset
    amoadd.b a0, a1, (a2)        # error: Zabha
