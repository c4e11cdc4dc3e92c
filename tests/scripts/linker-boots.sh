#!/usr/bin/env bash
# One flag puts xasmhost and xasmld behind gcc, and the firmware boots from its ELF file and from its image.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
need arm-none-eabi-gcc qemu-system-arm

here=$root/tests/scripts/cortex-m
gcc=(arm-none-eabi-gcc -B "$build/libexec/xasm/arm/linker/" -mcpu=cortex-m3)
[[ $("${gcc[@]}" -print-file-name=libc_nano.a) == /* ]] || skip "newlib is not installed"

boots() {
  same "$(timeout 60 qemu-system-arm -M lm3s6965evb -semihosting -display none -monitor none -serial none \
    -kernel "$1" 2>&1 | grep -v '^Timer with period zero')" 'first second data 7'
}

# A compiler falls back to GNU's tools in silence.
contains "$("${gcc[@]}" -Wa,-v -O1 -g -ffunction-sections -c "$here/boot.c" 2>&1)" 'GNU assembler compatible xasm'
link=("${gcc[@]}" --specs=nano.specs -nostartfiles -T "$here/board.ld" boot.o '-Wl,--gc-sections')
contains "$("${link[@]}" -Wl,--version 2>&1)" 'xasmld '

contains "$("${link[@]}" -Wl,-Map=boot.map,--print-memory-usage -o boot.elf)" '256 KB'
boots boot.elf
lacks "$(arm-none-eabi-nm boot.elf)" never_called
contains "$(<boot.map)" 'libgcc.a('
address=$(arm-none-eabi-nm boot.elf | sed -n 's/ T reset$//p')
same "$(arm-none-eabi-addr2line -s -e boot.elf "$address")" "boot.c:$(grep -n '^void reset' "$here/boot.c" | cut -d: -f1)"

"${link[@]}" -Wl,--oformat=binary -o boot.bin
boots boot.bin
arm-none-eabi-objcopy -O binary boot.elf copied.bin
cmp boot.bin copied.bin

# Objects for link-time optimisation hold no code, so they must not link to an empty program.
"${gcc[@]}" -flto -c "$here/boot.c"
refuses flto "${link[@]}" -flto -o boot.elf
absent boot.elf
