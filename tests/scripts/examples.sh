#!/usr/bin/env bash
# The programs in examples/ assemble, link and run.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need arm-none-eabi-ld qemu-arm csky-elf-ld

"$xasmhost" --plugin arm "$root/examples/hello-arm.s"
for linker in "$build/bin/xasmld" arm-none-eabi-ld; do
  "$linker" hello-arm.o -o hello
  same "$(qemu-arm hello)" 'Hello from ARM'
done

"$xasmhost" --plugin libcsky.so "$root/examples/hello-csky.s"
csky-elf-ld -e _start hello-csky.o -o ours
csky-elf-as "$root/examples/hello-csky.s" -o hello-csky.o
csky-elf-ld -e _start hello-csky.o -o theirs
same "$(section_hex ours .text)" "$(section_hex theirs .text)"
"$build/bin/xasmld" -e _start hello-csky.o -o linked
csky-elf-ld -e _start -Ttext=0x8000 hello-csky.o -o theirs # where xasmld's default script starts
same "$(section_hex linked .text)" "$(section_hex theirs .text)"
