#!/usr/bin/env bash
# A script that cannot be followed is an error at its line, and leaves no output.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/placement.sh
source "$root/tests/scripts/lib/placement.sh"

object a .text:ax:12 .text.big:ax:40 .data:aw:8
code='.text : { *(.text*) }'
small='MEMORY { rom : ORIGIN = 0x1000, LENGTH = 56  ram : ORIGIN = 0x2000, LENGTH = 1K }'

# wrong PIECE SCRIPT [OPTION]...
wrong() {
  refuses "$1" place "$2" a.o "${@:3}"
  absent out
}

wrong "test.ld:2:40: error: the region 'rom' overflows by 4 bytes" "$small
SECTIONS { $code > rom .data : { *(.data) } > ram AT> rom }"
contains "$errors" "the largest in it is '.text.big' of a.o, with 40 bytes"
wrong "the region 'rom' overflows by 4 bytes" "$small SECTIONS { $code > rom end = .; .data : AT(end) { *(.data) } > ram }"
wrong "room and padding in '.stack', with 2,048 bytes" "$small SECTIONS { $code > rom .stack : { . += 2K; } > ram .data : { *(.data) } > ram }"
wrong "section '.data' at 0x1ffc is not in the region 'ram'" "$small SECTIONS { $code > rom .data 0x1ffc : { *(.data) } > ram }"
wrong "section '.data' at 0x0 is in no region" "$small SECTIONS { $code > rom .data : { *(.data) } }"
wrong "there is no region 'rum'" "$small SECTIONS { $code > rum }"
wrong "the region 'a' is already declared" 'MEMORY { a : o = 0, l = 1  a : o = 1, l = 1 } SECTIONS { }'
wrong 'MEMORY may use only numbers' "MEMORY { a (rwx) : o = ADDR(.text), l = 1K } SECTIONS { $code }"

wrong "section '.data' overlaps '.text': it lies from 0x30 to 0x37" "SECTIONS { $code .data 0x30 : { *(.data) } }"
wrong "it is stored from 0x30 to 0x37" "SECTIONS { $code .data 0x100 : AT(0x30) { *(.data) } }"
wrong overlaps "SECTIONS { $code .data : AT(0x100) { *(.data) } }" -Tdata=0
wrong 'goes past 0xffffffff' "SECTIONS { . = 0xfffffff0; $code }"
wrong 'goes past the last address' "SECTIONS { . = -16; $code }"

wrong 'test.ld:1:32: error: this would move the location counter backwards' 'SECTIONS { .text : { *(.text*) . = 48; } }'
contains "$errors" '4 bytes too large'
wrong "test.ld:1:5: error: 'nowhere' is not defined" 'x = nowhere;'
wrong "there is no output section '.txet'" "SECTIONS { $code x = SIZEOF(.txet); }"
contains "$errors" "'.text'"
wrong "'a_data' is in the section '.data', which is discarded" "SECTIONS { $code x = a_data; /DISCARD/ : { *(.data) } }"
wrong 'division by zero' "SECTIONS { $code x = 1 / (SIZEOF(.text) - 52); }"
wrong 'depends on itself' 'x = y; y = x;'
wrong 'still change' "SECTIONS { $code .more : { BYTE(0) . += SIZEOF(.more) + 1; } }"
wrong 'error: too much code' "SECTIONS { $code } ASSERT(SIZEOF(.text) < 52, \"too much code\")"
wrong 'the value 0x100 does not fit 8 bits' 'SECTIONS { .text : { *(.text*) BYTE(256) } }'
wrong "cannot find the object 'boot.o'" 'SECTIONS { .text : { boot.o(.text) *(.text*) } }'
wrong "the script does not place section '.data' of a.o" "SECTIONS { $code }" --orphan-handling=error

object tls .tdata:awT:4 .tbss:awTz:4
wrong "'.tbss' cannot follow '.data'" "SECTIONS { $code .tdata : { *(.tdata) } .data : { *(.data) } .tbss : { *(.tbss) } }" tls.o

wrong "there is no segment 'two'" "PHDRS { one PT_LOAD; } SECTIONS { $code :two }"
wrong "section '.data' cannot be in the segment 'one'" "PHDRS { one PT_LOAD; } SECTIONS { $code :one .data : AT(4K) { *(.data) } }"
