#!/usr/bin/env bash
# Objects of each class, byte order and kind of relocation, and what the linker writes from them.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

# A target needs no more than this to be linked.
for class in 32 64; do
  for kind in rel rela; do
    printf '%s\n' "target plain" "elf machine 0x7777 class $class $kind" 'byte-order little big' \
      'relocation R_16 1' 'relocation R_32 2' 'data 2 reloc R_16' 'data 4 reloc R_32' 'nop => 0:8' >plain.isa
    for order in -EL -EB; do
      "$xasmhost" --plugin ./plain.isa "$order" -o use.o <<<'.long x + 2; .short x - 1'
      "$xasmhost" --plugin ./plain.isa "$order" -o x.o <<<'.data; .byte 0; .global x; x: .byte 1'
      link --plugin ./plain.isa use.o x.o
      [[ $order == -EL ]] && wanted=032000000020 || wanted=000020032000
      same "$(section_hex out .text)" "$wanted"
      contains "$(readelf -h out)" "ELF$class"
      same "$(readelf -aW out 2>&1 >/dev/null)" ''
    done
  done
done

# Words of 12 bits, and three address spaces. Only that of the code is for a loader.
cat >spaces.isa <<'END'
target spaces
elf machine 0x7777 rela
address-unit 12
memory code size 8 fill 0xfff
memory ram space data bits 8 size 32 noload
memory table space constants bits 16 size 4
relocation R_WORD 1
relocation R_BYTE 2
data 2 reloc R_WORD
class byte 0..255 reloc R_BYTE
ld {x:byte} => 0001 x:8
END
"$xasmhost" --plugin ./spaces.isa -o use.o <<<'.global _start; _start: ld v; ld c; ld t; .word f; .comm c, 3, 1'
"$xasmhost" --plugin ./spaces.isa -o x.o <<<'.global f, v, t; ld 0; f: ld f; .bss; .space 2; v: .space 1
.memory table; .short 1; t: .short f'
"$xasmld" --plugin ./spaces.isa use.o x.o --oformat=readmemh -o '{memory}.mem'
same "$(cat code.mem table.mem | xargs)" '@00000000 102 103 101 005 100 105 fff fff @00000000 0001 0005'
"$xasmld" --plugin ./spaces.isa use.o x.o -o out
same "$(readelf -lW out | awk '$1 == "LOAD" { print $3, $5, $6 }')" '0x00000000 0x0000c 0x0000c'
same "$(section_hex out table)" 01000500

# Compressed debug sections give what plain ones do.
printf '%s\n' 'start: nop' '.section .debug_info; .rept 100; .word start, 1f; .endr' \
  '.section .debug_str, "MS", %progbits, 1; .asciz "first"; 1: .rept 50; .asciz "again"; .endr' >debug.txt
assemble packed --compress-debug-sections=zlib <debug.txt
contains "$(readelf -t packed.o)" COMPRESSED
link packed.o
same "$(words .debug_info)" "$(printf '1000 6 %.0s' {1..100} | xargs)"
link packed.o -S
lacks "$(readelf -S out)" .debug

# ARM's thread pointer lies 8 bytes before the variables, or as many as their alignment asks for.
assemble threads <<'END'
.word b(tpoff), c(tpoff)
.section .tdata, "awT", %progbits; .balign 16; a: .word 1; b: .word 2
.section .tbss, "awT", %nobits; .balign 4; c: .space 12
END
echo 'SECTIONS { .tdata 0x3000 : { *(.tdata) } .tbss : { *(.tbss) } }' >threads.ld
link threads.o -T threads.ld
same "$(words .text) $(value_of b) $(value_of c)" '14 18 4 8'
same "$(readelf -lW out | awk '$1 == "TLS" { print $3, $5, $6, $8 }')" '0x00003000 0x00008 0x00014 0x10'

# Constructors of the older kind run from last to first.
assemble constructors <<<'f: nop; .section .ctors, "aw"; .word f, f + 1, f + 2; .section .init_array, "aw"; .word 3, 4'
echo 'SECTIONS { .init_array 0x3000 : { *(.init_array .ctors) } }' >constructors.ld
link constructors.o -T constructors.ld
same "$(words .init_array)" '1002 1001 1000 3 4'

# A build ID follows the contents, and nothing else.
build_id() {
  link "$@"
  readelf -n out | awk '/Build ID/ { print $3 }'
}
assemble one <<<'.word 1'
assemble two <<<'.word 2'
first=$(build_id one.o --build-id)
same "${#first} $(build_id one.o --build-id=sha1)" "40 $first"
[[ $(build_id two.o --build-id) != "$first" ]] || fail 'two programs have one build ID'
same "$(build_id one.o --build-id=0x0102ab)" 0102ab

# An image goes by load addresses, and lacks what is not loaded.
assemble board <<<'.global go; .word 0; go: .word value; .data; value: .word 5; .bss; .space 64'
echo 'SECTIONS { .text 0x100 : { *(.text) } .data 0x8000 : AT(0x10c) { *(.data) } .bss : { *(.bss) } }' >board.ld
"$xasmld" -T board.ld board.o --oformat=binary -o image
same "$(hex_of image)" 00000000008000000000000005000000
"$xasmld" -T board.ld board.o -e go --oformat=srec -o image
contains "$(tail -1 image)" 0104

# A segment may hold the file's own headers.
cat >headers.ld <<'END'
PHDRS { table PT_PHDR PHDRS; all PT_LOAD FILEHDR PHDRS; }
SECTIONS { . = 0x10000 + SIZEOF_HEADERS; .text : { *(.text) } :all }
END
"$xasmld" -T headers.ld one.o -o out
same "$(readelf -lW out | awk '/^  (PHDR|LOAD)/ { print $2, $3, $5 }' | xargs)" \
  '0x000034 0x00010034 0x00040 0x000000 0x00010000 0x00078'

# A small input cannot ask for a huge output.
echo 'SECTIONS { .text : { *(.text) . += 0x70000000; LONG(1) } }' >huge.ld
refuses 'over its limit' "$xasmld" -T huge.ld one.o -o out
