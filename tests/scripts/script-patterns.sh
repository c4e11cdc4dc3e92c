#!/usr/bin/env bash
# Which input sections a script's patterns take, in what order, and where orphans go. The values are GNU ld 2.40's.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/placement.sh
source "$root/tests/scripts/lib/placement.sh"

object b .t.z:a:1 .t.m:a:2:2 .u:a:1
object a .u:a:1 .t.a:a:8:8
object m .t.m:a:1
ar rcs libm.a m.o
all=(b_t_z b_t_m b_u a_u a_t_a m_t_m)
order() {
  place "SECTIONS { .o 0x1000 : { $1 } .rest : { *(.t.* .u) } }" b.o a.o -u m_t_m libm.a "${@:2}"
  in_order "${all[@]}"
}

same "$(order '*(.t.* .u)')" 'b_t_z b_t_m b_u a_u a_t_a m_t_m'
same "$(order '*(.u) *(.t.*)')" 'b_u a_u b_t_z b_t_m a_t_a m_t_m'
same "$(order '*(.t.[a-m]) *(.?)')" 'b_t_m a_t_a m_t_m b_u a_u b_t_z'
same "$(order '*(SORT(.t.*))')" 'a_t_a b_t_m m_t_m b_t_z b_u a_u'
same "$(order '*(SORT_BY_ALIGNMENT(.t.*))')" 'a_t_a b_t_m b_t_z m_t_m b_u a_u'
same "$(order '*(SORT_BY_ALIGNMENT(SORT_BY_NAME(.t.*)))')" 'a_t_a b_t_m m_t_m b_t_z b_u a_u'
same "$(order '*(.u SORT(.t.*))')" 'a_t_a b_t_m m_t_m b_t_z b_u a_u'
same "$(order '*(.t.*) *(.u)' --sort-section=name)" 'a_t_a b_t_m m_t_m b_t_z b_u a_u'
same "$(order 'SORT(*)(.u)')" 'a_u b_u b_t_z b_t_m a_t_a m_t_m'
same "$(order 'a.[o](.u) *libm.a:(.t.*)')" 'a_u m_t_m b_t_z b_t_m b_u a_t_a'
same "$(order '*m.o(.t.*) :a.*(.u)')" 'm_t_m a_u b_t_z b_t_m b_u a_t_a'
same "$(order '*(EXCLUDE_FILE(b.o *libm.a) .t.* .u)')" 'b_u a_u a_t_a b_t_z b_t_m m_t_m'
same "$(order 'EXCLUDE_FILE(b.o) *(.t.* .u)')" 'a_u a_t_a m_t_m b_t_z b_t_m b_u'

# Priorities are numbers, and those of .ctors are inverted.
object p .ctors.65500:aw:4 .p.100:aw:4 .p.9:aw:4
place 'SECTIONS { .o 0x1000 : { *(SORT_BY_INIT_PRIORITY(.p.*) SORT_BY_INIT_PRIORITY(.ctors.*)) } }' p.o
same "$(in_order p_ctors_65500 p_p_100 p_p_9)" 'p_p_9 p_ctors_65500 p_p_100'

# So many patterns that they are looked up by their later parts.
patterns=$(printf '*(.t.*%s) ' {1..20} z m a)
same "$(order "$patterns")" 'b_t_z b_t_m m_t_m a_t_a b_u a_u'

object c .x:aw:4 .y:a:2
place 'SECTIONS { . = 0x1000; .ro : ONLY_IF_RO { *(.x) } .r : ONLY_IF_RO { *(.y) } .rw : ONLY_IF_RW { *(.x) } }' c.o
same "$(layout)" '.r 1000+2 .rw 1002+4'
place 'SECTIONS { . = 0x1000; .w : { INPUT_SECTION_FLAGS(!SHF_WRITE) *(.?) } /DISCARD/ : { *(.x) } }' c.o
same "$(layout)" '.w 1000+2'

# A table with SHF_LINK_ORDER follows the order of what it describes, wherever that lies, and is discarded with it.
assemble linked <<<'.section .a, "a"; a: .word 0; .section .b, "a"; b: .word 0
.section .table, "ao", %progbits, a; .word 0xa; .section .table, "ao", %progbits, b; .word 0xb'
place 'SECTIONS { .table 0x1000 : { *(.table) } .o : { *(.b) *(.a) } }' linked.o
same "$(words .table)" 'b a'
place 'SECTIONS { .table 0x1000 : { *(.table) } .o : { *(.a) } /DISCARD/ : { *(.b) } }' linked.o
same "$(words .table)" a

# Orphans follow their kind, after its symbols and before an assignment to the counter.
object o .text:ax:4 .zero:awz:4 .var:aw:4 .code:ax:4 .const:a:4 .data:aw:4 .far:ax:4
place 'SECTIONS { . = 0x1000; .text : { *(.text) } etext = .; . = 0x2000; .data : { *(.data) } end = .; }' o.o \
  --section-start=.far=0x9000
same "$(layout)" '.text 1000+4 .code 1004+4 .const 1008+4 .data 2000+4 .var 2004+4 .zero 2008+4 .far 9000+4'
same "$(values etext end)" '1004 2004'
place 'MEMORY { rom : o = 0x1000, l = 1K  ram : o = 0x2000, l = 1K }
SECTIONS { .text : { *(.text) } > rom  .const : { *(.far) } > rom  .data : { *(.data) } > ram AT> rom }' o.o
same "$(layout)" '.text 1000+4 .code 1004+4 .const 1008+8 .data 2000+4@1010 .var 2004+4@1014 .zero 2008+4'

assemble bounds <<<'.section list, "a"; .word __start_list, __stop_list; .comm shared, 4, 4'
place 'SECTIONS { .text 0x1000 : { *(.text) LONG(0) } .zeros 0x2000 : { *other.o(COMMON) } }' bounds.o
same "$(words list) $(value_of shared)" '1004 100c 2000'

# GNU ld puts these zeros on top of the data.
[[ -z ${XASM_REFERENCE_LD-} ]] || exit 0
object t .tbss:awTz:4 .tdata.a:awT:4 .var:aw:4 .tdata.b:awT:4
place 'SECTIONS { .data 0x1000 : { *(.var) } }' t.o
same "$(layout)" '.data 1000+4 .tdata.a 1004+4 .tdata.b 1008+4 .tbss 100c+4'
