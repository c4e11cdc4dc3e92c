#!/usr/bin/env bash
# What RISC-V's options and directives put into an object's header, attributes and symbols.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# assemble SOURCE [OPTION]...
assemble() {
  "$xasmhost" --plugin riscv "${@:2}" - -o a.o <<<"$1"
}

# header SOURCE [OPTION]...: the ELF class, the flags, and the attributes' values.
header() {
  assemble "$@"
  readelf -hA a.o | awk '/Class:|Flags:|Tag_/ { sub(/,$/, "", $2); print $2 }' | xargs
}

# The strings are those of GNU as 2.40.
g=m2p0_a2p1_f2p2_d2p2
same "$(header '')" "ELF64 0x4 rv64i2p1_${g}_zicsr2p0_zifencei2p0_zmmul1p0"
same "$(header '' -march=rv32gc -mabi=ilp32f)" "ELF32 0x3 rv32i2p1_${g}_c2p0_zicsr2p0_zifencei2p0_zmmul1p0"
same "$(header '' -march=rv64gc -march=rv32e)" 'ELF32 0x8 rv32e1p9'
same "$(header '' -march=rv32icm2_xfoo3p1_zba1_svinval_zicbop1)" 'ELF32 0x1 rv32i2p1_m2p0_c2p0_zicbop1p0_zmmul1p0_zba1p0_svinval1p0_xfoo3p1'
same "$(header '' -march=rv32i_zks)" 'ELF32 0x0 rv32i2p1_zbkb1p0_zbkc1p0_zbkx1p0_zks1p0_zksed1p0_zksh1p0'
same "$(header '' -march=rv32i_zve32x)" 'ELF32 0x0 rv32i2p1_zicsr2p0_zve32x1p0_zvl32b1p0'
same "$(header '' -march=rv32i2p0)" 'ELF32 0x0 rv32i2p0_zicsr2p0_zifencei2p0'
same "$(header 'fence.i' -march=rv32iaf -misa-spec=2.2)" 'ELF32 0x0 rv32i2p0_a2p0_f2p0'
same "$(header '' -march=rv32iaq -misa-spec=20190608)" 'ELF32 0x6 rv32i2p1_a2p0_f2p2_d2p2_q2p2_zicsr2p0'
same "$(header '' -march=rv32i_ztso1p0)" 'ELF32 0x10 rv32i2p1_ztso1p0'

# What clang passes and writes: values as words of their own, profiles, and extensions that have no rows.
same "$(header '' -mabi lp64 -march rv64i_ziccif_zama16b -mno-relax -fPIC)" 'ELF64 0x0 rv64i2p1_ziccif1p0_zama16b1p0'
same "$(header 'nop' -march rv32i_zca -mabi ilp32)" 'ELF32 0x1 rv32i2p1_zca1p0'
contains "$(header 'czero.eqz a0, a0, a1' -march rva23u64 -mabi lp64d)" 'ELF64 0x5 rv64i2p1_m2p0_a2p1_f2p2_d2p2_c2p0_b1p0_v1p0_'

# Without -march, the source, the ABI or the program's name tells the width.
same "$(header '.attribute arch, "rv32ic"')" 'ELF32 0x1 rv32i2p1_c2p0'
same "$(header '' -mabi=ilp32e)" 'ELF32 0x8 rv32e1p9'
ln -s "$xasmhost" riscv32-unknown-elf-as
./riscv32-unknown-elf-as /dev/null
contains "$(readelf -h a.out)" ELF32
refuses ':2:1: error: this is for 32-bit addresses' assemble $'.dword 1\n.attribute arch, "rv32i"'

# The privileged manual is recorded only where something of it is used.
same "$(header 'frcsr a0; rdcycle a0' -march=rv32if)" 'ELF32 0x0 rv32i2p1_f2p2_zicsr2p0'
same "$(header mret -march=rv32i)" 'ELF32 0x0 rv32i2p1 1 11'
same "$(header 'csrr a0, 0' -march=rv32i_zicsr -mpriv-spec=1.9.1)" 'ELF32 0x0 rv32i2p1_zicsr2p0 1 9 1'
same "$(header '.attribute 8, 1; .attribute priv_spec_minor, 12; wfi' -march=rv32i -mpriv-spec=1.9.1)" 'ELF32 0x0 rv32i2p1 1 12'
same "$(header mret -march=rv32i -mno-arch-attr)" 'ELF32 0x0'
same "$(header '.attribute Tag_RISCV_stack_align, 8' -march=rv32i -mno-arch-attr)" 'ELF32 0x0 8-bytes rv32i2p1'

# `.option arch` reaches the attribute only outside of `.option push`. The mapping symbols follow it everywhere.
same "$(header '.option arch, +m' -march=rv32i)" 'ELF32 0x0 rv32i2p1_m2p0_zmmul1p0'
same "$(header 'nop; .option push; .option rvc; nop; .option pop; nop; .word 0; nop' -march=rv32i)" 'ELF32 0x1 rv32i2p1'
# shellcheck disable=SC2016
same "$(readelf -sW a.o | awk '$8 ~ /^\$/ { print $2, $8 }' | sed 's/^0000000//' | sort | xargs)" \
  '0 $xrv32i2p1 4 $xrv32i2p1_c2p0 6 $xrv32i2p1 a $d e $xrv32i2p1'

assemble '.variant_cc f; .variant_cc g; .globl f; .hidden f; f: call g'
same "$(readelf -sW a.o | grep -c 'VARIANT_CC')" 2
contains "$(readelf -sW a.o | grep ' f$')" HIDDEN

assemble '.dtprelword x + 4; .dtpreldword y'
same "$(readelf -rW a.o | awk '/R_RISCV/ { print $3, $5, $7 }' | xargs)" 'R_RISCV_TLS_DTPREL32 x 4 R_RISCV_TLS_DTPREL64 y 0'

for text in rv32 RV32I rv32m rv128i rv32i_Zba rv32iw rv32i_z rv32i99999999999 rvx99u64 rv32ie rv32if_zfinx; do
  refuses error assemble '' -march=$text
done
refuses "'lp64' does not fit" assemble '' -march=rv32i -mabi=lp64
refuses "'ilp32d' does not fit" assemble '' -march=rv32if -mabi=ilp32d
refuses '-mabi=ilp32e does' assemble '' -march=rv32e -mabi=ilp32
refuses 'unknown ABI' assemble '' -mabi=lp32
refuses 'unknown edition' assemble '' -misa-spec=3
refuses 'big-endian' assemble '' -mbig-endian
