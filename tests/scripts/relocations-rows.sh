#!/usr/bin/env bash
# A text target's rows are its relocations. Linking gives what an image of the same sources has.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/rows.sh
source "$root/tests/scripts/lib/rows.sh"
# shellcheck source=tests/scripts/lib/relocations.sh
source "$root/tests/scripts/lib/relocations.sh"

# link_text LINE...: `target` is a label that follows these, from another file. The code starts at 0x100.
link_text() {
  printf '%s\n' '.global _start' _start: "$@" >main.s
  printf '%s\n' '.global target' 'target: nop' >target.s
  "$xasmhost" --plugin "${plugin-toy.isa}" main.s -o main.o
  "$xasmhost" --plugin "${plugin-toy.isa}" target.s -o target.o
  "$xasmld" --plugin "${plugin-toy.isa}" -Ttext=0x100 --defsym=far=0x4000 --oformat=binary main.o target.o -o linked
}
# links_to HEX LINE...
links_to() {
  link_text "${@:2}"
  same "$(hex_of linked)" "${1// /}"
}
like_image() {
  link_text "$@"
  "$xasmhost" --plugin "${plugin-toy.isa}" -Ttext=0x100 --oformat=binary main.s target.s -o image
  same "$(hex_of linked)" "$(hex_of image)"
}
# mistake PIECE: --check-target finds it in toy.isa.
mistake() {
  refuses "$1" "$xasmhost" --plugin toy.isa --check-target
}

machine=(
  'registers gpr r0..r7' 'code-align 2' 'padding = 0xffff' 'nop => 0xffff'
  'relocation R_16 1' 'relocation R_PC 2' 'relocation R_NEAR 3' 'relocation R_HI 4' 'relocation R_LO 5'
  'relocation R_SIGN 6' 'relocation R_FIRST 7' 'relocation R_SECOND 8' 'relocation R_MIXED 9' 'relocation R_WORDS 10'
  'modifier hi hi({}) = value[15:8]' 'modifier lo lo({}) = value[7:0]'
  'data 2 reloc R_16 relative=R_PC'
  'class near -256..254 step 2 relative 2 call reloc R_NEAR'
  'class byte -128..255 reloc hi=R_HI lo=R_LO'
  'class either_way -255..255 relative 2 fields up:1=(value >= 0) size:8=(abs(value)) reloc R_SIGN'
  'class pair -32768..32767 reloc R_FIRST+R_SECOND@2'
  'bnz {s:gpr}, {to:near} => 00001 s:3 to[8:1]'
  'li {d:gpr}, {i:byte} => 00010 d:3 i:8'
  'ld {d:gpr}, {at:either_way} => 0010 at.up d:3 at.size'
  'la {d:gpr}, {i:pair} => 01000 d:3 i[15:8], 01001 d:3 i[7:0]'
  'mix {d:gpr}, {i:0..1023 reloc R_MIXED} => 011 d:3 (i ^ d):10'
  'jmp {to:0..4094 step 2 store value / 2 reloc R_WORDS} => 10000 to:11'
)
for table in rel rela; do
  for order in little big; do
    rows "elf machine 0x7e57 $table" "byte-order $order" "${machine[@]}"
    like_image 'bnz r3, target' 'bnz r1, target - 6' 'li r1, hi(target + 4)' 'li r1, lo(target - 2)' 'ld r5, target' \
      'ld r5, target - 40' 'la r2, target + 0x1f0' 'la r2, target - 0x1f0' 'mix r5, target + 2' 'jmp target + 8' \
      '.2byte target - 2, target - .' '.weak absent' 'bnz r1, absent' '.2byte absent'
  done
done
links_to '0b01 1101 ffff' 'bnz r3, target' 'li r1, hi(target)'
refuses 'the distance is 16,126 bytes, and the reach is from -256 to 254' link_text 'bnz r1, far'
refuses 'must be a multiple of 2' link_text 'jmp target + 1'
absent linked

# An instruction that the rows lack is patched where all rows of the type agree.
links_to 'f801 ffff' '.reloc ., R_HI, target' '.2byte 0xf800'

# A class whose name is pasted together is found too.
rows 'elf machine 0x7e57' 'byte-order big' 'nop => 0xffff' 'relocation R_8 1' 'class byte_at 0..0x1ff reloc R_8' \
  'for size in byte' "ld {at:\${size}_at} => 0000001 at:9" end
links_to '0302 ffff' 'ld target'

# Addresses count words of 12 bits.
rows 'elf machine 0x7e57' 'byte-order big' 'address-unit 12' 'nop => 0xfff' 'relocation R_NEAR 1' 'relocation R_12 2' \
  'data 2 reloc R_12' 'jr {to:-128..127 relative 1 reloc R_NEAR} => 0001 to:8' 'directive .word = .byte'
