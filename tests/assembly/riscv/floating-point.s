# options: --plugin riscv -march=rv64gq_zfh
# Each format, and the rounding modes.
    flh fa0, 2(a1)                   # = 07952500
    flw f0, -4(a1)                   # = 07a0c5ff
    fsd ft11, 8(sp)                  # = 2734f101
    fsq fs11, 16(a1)                 # = 27c8b501
    fadd.s fa0, fa1, fa2             # = 53f5c500
    fsub.d fa0, fa1, fa2, rne        # = 5385c50a
    fmul.h fa0, fa1, fa2, rtz        # = 5395c514
    fdiv.q fa0, fa1, fa2, rdn        # = 53a5c51e
    fsqrt.d fa0, fa1, rup            # = 53b5055a
    fmadd.s fa0, fa1, fa2, fa3, rmm  # = 43c5c568
    fmsub.d fa0, fa1, fa2, fa3, dyn  # = 47f5c56a
    fnmsub.h fa0, fa1, fa2, fa3      # = 4bf5c56c
    fnmadd.q fa0, fa1, fa2, fa3      # = 4ff5c56e
    fmin.s fa0, fa1, fa2             # = 5385c528
    fmax.d fa0, fa1, fa2             # = 5395c52a
    fsgnjx.s fa0, fa1, fa2           # = 53a5c520
    feq.d a0, fa1, fa2               # = 53a5c5a2
    flt.h a0, fa1, fa2               # = 5395c5a4
    fclass.q a0, fa1                 # = 539505e6
    fcvt.w.s a0, fa1, rtz            # = 539505c0
    fcvt.lu.d a0, fa1                # = 53f535c2
    fcvt.s.w fa0, a1                 # = 53f505d0
    fcvt.d.w fa0, a1                 # = 538505d2
    fcvt.d.l fa0, a1                 # = 53f525d2
    fcvt.s.d fa0, fa1                # = 53f51540
    fcvt.d.s fa0, fa1                # = 53850542
    fcvt.h.q fa0, fa1                # = 53f53544
    fmv.x.d a0, fa1                  # = 538505e2
    fmv.h.x fa0, a1                  # = 538505f4
    fadd.s fa0, fa1, fa2, up         # error: 'rne'
    fadd.s a0, a1, a2                # error: Zfinx
