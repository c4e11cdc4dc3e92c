#!/usr/bin/env bash
# Addresses, load addresses, symbols and segments under a script. The values are GNU ld 2.40's.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/placement.sh
source "$root/tests/scripts/lib/placement.sh"

object a .text:ax:6:2 .rodata:a:3 .data:aw:5:8 .bss:awz:4:4
regions='MEMORY { rom (rx) : ORIGIN = 0x1000, LENGTH = 1K  ram (w) : ORIGIN = 0x2004, LENGTH = 1K }'
code='.text : { *(.text .rodata) }'

# A given address is kept, and the inputs are aligned after it.
place "SECTIONS { . = 0x1001; $code .data 0x2001 : { *(.data) } .bss : ALIGN(32) { *(.bss) } }" a.o
same "$(layout)" '.text 1002+9 .data 2001+c .bss 2020+4'
place "SECTIONS { $code .data 0x2000 : SUBALIGN(1) { BYTE(1) *(.data) } }" a.o -Ttext=0x1200
same "$(layout)" '.text 1200+9 .data 2000+6 .bss 2008+4'

# Regions by their attributes, and the ways to a load address.
place "$regions SECTIONS { $code .data : { *(.data) } .bss : { *(.bss) } }" a.o
same "$(layout)" '.text 1000+9 .data 2008+5 .bss 2010+4'
stored() {
  place "$regions SECTIONS { $code > rom .data : $1 { *(.data) } > ram $2 .more : { LONG(0) } > ram }" a.o
  layout | grep -o '[^ ]*@[^ ]*' | xargs
}
same "$(stored '' 'AT> rom')" '2008+5@1009 200d+4@100e'
same "$(stored 'ALIGN(4)' 'AT> rom')" '2008+5@100c 200d+4@1011'
same "$(stored 'ALIGN_WITH_INPUT' 'AT> rom')" '2008+5@100d 200d+4@1012'
same "$(stored 'AT(0x1100)' '')" '2008+5@1100 200d+4@1105'
place "$regions SECTIONS { $code > rom .data : { *(.data) } > ram AT> rom .own 0x2100 : { LONG(0) } > ram }" a.o
contains "$(layout) " '.own 2100+4 '
# What is not allocated may still count against its region, as stacks do in some scripts.
place "$regions SECTIONS { $code > rom .stack (COPY) : { *(.data) } > ram .bss : { *(.bss) } > ram }" a.o
same "$(layout)" '.text 1000+9 .bss 2010+4'
place "$regions SECTIONS { $code > rom .data (NOLOAD) : { *(.data .bss) } > ram AT> rom .tail : { BYTE(0) } > rom }" a.o
same "$(layout)" '.text 1000+9 .tail 1009+1 .data 2008+c'

# MEMORY may use symbols, and the other way round.
place 'MEMORY { a : ORIGIN = DEFINED(base) ? base : 0x100, LENGTH = 1K  b : ORIGIN = ORIGIN(a) + LENGTH(a), LENGTH = 1K }
top = ORIGIN(b) + LENGTH(b); REGION_ALIAS("code", b) SECTIONS { .text : { *(.text .rodata .data .bss) } > code }' \
  a.o --defsym=base=0x1000
same "$(values a_text top)" '1400 1800'

# Numbers in a section count from its start. Outside they are addresses.
place 'early = last + 1; outer = 0x30;
SECTIONS { .text 0x1002 : { *(.text) offset = 0x10; fixed = ABSOLUTE(0x10); low = . & 3; distance = . - a_text;
  . = outer; aligned = ALIGN(16); within = ALIGN(., 32); }
  size = SIZEOF(.text); later = ADDR(.data); .data 0x2000 : { *(.data) } last = .; signed = -7 / 2 + (-1 < 1); }' a.o
same "$(values offset fixed low distance aligned within)" '1012 10 1004 1008 1040 1042'
same "$(values size later early signed)" '30 2000 2006 fffffffd'

# PROVIDE counts only for what is used and not defined.
assemble user <<<'.word wanted'
place 'PROVIDE(wanted = inner + 1); PROVIDE(inner = 4); PROVIDE(unused = nowhere); PROVIDE(a_text = 1);
before = DEFINED(mine); mine = 2; mine += 3; after = DEFINED(mine); SECTIONS { .text 0x1000 : { *(.text) } }' a.o user.o
same "$(values wanted inner unused a_text before mine after)" '5 4 1000 0 5 1'

# An empty section leaves the counter alone, unless it has a symbol. Room alone makes one.
place "SECTIONS { . = 0x1000; $code .none : ALIGN(64) { *(.none) } one = .; .marks : ALIGN(16) { mark = .; } two = .;
  .stack : { . += 0x20; } .data : { *(.data) } .bss : { *(.bss) } }" a.o
same "$(values one mark two) $(layout)" '1009 1010 1010 .text 1000+9 .stack 1010+20 .data 1030+5 .bss 1038+4'

# Thread-local zeros take no room, and the first thread-local section is aligned for all.
object tls .tdata:awT:2 .tbss:awTz:8:16 .data:aw:1
place 'SECTIONS { . = 0x1001; .tdata : { *(.tdata) } .tbss : { *(.tbss) } .data : { *(.data) } }' tls.o
same "$(layout)" '.tdata 1010+2 .data 1020+1 .tbss 1020+8'
contains "$(readelf -lW out | tr -s ' ')" '0x00001010 0x00001010 0x00002 0x00018 R 0x10'

# Data, and fills, which start anew in each gap.
place 'SECTIONS { .o 0x1000 : { BYTE(1) . += 3; SHORT(-2) FILL(0xaabbcc) . += 4; LONG(.) QUAD(1 << 32) FILL(1 + 1) . += 4; } =0xee }' a.o
same "$(section_hex out .o)" 01eeeeeefeffaabbccaa0a100000000000000100000000000002
place 'SECTIONS { .o 0x1001 : { LONG(. & 3) LONG(MIN(., 5)) } }' a.o
same "$(words .o)" '1 5'

segments() {
  readelf -lW out | sed -n '/Segment Sections/,$p' | tail -n +2 | xargs
}
place "SECTIONS { . = 0x1000; $code .data 0x8000 : AT(0x1100) { *(.data) } .bss : { *(.bss) } }" a.o
same "$(segments)" '00 .text 01 .data .bss'
place "PHDRS { one PT_LOAD FLAGS(7); two PT_LOAD; } SECTIONS { . = 0x1000; .text : { *(.text) } :one
  .rodata : { *(.rodata) } .data : { *(.data) } :two .bss : { *(.bss) } }" a.o --no-warn-rwx-segments
same "$(segments)" '00 .text .rodata 01 .data .bss'
contains "$(readelf -lW out)" RWE

# Overlays share their addresses.
place 'SECTIONS { .one 0x1000 : AT(0x4000) { *(.text) } .two 0x1000 : AT(0x5000) { *(.rodata) } /DISCARD/ : { *(.data .bss) } }' a.o
same "$(layout)" '.one 1000+6@4000 .two 1000+3@5000'
