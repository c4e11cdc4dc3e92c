#!/usr/bin/env bash
# What xasmld makes of each relaxation of RISC-V, and when it must leave the code alone. The bytes are read back with
# GNU's objdump, which names the place that each instruction reaches.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need riscv64-unknown-elf-objdump riscv64-unknown-elf-as
xasmld=$build/bin/xasmld

cat >script.ld <<'END'
SECTIONS {
  . = DEFINED(origin) ? origin : 0x100000;
  .text : { *(.text) }
  .fixed 0x100808 : { *(.fixed) }
  .middle 0x180000 : { *(.middle) }
  .far 0x400000 : { *(.far) }
  .data 0x600000 : { *(.data) }
  .tdata : { *(.tdata) }
}
END
cat >places.s <<'END'
  .globl fixed, middle, far, small, large, near_tp, far_tp, page_zero, page_one, __global_pointer$
  .section .fixed, "ax"; fixed: ret
  .section .middle, "ax"; middle: ret
  .section .far, "ax"; far: ret
  .data; small: .space 0x800; __global_pointer$: .space 0x800; large: .word 0
  .section .tdata, "awT"; .word 0; near_tp: .space 0x800; far_tp: .word 0
  page_zero = 0x7fc
  page_one = 0x1234
END

# links ARCHITECTURE SOURCE [OPTION...]: leaves the instructions of .text in $code, with `|` between them.
links() {
  "$xasmhost" --plugin riscv "-march=$1" places.s -o places.o
  printf '.globl _start; .weak absent; _start:\n%s\n.text; end:\n' "$2" >code.s
  "${assembler[@]}" "-march=$1" code.s -o code.o
  "$xasmld" --plugin riscv "${@:3}" -T script.ld code.o places.o -o program
  local end
  end=$(readelf -sW program | awk '$8 == "end" { print $2 }')
  code=$(riscv64-unknown-elf-objdump -d -Mno-aliases -j .text "--stop-address=0x$end" program |
    awk -F'\t' 'NF >= 3 { sub(/ #.*/, "", $4); sub(/[0-9a-f]+ </, "<", $4); printf "%s%s %s", bar, $3, $4; bar = "|" }')
}

# gives ARCHITECTURE SOURCE CODE [OPTION...]: for the objects of both assemblers.
gives() {
  local name
  for name in "$xasmhost --plugin riscv" riscv64-unknown-elf-as; do
    read -ra assembler <<<"$name"
    links "$1" "$2" "${@:4}"
    same "$code" "$3"
  done
}

calls='call _start; tail _start; call t0, _start; call middle; call far; tail page_zero'
far_call='auipc ra,0x300|jalr ra,'
gives rv32ic "$calls" "c.jal <_start>|c.j <_start>|jal t0,<_start>|jal ra,<middle>|$far_call-12(ra)|jal zero,<page_zero>"
gives rv64ic 'call _start; tail _start' 'jal ra,<_start>|c.j <_start>'
gives rv32i 'call _start; tail _start' 'jal ra,<_start>|jal zero,<_start>'
gives rv32i 'tail page_zero' 'jalr zero,2044(zero)' --defsym=origin=0x200000
gives rv32ic '.option norelax; call _start' 'auipc ra,0x0|jalr ra,0(ra)'

gives rv32ic 'lui a0, %hi(small); lw a1, %lo(small)(a0); sw a1, %lo(small + 4)(a0)' 'lw a1,-2048(gp)|sw a1,-2044(gp)'
gives rv64ic 'lla a0, large - 1; sw a0, small, t0' 'addi a0,gp,2047|sw a0,-2048(gp)'
gives rv64ic 'lla a0, large' 'auipc a0,0x501|addi a0,a0,0'
gives rv32ic 'lui a0, %hi(page_zero); sw a1, %lo(page_zero)(a0); lla a0, absent' 'sw a1,2044(zero)|addi a0,zero,0'
gives rv32ic 'lui a0, %hi(page_one); lw a1, %lo(page_one)(a0)' 'c.lui a0,0x1|lw a1,564(a0)'
gives rv32ic 'lui sp, %hi(page_one); addi sp, sp, %lo(page_one)' 'lui sp,0x1|addi sp,sp,564'
thread_local() { echo "lui a0, %tprel_hi($1); add a0, a0, tp, %tprel_add($1); lw a1, %tprel_lo($1)(a0)"; }
gives rv32ic "$(thread_local near_tp)" 'lw a1,4(tp)'
gives rv32ic "$(thread_local far_tp)" 'lui a0,0x1|add a0,a0,tp|lw a1,-2044(a0)'

# The upper part stays if any lower part needs it: one that is out of reach, one without a marker, or the one that sets gp.
gives rv32i 'lui a0, %hi(large - 4); lw a1, %lo(large - 4)(a0); lw a1, %lo(large)(a0)' 'lui a0,0x601|lw a1,-4(a0)|lw a1,0(a0)'
gives rv32i 'lui a0, %hi(small); .option norelax; lw a1, %lo(small)(a0)' 'lui a0,0x600|lw a1,0(a0)'
gives rv32i 'lla gp, __global_pointer$' 'auipc gp,0x501|addi gp,gp,-2048'

