/* options: --plugin riscv -march=rv64g --oformat=elf-exec -Ttext=0x80000000 -Tdata=0x80001800 */
/* In an image the assembler computes the modifiers that need no global offset table. */
    .globl _start
_start:
    sw a1, %pcrel_lo(1f)(a0)            /* = 2320b580 */
1:  auipc a0, %pcrel_hi(value + 4)      /* = 17250000 */
    lw a0, %pcrel_lo(1b + 4)(a0)        /* = 03254580 */
    lla a0, _start                      /* = 17050000 130545ff */
    lui a0, %tprel_hi(second)           /* = 37150000 */
    add a0, a0, tp, %tprel_add(second)  /* = 33054500 */
    lw a0, %tprel_lo(second)(a0)        /* = 03250590 */
    call _start                         /* = 97000000 e78000fe */

    lui a0, %hi(value)                  /* error: 'hi' cannot reach the address 0x80001800 */
    auipc a0, %pcrel_hi(0x100001000)    /* error: 'pcrel_hi' cannot reach */
    addi a0, a0, %pcrel_lo(_start)      /* error: needs the label of an instruction that has 'pcrel_hi' */
    auipc a0, %got_pcrel_hi(value)      /* error: only a linker can compute 'got_pcrel_hi' */
    lui a0, %tprel_hi(value)            /* error: needs a thread-local symbol */

    .data
value:
    .word 1, 2, 3
    .section .tdata, "awT"
    .space 0x900
second:
    .word 7
