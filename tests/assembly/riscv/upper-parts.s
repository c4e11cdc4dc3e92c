/* options: --plugin riscv -march=rv64i */
/* %hi takes a number of 32 bits, signed or unsigned, and drops no bit of a larger one. */
    lui a0, %hi(0x80000000)          /* = 37050080 */
    lui a0, %hi(-0x80000000)         /* = 37050080 */
    lui a0, %hi(0x100000000)         /* error: 0x100000000 does not fit 'hi' */
