#!/usr/bin/env bash
# No output of xasmld is left after an error, and no input is ever lost.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/linking.sh
source "$root/tests/scripts/lib/linking.sh"

inputs=(main.o -L. -lone -ltwo)
outputs=(-o program -Map=program.map --dependency-file=program.d)
echo 'SECTIONS {' >broken.ld

# Whether the file system keeps the tags by which a map or an image is known as an earlier output.
"$xasmhost" --plugin arm --oformat=binary -o tagged <<<nop
refuses error "$xasmhost" --plugin arm --oformat=binary -o tagged - <<<wrong
tagged=(program.map program.d)
[[ ! -e tagged ]] || tagged=()

# Each kind of failure removes what an earlier run has left, also where the target is not yet known.
for failure in main.o -lmissing -Tbroken.ld --no-such-option -r --plugin=missing --wrap=one; do
  "$xasmld" "${inputs[@]}" "${outputs[@]}"
  [[ -x program && ! -x program.map ]] || fail 'only the program is executable'
  refuses error "$xasmld" "$failure" "${inputs[@]}" "${outputs[@]}"
  absent program "${tagged[@]}"
done
if ((${#tagged[@]} > 0)); then
  for name in rom.bin 'rom{lane}.bin'; do
    [[ $name == rom.bin ]] && lanes=() || lanes=(--lanes=2)
    "$xasmld" -T board.ld "${inputs[@]}" --oformat=binary "${lanes[@]}" -o "$name"
    refuses "'one'" "$xasmld" -T board.ld main.o --oformat=binary "${lanes[@]}" -o "$name"
    absent rom.bin rom0.bin rom1.bin
  done
fi
# A link that got as far as addresses leaves its own map, which shows what fills a region.
object large '.section .text.large, "ax"; .space 2000'
"$xasmld" -T board.ld "${inputs[@]}" "${outputs[@]}"
refuses overflows "$xasmld" -T board.ld large.o "${inputs[@]}" "${outputs[@]}"
absent program
contains "$(<program.map)" .text.large
"$xasmld" "${inputs[@]}" "${outputs[@]}"
refuses "'absent' is not defined" "$xasmld" --defsym=a=absent "${inputs[@]}" "${outputs[@]}"
absent program "${tagged[@]:1}"
refuses overflows "$xasmld" -T board.ld large.o "${inputs[@]}" -o program -Map=board.ld
contains "$(<board.ld)" MEMORY

refuses 'cannot write' "$xasmld" "${inputs[@]}" -o program -Map=nowhere/map
absent program

# What is no earlier output survives a failure: a user's file, and a program for another machine.
echo notes >notes
cp "$(type -P true)" foreign
refuses error "$xasmld" main.o -o notes
refuses error "$xasmld" main.o -o foreign -Map=notes
refuses error "$xasmld" missing.o -o foreign
same "$(<notes)" notes
cmp foreign "$(type -P true)"

# No output replaces an input, however that was named or found.
cp board.ld included
echo 'INCLUDE included' >script
echo main.o >words
ln -s libtwo.a link
before=$(cat main.o two.o lib*.a included script words board.ld | cksum)
for input in main.o ./libone.a link included script words; do
  for option in -o -Map --dependency-file; do
    refuses "the output '$input' is also an input" "$xasmld" -T script @words -L. -lone -ltwo "$option" "$input"
  done
done
refuses 'would replace an object' "$xasmld" "${inputs[@]}" -o two.o
refuses 'would replace a source file' "$xasmld" "${inputs[@]}" -o board.ld
refuses 'would replace an object' "$xasmld" -o main.o missing
refuses 'two outputs' "$xasmld" "${inputs[@]}" -o program -Map=./program
same "$(cat main.o two.o lib*.a included script words board.ld | cksum)" "$before"

# The rule for make has every file that was read, and the map may be named after the output.
mkdir maps
"$xasmld" -T script "${inputs[@]}" -o program --dependency-file=program.d -Map=maps
for file in script included main.o libone.a libtwo.a; do
  contains "$(sed '/^$/,$d' program.d)" "$file"
  contains "$(<program.d)" "$file:"
done
"$xasmld" -T script "${inputs[@]}" -o program -Map=%
cmp program.map maps/program.map
