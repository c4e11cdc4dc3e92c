#!/usr/bin/env bash
# An installed tree can be moved, and serves the command line, C programs and CMake projects.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need cc c++ pkg-config
install_product
moved="$scratch/moved tree"
mv "$prefix" "$moved"
same "$(grep -rlIF -e "$build/" -e "$root/" -e "$prefix" "$moved" || true)" ''

echo 'movi r7, 255' >in.s
contains "$("$moved/bin/xasmhost" --plugin libcsky.so --verbose in.s 2>&1)" "loaded $moved/lib/xasm/libcsky.so"
"$moved/libexec/xasm/csky/as" in.s
cmp in.o a.out
ln -s "$moved/bin/xasmhost" linked
./linked --plugin csky in.s

mv "$moved" "$scratch/tree"
tree=$scratch/tree
wanted='2a 30 00 e0 7f 00'

for header in plugin.h xasm.h; do
  cc -std=c99 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only -x c "$tree/include/xasm/$header"
  c++ -std=c++11 -pedantic-errors -Wall -Wextra -Werror -fsyntax-only -x c++ "$tree/include/xasm/$header"
done

read -ra flags <<<"$(PKG_CONFIG_PATH=$tree/lib/pkgconfig pkg-config --cflags --libs xasm)"
cc "$root/examples/library.c" "${flags[@]}" -o example
same "$(LD_LIBRARY_PATH=$tree/lib ./example)" "$wanted"

mkdir user
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(user LANGUAGES C)
find_package(xasm 1 REQUIRED)
add_executable(example "$root/examples/library.c")
target_link_libraries(example PRIVATE xasm::library)
add_custom_target(object ALL COMMAND xasm::xasmhost --plugin csky "$scratch/in.s")
END
quietly cmake -S user -B user/build -DCMAKE_PREFIX_PATH="$tree"
quietly cmake --build user/build
same "$(user/build/example)" "$wanted"
cmp in.o user/build/in.o

# No link is dead, in the installed pages or in the checkout's.
dead_links() {
  local page link
  while read -r page; do
    while read -r link; do
      [[ -e $(dirname "$page")/$link ]] || echo "$page: $link"
    done < <(grep -oP '\]\(\K[^)#:]+(?=[)#])' "$page" || true)
  done < <(find "$@" -name '*.md')
}
same "$(dead_links "$tree/share/doc/xasm")" ''
same "$(dead_links "$root/docs" "$root"/*.md)" ''
contains "$(<"$tree/share/doc/xasm/writing-a-target.md")" '](sdk/examples/rv32i/rv32i.isa)'
example=$tree/share/doc/xasm/sdk/examples/rv32i
"$tree/bin/xasmhost" --plugin "$example/rv32i.isa" "$example/hello.s"

# The manual page and the reference name every option and every format that the help does.
page=$(sed 's/\\-/-/g' "$tree/share/man/man1/xasmhost.1")
reference=$(<"$tree/share/doc/xasm/command-line.md")
for option in $("$xasmhost" --help | grep -oE '(^  |, )--?[A-Za-z][A-Za-z0-9-]*' | tr -d ', '); do
  contains "$page" "$option"
  contains "$reference" "\`$option"
done
formats=$("$xasmhost" --help | sed -n '/--oformat/,/--word-size/s/ *values: //p')
contains "$formats" ihex
for format in $formats; do
  contains "$page" "$format"
  contains "$reference" "\`$format\`"
done

# shellcheck source=packaging/xasmhost.bash
source "$tree/share/bash-completion/completions/xasmhost"
completions() {
  COMP_LINE="xasmhost $1"
  COMP_POINT=${#COMP_LINE}
  _xasmhost "$tree/bin/xasmhost"
  echo "${COMPREPLY[*]}"
}
same "$(completions '--plugin ')" 'arm csky lanai riscv'
same "$(completions '--show-e')" --show-encoding
same "$(completions '--oformat=i')" 'ihex ihex-words'
same "$(completions '--oformat b')" binary
same "$(completions '--plugin csky -mcpu')" -mcpu=
contains "$(completions '--plugin arm -mcpu=cortex-m')" cortex-m4
same "$(completions '-o ')" ''
