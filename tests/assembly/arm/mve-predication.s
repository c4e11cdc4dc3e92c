/* options: --plugin arm -march=armv8.1-m.main+mve.fp */
/* Comparisons, VPT blocks, and loops that predicate their last round. */
    .syntax unified
    vcmp.i8 ne, q1, q2     /* = 03fe 840f */
    vcmp.u16 hi, q1, r2    /* = 13fe e20f */
    vcmp.s32 le, q1, zr    /* = 23fe ef1f */
    vcmp.f16 gt, q1, q2    /* = 33fe 051f */
    vcmp.f32 eq, q1, r2    /* = 33ee 420f */
    vpsel q1, q2, q3       /* = 35fe 072f */
    vpnot                  /* = 31fe 4d0f */
    vctp.16 r3             /* = 13f0 01e8 */
    vctp.u16 r3            /* = 13f0 01e8 */
    vctp.f16 r3            /* error: only the size */
    vctp.p64 r3            /* error: only the size */

    vptete.u8 cs, q7, q1   /* = 4ffe 03ef */
    vaddt.i8 q0, q1, q2    /* = 02ef 4408 */
    vldrwe.u32 q0, [r1]    /* = 91ed 001f */
    vcmpt.f32 lt, q0, zr   /* = 31ee cf1f */
    vmovlte.s8 q0, q1      /* = a8ee 421f */
    vpstt                  /* = 31fe 4d8f */
    vcvttt.f16.f32 q0, q1  /* = 3fee 031e */
    vmulltt.s8 q0, q1, q2  /* = 03ee 041e */
    vpt.f16 ge, q2, lr     /* = 75fe 4e1f */
    vmovt q0, q1           /* = 22ef 5201 */

    dlstp.8 lr, r2         /* = 02f0 01e0 */
    wlstp.64 lr, r9, 2f    /* = 39f0 05c0 */
1:
    vadd.i8 q0, q0, q1     /* = 00ef 4208 */
    letp lr, 1b            /* = 1ff0 05c0 */
2:
    lctp                   /* = 0ff0 01e0 */

    vctpt.8 r0             /* error: VPT block */
