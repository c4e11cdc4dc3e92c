/* options: --plugin arm -march=armv8.1-m.main+mve.fp */
/* MVE's loads and stores in each addressing mode, with the furthest offsets. */
    .syntax unified
    vldrb.u8 q1, [r12, #127]          /* = 9ced 7f3e */
    vldrh.u16 q1, [r12, #-254]!       /* = 3ced ff3e */
    vldrw.u32 q1, [r12], #508         /* = bcec 7f3f */
    vstrb.8 q1, [sp]                  /* = 8ded 003e */
    vstrw.32 q1, [lr], #-4            /* = 2eec 013f */
    vldrb.s32 q2, [r7, #-127]         /* = 17ed 7f4f */
    vldrh.u32 q2, [r7], #2            /* = bffc 014f */
    vstrb.16 q2, [r7, #1]!            /* = a7ed 814e */
    vstrb.32 q2, [r7]                 /* = 87ed 004f */
    vstrh.32 q2, [r7, #254]           /* = 8fed 7f4f */
    vldrb.u8 q3, [r9, q4]             /* = 99fc 086e */
    vldrb.s16 q3, [r9, q4]            /* = 99ec 886e */
    vldrh.u16 q3, [r9, q4, uxtw #1]   /* = 99fc 996e */
    vldrh.s32 q3, [r9, q4]            /* = 99ec 186f */
    vldrw.u32 q3, [r9, q4, uxtw #2]   /* = 99fc 496f */
    vldrd.u64 q3, [r9, q4, uxtw #3]   /* = 99fc d96f */
    vstrb.32 q3, [r9, q3]             /* = 89ec 066f */
    vstrh.32 q3, [r9, q4, uxtw #1]    /* = 89ec 196f */
    vstrd.64 q3, [r9, q4]             /* = 89ec d86f */
    vldrw.u32 q5, [q6, #-508]!        /* = 3cfd 7fbe */
    vldrd.u64 q5, [q6, #1016]         /* = 9cfd 7fbf */
    vstrw.32 q5, [q5]                 /* = 8afd 00be */
    vstrd.64 q5, [q6, #-8]!           /* = 2cfd 01bf */
    vld20.8 {q6, q7}, [r1]            /* = 91fc 00de */
    vld21.32 {q0, q1}, [r1]!          /* = b1fc 201f */
    vld43.16 {q4, q5, q6, q7}, [r1]!  /* = b1fc e19e */
    vst21.16 {q2, q3}, [r1]           /* = 81fc a05e */
    vst42.32 {q1, q2, q3, q4}, [r1]   /* = 81fc 413f */
    vldrw.u32 q1, [sp], #4            /* warning: unpredictable */
    vldrb.u8 q1, [r12, #128]          /* error: -127 to 127 */
    vldrb.s32 q2, [r8]                /* error: r0 to r7 */
    vldrw.u32 q3, [r9, q4, uxtw #1]   /* error: size of an element in memory */
    vldrw.u32 q3, [r9, q3]            /* error: vector of offsets */
    vldrw.u32 q3, [q3]                /* error: vector of addresses */
    vstrd.p64 q3, [r9, q4]            /* error: only the size */
    stc p9, c7, [r7, #-8]             /* error: coprocessor 9 */
    vld20.8 {q7, q8}, [r1]            /* error: q */
