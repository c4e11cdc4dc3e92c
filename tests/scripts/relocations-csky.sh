#!/usr/bin/env bash
# xasmld applies each of C-SKY's relocations as GNU ld does, and gets a far call there on every core.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/relocations.sh
source "$root/tests/scripts/lib/relocations.sh"

# link_text CPU LINE...: assembles and links these at 0x8000.
link_text() {
  printf '%s\n' '.global __start' __start: "${@:2}" | "$xasmhost" --plugin csky "-mcpu=$1" -o a.o
  "$xasmld" --plugin csky -Ttext=0x8000 --defsym=near=0x8100 --defsym=far=0x20000000 a.o -o a
}
# code_of CPU LINE...: the instructions that they become, on one line.
code_of() {
  link_text "$@"
  "$build/bin/xasmdis" --plugin csky a | awk -F'\t' 'NF > 2 { printf "%s %s; ", $3, $4 }' | sed 's/ <[^>]*>//g'
}

refuses 'the distance is 536,838,144 bytes, and the reach is from -65,536 to 65,534' link_text ck803 'br32 far'
refuses 'needs a global offset table' link_text ck803 '.long near@GOT'
refuses "it counts from '.data'" link_text ck803 'lrs.w a0, [near]'

# GNU ld makes this a call of itself.
link_text ck803 '.weak absent' 'bsr absent'
same "$(section_hex a .text)" 036c036c

# A veneer keeps the addend, and two calls share it.
link_text ck803 'bsr far + 4' 'bsr far + 4'
same "$(section_hex a .text)" 00e0040000e00200c0ea0100040000200000000000000000
contains "$(readelf -s a)" __far_veneer
link_text ck802 'bsr far'
same "$(section_hex a .text)" 00e00400000000008dea02003478036c0000002000000000
contains "$(code_of ck801 'bsr far')" \
  'subi sp, 4; st.w r0, (sp); lrw r0, [8018]; mov r13, r0; ld.w r0, (sp); addi sp, 4; jmp r13; nop ; .word 0x20000000'

# The two ends of a hardware loop, and a floating-point literal.
same "$(code_of ck803efr1 'bloop r1, near, last' '.section .text.last' '.global last' last: nop | cut -d';' -f1)" \
  'bloop r1, 8100, 8004'
contains "$(code_of ck803f 'flrws fr1, [near]')" '[8100]'

need csky-elf-as csky-elf-ld
for options in '-EL -mcpu=ck803' '-EB -mcpu=ck810 -mno-force2bsr'; do
  read -ra words <<<"$options"
  csky-elf-as "${words[@]}" "$samples/csky.s" -o all.o
  links_like csky-elf-ld csky "${words[0]}" -T "$samples/plain.ld" all.o
done
same "$(types_in all.o)" '1 5 19 20 21 22 24 25 40 43 44 45 46 51 55'
