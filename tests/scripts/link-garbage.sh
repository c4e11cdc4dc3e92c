#!/usr/bin/env bash
# What --gc-sections keeps, and what becomes of the frames and the debug information of the rest.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

assemble parts <<'END'
.macro part name, flags="ax", more:vararg
  .section .text.\name, "\flags" \more
  .global \name
\name:
.endm
part start;     .word called, __start_table, grouped
part called;    .word 1
part cycle1;    .word cycle2, never_defined
part cycle2;    .word cycle1
part asked;     .word 2
part scripted;  .word 3
part retained, axR; .word 4
.section .text.grouped, "axG", %progbits, group, comdat; grouped: .word 5
.section .text.mate, "axG", %progbits, group, comdat;    mate: .word 6
.section table, "a";  row: .word from_table
.section unread, "a"; other_row: .word 0
part from_table; .word 7
.section .root, "a"; .word from_root
part from_root; .word 8
.section .rodata.a, "ao", %progbits, called; about_called: .word from_dependent
.section .rodata.b, "ao", %progbits, cycle1; about_cycle: .word 0
part from_dependent; .word 9
.section .note.kept, "a", %note; note: .word 0, 0, 0
.section .remarks; .word 10
END
link parts.o --gc-sections -e start -u asked --defsym=alias=scripted
for name in start called asked scripted retained grouped mate row from_table from_root about_called from_dependent note; do
  [[ -n $(value_of "$name") ]] || fail "$name is dropped"
done
same "$(in_order cycle1 cycle2 other_row about_cycle)" ''
same "$(words .remarks)" a

# A section without flags is part of the program if the script puts it there, and then keeps what it refers to.
assemble bare <<'END'
.section .text.first, "ax"; .global first; first: .word table
.section .text.handler, "ax"; handler: .word 1
.section .text.spare, "ax"; spare: .word 2
.section .vectors; table: .word handler
.section .unused; .word spare
END
echo 'SECTIONS { .text 0x1000 : { *(.text.*) *(.vectors .unused) } }' >bare.ld
"$xasmld" -T bare.ld bare.o --gc-sections -e first -o out
same "$(words .text)" '1008 1 1004'
assemble alone <<<'nop; .section .vectors; .global first; first: .word 3'
"$xasmld" -T bare.ld alone.o --gc-sections -e first -o out
same "$(words .text)" 3
echo 'SECTIONS { /DISCARD/ : { *(.text.handler) } }' >discard.ld
refuses 'its section is discarded' "$xasmld" -T discard.ld -T bare.ld bare.o -o out

# Without ENTRY, the C library's `_start` is no reason to keep it, unless there is no other program.
assemble library <<<'.global _start; _start: .word 5'
assemble vectors <<<'.section .root, "a"; .word 6'
assemble own <<<'.global start; start: .word 7'
link library.o vectors.o --gc-sections
same "$(words .text)" 6
link library.o --gc-sections
same "$(words .text)" 5
link library.o vectors.o own.o --gc-sections
same "$(words .text) $(readelf -h out | awk '/Entry/ { print $4 }')" '6 7 0x1004'

# An FDE goes with its function, and with it what only that FDE names. Equal CIEs become one.
for file in one two; do
  assemble "$file" <<END
.macro function name
  .section .text.\name, "ax"
  .global \name
\name: .cfi_startproc
  .cfi_personality 0, personality
  .cfi_lsda 0, table_\name
  nop
  .cfi_endproc
  .section .rodata.\name, "a"
table_\name: .word 0
.endm
function dead_$file
function live_$file
.section .root, "a"; .word live_$file
END
done
assemble last <<<'.global personality; personality: nop; .section .eh_frame, "a"; .balign 4; frames_end: .word 0'
echo 'SECTIONS { .eh_frame 0x3000 : { KEEP(*(.eh_frame)) } }' >frames.ld
link one.o two.o last.o -T frames.ld --gc-sections
same "$(in_order table_dead_one table_live_one table_dead_two table_live_two personality)" 'personality table_live_one table_live_two'
frames=$(readelf --debug-dump=frames out | awk '/ CIE/ { print "CIE" } / FDE/ { print $5, $6 } /ZERO/ { print "end" }' | xargs)
same "$frames" 'CIE cie=00000000 pc=00001008..0000100c cie=00000000 pc=0000100c..00001010 end'
same "$(value_of frames_end)" "$(printf %x $((0x3000 + $(section_hex out .eh_frame | wc -c) / 2 - 4)))"

# Without KEEP, the terminator stays exactly if some FDE does.
echo 'SECTIONS { .eh_frame 0x3000 : { *(.eh_frame) } }' >frames.ld
link one.o last.o -T frames.ld --gc-sections
[[ -n $(value_of frames_end) ]] || fail 'the terminator is dropped'
link last.o -T frames.ld --gc-sections -e personality
lacks "$(readelf -S out)" .eh_frame

# Debug information has zero for dead code, or 1 where zeros would end a list. A file without live code loses it all.
assemble described <<'END'
.section .text.dead, "ax"; dead: .space 16
.section .root, "ax"; live: .word 0
.section .debug_info; .word dead + 4, live + 4
.section .debug_ranges; .word dead, dead + 16
END
assemble unused <<<'nop; .section .debug_info; .word 0x55'
link described.o unused.o --gc-sections
same "$(words .debug_info) $(words .debug_ranges)" '0 1004 1 1'

# From here on GNU ld differs. Where zero is an address of live code, dead code must not seem to lie there too.
link described.o --gc-sections -Ttext=0
same "$(words .debug_info) $(words .debug_ranges)" 'ffffffff 4 fffffffe fffffffe'

# Nor must its lines, which gdb would count on from there, and so from zero.
assemble lines -g <<'END'
.section .text.before, "ax"; nop
nop
.section .root, "ax"; nop
nop
.section .text.after, "ax"; nop
nop
END
link lines.o --gc-sections -Ttext=0
same "$(readelf --debug-dump=decodedline out 2>&1 | awk '/rror|arning/; $1 == "lines.s" { print $2, $3 }' | xargs)" '3 0 4 0x4 - 0x8'

refuses 'leaves nothing of the program' link unused.o --gc-sections
