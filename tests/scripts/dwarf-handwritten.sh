#!/usr/bin/env bash
# With -g, tools find the lines of a handwritten file after linking, and the object does not depend on its folder.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
need arm-none-eabi-ld arm-none-eabi-addr2line arm-none-eabi-nm

mkdir one two
cat >one/boot.s <<'EOF'
    .syntax unified
    .thumb
    .macro clear register
    movs \register, #0
    .endm
    .global _start
    .type _start, %function
_start:
    clear r0
calling:
    bl helper
    .size _start, . - _start

    .section .text.helper, "ax"
    .type helper, %function
helper:
    adds r0, #1
leaving:
    bx lr
    .size helper, . - helper
EOF
printf '.global other\nnop\nother: nop\n' >other.s
cp one/boot.s two

# place_of SYMBOL: its function and its line.
place_of() {
  arm-none-eabi-addr2line -f -e program "$(arm-none-eabi-nm program | awk -v name="$1" '$3 == name { print $1 }')" | xargs
}

for option in -g --gdwarf-2 --gdwarf-3 --gdwarf-4 --gdwarf-5 '-g --compress-debug-sections=zlib'; do
  read -ra options <<<"$option"
  "$xasmhost" --plugin arm -mcpu=cortex-m4 "${options[@]}" one/boot.s -o boot.o
  "$xasmhost" --plugin arm -mcpu=cortex-m4 "${options[@]}" other.s -o other.o
  arm-none-eabi-ld other.o boot.o -o program
  same "$(place_of _start)" "_start $scratch/one/boot.s:9"
  same "$(place_of calling)" "_start $scratch/one/boot.s:11"
  same "$(place_of leaving)" "helper $scratch/one/boot.s:19"
  same "$(place_of other)" "other $scratch/other.s:3"
done

for option in -g --gdwarf-5; do
  for folder in one two; do
    (cd "$folder" && "$xasmhost" --plugin arm -mcpu=cortex-m4 "$option" --debug-prefix-map "$PWD=/src" "$PWD/boot.s" -o boot.o)
  done
  cmp one/boot.o two/boot.o
  arm-none-eabi-ld one/boot.o -o program
  same "$(place_of calling)" "_start /src/boot.s:11"
done

# The map also reaches an absolute name that has a folder beside it.
printf '.file 1 "folder" "/build/main.c"\n.loc 1 1\nnop\n' >stated.s
for option in --gdwarf-4 --gdwarf-5; do
  "$xasmhost" --plugin arm "$option" --debug-prefix-map /build=/src stated.s
  contains "$(readelf --debug-dump=rawline stated.o)" /src/main.c
done
