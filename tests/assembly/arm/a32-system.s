/* options: --plugin arm -march=armv8.5-a */
/* A32 system, hint, barrier and coprocessor instructions. */
    .syntax unified
    mrs r1, cpsr                        /* = 00100fe1 */
    mrs r1, spsr                        /* = 00104fe1 */
    mrs r1, apsr                        /* = 00100fe1 */
    mrs r1, sp_svc                      /* = 001303e1 */
    mrs r1, spsr_hyp                    /* = 00134ee1 */
    msr cpsr_c, r1                      /* = 01f021e1 */
    msr SPSR_fsxc, r1                   /* = 01f06fe1 */
    msr cpsr, r1                        /* = 01f029e1 */
    msr apsr_nzcvqg, r1                 /* = 01f02ce1 */
    msr r8_fiq, r1                      /* = 01f228e1 */
    msr cpsr_cc, r1                     /* error: at most once */
    nop                                 /* = 00f020e3 */
    yield                               /* = 01f020e3 */
    wfe                                 /* = 02f020e3 */
    wfi                                 /* = 03f020e3 */
    sev                                 /* = 04f020e3 */
    sevl                                /* = 05f020e3 */
    dbg #15                             /* = fff020e3 */
    csdb                                /* = 14f020e3 */
    esb                                 /* = 10f020e3 */
    clrex                               /* = 1ff07ff5 */
    dmb                                 /* = 5ff07ff5 */
    dmb ishld                           /* = 59f07ff5 */
    dsb st                              /* = 4ef07ff5 */
    dsb #0                              /* = 40f07ff5 */
    isb                                 /* = 6ff07ff5 */
    isb sy                              /* = 6ff07ff5 */
    ssbb                                /* = 40f07ff5 */
    pssbb                               /* = 44f07ff5 */
    sb                                  /* = 70f07ff5 */
    svc #255                            /* = ff0000ef */
    swi 0                               /* = 000000ef */
    bkpt                                /* = 700020e1 */
    bkpt #255                           /* = 7f0f20e1 */
    hlt #1                              /* = 710000e1 */
    udf #255                            /* = ff0ff0e7 */
    udf #65535                          /* = ffffffe7 */
    hvc #65535                          /* = 7fff4fe1 */
    smc #15                             /* = 7f0060e1 */
    eret                                /* = 6e0060e1 */
    cpsie if                            /* = c00008f1 */
    cpsid a, #19                        /* = 13010ef1 */
    cps #31                             /* = 1f0002f1 */
    setpan #1                           /* = 000210f1 */
    setend be                           /* = 000201f1 */ /* warning: deprecated */
    lda r1, [r2]                        /* = 9f1c92e1 */
    ldab r1, [r2]                       /* = 9f1cd2e1 */
    stlh r1, [r2]                       /* = 91fce2e1 */
    ldaex r1, [r2]                      /* = 9f1e92e1 */
    stlexb r1, r2, [r3]                 /* = 921ec3e1 */
    ldaexd r2, r3, [r4]                 /* = 9f2eb4e1 */
    stlexd r1, r2, r3, [r4]             /* = 921ea4e1 */
    mcr p15, 0, r1, c7, c5, 4           /* = 951f07ee */
    mrc p14, #7, r15, cr1, cr0          /* = 10fef1ee */
    mrc 15, 0, APSR_nzcv, c1, c0, 0     /* = 10ff11ee */
    mcrr p15, 15, r1, r2, c2            /* = f21f42ec */
    mrrc p14, 0, r1, r2, c2             /* = 021e52ec */
    cdp p14, 15, c1, c2, c3, 7          /* = e31ef2ee */
    mcr2 p14, 0, r1, c1, c2             /* error: end in 2 */
    ldcl p14, c5, [r1, #4]!             /* = 015ef1ed */
    stc p9, c7, [r7, #-712]             /* error: coprocessor 9 */
    ldc 9, c7, . + 16                   /* error: coprocessor 9 */
    mcr p15, 8, r1, c0, c0              /* error: 0 to 7 */
    mrrc p15, 0, r1, r1, c2             /* error: two registers */
    smc #16                             /* error: 0 to 15 */
    cps #32                             /* error: 0 to 31 */
    msr cpsr_f, #0xf0000000             /* = 0ff228e3 */
    svc #0xffffff                       /* = ffffffef */
    svc #0x1000000                      /* error: does not fit */
    dmbeq                               /* error: cannot be conditional */
    swp r1, r2, [r3]                    /* error: Armv8 has no swp */
