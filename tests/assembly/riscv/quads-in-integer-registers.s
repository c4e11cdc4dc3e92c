# options: --plugin riscv -march=rv32i_zqinx_zhinx
# Zqinx. GNU as 2.40 gives these bytes, but does not check that a register starts a group.
    fadd.q s0, a2, a6  # = 53740607
    fcvt.d.q a0, a2    # = 53753642
    fcvt.q.h a2, a1    # = 53862546
    feq.q a1, s0, a2   # = d325c4a6
    fadd.q a0, a2, a6  # error: a multiple of 4
