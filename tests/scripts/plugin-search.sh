#!/usr/bin/env bash
# How --plugin finds a target, and what is said where it does not.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

plugins=$build/lib/xasm
echo nop >in.s

for name in lanai liblanai.so "$plugins/liblanai.so"; do
  "$xasmhost" --plugin "$name" in.s
  same "$(section_hex in.o .text)" 00000001
done

# A copy works from any folder under any name, and gives the same object.
mkdir elsewhere
cp "$plugins/liblanai.so" elsewhere/renamed
"$xasmhost" --plugin elsewhere/renamed in.s -o copy.o
cmp in.o copy.o

# --plugin-dir comes first, then XASM_PLUGIN_PATH, then the program's own folder.
mkdir first second
printf 'target lanai\nnop => 00000001\n' >first/lanai.isa
printf 'target lanai\nnop => 00000010\n' >second/lanai.isa
XASM_PLUGIN_PATH=missing:second "$xasmhost" --plugin lanai in.s
same "$(section_hex in.o .text)" 02
XASM_PLUGIN_PATH=second "$xasmhost" --plugin-dir first --plugin lanai in.s
same "$(section_hex in.o .text)" 01

# Never the current folder, not even for an empty entry of the path.
cp "$plugins/liblanai.so" libhere.so
refuses "write './libhere.so'" "$xasmhost" --plugin libhere.so in.s
XASM_PLUGIN_PATH=: refuses "cannot find the plugin 'here'" "$xasmhost" --plugin here in.s
"$xasmhost" --plugin ./libhere.so in.s

rm in.o
refuses 'the targets found are arm, csky, lanai and riscv' "$xasmhost" --plugin libcksy.so in.s
contains "$errors" "did you mean 'csky'?"
absent in.o
refuses 'no target is named' "$xasmhost" in.s

# Rows as an editor on Windows saves them.
printf '\xef\xbb\xbftarget tiny\r\nnop => 0000 \\\r\n  0011' >windows.isa
"$xasmhost" --plugin windows.isa in.s
same "$(section_hex in.o .text)" 03
printf '\xff\xfet\0a\0r\0g\0e\0t\0' >wide.isa
refuses UTF-16 "$xasmhost" --plugin wide.isa in.s

# One broken file does not hide the other targets.
echo text >first/libbroken.so
targets=$("$xasmhost" --plugin-dir first --list-targets 2>warnings)
same "$(cut -d: -f1 <<<"$targets" | paste -sd' ')" 'arm csky lanai riscv'
contains "$targets" '(first/lanai.isa)'
contains "$(<warnings)" "warning: 'first/libbroken.so' is not a plugin"

contains "$("$xasmhost" --plugin csky --help)" -mcpu=
contains "$("$xasmhost" --plugin csky --target-help)" ck803
contains "$("$xasmhost" --plugin arm --target-help)" cortex-m4
contains "$("$xasmhost" --plugin lanai --verbose in.s 2>&1)" "loaded $plugins/liblanai.so"
