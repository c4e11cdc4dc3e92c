# options: --plugin riscv -march=rv32i_zce_zclsd
# Whole prologues and epilogues, jumps through a table, and pairs of registers. llvm-mc 22 gives these bytes.
    cm.push {ra}, -16                   # = 42b8
    cm.push {ra, s0}, -64               # = 5eb8
    cm.push {ra, s0-s11}, -112          # = feb8
    cm.pop {ra, s0-s3}, 32              # = 82ba
    cm.popret {x1, x8-x9, x18-x20}, 48  # = 96be
    cm.popretz {ra, s0-s1}, 16          # = 62bc
    cm.mvsa01 s0, s7                    # = 3eac
    cm.mva01s s2, s2                    # = 6aad
    cm.jt 31                            # = 7ea0
    cm.jalt 32                          # = 82a0
    ld a0, 8(a2)                        # = 0866
    ld t1, 8(sp)                        # = 2263
    sd zero, 0(sp)                      # = 02e0
    ld a6, -8(a1)                       # = 03b885ff
    sd a0, 4(a1)                        # = 23b2a500
    cm.push {ra, s0-s11}, -48           # error: the frame must hold the registers
    cm.push {ra, s0-s10}, -64           # error: s10
    cm.mvsa01 s0, s0                    # error: must differ
    ld a1, 0(a0)                        # error: an even register
