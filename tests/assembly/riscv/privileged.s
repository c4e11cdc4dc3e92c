# options: --plugin riscv -march=rv64ih_zifencei_svinval_zicbom_zicbop_zicboz_zihintpause
# Privileged instructions, fences, and control and status registers.
    mret                     # = 73002030
    sret                     # = 73002010
    dret                     # = 7300207b
    wfi                      # = 73005010
    sfence.vma               # = 73000012
    sfence.vma a0            # = 73000512
    sfence.vma a0, a1        # = 7300b512
    hfence.gvma a0           # = 73000562
    sinval.vma a0, a1        # = 7300b516
    hlv.wu a0, (a1)          # = 73c51568
    hsv.d a0, 0(a1)          # = 73c0a56e
    fence.i                  # = 0f100000
    pause                    # = 0f000001
    cbo.zero (a0)            # = 0f204500
    cbo.flush 0(a0)          # = 0f202500
    prefetch.w -32(a0)       # = 136035fe
    csrrw a0, mstatus, a1    # = 73950530
    csrrsi a0, mie, 31       # = 73e54f30
    csrr a0, mhartid         # = 732540f1
    csrw satp, a0            # = 73100518
    csrs mie, 8              # = 73604430
    csrci 0x7c0, 1           # = 73f0007c
    csrr a0, pmpaddr63       # = 7325f03e
    csrr a0, mhpmcounter31h  # = 7325f0b9
    csrr a0, sptbr           # = 73250018
    csrr a0, 4096            # error: from 0 to 4095
    csrwi mie, 32            # error: from 0 to 31
    csrr a0, mstatu          # error: no CSR's name