like_image 'jr target' 'jr target - 5' '.word 1'

# Formulas, and layouts of their own
rows 'elf machine 0x7e57' 'byte-order big' 'nop => 0xffff' \
  'relocation R_ADD 1 link = old + S + A  bits (value)[15:0]' \
  'relocation R_SET 2 link = S + A  hold' \
  'relocation R_LEB 3 link = old - S - A  bits uleb128' \
  'relocation R_BASE 4 link from "far"  = B - S - A  range 0..0x7ffe step 2  bits keep:2 value[14:1]' \
  'relocation R_HINT 5 link optional  = S + A - P  bits 0001 value:12' \
  'relocation R_GOT 6 link got' 'relocation R_MARK 7 marker' 'relocation R_BARE 8'
quietly "$xasmhost" --plugin toy.isa --check-target
links_to '1102 ffff' '.reloc ., R_ADD, target' '.2byte 0x1000'
links_to '8200 ffff' '.reloc ., R_SET, target' '.reloc ., R_LEB, _start' '.byte 0x80, 0'
links_to 'df7f ffff' '.reloc ., R_BASE, target' '.2byte 0xc000'
links_to '1004 abcd ffff' '.reloc ., R_HINT, target' '.2byte 0xabcd' '.reloc ., R_HINT, far' '.reloc ., R_MARK' '.2byte 0xabcd'
refuses 'it must be from 0 to 127' link_text '.reloc ., R_SET, far' '.reloc ., R_LEB, _start' '.byte 0, 0'
refuses 'lacks' link_text '.reloc ., R_SET, far' '.2byte 0'
refuses "R_GOT against 'target' cannot be applied: it needs a global offset table" link_text '.reloc ., R_GOT, target' nop
refuses 'no row of the target takes it' link_text '.reloc ., R_BARE, target' nop

# A veneer, for a target that has no plugin
rows 'elf machine 0x7e57' 'byte-order big' 'code-align 2' 'nop => 0xffff' 'relocation R_16 1' 'relocation R_NEAR 2' \
  'call {to:-256..254 step 2 relative 2 reloc R_NEAR} => 0x01 to[8:1]' 'jmp {to:0..65535 reloc R_16} => 0x0200, to:16' \
  'veneer R_NEAR = jmp {to}'
links_to '0103 0101 0101 ffff 0200 4000' 'call far' 'call target' 'call far'

# Mistakes
basis=('elf machine 0x7e57 rel' 'byte-order big' 'nop => 0xffff')
rows "${basis[@]}" 'relocation R_16 1' 'data 2 reloc R_16' 'li {i:0..65535 reloc R_16} => 0x01 i:16 0x00'
mistake 'this row takes it in another way'
refuses 'this row takes it in another way' link_text 'li target'
rows "${basis[@]}" 'relocation R_X 1' 'data 2 reloc R_X' 'data 4 reloc R_X'
mistake 'is for data of 2 bytes and of 4'
rows "${basis[@]}" 'relocation R_X 1 link = S + A  bits (value)[15:0]'
mistake "cannot read the addend of 'R_X'"
rows "${basis[@]}" 'relocation R_X 1 link = S + Q'
mistake "'Q' is no slot"
rows "${basis[@]}" 'relocation R_X 1 link bits value:15'
mistake 'has 15 bits'
rows "${basis[@]}" 'relocation R_X 1 link nothing' 'relocation R_Y 2' 'modifier got {}@GOT' 'data 2 reloc got=R_Y'
mistake "the linker cannot apply 'R_Y'"
rows "${basis[@]}" 'relocation R_X 1' 'data 2 reloc R_X' 'veneer R_X = jump {to}'
mistake 'this veneer does not assemble'

# The examples need no line for the linker.
plugin=$root/sdk/examples/msp430/msp430.isa
like_image 'mov #target, &target + 2' 'add target, target - 4' 'mov.b 2(r4), target(r5)' 'jne target' 'call #target' \
  '.word target' '.long target + 1'
plugin=$root/sdk/examples/rv32i/rv32i.isa
like_image 'lui a0, %hi(target + 0x800)' 'sw a1, %lo(target + 0x800)(a0)' 'addi a0, a0, %lo(target)' 'call target' \
  'jal target' '.word target - .'
plugin=$root/sdk/examples/bpf/bpf.isa
echo 'nop -> goto +0' | cat "$plugin" - >toy.isa
unset plugin
like_image 'r1 = target + 8 ll' 'call target' '.quad target'
