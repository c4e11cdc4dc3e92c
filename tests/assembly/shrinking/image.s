/* options: --plugin pairs.isa --oformat=binary */
/* No linker follows an image, so all its distances are numbers. */
a:  call b          /* = 2000 0800 */
    .if . - a != 4
    .err
    .endif
    .balign 8       /* = eaea eaea */
b:  skip a          /* = 12f8 */
    .2byte b - a    /* = 0800 */
