/* options: --plugin arm -march=armv8.6-a+crypto+fp16+i8mm */
/* VFP operations and conversions in each precision. */
    .syntax unified
    vmla.f32 s1, s2, s31       /* = 2f0a41ee */
    vmls.f64 d1, d18, d3       /* = c31b02ee */
    vnmls.f16 s1, s2, s3       /* = 210951ee */
    vnmla.f32 s1, s2, s3       /* = 610a51ee */
    vmulgt.f64 d1, d3          /* = 031b21ce */
    vnmul.f32 s1, s2, s3       /* = 610a61ee */
    vadd.f s1, s2, s3          /* = 210a71ee */
    vsub.d d17, d2, d19        /* = 631b72ee */
    vdiv.f32 s1, s2, s3        /* = 210ac1ee */
    vfnms.f64 d1, d2, d3       /* = 031b92ee */
    vfnma.f32 s1, s2, s3       /* = 610ad1ee */
    vfma.f16 s1, s2, s3        /* = 2109e1ee */
    vfms.f64 d1, d2, d3        /* = 431ba2ee */
    vabs.f32 s1, s2            /* = c10af0ee */
    vneg.f64 d1, d2            /* = 421bb1ee */
    vsqrt.f16 s1, s2           /* = c109f1ee */
    vcmp.f32 s1, s2            /* = 410af4ee */
    vcmpe.f64 d1, d2           /* = c21bb4ee */
    vcmp.f64 d1, #0            /* = 401bb5ee */
    vcmpe.f32 s1, #0.0         /* = c00af5ee */
    vrintr.f32 s1, s2          /* = 410af6ee */
    vrintzne.f64 d1, d2        /* = c21bb61e */
    vrintx.f32.f32 s1, s2      /* = 410af7ee */
    vrinta.f16 s1, s2          /* = 4109f8fe */
    vrintm.f64 d1, d2          /* = 421bbbfe */
    vseleq.f32 s1, s2, s3      /* = 210a41fe */
    vselgt.f64 d1, d2, d3      /* = 031b32fe */
    vmaxnm.f32 s1, s2, s3      /* = 210ac1fe */
    vminnm.f64 d1, d2, d3      /* = 431b82fe */
    vmovx.f16 s1, s2           /* = 410af0fe */
    vins.f16 s1, s2            /* = c10af0fe */
    vcmp.f32 s1, #1.0          /* error: 0 or 0.0 */
    vadd.f64 s1, s2, s3        /* error: d register */
    vrintaeq.f32 s1, s2        /* error: cannot be conditional */
    vselgeal.f32 s1, s2, s3    /* error: no second condition */
    vaddeq.f16 s1, s2, s3      /* warning: unpredictable */

    vmov.f32 s1, #0.125        /* = 000af4ee */
    vmov.f64 d1, #-31.0        /* = 0f1bbbee */
    vmov.f16 s1, #1.9375       /* = 0f09f7ee */
    vmov.f32 s1, #1.5e+1       /* = 0e0af2ee */
    vmov.f32 s1, #2            /* = 000af0ee */
    vmov.f32 s1, #0x3f800000   /* = 000af7ee */
    vmov s1, #.5               /* = 000af6ee */
    vmov.f32 s1, #0.0          /* error: 0.125 to 31.0 */
    vmov.f32 s1, #32.0         /* error: 0.125 to 31.0 */
    vmov.f64 d1, #1.03125      /* error: significant binary digits */

    vcvt.f64.f32 d17, s3       /* = e11af7ee */
    vcvt.f32.f64 s3, d17       /* = e11bf7ee */
    vcvtb.f32.f16 s1, s2       /* = 410af2ee */
    vcvtt.f16.f32 s1, s2       /* = c10af3ee */
    vcvtt.f64.f16 d1, s2       /* = c11bb2ee */
    vcvtb.f16.f64 s1, d2       /* = 420bf3ee */
    vcvtt.bf16.f32 s1, s2      /* = c109f3ee */
    vjcvt.s32.f64 s1, d2       /* = c20bf9ee */
    vcvt.f32.s32 s1, s2        /* = c10af8ee */
    vcvt.f64.u32 d1, s3        /* = 611bb8ee */
    vcvt.s32.f64 s1, d2        /* = c20bfdee */
    vcvtr.u32.f32 s1, s2       /* = 410afcee */
    vcvta.s32.f32 s1, s2       /* = c10afcfe */
    vcvtm.u32.f64 s1, d2       /* = 420bfffe */
    vcvt.f32.s16 s1, s1, #0    /* = 480afaee */
    vcvt.f64.u32 d1, d1, #32   /* = c01bbbee */
    vcvt.u16.f64 d1, d1, #16   /* = 401bbfee */
    vcvt.s32.f32 s1, s1, #1    /* = ef0afeee */
    vcvt.f32.s16 s1, s1, #17   /* error: from 0 to 16 */
    vcvt.f32.s32 s1, s1, #0    /* error: from 1 to 32 */
    vcvt.f32.s32 s1, s2, #1    /* error: s */

    .thumb
    vadd.w.f32 s1, s2, s3      /* = 71ee 210a */
    it lt ; vneglt.f64 d1, d2  /* = b8bf b1ee 421b */
    vseleq.f32 s1, s2, s3      /* = 41fe 210a */
    vseleqal.f32 s1, s2, s3    /* = 41fe 210a */
