/* options: --plugin arm -march=armv8.5-a */
/* Thumb system, hint, barrier and coprocessor instructions. */
    .syntax unified
    .thumb
    mrs r1, cpsr                        /* = eff3 0081 */
    mrs r1, spsr                        /* = fff3 0081 */
    mrs r1, apsr                        /* = eff3 0081 */
    mrs r1, sp_svc                      /* = e3f3 3081 */
    mrs r1, spsr_hyp                    /* = fef3 3081 */
    msr cpsr_c, r1                      /* = 81f3 0081 */
    msr SPSR_fsxc, r1                   /* = 91f3 008f */
    msr cpsr, r1                        /* = 81f3 0089 */
    msr apsr_nzcvqg, r1                 /* = 81f3 008c */
    msr r8_fiq, r1                      /* = 81f3 2088 */
    msr cpsr_cc, r1                     /* error: at most once */
    nop                                 /* = 00bf */
    yield                               /* = 10bf */
    wfe                                 /* = 20bf */
    wfi                                 /* = 30bf */
    sev                                 /* = 40bf */
    sevl                                /* = 50bf */
    dbg #15                             /* = aff3 ff80 */
    csdb                                /* = aff3 1480 */
    esb                                 /* = aff3 1080 */
    clrex                               /* = bff3 2f8f */
    dmb                                 /* = bff3 5f8f */
    dmb ishld                           /* = bff3 598f */
    dsb st                              /* = bff3 4e8f */
    dsb #0                              /* = bff3 408f */
    isb                                 /* = bff3 6f8f */
    isb sy                              /* = bff3 6f8f */
    ssbb                                /* = bff3 408f */
    pssbb                               /* = bff3 448f */
    sb                                  /* = bff3 708f */
    svc #255                            /* = ffdf */
    swi 0                               /* = 00df */
    bkpt                                /* = 00be */
    bkpt #255                           /* = ffbe */
    hlt #1                              /* = 81ba */
    udf #255                            /* = ffde */
    udf #65535                          /* = fff7 ffaf */
    hvc #65535                          /* = eff7 ff8f */
    smc #15                             /* = fff7 0080 */
    eret                                /* = def3 008f */
    cpsie if                            /* = 63b6 */
    cpsid a, #19                        /* = aff3 9387 */
    cps #31                             /* = aff3 1f81 */
    setpan #1                           /* = 18b6 */
    setend be                           /* = 58b6 */ /* warning: deprecated */
    lda r1, [r2]                        /* = d2e8 af1f */
    ldab r1, [r2]                       /* = d2e8 8f1f */
    stlh r1, [r2]                       /* = c2e8 9f1f */
    ldaex r1, [r2]                      /* = d2e8 ef1f */
    stlexb r1, r2, [r3]                 /* = c3e8 c12f */
    ldaexd r2, r3, [r4]                 /* = d4e8 ff23 */
    stlexd r1, r2, r3, [r4]             /* = c4e8 f123 */
    mcr p15, 0, r1, c7, c5, 4           /* = 07ee 951f */
    mrc p14, #7, r15, cr1, cr0          /* = f1ee 10fe */
    mrc 15, 0, APSR_nzcv, c1, c0, 0     /* = 11ee 10ff */
    mcrr p15, 15, r1, r2, c2            /* = 42ec f21f */
    mrrc p14, 0, r1, r2, c2             /* = 52ec 021e */
    cdp p14, 15, c1, c2, c3, 7          /* = f2ee e31e */
    mcr2 p14, 0, r1, c1, c2             /* error: end in 2 */
    ldcl p14, c5, [r1, #4]!             /* = f1ed 015e */
    stc p9, c7, [r7, #-712]             /* error: coprocessor 9 */
    ldc 9, c7, . + 16                   /* error: coprocessor 9 */
    mcr p15, 8, r1, c0, c0              /* error: 0 to 7 */
    mrrc p15, 0, r1, r1, c2             /* error: two registers */
    smc #16                             /* error: 0 to 15 */
    cps #32                             /* error: 0 to 31 */
    nop.w                               /* = aff3 0080 */
    wfi.w                               /* = aff3 0380 */
    cpsid.w i                           /* = aff3 4086 */
    subs pc, lr, #4                     /* = def3 048f */
    movs pc, lr                         /* = def3 008f */
    dcps1                               /* = 8ff7 0180 */
    svc #256                            /* error: 0 to 255 */
    and r1, sp, r2                      /* = 0dea 0201 */
