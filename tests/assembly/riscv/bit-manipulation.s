# options: --plugin riscv -march=rv64i_zba_zbb_zbc_zbs_zk_zks
# Bit manipulation and cryptography. With them, the extending pseudo-instructions are one instruction.
    sh2add a0, a1, a2     # = 33c5c520
    add.uw a0, a1, a2     # = 3b85c508
    slli.uw a0, a1, 63    # = 1b95f50b
    zext.w a0, a1         # = 3b850508
    zext.h a0, a1         # = 3bc50508
    sext.b a0, a1         # = 13954560
    clz a0, a1            # = 13950560
    cpopw a0, a1          # = 1b952560
    orc.b a0, a1          # = 13d57528
    rev8 a0, a1           # = 13d5856b
    andn a0, a1, a2       # = 33f5c540
    ror a0, a1, 5         # = 13d55560
    minu a0, a1, a2       # = 33d5c50a
    clmulr a0, a1, a2     # = 33a5c50a
    bseti a0, a1, 63      # = 1395f52b
    bext a0, a1, a2       # = 33d5c548
    bclr a0, a1, 3        # = 13953548
    pack a0, a1, a2       # = 33c5c508
    brev8 a0, a1          # = 13d57568
    xperm8 a0, a1, a2     # = 33c5c528
    aes64ks1i a0, a1, 10  # = 1395a531
    aes64dsm a0, a1, a2   # = 3385c53e
    sha512sig1 a0, a1     # = 13957510
    sm4ed a0, a1, a2, 3   # = 3385c5f0
    aes64ks1i a0, a1, 11  # error: from 0 to 10
    zip a0, a1            # error: RV64
