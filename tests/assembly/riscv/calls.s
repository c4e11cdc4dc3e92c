# options: --plugin riscv -march=rv32ic -mno-relax
# Which register holds the upper part of a call's distance. llvm-mc 22 gives these bytes, and GNU as those with t1.
    call f                      # = 97000000 e7800000  # reloc: R_RISCV_CALL_PLT f+0
    call t0, f                  # = 97020000 e7820200  # reloc: R_RISCV_CALL_PLT f+0
    call t0, __riscv_save_0     # = 17030000 e7020300  # reloc: R_RISCV_CALL_PLT __riscv_save_0+0
    call zero, f                # = 17030000 67000300  # reloc: R_RISCV_CALL_PLT f+0
    tail f                      # = 17030000 67000300  # reloc: R_RISCV_CALL_PLT f+0
    .option arch, +zicfilp
    tail f                      # = 97030000 67800300  # reloc: R_RISCV_CALL_PLT f+0
