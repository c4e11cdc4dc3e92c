#!/usr/bin/env bash
# A plugin exports one symbol and needs nothing of the host. Where static libraries are installed and
# wanted, neither loads any library but libc.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

libraries_of() {
  readelf -d "$1" | sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' | grep -v '^ld-' | paste -sd' '
}

is_on() {
  grep -qE "^$1:[A-Z]+=(1|ON)\$" "$build/CMakeCache.txt"
}

# It asks the compiler, so that it notices where the build has fallen back to the shared one without need.
has_static_runtime() {
  local compiler
  compiler=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")
  is_on XASM_STATIC_LIBS && [[ -f $("$compiler" -print-file-name=libstdc++.a) ]]
}

libc=$(libraries_of "$xasmhost" | grep -oE '\blibc\.[^ ]*')

for plugin in "$build"/lib/xasm/*.so; do
  same "$(nm -D --defined-only --just-symbols "$plugin")" xasm_describe_plugin
  ! has_static_runtime || same "$(libraries_of "$plugin")" "$libc"
  lacks "$(ldd -r "$plugin" 2>&1)" 'undefined symbol'
done
# fmt calls `ceil`, which only an optimising g++ works out without libm.
if has_static_runtime && is_on XASM_HAS_STATIC_DEPENDENCIES; then
  if grep -q '^CMAKE_BUILD_TYPE:.*=Release' "$build/CMakeCache.txt" && ! grep -qa 'clang version' "$xasmhost"; then
    same "$(libraries_of "$xasmhost")" "$libc"
  else
    same "$(libraries_of "$xasmhost" | sed 's/libm\.so\.6 //')" "$libc"
  fi
fi

same "$(nm -D --defined-only --just-symbols "$build/lib/libxasm.so" | grep -o '^[^@]*@' | sed 's/xasm_//; s/@//' | xargs)" \
  'assemble close disassemble free_result list_cpus list_options list_targets open open_rows version'

# The framework and the programs name no target.
same "$(grep -rniwE 'arm|thumb|csky|c-sky|lanai|riscv|risc-v' "$root/framework" "$root/tools" || true)" ''
