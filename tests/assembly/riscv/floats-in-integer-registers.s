# options: --plugin riscv -march=rv32i_zdinx
# With Zdinx, RV32 keeps a double in a pair of integer registers.
    fadd.s a0, a1, a2            # = 53f5c500
    fmadd.d a0, a2, a4, a6, rtz  # = 4315e682
    fcvt.s.d a1, a2              # = d3751640
    feq.d a1, a2, a4             # = d325e6a2
    frcsr a0                     # = 73253000
    fadd.d a1, a2, a4            # error: on RV32 an even one
    fadd.s fa0, fa1, fa2         # error: needs the F extension