# gp is no base where the program has another use for it.
gives rv32i 'lw a0, small' 'auipc a0,0x500|lw a0,0(a0)' --no-relax-gp
gives rv32i '.attribute 16, 2; lw a0, small' 'auipc a0,0x500|lw a0,0(a0)'

# The last call is in reach of c.j at first, and no longer once those before it have shrunk.
gives rv32ic 'tail _start; tail _start; tail fixed' 'c.j <_start>|c.j <_start>|jal zero,<fixed>'

# Padding is cut to size, also with --no-relax, and what is kept of it can be run.
aligned='call _start; .p2align 4; 1: j 1b'
gives rv64ic "$aligned" 'jal ra,<_start>|addi zero,zero,0|addi zero,zero,0|addi zero,zero,0|c.j <_start+0x10>'
gives rv32ic "$aligned" 'auipc ra,0x0|jalr ra,0(ra)|addi zero,zero,0|addi zero,zero,0|c.j <_start+0x10>' --no-relax

# RV64 code above 2 GiB reaches an undefined weak symbol from zero.
gives rv64ic '.option norelax; lla a0, absent; call absent' \
  'lui a0,0x0|addi a0,a0,0|jalr ra,0(zero)|addi zero,zero,0' --defsym=origin=0x100000000

# A load from the global offset table becomes the address itself. Any other use of that table is an error.
gives rv64ic '.option pic; la a0, large; la a1, absent' 'auipc a0,0x501|addi a0,a0,0|lui a1,0x0|addi a1,a1,0'
gives rv32ic 'la.tls.ie a0, near_tp; la.tls.ie a1, far_tp' 'lui a0,0x0|addi a0,a0,4|lui a1,0x1|addi a1,a1,-2044'
printf '.globl _start; _start: auipc a0, %%got_pcrel_hi(_start); addi a0, a0, %%pcrel_lo(_start)\n' >got.s
"$xasmhost" --plugin riscv got.s -o got.o
refuses 'needs a global offset table' "$xasmld" --plugin riscv got.o -o got

# GNU as gets these wrong: the alignments are lost, and the branch goes to another instruction.
assembler=("$xasmhost" --plugin riscv)
links rv32ic 'call _start; .option norvc; .p2align 2; 1: j 1b'
same "$code" 'c.jal <_start>|.2byte 0x1|jal zero,<_start+0x4>' # c.nop, which objdump does not expect here
links rv32ic 'call _start; .option norelax; .p2align 2; 1: j 1b'
same "$code" 'c.jal <_start>|c.addi zero,0|c.j <_start+0x4>'
links rv32i 'beqz a0, . + 12; call _start; ebreak; ecall'
same "$code" 'beq a0,zero,<_start+0x8>|jal ra,<_start>|ebreak |ecall '
links rv32i 'call _start; .org 8; call _start'
same "$code" 'auipc ra,0x0|jalr ra,0(ra)|jal ra,<_start>'

# Symbols, sizes and distances follow the code. So does a section's symbol with an addend.
links rv32ic 'call _start; f: call _start; call _start; g: ret; .size f, g - f
  .section .rodata; .byte g - f; .half g - _start; .word g - f + 1; .uleb128 g - f + 120; .word g'
same "$(readelf -sW program | awk '$8 == "f" { print $2, $3 }')" '00100002 4'
same "$(section_hex program .rodata)" 04060005000000fc0006001000

# So they do across a marker that the source writes itself, unless it comes too late for a distance.
long_call='auipc ra, 0; jalr ra'
links rv32i "f: .reloc ., R_RISCV_CALL_PLT, f; .reloc ., R_RISCV_RELAX; $long_call; g: .section .rodata; .byte g - f"
same "$code $(section_hex program .rodata)" 'jal ra,<_start> 04'
links rv32i ".section .rodata; .byte g - f; .text; f: $long_call; g: .reloc f, R_RISCV_CALL_PLT, f; .reloc f, R_RISCV_RELAX"
same "$(section_hex program .rodata)" 04
echo "f: $long_call; g: .word g - f; .reloc f, R_RISCV_CALL_PLT, f; .reloc f, R_RISCV_RELAX" >late.s
refuses 'within a distance that has been taken as a number' "$xasmhost" --plugin riscv late.s -o late.o
links rv32i 'f: .reloc ., R_RISCV_NONE, f; nop; .if . - f == 4; ecall; .endif'
same "$code" 'addi zero,zero,0|ecall '

# Each of these jumps comes into reach of c.j only when the next has become one. The linker stops short of the end of
# the chain, and every jump still goes to its label.
chain=$(for ((index = 0; index < 60; ++index)); do
  echo "tail to$index; $( ((index > 0)) && echo "to$((index - 1)):") .space 2040"
done)
links rv32ic "$chain; to59: ret" --defsym=origin=0x200000
same "$(grep -o '<to[0-9]*>' <<<"$code" | tr -d '<>to' | xargs)" "$(seq 0 59 | xargs)"
contains "$code" 'jal zero,<to0>'
contains "$code" 'c.j <to58>'

# An object whose padding cannot be enough is an error.
printf '.globl _start; _start: call _start; .byte 1; .p2align 2; ret\n' >odd.s
riscv64-unknown-elf-as -march=rv32ic odd.s -o odd.o
refuses 'aligning to 4 bytes here takes 3 bytes of padding, and the object has 2' "$xasmld" --plugin riscv --no-relax odd.o -o odd
absent odd
