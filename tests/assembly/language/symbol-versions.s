/* options: --plugin arm */
/* The @ of a version starts no comment, even where its statement is only skipped or stored. */
    .if 0; .symver skipped, skipped@V1; .endif; .byte 1     /* = 01 */
    .macro versioned name
\name: .symver \name, \name@@V2; .byte 2
    .endm
    versioned first                                         /* = 02 */
second: .symver second, second@V1.0, hidden; .byte 3        /* = 03 */
third: .symver third, third@V3 @ a comment; .byte 9
    .byte 4@ another; .byte 9
/* section .text = 01020304 */
/* symbol first@@V2 = 0x1 */
/* symbol second@V1.0 = 0x2 */
/* symbol third@V3 = 0x3 */
