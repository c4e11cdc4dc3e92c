#!/usr/bin/env bash
# Compilers' output for RISC-V, assembled by xasmhost or by their own assemblers, and shrunk by xasmld or by another
# linker: the program runs and unwinds, and its line table still describes it.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need riscv64-unknown-elf-gcc riscv64-unknown-elf-ld clang-22 ld.lld-22 qemu-riscv32 qemu-riscv64
tools=riscv64-unknown-elf
source=$root/tests/scripts/firmware/unwinding.c

cat >script.ld <<'END'
SECTIONS {
  . = 0x10000;
  .text : { *(.text .text.*) }
  . = ALIGN(0x1000);
  .rodata : { *(.rodata .rodata.* .gcc_except_table*) }
  .eh_frame : { frames_start = .; KEEP(*(.eh_frame)) LONG(0) }
  . = ALIGN(0x1000);
  .tbss : { *(.tbss .tbss.*) }
  .data : { __global_pointer$ = . + 0x800; *(.data .data.* .srodata* .sdata*) }
  .bss : { *(.sbss* .bss .bss.*) }
}
END

# Each row of the line table, with the mnemonic there. Shrinking changes some mnemonics, but not a return or a branch.
landmarks() {
  "$tools-objdump" -dl --disassemble=descend "$1" | awk -F'\t' '/unwinding.c:/ { sub(/.*:/, ""); line = $0 + 0 }
    $3 ~ /^(ret|b[a-z]+|mul|sll|slli)$/ { printf "%s@%d ", $3, line }'
}
text_size() { "$tools-size" -A "$1" | awk '$1 == ".text" { print $2 }'; }

# runs OBJECT LINKER...
runs() {
  quietly "${@:2}" -T script.ld "$1" "$libgcc" -o program
  "qemu-riscv$bits" program || fail "status $? from $1, linked by ${*:2}"
  [[ $(landmarks program) == *ret@[1-9]* ]] || fail "no lines in $1, linked by ${*:2}"
  same "$(landmarks program)" "$(landmarks theirs.o)"
}

for machine in '32 ilp32 medlow' '64 lp64 medany'; do
  read -r bits abi model <<<"$machine"
  target=("-march=rv${bits}imac" "-mabi=$abi")
  options=("${target[@]}" "-mcmodel=$model" -O2 -g -fexceptions -fasynchronous-unwind-tables -ffreestanding -fno-pic)
  libgcc=$("$tools-gcc" "${target[@]}" -print-libgcc-file-name)
  xasmld=("$build/bin/xasmld" --plugin riscv)

  "$tools-gcc" "${options[@]}" -S "$source" -o gcc.s
  "$tools-as" "${target[@]}" gcc.s -o theirs.o
  "$xasmhost" --plugin riscv "${target[@]}" gcc.s -o ours.o
  runs ours.o "$tools-ld" "-melf${bits}lriscv"
  their_size=$(text_size program)
  runs theirs.o "${xasmld[@]}"
  runs ours.o "${xasmld[@]}"
  our_size=$(text_size program)
  ((our_size <= their_size)) || fail "$our_size bytes of code, and GNU ld has $their_size"
  runs ours.o "${xasmld[@]}" --no-relax
  (($(text_size program) > our_size)) || fail 'nothing was relaxed'

  clang-22 "--target=riscv$bits-unknown-elf" "${options[@]}" -S "$source" -o clang.s
  clang-22 "--target=riscv$bits-unknown-elf" "${options[@]}" -c "$source" -o theirs.o
  "$xasmhost" --plugin riscv "${target[@]}" clang.s -o ours.o
  contains "$(readelf -rW ours.o | awk '{ print substr($2, length($2) - 1) }' | sort -u | xargs)" '3c 3d' # for LEB128
  runs theirs.o "${xasmld[@]}"
  runs ours.o "${xasmld[@]}"
  runs ours.o ld.lld-22
done
