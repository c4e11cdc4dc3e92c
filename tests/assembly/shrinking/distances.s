/* options: --plugin pairs.isa */
/* A distance across code that may shrink is a pair of relocations in data, and an error anywhere else. */
a:  nop
b:  call f
c:  bra a
d:  lui hi(later)
e:  add lo(f)
end:
    .set whole, end - a
    .size a, end - a
    .size c, end - a        /* error: code that the linker may shrink; put '.frozen 1' before that code */
    .if c - b; .endif       /* error: code that the linker may shrink */
    .if b - a != 2
    .err
    .endif
    add c - b               /* error: code that the linker may shrink */
    add end - c             /* = 3106 */
    .assert c - b == 4      /* error: code that the linker may shrink */

    .data
    .4byte b - a            /* = 02000000 */
    .4byte end - c          /* = 06000000 */
    .4byte c - b + 3        /* = 00000000 */ /* reloc: R_ADD32 c+3 */ /* reloc: R_SUB32 b+0 */
    .byte a - c             /* = 00 */ /* reloc: R_ADD8 a+0 */ /* reloc: R_SUB8 c+0 */
    .byte whole             /* = 00 */ /* reloc: R_ADD8 end+0 */ /* reloc: R_SUB8 a+0 */
    .byte f - g             /* = 00 */ /* reloc: R_ADD8 f+0 */ /* reloc: R_SUB8 g+0 */
    .uleb128 c - a + 125    /* = 8301 */ /* reloc: R_SET_ULEB c+125 */ /* reloc: R_SUB_ULEB a+0 */
    .uleb128 end - c        /* = 06 */
    .uleb128 a - c          /* error: code that the linker may shrink */
    .sleb128 c - a          /* error: code that the linker may shrink */
    .2byte c - a            /* error: code that the linker may shrink */
    .4byte (c - a) / 2      /* error: code that the linker may shrink */
    .byte c - a + 250       /* error: 256 */
    .space c - a            /* error: code that the linker may shrink */
    .globl public
    .set public, c - a      /* error: cannot be put in the symbol table */

/* This operand turns out to be a number, so its instruction stays. */
    .set later, 0x1234
