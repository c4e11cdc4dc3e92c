#!/usr/bin/env bash
# Which definition a name stands for: weak symbols, commons, groups and --wrap. The values are those of GNU ld 2.40.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

assemble user <<<'.weak absent; .word x, absent + 4'
assemble weak1 <<<'.data; .weak x; x: .word 1'
assemble weak2 <<<'.data; .weak x; x: .word 2'
assemble strong <<<'.data; .global x; x: .word 3, 3, 3, 3; .size x, 16'
assemble small <<<'.comm x, 4, 16; .comm first, 1, 1'
assemble large <<<'.comm x, 12, 4'

link user.o weak1.o weak2.o
same "$(words .text)" '2000 4'
link user.o weak1.o strong.o weak2.o
same "$(words .text)" '2004 4'

# A common symbol beats a weak one, and yields to a strong one. It has the largest size and the largest alignment, and
# lies with the file that asks for that size.
link user.o weak1.o small.o large.o
same "$(value_of first) $(value_of x)" '2010 2020'
contains "$(readelf -sW out)" '12 OBJECT  GLOBAL'
link user.o small.o strong.o large.o
same "$(value_of x)" 2000

assemble sizes <<<'.comm a, 1, 1; .comm b, 8, 8; .comm c, 2, 2'
link sizes.o --sort-common=descending
same "$(in_order a b c)" 'b c a'
link sizes.o --sort-common=ascending
same "$(in_order a b c)" 'a c b'

# The first copy of a group is kept whole, and the others go whole.
for copy in 1 2; do
  assemble "copy$copy" <<END
.section .text.f, "axG", %progbits, f, comdat; .global f; f: .word $copy
.section .data.f, "awG", %progbits, f, comdat; .word 0x1$copy
.section .gnu.linkonce.t.g, "ax"; .global g; g: .word 0x2$copy
.section .data.plain, "awG", %progbits, plain; .word 0x3$copy
.section .rodata; .word f, g
END
done
link copy2.o copy1.o
same "$(words .text)" '2 22'
same "$(words .data)" '12 32 31'
same "$(words .rodata)" '1000 1004 1000 1004'

# Only undefined references are wrapped.
assemble caller <<<'.word f'
assemble wrapper <<<'.global __wrap_f; __wrap_f: .word __real_f'
assemble real <<<'.global f; f: .word f'
link caller.o wrapper.o real.o --wrap=f
same "$(words .text)" '1004 1008 1008'
link wrapper.o real.o --wrap=f --defsym=outer=f --defsym=inner=__real_f
same "$(value_of outer) $(value_of inner)" '1000 1004'

# A script's checksum wraps around, and a symbol in an empty section is shown with the section before.
assemble empty <<<'.word sum; .data; .global nothing; nothing:'
link empty.o '--defsym=sum=0-3*0x60000000'
same "$(words .text) $(value_of sum) $(value_of nothing)" 'e0000000 e0000000 2000'
lacks "$(readelf -sW out | grep nothing)" ABS

# -R takes the addresses of another program, with the instruction set of each function.
assemble rom <<<'.thumb; nop; .global service; .thumb_func; service: bx lr; private: nop' -march=armv7-a
"$xasmld" -T plain.ld -Ttext=0x4000 rom.o -o rom.elf
assemble client <<<'bl service; .word service' -march=armv7-a
link client.o --just-symbols=rom.elf
same "$(words .text) $(value_of private)" 'fb000bfe 4003 '
echo 'service = 0x5000;' >rom.symbols
link -R rom.symbols client.o
same "$(words .text)" 'eb000ffe 5000'
refuses 'has none yet' link client.o -R rom.o
refuses 'put -R before it' link client.o rom.elf

# -b binary makes data of any file.
printf 'abcd' >logo-1.bin
assemble viewer <<<'.word _binary_logo_1_bin_start, _binary_logo_1_bin_end, _binary_logo_1_bin_size'
link -b binary logo-1.bin -b default viewer.o
same "$(words .text) $(words .data)" '2000 2004 4 64636261'
refuses 'is also an input' "$xasmld" viewer.o -b binary logo-1.bin -o logo-1.bin
refuses 'no object to link' link -b binary logo-1.bin

# The script has the last word, and the first of two definitions has it where both are allowed.
link user.o strong.o --defsym=x=0x77
same "$(words .text)" '77 4'
assemble other <<<'.data; .global x; x: .word 4'
link user.o other.o strong.o --allow-multiple-definition
same "$(words .text)" '2000 4'

# Two files may agree on a constant.
assemble constant <<<'.global x; .set x, 9'
cp constant.o constant2.o
link user.o constant.o constant2.o
same "$(words .text)" '9 4'

# The strictest visibility counts, even that of a mere reference.
assemble hiding <<<'.hidden x; .word x'
link hiding.o strong.o
same "$(readelf -sW out | awk '$8 == "x" { print $6 }')" HIDDEN

# A script calculates with the even address of a Thumb function, but another name for it is a Thumb function too.
assemble thumb <<<'.thumb; .global f; .type f, %function; f: nop; nop; .data; .word f, alias, second'
echo 'alias = f; second = alias; SECTIONS { .table 0x3000 : { LONG(f) } }' >alias.ld
link thumb.o -T alias.ld
same "$(words .data) $(words .table)" '1001 1001 1001 1000'
