#!/usr/bin/env bash
# xasmdis as a program: its inputs, its choices, its errors, and what is installed with it.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need ar readelf
xasmdis=$build/bin/xasmdis
tab=$'\t'

cat >one.s <<'END'
first:  movi r1, 1
        rts
second: movi r2, 2
        br first
        .data
value:  .long 0x11223344
END
"$xasmhost" --plugin csky -mcpu=ck803 one.s
echo 'other: nop' | "$xasmhost" --plugin lanai - -o a-member-with-a-long-name.o

# texts OPTION...: the column of text, with `;` after each line and without blanks.
texts() {
  "$xasmdis" "$@" | awk -F '\t' '/^ *[0-9a-f]+:\t/ { printf "%s%s;", $3, $4 }' | tr -d ' '
}

# The machine tells the target, also for each member of an archive.
whole='movir1,1;rts;movir2,2;br0<first>;'
same "$(texts one.o)" "$whole"
same "$(texts - <one.o)" "$whole"
contains "$("$xasmdis" one.o)" "   4:${tab}3202      ${tab}movi${tab}r2"
ar rc both.a one.o a-member-with-a-long-name.o
same "$(texts both.a)" "${whole}nop;"
contains "$("$xasmdis" both.a)" 'both.a(a-member-with-a-long-name.o): ELF32 object for lanai, big-endian'
same "$(texts both.a --member one.o)" "$whole"
refuses 'choose one with --member' "$xasmdis" --source both.a
"$xasmdis" --source --member=one.o both.a >again.s
"$xasmhost" --plugin csky again.s
same "$(section_hex again.o .text)" "$(section_hex one.o .text)"
same "$(readelf -h again.o | grep Flags)" "$(readelf -h one.o | grep Flags)"

same "$(texts --symbol=second one.o)" 'movir2,2;br0<first>;'
same "$(texts --start-address=2 --stop-address=6 one.o)" 'rts;movir2,2;'
same "$(texts -j .data one.o)" '.word0x11223344;'
same "$(texts -D one.o)" "$whole.word0x11223344;"
refuses "there is no symbol 'third'" "$xasmdis" --symbol=third one.o
refuses "there is no section '.rodata'" "$xasmdis" -j .text -j .rodata one.o
refuses 'nothing to list at the chosen addresses' "$xasmdis" --start-address=100 one.o

lacks "$("$xasmdis" one.o)" $'\033'
contains "$("$xasmdis" --color=always one.o)" $'\033[33mmovi'
same "$("$xasmdis" --color=always one.o | sed $'s/\033\\[[0-9]*m//g')" "$("$xasmdis" one.o)"

# Each format of image comes back as it was, by the command in the source's first line.
printf '.origin 0x1fffc\nstart: movi r1, 1\nbr start\nrts\n.byte 5\n.origin 0x20010\nbsr start\n' >rom.s
for format in binary ihex ihex-words srec readmemh readmemb; do
  entry=() origin=()
  [[ $format != ihex && $format != srec ]] || entry=(--entry=start)
  "$xasmhost" --plugin csky --oformat=$format "${entry[@]}" rom.s -o rom.image
  [[ $format != binary ]] || origin=(-Ttext=1fffc)
  "$xasmdis" --plugin csky --iformat=$format "${origin[@]}" --source rom.image >again.s
  contains "$(<again.s)" "bsr${tab}.L1fffc"
  read -ra command <again.s
  "$xasmhost" "${command[@]:2}" again.s -o again.image
  cmp rom.image again.image
done
same "$(texts --plugin csky --iformat=readmemb -Ttext=100 --stop-address=104 rom.image)" 'movir1,1;br0x100;'

# A ROM has no mapping symbols, so a literal is known by its load.
printf 'ldr r0, =0xe1a01234\nadd r1, r0, r2\nbx lr\n' | "$xasmhost" --plugin arm --oformat=binary - -o pool.bin
same "$(texts --plugin arm --iformat=binary pool.bin)" 'ldrr0,0xc;addr1,r0,r2;bxlr;.word0xe1a01234;'

