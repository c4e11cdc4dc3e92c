#!/usr/bin/env bash
# What the linker says of inputs that cannot be linked.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

assemble main -g <<'END'
.global main
.type main, %function
main: nop
    bl  helper
    bl  helper
.size main, . - main
END
assemble helper -g <<<$'.global helper\nhelper: bx lr'

refuses "undefined symbol 'helper'" link main.o
same "$errors" "main.s:4:9: error: undefined symbol 'helper'
    bl  helper
        ^~~~~~
  note: it is used in 'main', at .text+0x4 of main.o
main.s:5: note: and in 'main', at .text+0x8 of main.o"
absent out

# What it may have been meant to be.
ar rcs libearly.a helper.o
refuses 'libearly.a(helper.o) defines it, but was searched before main.o needed it' link libearly.a main.o
assemble near <<<'.global helpre; helpre: nop'
refuses "did you mean 'helpre'?" link main.o near.o
assemble local <<<'helper: nop'
refuses 'local.o has a symbol of that name, but it is local' link main.o local.o
assemble mangled <<<'.global _Z6helperi; _Z6helperi: .word _Z4mainv'
refuses "there is a 'helper(int)' with C++'s linkage" link main.o mangled.o
contains "$errors" "mangled.o: error: undefined symbol 'main()'"
contains "$errors" "there is a 'main' with C's linkage"
refuses '--wrap=helper makes' link main.o helper.o --wrap=helper
refuses "--require-defined names 'other'" link helper.o --require-defined=other
refuses "the entry point 'other' is undefined" link helper.o -e other

assemble again -g <<<$'nop\n.global helper\nhelper: nop'
refuses "again.s:3:1: error: 'helper' is defined twice" link helper.o again.o
contains "$errors" 'helper.s:2:1: note: the first is at .text+0x0 of helper.o'

assemble short -g <<<$'nop\n.hword helper'
refuses "'helper'" link short.o helper.o -Ttext=0x123400
contains "$errors" 'this is at .text+0x4 of short.o'

echo 'SECTIONS { /DISCARD/ : { *(.gone) } }' >discard.ld
assemble gone <<<'.word lost; .section .gone, "a"; .global lost; lost: .word 0'
refuses "'lost' is used, but its section is discarded" link gone.o -T discard.ld
for copy in 1 2; do
  assemble "copy$copy" <<<".word only$copy; .section .text.f, \"axG\", %progbits, f, comdat; .weak only$copy; only$copy: nop"
done
refuses "undefined symbol 'only2'" link copy1.o copy2.o

# A library may warn of the use of a function.
assemble warning <<<'.section .gnu.warning.helper; .asciz "helper always fails"'
contains "$(link main.o helper.o warning.o 2>&1)" 'main.s:4:9: warning: helper always fails'
same "$(link helper.o warning.o 2>&1)" ''

# What is not supported is refused by its name.
assemble got <<<'.word _GLOBAL_OFFSET_TABLE_ - ., helper(GOT)'
refuses GOT link got.o helper.o
lacks "$errors" undefined
assemble lto <<<'.comm __gnu_lto_slim, 1, 1'
refuses "'lto.o' is an LTO object" link lto.o
printf 'BC\300\336rest' >bitcode.o
refuses "'bitcode.o' is an LTO object" link bitcode.o
{ head -c 16 helper.o && printf '\3' && tail -c +18 helper.o; } >libshared.so
refuses "'libshared.so' is a shared library" link main.o libshared.so
refuses "'./libshared.so' is a shared library" link main.o -L. -lshared
link helper.o
cp out program
refuses "'program' is an executable" link program

# Files that do not belong together, and damaged ones. Each is reported.
assemble big -EB <<<nop
"$xasmhost" --plugin lanai -o lanai.o <<<nop
head -c 100 main.o >cut.o
head -c 200 libearly.a >libcut.a
refuses "'big.o' is big-endian, but 'main.o' is little-endian" link main.o big.o lanai.o cut.o missing.o libcut.a
contains "$errors" "'lanai.o' is for ELF machine 244, but 'main.o' is for machine 40"
contains "$errors" "'cut.o' is damaged"
contains "$errors" "cannot read 'missing.o'"
contains "$errors" "'libcut.a' is damaged"
refuses "'main.o' is little-endian, but -EB was given" link main.o -EB
refuses 'there is no object to link' link libearly.a
refuses "'main.s' is no object or archive, so it is read as a linker script" link main.s
echo 'INPUT(loop.ld loop.ld)' >loop.ld
refuses 'too many scripts name each other' link loop.ld
echo 'SECTIONS { .boot : { boot.o(.text) } }' >typo.ld
refuses "typo.ld:1:22: error: cannot find the object 'boot.o'" link helper.o -T typo.ld

# Compilers' debug information gives the line of a call, and the declaration of a variable.
need arm-none-eabi-gcc clang
mkdir src
printf '%s\n' 'extern int missing(void), unknown;' 'int count = 1;' 'int *pointer = &unknown;' 'int f(void) {' \
  '  return 1 + missing();' '}' >src/use.c
for compiler in 'arm-none-eabi-gcc -gdwarf-2' 'arm-none-eabi-gcc -gdwarf-5 -gz' 'clang --target=arm-none-eabi -gdwarf-4' \
  'clang --target=arm-none-eabi -gdwarf-5'; do
  read -ra command <<<"$compiler"
  (cd src && "${command[@]}" -O2 -ffunction-sections -c use.c -o ../use.o)
  refuses "src/use.c:5:14: error: undefined symbol 'missing'" link use.o
  contains "$errors" "src/use.c:3:17: error: undefined symbol 'unknown'"
  refuses "src/use.c:2:5: error: 'count' is defined twice" link use.o use.o
done
