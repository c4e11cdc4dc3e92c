#!/usr/bin/env bash
# Follows the page on a vendor's extension of RISC-V, from its rows to a C program.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"

need riscv64-unknown-elf-gcc
export PREFIX=$build PATH=$build/bin:$PATH
follow_page riscv-extension.md

# The page shows the example's files as they are. It has added one row.
cmp dot.c "$root/sdk/examples/riscv-extension/dot.c"
sed -i '$d' vendor.isa
cmp vendor.isa "$root/sdk/examples/riscv-extension/vendor.isa"
quietly xasmhost --plugin riscv --forms vendor.isa --check-target

# With -flto, gcc gives the assembler the option twice.
riscv64-unknown-elf-gcc -B "$build/libexec/xasm/riscv/" -Wa,--forms=vendor.isa -march=rv32imac_xvendor -mabi=ilp32 \
  -O2 -flto -nostdlib -Wl,-e,dot dot.c -o optimized
contains "$(xasmdis --forms vendor.isa --forms ./vendor.isa optimized)" acc.mac

# Only a mapping symbol tells of an extension that one function uses.
printf '%s\n' '.option push' '.option arch, +xvendor' 'acc.read a0, acc3' 'csrr a0, accstatus' '.option pop' 'csrr a0, 0x800' >part.s
xasmhost --plugin riscv --forms vendor.isa -march=rv32i_zicsr part.s
lacks "$(readelf -A part.o)" xvendor
same "$(xasmdis --forms vendor.isa part.o | tail -3 | cut -f 3- | xargs)" 'acc.read a0, acc3 csrr a0, accstatus csrr a0, 2048'

# What a feature implies is turned on and recorded with it. One that -march cannot spell is always on.
printf '%s\n' 'feature xsaturate implies zbb' 'feature turbo' 'boost => 0x0000002b needs turbo' >more.isa
printf '%s\n' 'clz a0, a0' boost | xasmhost --plugin riscv --forms more.isa -march=rv32i_xsaturate - -o more.o
contains "$(readelf -A more.o)" '"rv32i2p1_zbb1p0_xsaturate1p0"'

# A collision is found with a HINT too, and with a row that needs other features than the new one.
echo 'hint {d:xc} => 0100 00000 00 d:3 01' >hint.isa
refuses "has the same encoding as 'c.li'" xasmhost --plugin riscv --forms hint.isa --check-target
echo 'both {d:x} => 0000001 00000 00000 100 d:5 0110011 needs f' >both.isa
refuses "has the same encoding as 'div'" xasmhost --plugin riscv --forms both.isa --check-target
