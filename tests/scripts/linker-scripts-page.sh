#!/usr/bin/env bash
# The listings of docs/linker-scripts.md work, and its commands print what it shows.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"

need nm
PATH=$build/bin:$PATH
follow_page linker-scripts.md

printf '%s\n' nop '.section .tables, "a"' '.byte 7' >board.s
xasmhost --plugin board.isa board.s
xasmld --plugin board.isa board.o -u stack_top -e 0 -o board.elf
contains "$(nm board.elf)" '00004001 R tables_start'
contains "$(nm board.elf)" '00008000 A stack_top'
