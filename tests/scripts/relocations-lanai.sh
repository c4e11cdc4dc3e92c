#!/usr/bin/env bash
# Two C files that clang has compiled for Lanai link to what the assembler makes of their disassembly as one image.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/relocations.sh
source "$root/tests/scripts/lib/relocations.sh"

link_text() {
  printf '%s\n' "$@" | "$xasmhost" --plugin lanai -o a.o
  "$xasmld" -e 0 -Ttext=0 --defsym=near=0x112344 --defsym=far=0x2008004 --oformat=binary a.o -o a
}

# The same statements with numbers have these bytes.
link_text 'mov near, %r3' 'ld [near], %r3' 'st %r3, [near + 4]' 'mov hi(far), %r3' 'or %r3, lo(far), %r3' \
  'ld lo(near)[%r3], %r4' 'bne near' '.long far'
printf '%s\n' 'mov 0x112344, %r3' 'ld [0x112344], %r3' 'st %r3, [0x112348]' 'mov 0x2000000, %r3' 'or %r3, 0x8004, %r3' \
  'ld 0x2344[%r3], %r4' 'bne 0x112344' '.long 0x2008004' | "$xasmhost" --plugin lanai --oformat=binary -o numbers
same "$(hex_of a)" "$(hex_of numbers)"
refuses 'it must be from 0 to 2,097,151' link_text 'mov far, %r3'
refuses 'it must be from 0 to 33,554,428' link_text 'bt far'
refuses 'multiple of 4' link_text 'ld [near + 2], %r3'
refuses 'as a negative offset' link_text 'ld lo(far)[%r3], %r4'

clang=$(compgen -c clang | grep -E '^clang(-[0-9]+)?$' | sort -V | tail -1) || skip 'clang is not installed'
"$clang" --print-targets | grep lanai >/dev/null || skip "$clang lacks Lanai"
for options in -O0 -O2 '-Os -mcmodel=small'; do
  read -ra words <<<"--target=lanai -fno-addrsig -fno-asynchronous-unwind-tables $options"
  places=(-Ttext=0x11000 --section-start=.rodata=0x13000 -Tdata=0x22340)
  [[ $options != *small ]] || places=("${places[@]::2}" --section-start=.sdata=0x22340 --section-start=.sbss=0x23000)
  for name in main other; do
    "$clang" "${words[@]}" -c "$samples/$name.c"
    "$build/bin/xasmdis" --source "$name.o" >"$name.s"
  done
  "$xasmld" -e main "${places[@]}" --oformat=binary main.o other.o -o linked
  "$xasmhost" --plugin lanai "${places[@]}" --oformat=binary main.s other.s -o image
  cmp linked image || fail "they differ with $options"
done
