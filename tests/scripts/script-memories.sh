#!/usr/bin/env bash
# A target's memories are regions: the default script lays them out as an image does, and a script can name them.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

xasmld=$build/bin/xasmld
cat >cpu.isa <<'END'
target cpu "Banks, and data in a space of its own"
elf machine 0x4242 rela
memory fixed at 0x100 size 32 load 0x40
memory one   at 0x80 size 16 load 0x00 bank 1
memory two   at 0x80 size 16 load 0x10 bank 2
memory ram   space data at 0x100 size 8 noload
relocation R_CPU_16 1
class address 0..0xffff reloc R_CPU_16
use {a:address} => 0xee, a:16
END
cat >main.s <<'END'
    .global _start
_start:
    use first
    use second
    use value
    use count
    use __data_load
    .memory two
    .byte 0
second: .byte 2
    .memory one
first: .byte 1
    .data
value: .byte 7
    .bss
count: .space 2
END
"$xasmhost" --plugin cpu.isa main.s
"$xasmhost" --plugin cpu.isa main.s --oformat=binary -o 'image-{memory}'
link() {
  "$xasmld" --plugin cpu.isa main.o --oformat=binary -o 'linked-{memory}' "$@"
}

link
same "$(hex_of linked-fixed)" ee8000ee8100ee0001ee0101ee4f0007
for memory in fixed one two; do
  cmp "image-$memory" "linked-$memory"
done

# Start-up code copies one block and clears another, whichever sections there are.
bounds() {
  printf '%s\n' '.global _start' _start: 'use __data_start' 'use __data_end' 'use __data_load' 'use __bss_start' \
    'use __bss_end' "$@" >bounds.s
  "$xasmhost" --plugin cpu.isa bounds.s
  "$xasmld" --plugin cpu.isa bounds.o --oformat=binary -o 'bounds-{memory}'
  hex_of bounds-fixed | sed 's/ee/ /g'
}
same "$(bounds .bss '.space 2')" ' 0001 0001 4f00 0001 0201'
same "$(bounds .data '.balign 2' '.byte 1' '.section .sdata, "aw"' '.balign 4' '.byte 2' '.section .own, "aw"' '.balign 2' \
  '.byte 3')" ' 0001 0501 5000 0501 0501000100030002'

# Banks and the other space need no `>`.
cat >own.ld <<'END'
SECTIONS {
  .text 0x104 : { *(.text) } > fixed
  .bss : { *(.bss) }
  .data : { *(.data) } > ram AT> fixed
  __data_load = LOADADDR(.data);
}
END
link -T own.ld
same "$(hex_of linked-fixed)" 00000000ee8000ee8100ee0201ee0001ee530007

echo 'MEMORY { ram : ORIGIN = 0x20, LENGTH = 2 }' >small.ld
refuses "the region 'ram' overflows by 1 byte" link -T small.ld -T own.ld
sed -i 's/ AT> fixed//' own.ld
refuses "in the memory 'ram', which is not loaded" link -T own.ld
refuses "the memory 'fixed' overflows by" link -Ttext=0x118
refuses "is not in the memory 'fixed'" link -Ttext=0x400

cp cpu.isa good.isa
echo 'script middle . = 4;' >>cpu.isa
refuses "error: 'middle' is no place in the default script" link
cp good.isa cpu.isa
echo 'script end x = ;' >>cpu.isa
refuses 'cpu.isa:10:' link
