#!/usr/bin/env bash
# A plugin's rows are entered as modes come to need them, and are still tried in the order of the text.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need cc
cat >toy.isa <<'END'
target toy
feature one "the first"
feature two "the second"
cpu none
cpu first one
cpu both one two
with needs two
    op => (2):8
    class\
        small 0..3
end
\
with needs one
    for name code in op 1, \
                     rare 5
        $name => ($code):8
    end
end
op => (0):8
put {n:small} => n:8
put [{n:small}] => 0001 n:4  needs one
put [{n:small}] => 0010 n:4  if two
put [{n:small}] => 0011 n:4
get [{n:small}] => 0100 n:4  needs two
get => (6):8
END
{
  echo '#include <xasm/plugin.h>'
  echo 'static const xasm_row_file rows[] = {{XASM_STRING("toy.isa"), XASM_STRING('
  sed 's/[\"]/\\&/g; s/.*/"&\\n"/' toy.isa
  echo ')}};'
  echo 'static const xasm_plugin toy = {.abi_major = XASM_ABI_MAJOR, .size = sizeof toy, .row_files = XASM_TABLE(rows)};'
  echo 'const xasm_plugin *xasm_describe_plugin(void) { return &toy; }'
} | cc -shared -fPIC -I"$root/sdk/include" -x c - -o libtoy.so

printf '%s\n' op 'put 3' '.cpu first' op rare '.cpu both' op '.cpu none' op >in.s
# The first `get` passes over a row whose clauses are not yet read.
printf '%s\n' 'put [1]' 'put [2]' get '.cpu both' 'put [3]' 'get [1]' '.cpu none' 'put [0]' >clauses.s
for target in ./libtoy.so toy.isa; do
  "$xasmhost" --plugin $target --oformat=binary -o image clauses.s
  same "$(hex_of image)" 313206134130
  refuses "needs the second" "$xasmhost" --plugin $target -o out.o <<<$'get\nget [1]'
  "$xasmhost" --plugin $target --oformat=binary -o image in.s
  same "$(hex_of image)" 000301050200
  refuses "'rare' needs the first" "$xasmhost" --plugin $target -o out.o <<<rare
  refuses "did you mean 'rare'?" "$xasmhost" --plugin $target -o out.o <<<rarr
done
