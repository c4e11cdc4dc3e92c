#!/usr/bin/env bash
# The row language's means for a family of cores: features that imply others, `wrap ... needs`, and `exact-case`.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

cat >cpu.isa <<'END'
target cpu
exact-case
feature single "single floats"
feature double "double floats" version 2.0 implies single
feature quad   "quad floats"   implies double
feature wide
cpu small
cpu big  quad wide

registers gpr r0..r3 ACC
keywords  unit timer=7
class     byte any  wrap 16 needs !wide  -128..127

fadds              => 0x01  needs single
faddq              => 0x02  needs quad
load {r:gpr}       => 0x1 r:4
load {u:unit}      => 0x2 u:4
load {i:byte}      => 0x30, i:8
END

# bytes SOURCE [OPTION]...
bytes() {
  "$xasmhost" --plugin cpu.isa --oformat=binary "${@:2}" - -o a.bin <<<"$1" && hex_of a.bin
}

same "$(bytes 'fadds; faddq' -mcpu=big)" 0102
same "$(bytes fadds -mcpu=small+quad)" 01
same "$(bytes fadds -mcpu=big+nodouble)" 01
refuses 'needs quad floats' bytes faddq -mcpu=big+nosingle

same "$(bytes 'load 0xffff; load -1')" 30ff30ff
same "$(bytes 'load -1' -mcpu=big)" 30ff
refuses 'from -128 to 127' bytes 'load 0xffff' -mcpu=big

same "$(bytes 'R1 = 5; Timer = 6; acc = 9; load r1; load R1; load timer; load Timer; LOAD ACC; load acc')" 113005273006143009

# A feature can imply only an earlier one, so there are no circles.
printf '%s\n' 'target t' 'feature a implies b' 'feature b' >later.isa
refuses 'later.isa:2:' "$xasmhost" --plugin later.isa /dev/null
printf '%s\n' 'target t' 'feature a version 1' >version.isa
refuses 'two numbers with a dot' "$xasmhost" --plugin version.isa /dev/null
