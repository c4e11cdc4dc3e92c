#!/usr/bin/env bash
# The map of a link and the other reports. Their columns are those that GNU ld 2.40 prints for the same link.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/linking.sh
source "$root/tests/scripts/lib/linking.sh"

ld=("$xasmld" --plugin arm -T board.ld main.o libone.a libtwo.a)

same "$("${ld[@]}" -e _start --gc-sections -M --cref | sed '/^.ARM.attributes/,/^$/d')" "$(
  cat <<'END'
Archive member included to satisfy reference by file (symbol)

libone.a(one.o)               main.o (one)
libtwo.a(two.o)               libone.a(one.o) (two)

Discarded input sections

 .data          0x00000000        0x4 main.o
 .bss           0x00000000        0x0 main.o
 .text.unused   0x00000000        0x4 main.o
 .data          0x00000000        0x0 libone.a(one.o)
 .bss           0x00000000        0x0 libone.a(one.o)
 .data          0x00000000        0x0 libtwo.a(two.o)
 .bss           0x00000000        0x0 libtwo.a(two.o)

Memory Configuration

Name             Origin             Length             Attributes
rom              0x00001000         0x00000400         rx
ram              0x00008000         0x00000064         rw
*default*        0x00000000         0xffffffff

Linker script and memory map

LOAD main.o
LOAD libone.a
LOAD libtwo.a

.text           0x00001000        0xc
 .text          0x00001000        0x4 main.o
                0x00001000                _start
 .text          0x00001004        0x4 libone.a(one.o)
                0x00001004                one
 .text          0x00001008        0x4 libtwo.a(two.o)
                0x00001008                two

.data           0x00008000        0x0
                0x00008000                        . = ALIGN(8)
                0x00008000                        end = .

Cross Reference Table

Symbol                                            File
_start                                            main.o
one                                               libone.a(one.o)
                                                  main.o
two                                               libtwo.a(two.o)
                                                  libone.a(one.o)
END
)"

same "$("${ld[@]}" --print-memory-usage)" 'Memory region         Used Size  Region Size  %age Used
             rom:          24 B         1 KB      2.34%
             ram:           8 B        100 B      8.00%'

# A region that is full is when they are most wanted.
object large '.data; .space 196'
printed=$("${ld[@]}" large.o --print-memory-usage -M 2>/dev/null) && fail 'the link succeeds'
contains "$printed" 'ram:         200 B        100 B    200.00%'
contains "$printed" ' .data          0x00008004       0xc4 large.o'

same "$("${ld[@]}" -e _start --gc-sections --print-gc-sections 2>&1)" \
  "xasmld: removing unused section '.data' in file 'main.o'
xasmld: removing unused section '.text.unused' in file 'main.o'"
same "$("${ld[@]}" -t -t | tr '\n' ' ')" 'main.o libone.a libone.a(one.o) libtwo.a libtwo.a(two.o) '
same "$("${ld[@]}" -y two 2>&1)" 'xasmld: libone.a(one.o): reference to two
xasmld: libtwo.a(two.o): definition of two'

# A C++ name is shown as the source has it, and a control character as an escape.
object names '.global _Z1fi; _Z1fi: .section "odd\033", "a"; .byte 1'
printed=$("${ld[@]}" names.o -M)
contains "$printed" ' f(int)'
contains "$printed" 'odd\033'
contains "$("${ld[@]}" names.o -M --no-demangle)" ' _Z1fi'

object aligned '.section .table, "a"; .balign 64; .byte 1; .section .code, "awx"; .byte 1'
same "$("${ld[@]}" aligned.o 2>&1)" ''
refuses "alignment moves the start of '.table'" "${ld[@]}" aligned.o --warn-section-align --fatal-warnings
contains "$("${ld[@]}" aligned.o --warn-rwx-segments 2>&1)" 'both writable and executable'
same "$("${ld[@]}" aligned.o --warn-rwx-segments -w 2>&1)" ''

# A mistake in a script has its line and its caret, in an included file too.
printf 'a = 1;\nb = ALING(4);\n' >inner.ld
echo 'INCLUDE inner.ld' >outer.ld
refuses "inner.ld:2:5: error: unknown function 'ALING'" "${ld[@]}" -T outer.ld
contains "$errors" $'b = ALING(4);\n'
contains "$errors" '^~~~~'
contains "$errors" "did you mean 'ALIGN'?"
refuses '"line":2' "${ld[@]}" -T outer.ld --diagnostics-format=json