# A section whose size is no multiple of its alignment comes back so, with no option, and its literal stays aligned.
printf '.syntax unified\n.thumb\nldr r0, 1f\nbx lr\n.balign 4\n1: .word 7\nbx lr\n' >odd.s
"$xasmhost" --plugin arm -mcpu=cortex-m4 --no-pad-sections odd.s
"$xasmdis" --source odd.o >odd-again.s
contains "$(<odd-again.s)" $'.balign\t4\n.L1_4:'
"$xasmhost" --plugin arm odd-again.s
same "$(section_hex odd-again.o .text)" 00487047070000007047

head -c 200 one.o >cut.o
refuses "'cut.o' is damaged: its section headers lie beyond its end" "$xasmdis" cut.o
same "$(grep -c error <<<"$errors")" 1
head -c 300 both.a >cut.a
refuses "'cut.a' is damaged" "$xasmdis" cut.a
echo :00000001FE >bad.hex
refuses 'as in --iformat=ihex' "$xasmdis" bad.hex
refuses "'bad.hex', line 1: the checksum is FE" "$xasmdis" --plugin arm --iformat=ihex bad.hex
refuses 'an image does not tell its target' "$xasmdis" --iformat=binary pool.bin
refuses 'goes beyond 0xffffffff' "$xasmdis" --plugin arm --iformat=binary -Ttext=fffffffc pool.bin
refuses "is for the ELF machine 252, and the target 'arm' is for 40" "$xasmdis" --plugin arm one.o
refuses "'one.o' is little-endian; leave out -EB" "$xasmdis" -EB one.o
refuses "did you mean '--source'?" "$xasmdis" --sorce one.o
refuses "the option '-Ttext' is for an image" "$xasmdis" -Ttext=0 one.o
refuses "cannot read 'none.o'" "$xasmdis" none.o
refuses '--max-input-size raises the limit' "$xasmdis" --max-input-size=100 one.o
list_to_full_disk() { "$xasmdis" one.o >/dev/full; }
refuses 'cannot write to standard output' list_to_full_disk
same "$(texts -mcpu ck803 one.o)" "$whole"

# A text target is found by its machine too, unless two have it.
mkdir targets
printf 'target toy\nelf machine 0x7e57 class 64\nhalt => 11111111\n' >targets/toy.isa
echo halt | "$xasmhost" --plugin targets/toy.isa - -o toy.o
refuses 'which no installed target has' "$xasmdis" toy.o
same "$(XASM_PLUGIN_PATH=targets texts toy.o)" 'halt;'
cp targets/{toy,twin}.isa
refuses 'choose toy or twin with --plugin' "$xasmdis" --plugin-dir targets toy.o

# The manual page and the reference name every option and every format that the help does.
install_product
page=$(sed 's/\\-/-/g' "$prefix/share/man/man1/xasmdis.1")
reference=$(<"$prefix/share/doc/xasm/disassembler.md")
for word in $("$xasmdis" --help | grep -oE '(^  |, )--?[A-Za-z][A-Za-z0-9-]*' | tr -d ', ') \
  $("$xasmdis" --help | sed -n 's/ *values: //p'); do
  contains "$page" "$word"
  contains "$reference" "\`$word"
done

# shellcheck source=packaging/xasmhost.bash
source "$prefix/share/bash-completion/completions/xasmdis"
completions() {
  COMP_LINE="xasmdis $1"
  COMP_POINT=${#COMP_LINE}
  _xasmhost "$prefix/bin/xasmdis"
  echo "${COMPREPLY[*]}"
}
contains "$(complete -p xasmdis)" _xasmhost
same "$(completions '--plugin ')" 'arm csky lanai riscv'
same "$(completions '--sou')" --source
same "$(completions '--iformat s')" srec
contains "$(completions '--plugin arm -mcpu=cortex-m')" cortex-m4
