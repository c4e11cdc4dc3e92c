#!/usr/bin/env bash
# The linker judges whether objects fit together, and records what their program needs of a CPU.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

# object NAME TEXT OPTION...
object() {
  echo "$2" | "$xasmhost" --plugin "$target" "${@:3}" -o "$1.o"
}
link() {
  "$build/bin/xasmld" --plugin "$target" -e 0 "$@" -o program
}
recorded() {
  link "$@"
  readelf -hA program
}

target=arm
object v4t 'bx lr' -march=armv4t
object v6kz 'bx lr' -march=armv6kz
object v6t2 'bx lr' -march=armv6t2
object a9 'bx lr' -mcpu=cortex-a9 -mfpu=vfpv3
object a7 'bx lr' -mcpu=cortex-a7 -mfpu=vfpv4-d16
object m0 'bx lr' -mcpu=cortex-m0
object m3 'bx lr' -mcpu=cortex-m3
object m23 'bx lr' -mcpu=cortex-m23

# The least core that runs all objects, as in the examples of the ABI's addenda.
contains "$(recorded v4t.o v6kz.o)" 'Tag_CPU_arch: v6KZ'
contains "$(recorded v6t2.o v6kz.o)" 'Tag_CPU_arch: v7'
contains "$(recorded m3.o m23.o)" 'Tag_CPU_arch: v8-M.mainline'
contains "$(recorded v6t2.o m0.o)" 'Tag_CPU_arch: v6S-M'
contains "$(recorded a9.o a7.o)" $'Tag_FP_arch: VFPv4\n'
refuses "'m3.o' is for the M profile, but 'a9.o' is for the A profile" link a9.o m3.o

uses_floats='.eabi_attribute Tag_ABI_FP_number_model, 3; bx lr'
object hard "$uses_floats; .eabi_attribute Tag_ABI_VFP_args, 1" -mcpu=cortex-a9
object soft "$uses_floats" -mcpu=cortex-a9
contains "$(recorded a9.o hard.o)" 'hard-float ABI'
contains "$(recorded a9.o soft.o)" 'soft-float ABI'
refuses "'soft.o' passes floats in core registers, but 'hard.o' passes floats in VFP registers" link hard.o soft.o
absent program
contains "$(recorded --no-warn-mismatch hard.o soft.o m3.o)" 'Version5 EABI'
refuses '--target2=abs is not supported' link --no-warn-mismatch --target2=abs hard.o

object short '.eabi_attribute Tag_ABI_enum_size, 1'
object long '.eabi_attribute Tag_ABI_enum_size, 2'
contains "$(link short.o long.o 2>&1)" "warning: 'long.o' gives enums 32 bits"
same "$(link --no-enum-size-warning short.o long.o 2>&1)" ''

# BE8 reverses each instruction, and no data.
object big '.syntax unified; bx lr; .word 0x11223344; .thumb; mov.w r0, #1; bx lr; nop' -EB -mcpu=cortex-a9
contains "$(recorded --be8 big.o)" BE8
same "$(section_hex program .text)" 1eff2fe1112233444ff00100704700bf
link big.o
same "$(section_hex program .text)" e12fff1e11223344f04f00014770bf00
refuses '--be8 is for big-endian programs' link --be8 a9.o

# The unwind index: equal neighbours share an entry, and code without entries does not inherit one.
function_with() {
  echo ".section .text.$1, \"ax\"; $1: .fnstart; $2; bx lr; .fnend"
}
object first ".global __aeabi_unwind_cpp_pr0; .set __aeabi_unwind_cpp_pr0, 0
  $(function_with f '.save {r4, lr}'); $(function_with g '.save {r4, lr}')" -mcpu=cortex-a9
object plain '.section .text.h, "ax"; h: bx lr' -mcpu=cortex-a9
object last "$(function_with k '.save {r4, lr}')" -mcpu=cortex-a9
link -Ttext=0x8000 first.o plain.o last.o
same "$(readelf -u program | tr -d : | awk '/^0x/ { print $1, $NF }' | xargs)" \
  '0x8000 0x80a8b0b0 0x8008 [cantunwind] 0x800c 0x80a8b0b0 0x8010 [cantunwind]'
contains "$(readelf -l program)" EXIDX

target=csky
object hard rts -mcpu=ck810f -mfloat-abi=hard
object softfp rts -mcpu=ck810f -mfloat-abi=softfp
object small rts -mcpu=ck802
contains "$(recorded small.o hard.o)" 0x21002008
refuses "'softfp.o' passes floats in general registers" link hard.o softfp.o

# Without a plugin, the flags of the `cpu` lines decide.
target=./cpu.isa
cat >cpu.isa <<'END'
target cpu
elf machine 0x1234
feature mul
feature dsp
cpu small flags 1
cpu big mul flags 2
cpu signal dsp flags 4
nop => 0x00
END
for cpu in small big signal; do
  object $cpu nop -mcpu=$cpu
done
same "$(recorded small.o big.o small.o | awk '/Flags:/ { print $2 }')" 0x2
refuses "no CPU can run both 'big.o' and 'signal.o'" link big.o signal.o
