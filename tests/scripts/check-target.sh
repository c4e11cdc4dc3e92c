#!/usr/bin/env bash
# --check-target reports each kind of mistake at its own line, and ordinary use reports those that it meets.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# target LINE...: a small target, with these as its lines from the fifth on.
target() {
  printf '%s\n' 'target toy' 'code-align 2' 'registers gpr r0..r7' 'feature mul "the multiplier"' "$@" >toy.isa
}

# finds LINE_NUMBER MESSAGE LINE...
finds() {
  target "${@:3}"
  refuses "$2" "$xasmhost" --plugin toy.isa --check-target
  contains "$errors" "toy.isa:$1:"
}

target 'add {d:gpr}, {i:0..255} => 00001 d:3 i:8' 'add {d:gpr}, {i:0..65535} => 00010 d:3 00000000, i:16'
same "$("$xasmhost" --plugin toy.isa --check-target 2>&1)" ""

finds 5 'has 15 bits' 'add {d:gpr}, {i:0..255} => 0001 d:3 i:8'
finds 5 'an instruction has a multiple of 16' 'add {d:gpr} => 00001 d:3'
finds 5 "bit 1 of 'to' is not accounted for" 'b {to:0..1022 step 2} => 00000001 to[9:2]'
finds 5 "the operand 's' is never encoded" 'mov {d:gpr}, {s:gpr} => 00001 d:3 00000000'
finds 5 'too narrow' 'add {d:gpr}, {i:0..256} => 00001 d:3 i:8'
finds 5 'too narrow' 'inc {d:gpr} => 000001 d:2 00000000'
finds 5 "did you mean 'gpr'?" 'inc {d:grp} => 00001 d:3 00000000'
finds 5 "unknown feature 'div'" 'inc {d:gpr} => 00001 d:3 00000000 needs div'
finds 6 'never chosen' 'inc {d:gpr} => 00001 d:3 00000000' 'inc {d:gpr only r0..r3} => 00010 d:3 00000000 needs mul'
finds 5 "did you mean 'class'?" 'clas small 0..3'
finds 5 'it must be from 1 to 8' 'class wide any pool 16'
finds 5 'runs backwards' 'class some gpr only r7..r0'
finds 5 'at most one prefix' 'register-prefix "%" "&"'
finds 5 "expected 'reloc' or 'linkage'" 'data 4 relative 4'
finds 5 'already has a meaning' 'section-flag a 0x100'
finds 5 'derived from itself' 'class a a'
finds 6 'one that uses itself' "fragment a = \$a" "nop => \$a"

# Met in ordinary use, a mistake stops the assembly at the row, and shows the statement too.
echo 'add r1, 256' >in.s
target 'add {d:gpr}, {i:0..256} => 00001 d:3 i:8'
refuses "toy.isa:5:" "$xasmhost" --plugin toy.isa in.s
contains "$errors" "in.s:1:"
absent in.o

# A slot that is placed whole must fit, whatever else reads it. So must a default.
target 'add {d:gpr}, {i:0..256} => 00001 d:3 (i > 1) i:7'
refuses "'i' is 256, and this row has only 7 bits" "$xasmhost" --plugin toy.isa in.s
target 'add {d:gpr}, 256{?, {i:0..255=300}} => 00001 d:3 i:8'
refuses "'i' is 300, and this row has only 8 bits" "$xasmhost" --plugin toy.isa in.s

target 'add ... -> add r1, 1'
refuses 'never ends' "$xasmhost" --plugin toy.isa in.s

# Two rows with the same encoding. Each report has bytes that both give, and shows both rows.
clean() {
  target "$@"
  same "$("$xasmhost" --plugin toy.isa --check-target 2>&1)" ""
}
add='add {d:gpr}, {s:gpr} => 00001 d:3 s:3 00000'
finds 6 "'sub' has the same encoding as 'add': both can give 00 08" "$add" 'sub {d:gpr}, {s:gpr} => 00001 d:3 s:3 00000'
contains "$errors" 'toy.isa:5: note: the other row is here'
finds 6 'can start with' "$add" 'ldi {d:gpr}, {s:gpr}, {i:0..65535} => 00001 d:3 s:3 00000, i:16'
finds 6 "'lda' has the same" 'lda {a:0..255}, x => 0x01 a:8' 'lda {a:0..255}, y => 0x01 a:8'
finds 6 "'or' has the same" 'for op code in and 01, xor 10, or 01' "\$op {i:0..255} => 000000 \$code i:8" end
finds 6 "'mul' has the same" 'op{k:(a=0 b=1)} {i:0..255} => 0000000 k i:8' 'mul {i:0..255} => 00000001 i:8 needs mul'
finds 6 'can give c8 01' 'low {i:0..200} => 0x01 i:8' 'high {i:200..255} => 0x01 i:8'
finds 6 'a row has the same encoding as a row' '{d:gpr} += {i:0..255} => 00001 d:3 i:8' '{d:gpr} -= {i:0..255} => 00001 d:3 i:8'
finds 6 'the same encoding' 'for op code in + 01, - 10, ^ 01' "{d:gpr} \$op= {i:0..255} => 000 \$code d:3 i:8" end
finds 10 "'pop' has the same" 'rule place' '{r:gpr} => 0 r:3' '[{r:gpr}] => 1 r:3' end 'push {p:place} => 0x010 p' \
  'pop [{r:gpr}] => 0x010 1 r:3'
