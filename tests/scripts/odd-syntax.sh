#!/usr/bin/env bash
# Lines that are read without tokens mean the same as any other, whatever a target makes of words and signs.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# gives BYTES SETTING LINE...: the source is long enough for its lines to be remembered.
gives() {
  printf '%s\n' 'target toy' "$2" 'data 1 reloc odd=none' 'nop => 00000000' >toy.isa
  printf '%s\n' .data 'a = 0x0102' 'b = 2' 'high = 7' "${@:3}" "/* $(printf '%4000s' '') */" >in.s
  "$xasmhost" --plugin toy.isa --oformat=binary -o image in.s
  same "$(od -An -tx1 image | xargs)" "$1"
}

gives '02 fe' 'modifier odd high {} = value[15:8]' '.byte b' '.byte high-a'
gives '02 01' 'modifier odd {}-high = value[15:8]' '.byte b' '.byte a-high'
gives '02 04' $'comment "$"\nmodifier odd odd({}) = value' '.byte b' "b\$c = 4" ".byte b\$c"

# A row may spell an immediate prefix in any of its ways.
# shellcheck disable=SC2016 # the dollars are the rows' own
printf '%s\n' 'target toy' 'comment ";"' 'separator ""' 'immediate-prefix "$" "#"' 'push \${i:0..255} => i:8' \
  'twice {i:0..255} -> push \${i}; push #{i}' >toy.isa
printf '%s\n' "push \$1" 'push #2' 'push 3' 'twice 4' >in.s
"$xasmhost" --plugin toy.isa --oformat=binary -o image in.s
same "$(hex_of image)" 0102030404

# A version keeps its `@`, whatever else that means.
for setting in 'comment "@"' 'separator "@" ";"'; do
  printf '%s\n' 'target toy' 'elf machine 1 rela' "$setting" 'nop => 00000000' >toy.isa
  printf '%s\n' 'f: .symver f, f@@V1; .byte 1 @' '.byte 2@' >in.s
  "$xasmhost" --plugin toy.isa in.s
  contains "$(tr '\0' ' ' <in.o)" ' f@@V1 '
  "$xasmhost" --plugin toy.isa --oformat=binary -o image in.s
  same "$(hex_of image)" 0102
done
