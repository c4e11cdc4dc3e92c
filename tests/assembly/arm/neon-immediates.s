/* options: --plugin arm -march=armv8.6-a+crypto+fp16+i8mm */
/* Modified immediates: each pattern, the complements that stand in, and what fits no pattern. */
    .syntax unified
    vmov.i32 d0, #0xab                /* = 1b0082f3 */
    vmov.i32 q9, #0xab00              /* = 5b22c2f3 */
    vmov.i32 d0, #0xab0000            /* = 1b0482f3 */
    vmov.i32 d0, #0xab000000          /* = 1b0682f3 */
    vmov.i32 d0, #0xabff              /* = 1b0c82f3 */
    vmov.i32 d0, #0xabffff            /* = 1b0d82f3 */
    vmov.i16 d0, #0xab                /* = 1b0882f3 */
    vmov.u16 d0, #0xab00              /* = 1b0a82f3 */
    vmov.i8 d0, #255                  /* = 1f0e87f3 */
    vmov.i64 d0, #0xff0000ffff00ff00  /* = 3a0e81f3 */
    vmov.i64 d0, #-1                  /* = 3f0e87f3 */

/* A repeated pattern takes a smaller element. */
    vmov.i32 d0, #0x00ab00ab          /* = 1b0882f3 */
    vmov.i32 d0, #0xabababab          /* = 1b0e82f3 */
    vmov.i64 d0, #0x100000001         /* = 110080f2 */
    vorr.i32 d0, #0x10001             /* = 110980f2 */

/* Complements */
    vmov.i32 d0, #0xffffff54          /* = 3b0082f3 */
    vmov.i32 d0, #~0xff000000         /* = 1f0d87f3 */
    vmov.i16 d0, #0xff54              /* = 3b0882f3 */
    vmvn.i32 d0, #0xab00              /* = 3b0282f3 */
    vmvn.i32 d0, #-1                  /* = 100080f2 */
    vmvn.i16 d0, #0xabab              /* = 140e85f2 */
    vmvn.i8 d0, #1                    /* = 1e0e87f3 */
    vmvn.i64 d0, #0xff                /* = 3e0e87f3 */
    vand.i16 q1, #~0xff00             /* = 7f2b87f3 */
    vorn.i32 d0, #0xffff54ff          /* = 1b0382f3 */
    vorr.i16 d0, #0xab00              /* = 1b0b82f3 */
    vbic.i32 q1, q1, #0xab0000        /* = 7b2582f3 */

/* An element may be negative. */
    vmov.i8 d0, #-128                 /* = 100e80f3 */
    vmov.i16 d0, #-2                  /* = 310880f2 */

    vmov.f32 q1, #-1.5                /* = 582f87f3 */
    vmov.f32 d0, #0.0                 /* = 100080f2 */
    vmov.f32 d0, #-0.0                /* = 100680f3 */

    vmov.i8 d0, #256                  /* error: does not fit */
    vmov.i8 d0, #-129                 /* error: does not fit */
    vmov.i32 d0, #0xffffffffffffff    /* error: does not fit */
    vmov.i16 d0, #0x102               /* error: 0x00XY */
    vmov.i32 d0, #0x101               /* error: one byte among zeros */
    vmov.i64 d0, #0x1234              /* error: 0x00 or 0xff */
    vorr.i32 d0, #0xabff              /* error: one byte among zeros */
    vand.i16 d0, #0xab                /* error: 0xffXY */
    vorr.i16 d0, d1, #1               /* error: d */
    vmov.f32 d0, #0.1                 /* error: significant binary digits */
    vmov.f32 d0, #1                   /* error: decimal point */
    vmov d0, #1                       /* error: needs a type */

    vmov.i32 d0, #later               /* = 3f0087f3 */
    .set later, 0xffffff00

    .thumb
    vmov.i8 d0, #0x7f                 /* = 87ef 1f0e */
    vmov.i8 d0, #0x80                 /* = 80ff 100e */
