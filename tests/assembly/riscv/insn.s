# options: --plugin riscv -march=rv32ifc
# `.insn`, in each format and as a number.
    .insn r CUSTOM_0, 7, 127, a0, a1, a2     # = 0bf5c5fe
    .insn r 0x53, 0, 1, fa0, a1, fa2         # = 5385c502
    .insn r4 MADD, 0, 3, fa0, fa1, fa2, fa3  # = 4385c56e
    .insn i OP_IMM, 0, a0, a1, -2048         # = 13850580
    .insn i LOAD, 2, a0, 4(a1)               # = 03a54500
    .insn s STORE, 2, a0, -4(a1)             # = 23aea5fe
    .insn u LUI, a0, 0xfffff                 # = 37f5ffff
    .insn cr C2, 8, a0, a1                   # = 2e85
    .insn ci C1, 0, a0, -32                  # = 0115
    .insn ciw C0, 0, a0, 255                 # = e81f
    .insn css C2, 6, a0, 63                  # = aadf
    .insn cl C0, 2, a0, 31(a1)               # = e85d
    .insn cs C0, 6, a0, 5(a1)                # = a8c5
    .insn ca C1, 0x23, 3, a0, a1             # = 6d8d
    .insn 0x00000013                         # = 13000000
    .insn 2, 0x0001                          # = 0100
    .insn 6, 0x12345678901f                  # = 1f907856 3412
    .insn 8, 0x123456789abcde3f              # = 3fdebc9a 7856 3412
    .insn 4, 0x0001                          # error: 32 bits that end in 11
    .insn r 0x10, 0, 0, a0, a1, a2           # error: 7 bits that end in 11
    .insn r 0x0b, 8, 0, a0, a1, a2           # error: from 0 to 7
