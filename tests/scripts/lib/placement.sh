# shellcheck shell=bash disable=SC2154
# For the tests of what linker scripts mean. Source it after common.sh.
#
# With XASM_REFERENCE_LD=arm-none-eabi-ld, `place` runs that linker instead, which confirms the expected values.
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

need objdump

# object NAME SECTION...: each is `name:flags:size:alignment`, and gets a global label such as NAME_text_a for .text.a.
# The flag `z` makes it zeros.
object() {
  local section name flags size alignment type
  for section in "${@:2}"; do
    IFS=: read -r name flags size alignment <<<"$section"
    type=${flags//[^z]/}
    printf '.section %s, "%s"%s\n' "$name" "${flags//z/}" "${type:+, %nobits}"
    printf '.balign %s\n.global %s\n%s: .space %s\n' "${alignment:-1}" "$1${name//./_}" "$1${name//./_}" "$size"
  done | assemble "$1"
}

# place SCRIPT ARGUMENT...: into `out`.
place() {
  echo "$1" >test.ld
  "${XASM_REFERENCE_LD:-$xasmld}" -e 0 -T test.ld "${@:2}" -o out
}

# layout: the allocated sections of `out` that have a size, as `name address+size`, and `@load` for contents that are
# stored elsewhere.
layout() {
  objdump -hw out | awk 'function short(x) { sub(/^0+/, "", x); return x == "" ? 0 : x }
    /ALLOC/ && short($3) != 0 { print $4, $2, short($4) "+" short($3) (/CONTENTS/ && $4 != $5 ? "@" short($5) : "") }' |
    sort | cut -d' ' -f2- | xargs
}

# values SYMBOL...
values() {
  local name
  for name; do
    value_of "$name"
  done | xargs
}
