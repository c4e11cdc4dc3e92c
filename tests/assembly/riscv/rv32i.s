# options: --plugin riscv -march=rv32i
# The base instructions, at the limits of their operands.
    lui t6, 0xfffff          # = b7ffffff
    auipc ra, 1              # = 97100000
    addi a0, a1, -2048       # = 13850580
    slti a0, a1, 2047        # = 13a5f57f
    sltiu x1, x2, -1         # = 9330f1ff
    xori fp, s0, 0xfffff800  # = 13440480
    ori a0, a1, 1            # = 13e51500
    andi a0, a1, 2           # = 13f52500
    slli a0, a1, 31          # = 1395f501
    srli a0, a1, 0           # = 13d50500
    srai a0, a1, 1           # = 13d51540
    add a0, a1, a2           # = 3385c500
    sub a0, a1, a2           # = 3385c540
    sll a0, a1, a2           # = 3395c500
    slt a0, a1, a2           # = 33a5c500
    sltu a0, a1, a2          # = 33b5c500
    xor a0, a1, a2           # = 33c5c500
    srl a0, a1, a2           # = 33d5c500
    sra a0, a1, a2           # = 33d5c540
    or a0, a1, a2            # = 33e5c500
    and a0, a1, a2           # = 33f5c500
    lb a0, -2048(a1)         # = 03850580
    lh a0, (a1)              # = 03950500
    lw a0, 2047(sp)          # = 0325f17f
    lbu a0, (4 + 4)(a1)      # = 03c58500
    lhu a0, 2(a1)            # = 03d52500
    sb a0, -1(a1)            # = a38fa5fe
    sh a0, 32(a1)            # = 2390a502
    sw a0, 2047(a1)          # = a3afa57e
    jalr a0, 4(a1)           # = 67854500
    jalr a0, a1, 4           # = 67854500
    jalr a0, a1              # = 67850500
    jalr a1                  # = e7800500
    jr -4(a1)                # = 6780c5ff
    ret                      # = 67800000
    fence                    # = 0f00f00f
    fence rw, w              # = 0f001003
    fence io, ir             # = 0f00a00c
    fence.tso                # = 0f003083
    ecall                    # = 73000000
    ebreak                   # = 73001000
    unimp                    # = 731000c0
    addi a0, a1, 2048        # error: from -2048 to 2047
    lui a0, -1               # error: from 0 to 1048575
    slli a0, a1, 32          # error: from 0 to 31
    ld a0, 0(a1)             # error: needs RV64
    mul a0, a1, a2           # error: add m to -march
    csrr a0, mstatus         # error: add _zicsr to -march
