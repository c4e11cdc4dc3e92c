#!/usr/bin/env bash
# xasmld applies each of ARM's relocations as GNU ld does, and refuses what does not fit, or needs a GOT.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/relocations.sh
source "$root/tests/scripts/lib/relocations.sh"

# link_text LINE...: assembles and links these, at 0x8000.
link_text() {
  printf '%s\n' .syntax\ unified .global\ _start _start: "$@" | "$xasmhost" --plugin arm -march=armv7-a -o a.o
  "$xasmld" --plugin arm -Ttext=0x8000 --defsym=near=0x9000 --defsym=near_halfword=0x9002 --defsym=odd=0x9001 \
    --defsym=far=0x40000000 --defsym=small=0x34 a.o -o a
}
text_of() {
  link_text "$@"
  section_hex a .text
}

refuses "R_ARM_THM_JUMP11 against 'near' is out of range" link_text .thumb 'b.n near'
contains "$errors" 'the distance is 4,092 bytes, and the reach is from -2,048 to 2,046'
absent a
refuses 'the distance is 4,090 bytes, and must be a multiple of 4' link_text 'b near_halfword'
refuses 'the value is 36,864 (0x9000), and it must be from -128 to 255' link_text '.byte near'
refuses 'the reach is from -1,073,741,824 to 1,073,741,823' link_text '.word far(prel31) + 0x8000'
refuses 'bits are left over' link_text 'add r0, pc, #:pc_g0:(near + 4)'
refuses 'must be at most 255' link_text 'ldrh r0, [pc, #:pc_g0:(near)]'
refuses 'R_ARM_GOT_BREL against' link_text '.word near(got)'
contains "$errors" 'needs a global offset table'
refuses 'use -ftls-model=local-exec' link_text '.word own(gottpoff)' '.section .tbss, "awT", %nobits' 'own: .space 4'
refuses 'R_ARM_COPY' link_text '.reloc ., R_ARM_COPY, near' '.word 0'
refuses 'past the end of its section' link_text '.short 0' '.reloc ., R_ARM_ABS32, near' '.short 0'
refuses 'no instruction that takes' link_text '.reloc ., R_ARM_JUMP24, near' '.inst 0xfafffffe'
refuses 'the target is A32 code' link_text .thumb 'b.n other' '.section .text.other' .arm '.type other, %function' other: nop

# GNU ld gets these wrong, or lacks them. The bytes are worked out from "ELF for the Arm Architecture".
in_data=(.data '.global datum' '.space 0x10008' 'datum: .word 0')
same "$(text_of '.word datum(sbrel)' "${in_data[@]}")" 08000100
same "$(text_of '.reloc ., R_ARM_MOVW_BREL_NC, datum' 'movw r3, #4' '.reloc ., R_ARM_MOVT_BREL, datum' 'movt r3, #4' \
  "${in_data[@]}")" 0c3000e3013040e3
same "$(text_of .thumb '.reloc ., R_ARM_THM_MOVW_BREL_NC, datum' 'movw r3, #4' \
  '.reloc ., R_ARM_THM_MOVT_BREL, datum' 'movt r3, #4' "${in_data[@]}")" 40f20c03c0f20103
refuses 'it must be from 0 to 65,535' link_text '.reloc ., R_ARM_MOVW_BREL, datum' 'movw r3, #0' "${in_data[@]}"
same "$(text_of 'add r0, r0, #:pc_g0:(near + 0x400)')" 500d80e2
same "$(text_of .thumb nop nop '.reloc ., R_ARM_THM_PC12, _start' 'ldr.w r0, [pc, #-4]')" 00bf00bf5ff80800
same "$(text_of .thumb '.reloc ., R_ARM_THM_JUMP6, 1f' '.inst.n 0xb3f0' nop nop 1: nop)" 08b100bf00bf00bf
same "$(text_of .thumb '.reloc ., R_ARM_THM_ABS5, small' 'ldr r0, [r1, #4]' nop)" 886b00bf
same "$(text_of '.reloc ., R_ARM_TLS_LE12, own' 'ldr r0, [r1, #4]' '.section .tbss, "awT", %nobits' 'own: .space 4')" 0c0091e5

# A label has no type, and a number has no section. Each still gets a call that arrives in the right instruction set.
same "$(text_of 'bl label' '.section .text.other' .thumb 'label: nop' nop)" fffffffa00bf00bf
same "$(text_of 'bl odd')" fe0300fa

# The attributes choose the CPU. Armv4 has no bx.
printf 'bx lr\n' | "$xasmhost" --plugin arm -march=armv4 --fix-v4bx -o v4.o
"$xasmld" --plugin arm -e 0 --fix-v4bx v4.o -o v4
same "$(section_hex v4 .text)" 0ef0a0e1

need arm-none-eabi-as arm-none-eabi-ld
for order in -EL -EB; do
  arm-none-eabi-as "$order" "$samples/arm.s" -o all.o
  links_like arm-none-eabi-ld arm "$order" -T "$samples/plain.ld" --defsym=small=0x123 --defsym=tiny=0x34 all.o
done
same "$(types_in all.o | wc -w)" 66

printf '%s\n' .syntax\ unified .thumb '.global _start, ahead' '_start: bf 1f, ahead' 'bfl 1f, ahead' \
  'bfcsel 1f, ahead, 2f, eq' nop '1: nop' '2: nop' '.section .text.ahead' .thumb_func 'ahead: nop' |
  arm-none-eabi-as -march=armv8.1-m.main -o futures.o
links_like arm-none-eabi-ld arm -T "$samples/plain.ld" futures.o
same "$(types_in futures.o)" '136 137 138'
