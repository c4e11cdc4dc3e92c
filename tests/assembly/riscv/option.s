# options: --plugin riscv -march=rv32i
# `.option` changes the architecture for a part of the source.
    .option push
    .option rvc
    nop                   # = 0100
    .option push
    .option arch, +m, +zbb1p0, -c
    mul a0, a0, a1        # = 3305b502
    clz a0, a1            # = 13950560
    nop                   # = 13000000
    .option pop
    nop                   # = 0100
    clz a0, a1            # error: needs the Zbb extension
    .option arch, rv32if
    fadd.s fa0, fa1, fa2  # = 53f5c500
    csrr a0, fcsr         # = 73253000
    .option pop
    nop                   # = 13000000
    fadd.s fa0, fa1, fa2  # error: needs the F extension
    .option pop           # error: no '.option push'
    .option fast          # error: unknown option 'fast'
    .option arch, +Zbb    # error: 'Zbb' is no extension
    .option arch, +e      # error: both 'e' and 'i'
    .option arch, -i      # error: no base
    .option arch, rv128i  # error: no architecture
    .option pic x         # error: unknown option 'pic x'
    .option               # error: expected a name

# The switches are saved too. They are no instructions, and so may stand at an odd address.
    .option push
    .option rvc
    .byte 1               # = 01
    .option exact
    .option pic
    .byte 2               # = 02
    nop                   # = 13000000
    call f                # = 97000000 e7800000  # reloc: R_RISCV_CALL_PLT f
    .option noexact
    nop                   # = 0100
    .option pop
    call f                # = 97000000 e7800000  # reloc: R_RISCV_CALL_PLT f  # reloc: R_RISCV_RELAX
# flags = 0x1
