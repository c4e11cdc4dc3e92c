#!/usr/bin/env bash
# The library's page and its example of patching, against an installed tree.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"

need cc pkg-config readelf
install_product
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
follow_page library.md

read -ra flags <<<"$(pkg-config --cflags --libs xasm)"
cc -std=c99 -Wall -Wextra -Werror "$root/examples/patch.c" "${flags[@]}" -o patch
same "$(./patch)" $'9000: movs r0, #7\n9002: b 0x4000\n8002: bl 0x9000'

# A program that was linked with version 1.0 asks the loader for its functions under that version's name.
exported=$(readelf --dyn-syms --wide "$prefix/lib/libxasm.so.1")
for name in open assemble free_result close version; do
  contains "$exported"$'\n' " xasm_$name@@XASM_1"$'\n'
done
