/* options: --plugin arm -march=armv7-a -mfpu=neon */
/* Types and lanes that come from the operands, and from .dn and .qn aliases. */
    .syntax unified
    vadd d0.i16, d1.i16, d2.i16        /* = 020811f2 */
    vadd d0, d1, d2.f32                /* = 020d01f2 */
    vcvt d0.f32, d1.s32                /* = 0106bbf3 */
    vadd d0.s32, d1.s32, d2.u32        /* = 020821f2 */
    vand d0.f32, d1.f32, d2.u32        /* = 120101f2 */
    vshl d0.u16, d1.u16, d2.s16        /* = 010412f3 */
    vdup d0.16, r0                     /* = 300b80ee */

    samples .dn d6.u8
    weights .dn d7.u8
    factor  .dn d3.s16[2]
    corner  .dn d4[1]
    total   .qn q10.u16
    plain   .dn 9
    again   .req total
    vmull total, samples, weights      /* = 074cc6f3 */
    vaddw total, again, samples        /* = 8641c4f3 */
    vmovn samples, total               /* = 2462b2f3 */
    vmul q1, q2, factor                /* = 632894f3 */
    vmul.f32 q1, q2, corner            /* = 6429a4f3 */
    vmov r0, factor                    /* = 300b33ee */
    vshr total, #3                     /* = 7440ddf3 */
    vld2 {samples, weights}, [r0:64]!  /* = 1d6820f4 */
    vst1 {samples[5]}, [r0]            /* = af6080f4 */
    vneg.s8 plain, PLAIN               /* = 8993b1f3 */

    vadd.i8 samples, samples, d0       /* error: both the mnemonic and this register */
    vmovl total, d0                    /* error: destination alone */
    vaddw total, total, d0             /* error: wider operand */
    vadd d0.i8, d1.i8, d2.i16          /* error: differ in size */
    vcgt d0, d1.s32, d2.u32            /* error: vcgt.i32 */
    vadd d0, d1.f32, d2.i32            /* error: vadd.32 */
    vaddw q0.s32, q1.s32, d2.u16       /* error: vaddw.i16 */
    fabsd d0, corner                   /* error: found '[' */
    wrong .dn q1                       /* error: d register */
    beyond .qn 16                      /* error: from 0 to 15 */
    twice .dn corner[0]                /* error: already names a lane */
