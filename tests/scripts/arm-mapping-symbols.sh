#!/usr/bin/env bash
# Mapping symbols mark where A32 code, Thumb code and data start. The places are GNU as's.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need readelf

# marks 'KIND:OFFSET...' LINE...: in a short source, and in one long enough for its lines to be remembered.
marks() {
  local padding
  for padding in 0 4000; do
    printf '%s\n' "${@:2}" "/* $(printf '%*s' $padding '') */" >in.s
    "$xasmhost" --plugin arm -march=armv7-a in.s
    same "$(readelf -sW in.o | sed -nE 's/^ *[0-9]+: 0{6}(..) .* [$]([atd])$/\2:\1/p' | xargs)" "$1"
  done
}

marks 'a:00 d:04 a:0c d:10' nop '.word 1' '.word 1' nop '.word 1'
marks 'a:00 t:04 d:06' nop .thumb nop '.short 1'
marks 'a:00 d:04 a:08' nop '.space 4' nop
marks 'a:00' nop '.org 8' nop
marks 'a:00' nop '. = . + 4' nop
