# shellcheck shell=bash disable=SC2034,SC2154
# For the tests that compare xasmld's relocations with those of another linker. Source common.sh first.

xasmld=$build/bin/xasmld
samples=$root/tests/scripts/relocations

# loaded FILE: the address and the bytes of each section that has some and is loaded.
loaded() {
  local name
  for name in $(readelf -SW "$1" | sed 's/^.*\] //' | awk '$2 == "PROGBITS" && $7 ~ /A/ && $5 !~ /^0+$/ { print $1 }' | sort); do
    readelf -x "$name" "$1"
  done
}

# links_like LINKER TARGET ARGUMENT...: leaves xasmld's program in `ours`.
links_like() {
  quietly "$1" "${@:3}" -o theirs
  quietly "$xasmld" --plugin "$2" "${@:3}" -o ours
  [[ -n $(loaded theirs) ]] || fail "nothing to compare: $*"
  diff <(loaded ours) <(loaded theirs) >differences || fail "$*"$'\n'"$(head -20 differences)"
}

# types_in OBJECT...: the numbers of the ELF32 relocations that occur, in order, on one line.
types_in() {
  local info
  for info in $(readelf -rW "$@" | awk '$1 ~ /^[0-9a-f]+$/ && length($2) == 8 { print $2 }'); do
    echo $((16#$info & 255))
  done | sort -nu | xargs
}
