#!/usr/bin/env bash
# Programs whose branches need ARM's veneers run, on cores from Armv4T to the M profile.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/relocations.sh
source "$root/tests/scripts/lib/relocations.sh"
need qemu-arm

# exits_with STATUS QEMU_CPU
exits_with() {
  local status=0
  timeout 20 "${emulator-qemu-arm}" -cpu "$2" ./program || status=$?
  same "$status" "$1"
}
link_program() {
  "$xasmld" --plugin arm -T "$samples/plain.ld" -e _start "$@" program.o -o program
}

# qemu-arm runs no M-profile program, so that code runs on a core that has all of its instructions.
for core in 'armv4t 1 0 18 ti925t' 'armv5te 1 0 18 arm926' 'armv7-a 1 1 22 cortex-a9' 'armv6s-m 0 0 5 cortex-a9' \
  'armv7-m 0 1 7 cortex-a9'; do
  read -r architecture has_a32 has_thumb2 count cpu <<<"$core"
  "$xasmhost" --plugin arm "-march=$architecture" --defsym "HAS_A32=$has_a32" --defsym "HAS_THUMB2=$has_thumb2" \
    "$samples/veneers.s" -o program.o
  link_program
  exits_with "$count" "$cpu"
done

# A disassembler finds its way through them.
contains "$("$build/bin/xasmdis" --plugin arm program | grep -A2 '<__far_thumb_veneer>:' | tr -s '\t\n' ' ')" '.word 0x20000001'

# In a BE8 program their instructions are reversed, and their literals are not.
if command -v qemu-armeb >/dev/null; then
  "$xasmhost" --plugin arm -EB -march=armv7-a --defsym HAS_A32=1 --defsym HAS_THUMB2=1 "$samples/veneers.s" -o program.o
  link_program --be8
  emulator=qemu-armeb exits_with 22 cortex-a9
fi

# A branch gets its veneer in a section that is not marked as code too. A number of the script says which instruction
# set it means, unless the core has only one.
"$xasmhost" --plugin arm -march=armv4t -o program.o <<'END'
    .section .vectors
    .global _start
_start:
    b thumb
    .text
    .thumb_func
thumb:
    movs r0, #1
    bl in_rom
    movs r7, #1
    svc 0
    .section .rom, "ax"
    .arm
    add r0, r0, #8
    bx lr
END
echo 'SECTIONS { .text 0x10000 : { *(.vectors) *(.text) } .rom 0x20000 : { *(.rom) } } in_rom = 0x20000;' >rom.ld
"$xasmld" -T rom.ld -e _start program.o -o program
exits_with 9 ti925t
"$xasmhost" --plugin arm -march=armv7-m -o program.o <<<'bl in_rom'
"$xasmld" -T rom.ld program.o -o program
same "$(section_hex program .text)" 0ff0feff
"$xasmhost" --plugin arm -march=armv7-a -o program.o <<<'.thumb; bl alias; .global label; label: bx lr'
"$xasmld" -T rom.ld '--defsym=alias=ABSOLUTE(label)' program.o -o program
same "$(section_hex program .text)" 00f000f87047

# Code that cannot be read gets veneers without literals.
for architecture in armv6s-m armv7-m; do
  "$xasmhost" --plugin arm "-march=$architecture" -o program.o <<'END'
    .syntax unified
    .section .text.pure, "axy"
    .global _start
    .thumb_func
_start:
    movs r0, #40
    bl far
    movs r7, #1
    svc 0
    .section .far, "ax"
    .thumb_func
far:
    adds r0, #2
    bx lr
END
  link_program
  exits_with 42 cortex-a9
  lacks "$(readelf -sW program)" "\$d"
done

# Three times as much code as a conditional branch reaches across, in which each function jumps to one far away. The
# first section is larger than that reach all by itself.
"$xasmhost" --plugin arm -march=armv7-a -o program.o <<'END'
    .syntax unified
    .thumb
    .altmacro
    .macro step from, to
    .section .text.step\from, "ax"
    .thumb_func
step\from:
    adds r0, #1
    bne.w step\to
    .space 0x10000
    .endm

    .global _start
    .thumb_func
_start:
    movs r0, #1
    bne.w step29
    .space 0x110000
    .set index, 1
    .rept 48
    step %index, %((index + 29) - (index + 29) / 49 * 49)
    .set index, index + 1
    .endr
    .section .text.last, "ax"
    .thumb_func
step0:
    movs r7, #1
    svc 0
END
link_program
exits_with 49 cortex-a9

# A branch to a label of its own section gets none, since the code around it may be using ip.
printf '%s\n' .syntax\ unified .thumb '.global _start, end' '_start: beq.w end' '.space 0x100004' 'end: nop' |
  "$xasmhost" --plugin arm -march=armv7-a -o program.o
refuses 'the reach is from -1,048,576 to 1,048,574' link_program

# With one veneer, the program is GNU ld's. With several, they may come in another order.
need arm-none-eabi-ld
for case in 'armv4t thumb bl arm .text.near' 'armv4t thumb bl arm .far' 'armv4t thumb bl thumb .far' \
  'armv4t arm bl thumb .text.near' 'armv5te thumb bl arm .text.near' 'armv7-a arm b thumb .text.near' \
  'armv7-a thumb bl thumb .far' 'armv7-a thumb b.w arm .text.near' 'armv6-m thumb bl thumb .far' \
  'armv7-m thumb b.w thumb .far'; do
  read -r architecture from branch to section <<<"$case"
  printf '%s\n' .syntax\ unified ".$from" '.global _start' "_start: $branch target" \
    ".section $section, \"ax\"" ".$to" '.balign 4' '.type target, %function' 'target: nop' |
    "$xasmhost" --plugin arm "-march=$architecture" -o one.o
  links_like arm-none-eabi-ld arm -T "$samples/plain.ld" one.o
done
