#!/usr/bin/env bash
# xasmld reads GNU ld's command line, and each option is honoured or refused.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/linking.sh
source "$root/tests/scripts/lib/linking.sh"

ld=("$xasmld" --plugin arm)
inputs=(main.o -L. -lone -ltwo)
"${ld[@]}" -T board.ld "${inputs[@]}" -o wanted
same "$(address_of wanted one) $(address_of wanted two) $(address_of wanted spare)" '1004 1008 '

described() {
  readelf -lSW -x .text -x .data "$1"
  readelf -sW "$1" | cut -d: -f2 | sort
}

# gives_the_same COMMAND...
gives_the_same() {
  rm -f a.out
  same "$("$@" 2>&1)" ''
  same "$(described a.out)" "$(described wanted)"
}

# Spellings: one dash or two, values attached or apart, abbreviations, and response files as Windows saves them.
gives_the_same "${ld[@]}" -Tboard.ld main.o -L . -l one --library=two -oa.out
gives_the_same "${ld[@]}" -script board.ld main.o --library-path=. -l:libone.a libtwo.a --output a.out
gives_the_same "${ld[@]}" --default-script=board.ld "${inputs[@]}" --no-gc-sec
printf '\xef\xbb\xbf-T "board.ld"\r\nmain.o\r\n@others\r\n' >words
printf -- '-L. -lone -ltwo' >others
gives_the_same "${ld[@]}" @words
mkdir -p sysroot/lib
cp libone.a libtwo.a sysroot/lib
gives_the_same "${ld[@]}" -T board.ld --sysroot=sysroot main.o -L=/lib -lone -ltwo
# An option and its value stay together wherever they stand in a long command line.
mapfile -t padding < <(printf -- '-L\n.\n%.0s' {1..100})
gives_the_same "${ld[@]}" -static "${padding[@]}" -T board.ld main.o -lone -ltwo

# Scripts as people save them.
{ printf '\xef\xbb\xbf/* caf\xe9 */\r\n' && sed 's/$/\r/' board.ld; } | head -c -2 >saved.ld
gives_the_same "${ld[@]}" -T saved.ld "${inputs[@]}"
echo 'INCLUDE saved.ld' >outer.ld
gives_the_same "${ld[@]}" -T outer.ld "${inputs[@]}"
iconv -t UTF-16 board.ld >wide.ld
refuses UTF-16 "${ld[@]}" -T wide.ld "${inputs[@]}"

# What compilers and SDKs add.
gives_the_same "${ld[@]}" -plugin /nowhere/liblto_plugin.so -plugin-opt=-fresolution=x.res -plugin-opt=-pass-through=-lc \
  -Bstatic -m armelf -EL -X -O1 -z norelro --as-needed --no-warn-rwx-segments --unresolved-symbols=report-all \
  --check-sections --build-id=none --oformat elf32-littlearm --no-wchar-size-warning -T board.ld "${inputs[@]}"

# The target: from the objects, from the folder, from the name, and beside a third party's link.
gives_the_same "$xasmld" -T board.ld "${inputs[@]}" --no-enum-size-warning
gives_the_same "$build/libexec/xasm/arm/linker/ld" -T board.ld "${inputs[@]}"
refuses main.o "$build/libexec/xasm/csky/linker/ld" "${inputs[@]}"
ln -s "$xasmld" csky-elf-ld
contains "$(./csky-elf-ld --target-help)" 'csky'
mkdir -p toy/linker
printf 'target toy\nelf machine 0x7e57\nhalt => 11111111\n' >toy/toy.isa
ln -s "$xasmhost" toy/linker/as
ln -s "$xasmld" toy/linker/ld
toy/linker/as -o toy.o <<<'.global _start; _start: halt'
refuses 'which no installed target has' "$xasmld" toy.o
toy/linker/ld toy.o --oformat=binary -o toy.bin
same "$(hex_of toy.bin)" ff

# GNU's names for a machine must agree with the objects.
refuses "-m asks for 'elf_x86_64', but 'main.o' is for arm" "${ld[@]}" -m elf_x86_64 "${inputs[@]}"
refuses "'main.o' is an ELF32 object" "${ld[@]}" --oformat=elf64-littlearm "${inputs[@]}"
echo 'OUTPUT_FORMAT("elf32-bigarm")' >format.ld
refuses "format.ld:1:16: error: OUTPUT_FORMAT asks for 'elf32-bigarm', but 'main.o' is little-endian" \
  "${ld[@]}" format.ld "${inputs[@]}"
