# shellcheck shell=bash disable=SC2154,SC2034
# For the tests of what the linker makes of its inputs. Source it after common.sh.

xasmld=$build/bin/xasmld
need ar readelf

# assemble NAME [OPTION]...: standard input into NAME.o, for ARM.
assemble() {
  cat >"$1.s"
  "$xasmhost" --plugin arm -o "$1.o" "${@:2}" "$1.s"
}

# link ARGUMENT...: into `out`, with code at 0x1000 and data at 0x2000.
link() {
  "$xasmld" -T plain.ld "$@" -o out
}

cat >plain.ld <<'END'
SECTIONS {
  . = 0x1000;
  .text : { KEEP(*(.root)) *(.text .text.* .gnu.linkonce.t.*) }
  .rodata : { *(.rodata .rodata.*) }
  .data 0x2000 : { *(.data .data.*) }
  .bss : { *(.bss .bss.*) *(COMMON) }
}
END

# value_of SYMBOL: in `out`, in hexadecimal, or nothing.
value_of() {
  readelf -sW out | awk -v name="$1" '$8 == name && $7 != "UND" { sub(/^0+/, "", $2); print $2 == "" ? 0 : $2 }'
}

# in_order SYMBOL...: those of them that `out` has, by their addresses.
in_order() {
  local name
  for name; do
    value_of "$name" | sed "s/\$/ $name/"
  done | sort | cut -d' ' -f2 | xargs
}

# words SECTION: of `out`, as little-endian numbers of 32 bits in hexadecimal.
words() {
  section_hex out "$1" | sed -E 's/(..)(..)(..)(..)/\4\3\2\1\n/g' | sed -E 's/^0+(.)/\1/' | xargs
}
