#!/usr/bin/env bash
# Equal strings and constants are kept once, where GNU ld 2.40 keeps them.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

assemble first <<'END'
.section .rodata.str1.1, "aMS", %progbits, 1
1: .asciz "known"
2: .asciz "ok"
.section .rodata.cst4, "aM", %progbits, 4
.balign 4
3: .word 7
.data; .word 1b, 2b, 2b + 1, 3b
END
assemble second <<'END'
.section .rodata.str1.1, "aMS", %progbits, 1
1: .asciz "ok"
2: .asciz "unknown"
.global empty
empty: .asciz ""
.section .rodata.cst4, "aM", %progbits, 4
.balign 4
3: .word 8
4: .word 7
.data; .word 1b, 2b, empty, 3b, 4b
END
link first.o second.o
same "$(section_hex out .rodata)" 6f6b000007000000756e6b6e6f776e0008000000
same "$(words .data)" '100a 1000 1001 1004 1000 1008 1002 1010 1004'

# A tail is shared only where it is aligned.
assemble aligned <<'END'
.section .rodata.str1.4, "aMS", %progbits, 1
.balign 4; 1: .asciz "hello world"
.balign 4; 2: .asciz "rld"
.balign 4; 3: .asciz "world"
.data; .word 1b, 2b, 3b
END
link aligned.o
same "$(words .data)" '1000 1008 100c'

# Debug information finds its strings where they have gone.
for file in a b; do
  assemble "$file" <<END
.section .debug_str, "MS", %progbits, 1
1: .asciz "$file"
2: .asciz "int"
.section .debug_info; .word 1b, 2b
END
done
link a.o b.o
same "$(section_hex out .debug_str) $(words .debug_info)" '6100696e74006200 0 2 6 2'

need python3 arm-none-eabi-as arm-none-eabi-ld
[[ $(arm-none-eabi-ld --version) == *' 2.40'* ]] || skip 'later versions of GNU ld merge in another way'
python3 "$root/tests/compare/merging.py" "$xasmld" 25
