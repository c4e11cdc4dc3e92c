# options: --plugin riscv -march=rv64i_zicsr -mcsr-check
# What -mcsr-check warns of. To set or clear no bits is no write.
    csrw mhartid, a0        # warning: read-only
    csrs cycle, a0          # warning: read-only
    csrrs a0, cycle, zero   # = 732500c0
    csrr a0, fcsr           # warning: needs the F extension
    csrr a0, mcycleh        # warning: only in RV32
    csrr a0, pmpcfg1        # warning: only in RV32
    csrr a0, pmpcfg2        # = 7325203a
    .option no-csr-check
    csrw mhartid, a0        # = 731045f1