finds 7 'never chosen' '{d:gpr} += {i:0..255} => 00001 d:3 i:8' '' '{d:gpr} += {i:0..15} => 00010 d:3 i:8'
# Classes, conditions, states and features can keep them apart.
clean 'low {i:0..199} => 0x01 i:8' 'high {i:200..255} => 0x01 i:8'
clean 'even {i:0..255} => 0x01 i:8 if i % 2 == 0' 'odd {i:0..255} => 0x01 i:8 if i % 2 == 1'
clean 'state wide "when wide"' 'one => 0x0001 when wide' 'two => 0x0001 when !wide'
clean 'one => 0x0001 needs mul' 'two => 0x0001 needs !mul'
clean 'feature div "the divider"' 'cpu a mul' 'cpu b div' 'one => 0x0001 needs mul' 'two => 0x0001 needs div'
# Aliases are no mistakes.
clean "$add" 'plus {d:gpr}, {s:gpr} -> add {d}, {s}' 'nop => 00001 000 000 00000' 'shl {d:gpr} => 00001 d:3 d:3 00000' \
  'sum {d:gpr}, {s:gpr} => 00001 d:3 s:3 00000 print never' 'add {d:gpr}, [{s:gpr}] => 00001 d:3 s:3 00000'
clean 'for op in jz, je' "\$op {i:0..255} => 0x01 i:8" end
clean shared-encodings 'one => 0x0001' 'two => 0x0001'

# A row of --forms may share no bytes at all with the target's own, whatever its shape.
echo 'mac {i:0..127} => 00001 111 i[6:0] 0' >vendor.isa
target shared-encodings "$add"
refuses "vendor.isa:1:1: error: 'mac' has the same encoding as 'add'" "$xasmhost" --plugin toy.isa --forms vendor.isa --check-target
echo 'mac {i:0..127} => 00001 111 i[6:0] 1' >vendor.isa
"$xasmhost" --plugin toy.isa --forms vendor.isa --check-target

# Words of other widths.
printf '%s\n' 'target toy' 'address-unit 12' 'one {n:0..255} => 0x1 n:8' 'two {n:0..255} => 0x2 n:8, 0xfff' >toy.isa
"$xasmhost" --plugin toy.isa --check-target
echo 'three {n:0..255} => 0x2 n:8' >>toy.isa
refuses "'three' has the same encoding as 'two': both can start with 200" "$xasmhost" --plugin toy.isa --check-target

# Every example is clean, and a line can be drawn for rows of every shape.
for example in "$root"/sdk/examples/*/; do
  name=$(basename "$example")
  [[ ! -f $example$name.isa ]] || same "$("$xasmhost" --plugin "$example$name.isa" --check-target 2>&1)" ""
done
target 'rule place' '{r:gpr} => 0 r:3' '[{r:gpr}] => 1 r:3' end '{d:gpr} = {p:place} => 0x01 0 d:3 p' \
  'push x{n:0..15} => 0x020 n:4' 'get {d:gpr}.h => 0x030 0 d:3' '*({b:gpr} + {o:-8..7}) = 0 => 0x04 0 b:3 o:4'
"$xasmhost" --plugin toy.isa --draw-lines=1 >drawn
lacks "$(<drawn)" unreached
grep fits drawn | cut -f3 | "$xasmhost" --plugin toy.isa -o drawn.o

# A --forms file may take the encodings of a custom feature, unless it needs that feature itself.
printf '%s\n' 'target shop' 'feature theirs' 'custom-encodings theirs' 'plain => 0x01' 'special => 0x02 needs theirs' >shop.isa
printf '%s\n' 'feature ours' 'other => 0x02 needs ours' >ours.isa
quietly "$xasmhost" --plugin shop.isa --forms ours.isa --check-target
printf '%s\n' 'feature ours implies theirs' 'other => 0x02 needs ours' >ours.isa
refuses "'other' has the same encoding as 'special'" "$xasmhost" --plugin shop.isa --forms ours.isa --check-target
printf '%s\n' 'feature ours' 'other => 0x01 needs ours' >ours.isa
refuses "'other' has the same encoding as 'plain'" "$xasmhost" --plugin shop.isa --forms ours.isa --check-target
echo 'custom-encodings nobodys' >>shop.isa
refuses "unknown feature 'nobodys'" "$xasmhost" --plugin shop.isa --check-target
