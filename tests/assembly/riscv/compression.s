# options: --plugin riscv -march=rv64gc
# An instruction is compressed where its operands allow that, and never into a HINT.
    addi a0, a0, 31       # = 7d05
    addi a0, a0, 32       # = 13050502
    addi a0, a0, 0        # = 2a85
    addi a0, zero, -32    # = 0155
    addi sp, sp, -512     # = 0171
    addi sp, sp, 512      # = 13010120
    addi a5, sp, 1020     # = fc1f
    addi a6, sp, 4        # = 13084100
    addi zero, zero, 0    # = 0100
    addi zero, zero, 1    # = 13001000
    add a0, a0, t6        # = 7e95
    add a0, t6, a0        # = 7e95
    add a0, zero, a1      # = 2e85
    sub a0, a0, a1        # = 0d8d
    sub a0, a1, a0        # = 3385a540
    and a0, a1, a0        # = 6d8d
    xor a6, a6, a0        # = 3348a800
    andi a0, a0, -32      # = 0199
    addw a0, a1, a0       # = 2d9d
    subw a0, a0, a1       # = 0d9d
    addiw t0, t0, 0       # = 8122
    slli t0, t0, 63       # = fe12
    slli t0, t0, 0        # = 93920200
    srai a0, a0, 32       # = 0195
    lui a0, 31            # = 7d65
    lui a0, 0xfffe0       # = 0175
    lui a0, 0             # = 37050000
    lui sp, 1             # = 37110000
    mv a0, a1             # = 2e85
    mv a0, zero           # = 13050000
    lw a0, 124(a1)        # = e85d
    lw a0, 128(a1)        # = 03a50508
    lw a0, 2(a1)          # = 03a52500
    lw t6, 252(sp)        # = fe5f
    lw zero, 0(sp)        # = 03200100
    sw zero, 0(sp)        # = 02c0
    ld a0, 248(a1)        # = e87d
    sd t6, 504(sp)        # = feff
    fld fa0, 8(a1)        # = 8825
    fsd ft0, 8(sp)        # = 02a4
    flw fa0, 0(a1)        # = 07a50500
    jr a0                 # = 0285
    jalr a0               # = 0295
    jalr ra, 0(a0)        # = e7000500
    ret                   # = 8280
    ebreak                # = 0290
    unimp                 # = 0000
# A modifier is never compressed, even on a number.
    addi a0, a0, %lo(4)   # = 13054500
    lui a0, %hi(0x1000)   # = 37150000
# The compressed mnemonics reach the HINTs, and refuse what is reserved.
    c.addi a0, 0          # = 0105
    c.li zero, 1          # = 0540
    c.mv zero, a0         # = 2a80
    c.nop 1               # = 0500
    c.slli64 a0           # = 0205
    c.addi16sp sp, 16     # = 4161
    c.addi4spn a0, sp, 4  # = 4800
    c.ldsp ra, 8(sp)      # = a260
    c.addi16sp sp, 0      # error: not 0
    c.lui a0, 32          # error: from 1 to 31, or from 0xfffe0 to 0xfffff
    c.lw a6, 0(a0)        # error: one of s0, s1, and a0 to a5
    c.flw fa0, 0(a0)      # error: RV64
