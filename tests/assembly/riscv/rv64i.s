# options: --plugin riscv -march=rv64i
# What RV64 adds. Its registers are too wide for 0xffffffff to mean -1.
    ld a0, -8(sp)                    # = 033581ff
    lwu a0, 4(a1)                    # = 03e54500
    sd a0, 2040(a1)                  # = 23bca57e
    addiw a0, a1, -1                 # = 1b85f5ff
    slliw a0, a1, 31                 # = 1b95f501
    srliw a0, a1, 1                  # = 1bd51500
    sraiw a0, a1, 2                  # = 1bd52540
    addw a0, a1, a2                  # = 3b85c500
    subw a0, a1, a2                  # = 3b85c540
    sllw a0, a1, a2                  # = 3b95c500
    srlw a0, a1, a2                  # = 3bd5c500
    sraw a0, a1, a2                  # = 3bd5c540
    slli a0, a1, 63                  # = 1395f503
    addi a0, a1, 0xffffffffffffffff  # = 1385f5ff
    addi a0, a1, 0xffffffff          # error: from -2048 to 2047
    sw a0, 0xfffffffc(a1)            # error: from -2048 to 2047
    slliw a0, a1, 32                 # error: from 0 to 31
    rdcycleh a0                      # error: RV64
