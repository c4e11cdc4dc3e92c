#!/usr/bin/env bash
# Input that is large or deep, but legitimate, assembles.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/limits.sh
source "$root/tests/scripts/lib/limits.sh"
need readelf

assemble() {
  cat >large.s
  within_limits "$xasmhost" --plugin arm large.s
}

# size_of SECTION
size_of() {
  echo $((16#$(readelf -SW large.o | sed -n "s/.*] $1 //p" | awk '{ print $4 }')))
}

# A line of 10 MB: of operands, of one string, of statements, and as a macro's argument.
{ printf '.data; .byte 1' && repeated ',1' 5000000; } | assemble
same "$(size_of .data)" 5000001
{ printf '.data; .ascii "' && repeated 0123456789 1000000 && echo '"'; } | assemble
same "$(size_of .data)" 10000000
{ printf '.data' && repeated '; .byte 12' 1000000 && echo; } | assemble
same "$(size_of .data)" 1000000
{ printf '.macro m text; .ascii "\\text"; .endm; .data; m x' && repeated 0123456789 1000000; } | assemble
same "$(size_of .data)" 10000001

{ seq 200000 | sed 's/.*/.symver old&, new&@V1; /' | tr -d '\n' && echo '.data; .long old200000'; } | assemble
contains "$(readelf -rW large.o)" new200000@V1

seq 70000 | sed 's/.*/.section s&, "a"; label&: .long label&/' | assemble
contains "$(readelf -hW large.o)" ' 0 (1400'
last=$(readelf -SW large.o | sed -n 's/^ *\[\([0-9]*\)\] s70000 .*/\1/p')
same "$(readelf -sW large.o | awk '$8 == "label70000" { print $7 }')" "$last"

{ echo .data && seq 1000000 | sed 's/.*/symbol&: .byte 0/'; } | assemble
same "$(readelf -sW large.o | awk '$8 ~ /^symbol/ { count++; value = $2 } END { print count, value }')" '1000000 000f423f'

# A file of that size starts a second thread, but does not need it. Here its stack is beyond the cap on memory.
(ulimit -s $((3 << 20)) && within_limits "$xasmhost" --plugin arm large.s -o one-thread.o)
cmp large.o one-thread.o

assemble <<<'.data; .rept 1000000; .long 1f - .; 1: .endr'
same "$(size_of .data)" 4000000

assemble <<<'.bss; .space 3 << 30'
same "$(size_of .bss)" $((3 << 30))
(($(stat -c %s large.o) < 4096)) || fail '.bss takes room in the file'

{ echo .data && repeated $'.if 1\n' 100000 && echo '.byte 7' && repeated $'.endif\n' 100000; } | assemble
same "$(section_hex large.o .data)" 07

assemble <<<'.macro down n; .if \n; .set left, \n - 1; down left; .endif; .byte 0; .endm; .data; down 9000'
same "$(size_of .data)" 9001

# A chain of symbols, each defined by the one before.
{ echo '.data; s0 = 0' && seq 100000 | awk '{ print "s" $1 " = s" $1 - 1 " + 1" }' && echo '.long s100000'; } | assemble
same "$(section_hex large.o .data)" a0860100

# Each defined by the one after it: the right value, or the limit.
{ echo '.data; .long s1' && seq 100000 | awk '{ print "s" $1 " = s" $1 + 1 " + 1" }' && echo 's100001 = 0'; } >large.s
if within_limits "$xasmhost" --plugin arm large.s 2>/dev/null; then
  same "$(section_hex large.o .data)" a0860100
else
  refuses 'limit' within_limits "$xasmhost" --plugin arm large.s
  ((${#errors} < 4000)) || fail "${#errors} bytes of messages"
fi

# Every error of a file is reported.
repeated $'.byte 256\n' 5000 >large.s
refuses 'large.s:5000:7: error:' "$xasmhost" --plugin arm large.s
same "$(grep -c '^large.s:[0-9]*:7: error:' <<<"$errors")" 5000
