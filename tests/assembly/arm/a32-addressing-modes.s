/* options: --plugin arm -march=armv7-a+mp+fp */
/* Each A32 addressing mode at both ends of its range, one step past them, and with the registers that it forbids. */
    .syntax unified

/* Mode 2 */
    ldr r1, [r2, #4095]             /* = ff1f92e5 */
    ldr r1, [r2, #-4095]!           /* = ff1f32e5 */
    str r1, [r2], #-4095            /* = ff1f02e4 */
    ldrb r1, [r2]                   /* = 0010d2e5 */
    strb r1, [r2, #-0]              /* = 001042e5 */
    ldr r1, [r2], -8                /* = 081012e4 */
    ldr r1, [pc, #-4095]            /* = ff1f1fe5 */
    ldr r1, [r2, #4096]             /* error: -4095 to 4095 */
    ldr r1, [r2], #-4096            /* error: -4095 to 4095 */
    ldr r1, [pc, #4]!               /* error: pc cannot be written back */
    ldrb pc, [r1]                   /* error: pc */
    ldr pc, [pc, #2]                /* error: multiple of 4 */
    ldr r1, [r2, r3]                /* = 031092e7 */
    ldr r1, [r2, -r3, lsl #31]!     /* = 831f32e7 */
    strb r1, [r2], +r3, asr #32     /* = 4310c2e6 */
    ldr r1, [pc, r3, rrx]           /* = 63109fe7 */
    ldr r1, [r2, r3, ror #0]        /* = 031092e7 */
    ldr r1, [r2, pc]                /* error: index register */
    ldr r1, [r2, r3, lsl #32]       /* error: 0 to 31 */
    ldr r1, [r2, r3, lsl r4]        /* error: shift by a constant */
    ldr r1, [pc], r3                /* error: pc cannot be written back */
    ldr r1, [r1, #4]!               /* = 0410b1e5 */ /* warning: unpredictable */

/* Mode 3 */
    ldrh r1, [r2, #255]             /* = bf1fd2e1 */
    strh r1, [r2, #-255]!           /* = bf1f62e1 */
    ldrsb r1, [r2], #255            /* = df1fd2e0 */
    ldrsh r1, [r2, -r3]             /* = f31012e1 */
    ldrh r1, [r2], r3               /* = b31092e0 */
    ldrh r1, [r2, #256]             /* error: -255 to 255 */
    ldrh r1, [r2, #-256]            /* error: -255 to 255 */
    ldrh r1, [r2, pc]               /* error: index register */
    ldrh r1, [r2, r3, lsl #1]       /* error: cannot be shifted */
    ldrd r2, r3, [r4, #255]         /* = df2fc4e1 */
    ldrd r2, [r0]                   /* = d020c0e1 */
    strd r12, sp, [r4], -r5         /* = f5c004e0 */
    ldrd r1, r2, [r4]               /* error: even register */
    ldrd r2, r4, [r5]               /* error: the one after the first */
    ldrd r2, r3, [r3, #8]!          /* = d820e3e1 */ /* warning: unpredictable */
    ldrd r2, r3, [r4, r3]           /* = d32084e1 */ /* warning: unpredictable */

/* Post-indexed only */
    ldrt r1, [r2], #4095            /* = ff1fb2e4 */
    strbt r1, [r2], #-4095          /* = ff1f62e4 */
    ldrbt r1, [r2], -r3, lsl #2     /* = 031172e6 */
    strt r1, [r2]                   /* = 0010a2e4 */
    ldrht r1, [r2], #255            /* = bf1ff2e0 */
    ldrsbt r1, [r2], #-255          /* = df1f72e0 */
    strht r1, [r2], r3              /* = b310a2e0 */
    ldrsht r1, [r2]                 /* = f010f2e0 */
    ldrt r1, [r2], #4096            /* error: -4095 to 4095 */
    ldrht r1, [r2], #256            /* error: -255 to 255 */
    ldrt r1, [pc], #4               /* error: pc */
    ldrht r1, [r2], pc              /* error: index register */

/* No write-back */
    pld [r1, #4095]                 /* = ffffd1f5 */
    pldw [r1, #-4095]               /* = ffff11f5 */
    pli [r1, -r2, lsl #2]           /* = 02f151f6 */
    pld [r1, #4096]                 /* error: -4095 to 4095 */
    pld [r1, pc]                    /* error: index register */
    pld [r1, #4]!                   /* error: offset */

/* Mode 5 */
    ldc p5, c1, [r2, #1020]         /* = ff1592ed */
    stcl p5, c1, [r2, #-1020]!      /* = ff1562ed */
    stcl p9, c7, [r7, #-712]        /* = b27947ed */
    ldc2 p5, c1, [r2], #-0          /* = 001532fc */
    stc2l p5, c1, [r2], {255}       /* = ff15c2fc */
    ldc p5, c1, [r2, #1024]         /* error: -1020 to 1020 */
    ldc p5, c1, [r2, #2]            /* error: multiple of 4 */
    ldc p5, c1, [r2], {256}         /* error: 0 to 255 */
    ldc p5, c1, [pc], #4            /* error: pc cannot be written back */

/* No offset */
    ldrex r1, [r2]                  /* = 9f1f92e1 */
    ldrexb r1, [r2]                 /* = 9f1fd2e1 */
    ldrex r1, [r2, #0]              /* = 9f1f92e1 */
    ldrexd r2, r3, [r4]             /* = 9f2fb4e1 */
    strex r1, r2, [r3]              /* = 921f83e1 */
    strexh r1, r2, [r3]             /* = 921fe3e1 */
    strexd r1, r2, r3, [r4]         /* = 921fa4e1 */
    ldrex r1, [r2, #4]              /* error: no offset */
    ldrex r1, [pc]                  /* error: pc */
    strex r1, r1, [r2]              /* error: must differ */
    strexd r3, r2, r3, [r4]         /* error: must differ */

/* Labels */
    ldr r1, . + 8 + 4095            /* = ff1f9fe5 */
    ldrb r1, . + 8 - 4095           /* = ff1f5fe5 */
    ldrh r1, . + 8 + 255            /* = bf1fdfe1 */
    ldrd r2, r3, . + 8 - 255        /* = df2f4fe1 */
    pld . + 8                       /* = 00f0dff5 */
    ldc p5, c1, . + 8 + 1020        /* = ff159fed */
    ldr r1, . + 8 + 4096            /* error: 4095 */
    ldrh r1, . + 8 - 256            /* error: 255 */

/* Malformed addresses */
    ldr r1, [r2, #4                 /* error: expected ']' */
    ldr r1, [#4]                    /* error: expected a base register */
    ldr r1, [r2, #4], #4            /* error: one offset */
    ldr r1, [r2:64]                 /* error: alignment */
    ldr r1, [s0]                    /* error: core register */
