#!/usr/bin/env bash
# A file that is no plugin, and a plugin that throws or returns nonsense, give an error that names it.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need cc c++
printf 'op 1\n.act\n' >in.s

echo 'just text' >libtext.so
refuses "'./libtext.so' is not a plugin: it cannot be loaded" "$xasmhost" --plugin ./libtext.so in.s
echo 'int other(void) { return 0; }' | cc -shared -fPIC -x c - -o libother.so
refuses "'./libother.so' is a shared library, but not a plugin" "$xasmhost" --plugin ./libother.so in.s
echo 'void *lost(void); void *xasm_describe_plugin(void) { return lost(); }' | cc -shared -fPIC -x c - -o liblost.so
refuses 'undefined symbol: lost' "$xasmhost" --plugin ./liblost.so in.s
echo 'extern "C" void *xasm_describe_plugin() { throw 1; }' | c++ -shared -fPIC -x c++ - -o libraw.so
refuses "the plugin './libraw.so' threw" "$xasmhost" --plugin ./libraw.so in.s

cc -shared -fPIC -I"$root/sdk/include" "$root/tests/scripts/faulty/faulty.c" -o libfaulty.so
c++ -std=c++20 -shared -fPIC -I"$root/sdk/include" "$root/tests/scripts/faulty/throwing.cpp" -o libthrowing.so
for plugin in ./libfaulty.so ./libthrowing.so; do
  FAULT=none "$xasmhost" --plugin "$plugin" in.s
  same "$(section_hex in.o .text)" a5
done

# All of a class's fields arrive zeroed, those that it has not declared too.
printf 'op 1\nop 2\n' >twice.s
FAULT=none "$xasmhost" --plugin ./libfaulty.so twice.s
same "$(section_hex twice.o .text)" a5a5

# A class that lacks a description goes by its name.
for fault in no-match near-miss; do
  FAULT=$fault refuses "it must be an operand of the class 'thing'" "$xasmhost" --plugin ./libfaulty.so in.s
done

FAULT=major refuses 'is built for ABI version 2; this host loads version 1' "$xasmhost" --plugin ./libfaulty.so in.s

# names_plugin PLUGIN FAULT...
names_plugin() {
  local fault
  for fault in "${@:2}"; do
    refuses "$1" env FAULT="$fault" "$xasmhost" --plugin "./$1" in.s
    absent in.o
  done
}
names_plugin libfaulty.so descriptor size items item-size callback opener letter-opener create term modifier cursor \
  parser-verdict class-verdict field code-size value-size symbol section section-size replaced-bits pop alignment \
  directive-cursor
names_plugin libthrowing.so define create start class directive finish
contains "$errors" 'thrown on purpose'
