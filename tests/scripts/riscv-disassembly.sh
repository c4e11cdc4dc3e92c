#!/usr/bin/env bash
# RISC-V in the disassembler: the core of each piece of code, relaxable objects, and what a linker leaves uncompressed.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

xasmdis=$build/bin/xasmdis

instructions() {
  "$xasmdis" "$@" | grep -P '^ +\w+:\t' | cut -f 3,4 | tr '\t' ' ' | paste -sd ';'
}

relocations() {
  readelf -rW "$1" | awk '/R_RISCV/ { print $1, $3, $4, $NF }' | sort
}

# round_trip OBJECT: leaves the source in $text.
round_trip() {
  text=$("$xasmdis" --source "$1" 2>&1)
  read -ra command <<<"${text%%$'\n'*}"
  "$xasmhost" "${command[@]:2}" - -o again.o <<<"$text"
  same "$(relocations again.o)" "$(relocations "$1")"
  same "$(readelf -hA again.o | grep -E 'Flags|Tag_')" "$(readelf -hA "$1" | grep -E 'Flags|Tag_')"
}

cat >code.s <<'END'
        .globl  f
        .variant_cc f
f:      call    g
        beqz    a0, near
pair:   auipc   a0, %pcrel_hi(table)
        lw      a0, %pcrel_lo(pair)(a0)
        .option push
        .option norelax
        lui     a1, %hi(table)
        .option arch, +zbb, -c
        clz     a0, a0
        mv      a0, a1
        .option pop
near:   blt     a0, a1, far
        .option exact
        addi    a0, a0, 1
        .option noexact
        addi    a0, a0, 1
        .insn   r CUSTOM_0, 0, 0, a0, a0, a0
        .skip   4096
far:    tail    g
        .data
table:  .word   far - f
END
"$xasmhost" --plugin riscv -march=rv32imafc -mabi=ilp32f code.s
same "$(instructions --stop-address=34 code.o)" "call g;beqz a0, 1e <near>;auipc a0, %pcrel_hi(table);\
lw a0, %pcrel_lo(pair)(a0);lui a1, %hi(table);clz a0, a0;mv a0, a1;blt a0, a1, 1030 <far>;addi a0, a0, 1;\
addi a0, a0, 1;.insn 0xa5050b;.word 0x0"
round_trip code.o
same "$(section_hex again.o .text)" "$(section_hex code.o .text)"
lacks "$text" .reloc
contains "$text" $'.word\tfar-f'
contains "$text" '.variant_cc f'
contains "$text" -mabi=ilp32f

# An option outranks the file. An image names no core, and gets every extension.
contains "$(instructions -march=rv32imac code.o)" '.insn 0x60051513'
echo 'clz a0, a0; ld a0, 8(sp); fadd.h fa0, fa0, fa0' |
  "$xasmhost" --plugin riscv -march=rv64gc_zbb_zfh --oformat=binary - -o image.bin
same "$(instructions --plugin riscv --iformat=binary image.bin)" 'clz a0, a0;ld a0, 8(sp);fadd.h fa0, fa0, fa0'
contains "$(instructions --plugin riscv --iformat=binary -march=rv32gc image.bin)" 'flw fa0, 8(sp)'

# The vendors share encodings, so theirs are decoded only where the file or an option names them.
echo 'th.addsl a0, a1, a2, 1' >vendor.s
"$xasmhost" --plugin riscv -march=rv64i_xtheadba vendor.s -o vendor.o
same "$(instructions vendor.o)" 'th.addsl a0, a1, a2, 1'
"$xasmhost" --plugin riscv -march=rv64i_xtheadba --oformat=binary vendor.s -o vendor.bin
same "$(instructions --plugin riscv --iformat=binary vendor.bin)" '.insn 0x2c5950b'

# Other assemblers put other bits where a branch's relocation applies, and have other names for places.
need riscv64-unknown-elf-as llvm-mc-22
printf '%s\n' 'f: lla a0, f' 'beq a0, a1, 1f' 'call g' 'j g' '.balign 8' '1: bnez a0, f' >other.s
riscv64-unknown-elf-as -march=rv64gc other.s -o gnu.o
llvm-mc-22 -triple=riscv64 -mattr=+c,+relax -riscv-add-build-attributes -filetype=obj other.s -o llvm.o
for object in gnu.o llvm.o; do
  contains "$(instructions $object)" 'bnez a0, 0 <f>'
  round_trip $object
  lacks "$text" .insn
done
