# options: --plugin riscv -march=rv32g_xtheadba_xtheadbb_xtheadcmo_xtheadfmemidx_xtheadfmv_xtheadint_xtheadmemidx_xtheadmempair
# T-Head's extensions. GNU as 2.40 gives these bytes, but for th.fmv, whose are those of the corrected specification.
    th.addsl a0, a1, a2, 3     # = 0b95c506
    th.extu a0, a1, 15, 8      # = 0bb5853c
    th.lwia a0, (a1), -16, 2   # = 0bc5055d
    th.sbib a0, (a0), 15, 0    # = 0b55f508
    th.lurhu a0, a1, a2, 1     # = 0bc5c5b2
    th.flrd fa0, a1, a2, 3     # = 0be5c566
    th.lwd a0, a1, (a2), 1, 3  # = 0b45b6e2
    th.dcache.civa a0          # = 0b007502
    th.ipush                   # = 0b004000
    th.fmv.hw.x fa0, a1        # = 0b9505a0
    th.fmv.x.hw a0, fa1        # = 0b9505c0
    th.extu a0, a1, 32, 8      # error: from 0 to 31
    th.lwia a0, (a0), 1, 2     # error: the base cannot be the destination
    th.lwd a0, a0, (a2), 1, 3  # error: must be three registers
    th.lwd a0, a1, (a2), 1, 4  # error: it must be 3
    th.ldia a0, (a1), 1, 3     # error: needs RV64
    th.sync                    # error: add _xtheadsync to -march
    dcache.call                # error: 'th.dcache.call'
