#!/usr/bin/env bash
# Random lines for each row of RISC-V give the same code as in GNU as, or else in llvm-mc.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/sweep.sh
source "$root/tests/scripts/lib/sweep.sh"

quietly "$xasmhost" --plugin riscv --check-target
need python3 riscv64-unknown-elf-as llvm-mc-22
sweep riscv 95
