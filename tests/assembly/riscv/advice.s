# options: --plugin riscv -march=rv32gcv
# What to write instead. The vector extension may be named, but has no instructions.
    vsetvli t0, a2, e8, m8  # error: the vector extension is not supported
    vle8.v v0, (a1)         # error: the vector extension is not supported
    qc.swm a0, a1, 4(a2)    # error: give its rows with --forms
    subi a0, a0, 4          # error: 'addi a0, a0, -(4)'
    mv a0, 5                # error: 'li a0, 5'
    li a0, a1               # error: mv a0, a1
    addi a0, a1, a2         # error: the mnemonic has no 'i'
    addi a0, a1, 5000       # error: 'li t0, 5000', and then 'add a0, a1, t0'
    beq a0, 5, somewhere    # error: a branch compares two registers
    lui a0, 0x80000000      # error: 'li a0, 0x80000000' loads the whole number
    lw a0, a1, 4            # error: lw a0, 4(a1)
    lw a0, a1(a2)           # error: an address has one register
    sw a0, counter          # error: 'sw a0, counter, t0'
    sw 0, 4(a1)             # error: only a register can be stored
    add a0, a1              # error: add a0, a0, a1
    csrw a0, mtvec          # error: csrw mtvec, a0
    lw fa0, 4(a1)           # error: flw fa0, 4(a1)
    mov a0, a1              # error: mv a0, a1
    jmp somewhere           # error: j somewhere
    cmp a0, a1              # error: there are no flags
    push ra                 # error: move sp with 'addi'
