# options: --plugin riscv -march=rv32ec
# RV32E has only the first 16 registers.
    add a5, t2, x15  # = 9e97
    mv a6, a0        # error: the 16 registers of E
    lw a0, 0(x16)    # error: the 16 registers of E
