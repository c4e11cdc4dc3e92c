#!/usr/bin/env bash
# With the AVR example as its target, xasmld links the objects of avr-as and avr-gcc to what avr-ld makes of them.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/relocations.sh
source "$root/tests/scripts/lib/relocations.sh"
need avr-as avr-ld avr-gcc avr-objcopy

target=$root/sdk/examples/avr/avr.isa
script=default.ld # for both linkers
"$xasmld" --plugin "$target" --verbose | sed '1,/^=====/d; /^=====/,$d' >"$script"
avr_ld() {
  avr-ld "-m$core" "$@"
}

core=avr51
avr-as "-mmcu=$core" "$samples/avr.s" -o all.o
links_like avr_ld "$target" -T "$script" --defsym=small=0x15 --defsym=large=0x12345678 all.o
same "$(types_in all.o | wc -w)" 32

# A whole program, with libgcc, which copies its data. avr-ld has its own script.
device=-mmcu=atmega328p
for level in -O0 -Os; do
  avr-gcc "$device" "$level" -fno-common -c "$root/tests/scripts/firmware/avr.c" -o firmware.o
  inputs=(firmware.o "$(avr-gcc "$device" -print-libgcc-file-name)")
  avr-ld -mavr5 -Tdata=0x800100 "${inputs[@]}" -o theirs
  "$xasmld" --plugin "$target" -Tdata=0x800100 "${inputs[@]}" -o ours
  for program in ours theirs; do
    avr-objcopy -O binary "$program" "$program.bin"
  done
  cmp ours.bin theirs.bin || fail "the programs differ with $level"
done

# In 8 kB of flash, a relative jump wraps around.
core=avr4
printf '%s\n' '.global end' 'rjmp end' '.space 8000' 'end: ret' | avr-as "-mmcu=$core" -o wrap.o
links_like avr_ld "$target" -T "$script" wrap.o

core=avrtiny
printf '%s\n' 'lds r16, datum' 'sts datum + 0x50, r17' | avr-as "-mmcu=$core" -o tiny.o
links_like avr_ld "$target" -T "$script" --defsym=datum=0x800044 tiny.o

echo 'ldi r16, lo8(gs(high))' | avr-as -mmcu=avr6 -o high.o
refuses 'it reaches 128 kB' "$xasmld" --plugin "$target" -T "$script" --defsym=high=0x20000 high.o