echo 'OUTPUT_FORMAT(pe-i386)' >format.ld
refuses "unknown output format 'pe-i386'" "${ld[@]}" format.ld "${inputs[@]}"
refuses main.o "${ld[@]}" -EB "${inputs[@]}"

# Archives: their order, groups, and whole ones.
refuses "'two'" "${ld[@]}" main.o -L. -ltwo -lone
"${ld[@]}" main.o -L. '-(' -ltwo --start-group -lone --end-group '-)'
"${ld[@]}" main.o -L. --start-group -ltwo -lone
refuses 'has no --start-group before it' "${ld[@]}" "${inputs[@]}" --end-group
"${ld[@]}" -T board.ld main.o -L. --push-state --whole-archive -lone --pop-state -ltwo
same "$(address_of a.out spare)" 1008
"${ld[@]}" -T board.ld -uspare "${inputs[@]}"
same "$(address_of a.out spare)" 1008
refuses "'absent'" "${ld[@]}" --require-defined=absent "${inputs[@]}"

# Symbols and addresses.
"${ld[@]}" "${inputs[@]}" -Ttext 4000 -Tdata=0x6000 --defsym 'next=two + 4' -e two --wrap=one --defsym=__wrap_one=7 -u two
same "$(section_hex a.out .text | cut -c1-8)" 07000000
same "$(printf %x $((0x$(address_of a.out two) + 4)))" "$(address_of a.out next)"
contains "$(readelf -h a.out)" "0x$(address_of a.out two)"
contains "$(readelf -SW a.out | grep ' \.data ')" 00006000
"${ld[@]}" "${inputs[@]}" -s --build-id=0x0123abcd
lacks "$(readelf -S a.out)" .symtab
contains "$(readelf -n a.out)" 0123abcd

# Images, by option or by script.
image=04100000081000000200000000000000'0500000000000000'
"${ld[@]}" -T board.ld "${inputs[@]}" --oformat binary --pad-to=101a --gap-fill=0xee -o rom.bin
same "$(hex_of rom.bin)" "${image}eeee"
echo 'OUTPUT_FORMAT(binary)' >format.ld
"${ld[@]}" -T board.ld format.ld "${inputs[@]}" -o 'rom{lane}.bin' --lanes=2
same "$(hex_of rom1.bin)" 100010000000000000000000
refuses 'ask for a memory image' "${ld[@]}" "${inputs[@]}" --pad-to=2000

# Refusals.
refuses "'-r' is for partial linking" "${ld[@]}" -r main.o
refuses "'-shared' is for shared libraries" "${ld[@]}" -shared main.o
refuses "'--emit-relocs' of GNU ld is not supported" "${ld[@]}" --emit-relocs main.o
refuses "not supported with the keyword 'relro'" "${ld[@]}" -z relro main.o
refuses 'power of two' "${ld[@]}" -z max-page-size=3 main.o
refuses "not 'md5'" "${ld[@]}" --build-id=md5 main.o
refuses "unknown option '-use-magic'" "${ld[@]}" -use-magic main.o
refuses "did you mean '--gc-sections'?" "$xasmld" --gc-secitons "${inputs[@]}"
refuses "'--be8' takes no value" "${ld[@]}" --be8=1 main.o
refuses "unknown option '--colour'" "$xasmld" --colour always main.o
refuses "'-T' needs a value" "${ld[@]}" main.o -T
refuses 'no input file' "${ld[@]}"

contains "$("$xasmld" --no-such-option main.o --version)" 'xasmld '
contains "$("$xasmld" -v)" 'compatible with GNU ld'
contains "$("${ld[@]}" --help)" --be8

# The default script that --verbose prints is the one that is used.
"${ld[@]}" --verbose | sed '1,/^=====/d; /^=====/,$d' >default.ld
"${ld[@]}" "${inputs[@]}" -o wanted
gives_the_same "${ld[@]}" -T default.ld "${inputs[@]}"
