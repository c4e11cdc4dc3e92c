# options: --plugin riscv -march=rv32g_zfa_zfbfmin
# Zfa and Zfbfmin. llvm-mc 22 gives these bytes.
    fli.s fa0, -1.0               # = 530510f0
    fli.d fa0, min                # = 538510f2
    fli.s fa0, 1.52587890625e-05  # = 530511f0
    fli.s fa0, 0.000030517578125  # = 538511f0
    fli.s fa0, 0.4375             # = 538515f0
    fli.d fa0, 65536.0            # = 53851ef2
    fli.s fa0, 0x1p-16            # = 530511f0
    fli.s fa0, 0x1.4p-2           # = 538514f0
    fli.d fa0, -0x1p+0            # = 530510f2
    fli.d fa0, 3.000000e+00       # = 53051bf2
    fli.d fa0, 1.28e2             # = 53051df2
    fli.s fa0, 3.5                # error: 'fli.s' has no constant 3.5
    fli.s fa0, 32.0               # error: 'fli.s' has no constant 32.0
    fli.s fa0, -2.0               # error: 'fli.s' has no constant -2.0
    fli.s fa0, 0.0                # error: 'fcvt.s.w fa0, zero'
    fli.s fa0, inf                # = 53051ff0
    fli.s fa0, nan                # = 53851ff0
    fminm.s fa0, fa1, fa2         # = 53a5c528
    fround.d fa0, fa1, rtz        # = 53954542
    fgtq.s a0, fa1, fa2           # = 5355b6a0
    fcvtmod.w.d a0, fa1, rtz      # = 539585c2
    fmvp.d.x fa0, a1, a2          # = 5385c5b2
    fcvt.bf16.s fa0, fa1          # = 53f58544
    fli.s fa0, 0.3                # error: load any other from memory

# Data takes hexadecimal floats too.
    .float 0x1.4p-2, -0X.8P1      # = 0000a03e 000080bf
    .double 0x1p-1074             # = 0100000000000000
    .float 0x1p128                # error: does not fit
    .float 0x1p-200               # error: does not fit
    .float 0x1.8                  # error: expected
