# options: --plugin riscv -march=rv32i_zicsr
# Registers and keywords are in lower case, as in the other assemblers. With capitals, they are symbols.
    .equ S1, 5
    .equ TIME, 0x7c0
    .equ op, 0x2b
    add a0, a0, S1                # = 13055500
    ADD a0, a0, s1                # = 33059500
    csrr a0, TIME                 # = 7325007c
    csrr a0, time                 # = 732510c0
    .insn r op, 0, 0, a0, a1, a2  # = 2b85c500
    .insn r OP, 0, 0, a0, a1, a2  # = 3385c500
    mv A0, a1                     # error: did you mean 'a0'
