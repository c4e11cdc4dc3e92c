/* options: --plugin riscv -march=rv64i */
/* %hi drops no bit of a constant that is defined further down. */
    lui a0, %hi(later)               /* error: does not fit 'hi' */
    .set later, 0x100001000
