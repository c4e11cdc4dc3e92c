#!/usr/bin/env bash
# The AVR example takes avr-gcc's output unedited, and agrees with avr-as once avr-ld has linked both objects.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/examples.sh
source "$root/tests/scripts/lib/examples.sh"

target=$root/sdk/examples/avr/avr.isa
at_most 200 "$target"
quietly "$xasmhost" --plugin "$target" --check-target
need python3 avr-as avr-ld avr-objcopy avr-objdump avr-gcc

python3 -B "$root/tests/compare/avr.py" "$xasmhost" --count 4

# avr-gcc runs the `as` that it finds under -B, with its own options.
mkdir tools
printf '#!/bin/sh\ntouch used\nexec "%s" --plugin "%s" "$@"\n' "$xasmhost" "$target" >tools/as
chmod +x tools/as

# build NAME OPTION...
build() {
  avr-gcc "${@:2}" -c "$root/tests/scripts/firmware/avr.c" -o avr.o
  avr-gcc "${@:2}" -nostdlib avr.o -lgcc -o "$1.elf"
  avr-objcopy -O binary "$1.elf" "$1.bin"
}
# Stabs, lines and call frames. The first stab of avr-as names its temporary input, which moves the texts.
debug_information() {
  avr-objdump --stabs --dwarf=decodedline --dwarf=frames-interp "$1.elf" | grep -v 'HdrSym\|file format' |
    awk '$2 ~ /^[A-Z]+$/ && NF >= 6 { $6 = "" } NF != 0 { print }'
}
for options in 'avr5 -O0' 'avr5 -Os -g' 'avr5 -O2 -gdwarf-2' 'avr6 -Os -gdwarf-2' \
  'avr5 -O3 -mcall-prologues -ffunction-sections -fdata-sections'; do
  read -ra words <<<"-mmcu=$options"
  build theirs "${words[@]}"
  absent used
  build ours "${words[@]}" -B tools/
  rm used
  [[ -s theirs.bin ]] || fail "$options gives nothing to compare"
  cmp ours.bin theirs.bin || fail "the programs differ with $options"
  diff <(debug_information ours) <(debug_information theirs) >differences || fail "$options: $(head differences)"
done

# Without -mrelax, the object does not say that it is prepared for relaxation, so the linker must leave its code alone.
build plain -mmcu=avr5 -Os -B tools/
build asked -mmcu=avr5 -Os -Wl,--relax -B tools/
build relaxed -mmcu=avr5 -Os -mrelax -B tools/
size_of_main() {
  avr-objdump -t "$1" | awk '$NF == "main" { print $(NF - 1) }'
}
[[ -n $(size_of_main plain.elf) ]] || fail 'there is no main'
same "$(size_of_main asked.elf)" "$(size_of_main plain.elf)"
((16#$(size_of_main relaxed.elf) < 16#$(size_of_main plain.elf))) || fail '-mrelax has not shrunk main'
