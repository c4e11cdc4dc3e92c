# shellcheck shell=bash disable=SC2154,SC2034
# For the tests of xasmld as a program. Source it after common.sh. It leaves these in the folder:
#
#   main.o       `_start`, whose word holds the address of `one`      board.ld   a script with two regions
#   libone.a     `one`, which needs `two`; and `spare`                libtwo.a   `two`

xasmld=$build/bin/xasmld
need ar readelf

# object NAME SOURCE [OPTION]...
object() {
  "$xasmhost" --plugin arm -o "$1.o" "${@:3}" <<<"$2"
}

# address_of FILE SYMBOL: in hexadecimal, or nothing.
address_of() {
  readelf -sW "$1" | awk -v name="$2" '$8 == name && $7 != "UND" { sub(/^0+/, "", $2); print $2 == "" ? 0 : $2 }'
}

object main '.global _start; _start: .word one; .data; .word 5; .section .text.unused, "ax"; unused: .word 0'
object one '.global one; one: .word two'
object spare '.global spare; spare: .word 3'
object two '.global two; two: .word 2'
ar rcs libone.a one.o spare.o
ar rcs libtwo.a two.o
cat >board.ld <<'END'
MEMORY { rom (rx) : ORIGIN = 0x1000, LENGTH = 1K
         ram (rw) : ORIGIN = 0x8000, LENGTH = 100 }
SECTIONS {
  .text : { *(.text) *(.text.*) } > rom
  .data : { *(.data) . = ALIGN(8); end = .; } > ram AT> rom
}
END
