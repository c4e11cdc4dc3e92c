#!/usr/bin/env bash
# How xasmld merges the ELF flags and the attributes of RISC-V objects.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# object NAME SOURCE OPTION...
object() {
  "$xasmhost" --plugin riscv "${@:3}" - -o "$1.o" <<<"$2"
}

link() {
  "$build/bin/xasmld" -e 0 "$@" -o program
}

# merged OBJECT...: the program's flags, and its attributes' values.
merged() {
  link "$@"
  readelf -hA program | awk '/Flags:|Tag_/ { sub(/,$/, "", $2); print $2 }' | xargs
}

object plain '.attribute stack_align, 16; nop' -march=rv32i2p0 -misa-spec=2.2
object rich '.attribute unaligned_access, 1; nop' -march=rv32ic_zba_ztso_xvendor3p1
object single nop -march=rv32if -mabi=ilp32f
object data '.data; .word 1' -march=rv32i
object narrow '.attribute stack_align, 4; nop' -march=rv32i
object in-x nop -march=rv32i_zfinx
object soft nop -march=rv32if

same "$(merged plain.o rich.o)" '0x11 16-bytes rv32i2p1_c2p0_zba1p0_ztso1p0_xvendor3p1 Unaligned'
same "$(merged data.o single.o)" '0x2 rv32i2p1_f2p2_zicsr2p0'
refuses "'single.o' is for the ABI ilp32f, but 'plain.o' is for the ABI ilp32" link plain.o single.o
link --no-warn-mismatch plain.o single.o
refuses 'aligns the stack to 4 bytes' link plain.o narrow.o
refuses "both 'f' and 'zfinx'" link soft.o in-x.o

# The mappings of atomic operations: A6C, A6S and A7.
for way in 1 2 3; do
  object "atomic$way" ".attribute atomic_abi, $way; nop" -march=rv32i
done
same "$(merged atomic2.o atomic1.o plain.o)" '0x0 16-bytes rv32i2p1 1'
same "$(merged atomic2.o atomic3.o)" '0x0 rv32i2p1 3'
refuses 'has A7 atomics' link atomic1.o atomic2.o atomic3.o
