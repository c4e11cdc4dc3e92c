#!/usr/bin/env bash
# With -mlink-relax, avr-ld --relax shrinks the AVR example's objects as it does those of avr-as, and distances in data
# and in debug information follow.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need avr-as avr-ld avr-gcc avr-objcopy avr-objdump avr-nm llvm-dwarfdump-22
ours=("$xasmhost" --plugin "$root/sdk/examples/avr/avr.isa" -mmcu=avr5 -mlink-relax)
libgcc=$(avr-gcc -mmcu=avr5 -print-libgcc-file-name)

# link NAME OPTION...
link() {
  avr-ld -mavr5 "${@:2}" "$1.o" "$libgcc" -o "$1.elf"
  avr-objcopy -O binary "$1.elf" "$1.bin"
}
# The instructions that relaxation leaves alone, each with its line. avr-as is no reference here: after relaxation, some
# of its rows are one instruction early.
lines() {
  avr-objdump -dl "$1" | awk -F'\t' '/avr.c:/ { sub(/.*:/, ""); line = $0 + 0 } /^[0-9a-f]+ <__/ { line = 0 }
    line && NF >= 3 && $3 !~ /^(r?call|r?jmp|ret)$/ { print $3, line }'
}
# The range of each call frame that is not that of a function.
stray_frames() {
  comm -23 <(llvm-dwarfdump-22 --debug-frame "$1" | sed -n 's/.*pc=//p' | sort) \
    <(avr-nm -S "$1" | while read -r start size _ name; do
      [[ -z $name ]] || printf '%s...%08x\n' "$start" $((16#$start + 16#$size))
    done | sort)
}
for options in '-O0 -gdwarf-2' '-Os -gdwarf-2' '-O2 -gdwarf-2 -ffunction-sections'; do
  read -ra words <<<"$options"
  avr-gcc -mmcu=avr5 "${words[@]}" -S "$root/tests/scripts/firmware/avr.c" -o avr.s
  avr-as -mmcu=avr5 -mlink-relax avr.s -o theirs.o
  "${ours[@]}" avr.s -o ours.o
  link ours
  plain_size=$(wc -c <ours.bin)
  plain_lines=$(lines ours.elf)
  [[ -n $plain_lines ]] || fail "no lines with $options"
  link ours --relax
  link theirs --relax
  (($(wc -c <ours.bin) < plain_size)) || fail "nothing was relaxed with $options"
  cmp ours.bin theirs.bin || fail "the programs differ with $options"
  diff <(lines ours.elf) - <<<"$plain_lines" >differences || fail "$options: $(head differences)"
  contains "$(llvm-dwarfdump-22 --debug-frame ours.elf)" pc=
  same "$(stray_frames ours.elf)" ''
done

# rcall, nop, brne back to the start, and the distance 6 in one and in two bytes.
printf '.global a, b\na: call a\nnop\nbrne a\nb: .byte b - a, 0\n.word b - a\n' >data.s
"${ours[@]}" data.s -o data.o
link data --relax
same "$(hex_of data.bin)" ffdf0000e9f706000600

# The linker drops a `ret` after a call, but must not where the source has measured it.
printf 'f: call f\n.La: ret\n.Lb: .word .Lb - .La\n' >measured.s
"${ours[@]}" measured.s -o measured.o
link measured --relax
same "$(hex_of measured.bin | cut -c5-12)" 08950200

# No relocation of this target keeps an alignment, so the linker must leave such an object alone.
printf 'a: call a\n.balign 8\nret\n' >aligned.s
"${ours[@]}" aligned.s -o aligned.o
link aligned --relax
contains "$(hex_of aligned.bin)" 0e940000000000000895

printf 'a: call a\nb: ldi r16, b - a\n' >immediate.s
refuses 'assemble without -mlink-relax' "${ours[@]}" immediate.s -o immediate.o
