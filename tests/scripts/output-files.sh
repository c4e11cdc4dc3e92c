#!/usr/bin/env bash
# An output is whole or absent, and no input is ever lost.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

lanai=("$xasmhost" --plugin lanai)
mkdir source
echo nop >source/good.s
echo mistake >bad.s

"${lanai[@]}" source/good.s
"${lanai[@]}" --oformat=binary source/good.s
same "$(hex_of good.bin)" 00000001
"${lanai[@]}" <source/good.s
cmp good.o a.out
"${lanai[@]}" source/good.s -o - | cmp - good.o

# Any refusal removes the outputs of an earlier run.
for mistake in bad.s missing.s '@missing source/good.s' '--no-such-option source/good.s' '--plugin missing source/good.s'; do
  touch out.o out.d out.lst
  read -ra words <<<"$mistake"
  refuses error "${lanai[@]}" "${words[@]}" -o out.o --MD out.d -al=out.lst
  absent out.o out.d out.lst
done
refuses "cannot write 'missing/out.d'" "${lanai[@]}" source/good.s -o out.o --MD missing/out.d
absent out.o

# But a slip that names no file touches none.
refuses 'no target' "$xasmhost"
refuses 'needs a value' "${lanai[@]}" source/good.s -o
cmp good.o a.out

# What is no regular file is written in place, and never removed.
mkfifo pipe
cat pipe >piped.o &
"${lanai[@]}" source/good.s -o pipe
wait $!
cmp good.o piped.o
refuses error "${lanai[@]}" bad.s -o pipe
[[ -p pipe ]] || fail 'the pipe is gone'
mkdir folder
refuses "cannot write 'folder'" "${lanai[@]}" source/good.s -o folder
[[ -d folder ]] || fail 'the folder is gone'
"${lanai[@]}" source/good.s -o /dev/null --MD /dev/null

# A symbolic link is written through, and a hard link keeps its old contents.
echo old | tee real.o >kept.o
ln -s real.o link.o
ln kept.o hard.o
"${lanai[@]}" source/good.s -o link.o
"${lanai[@]}" source/good.s -o hard.o
cmp real.o good.o
same "$(<kept.o)" old
refuses error "${lanai[@]}" bad.s -o link.o
absent real.o
[[ -L link.o ]] || fail 'the link is gone'

# Failed writes.
refuses 'No space left on device' "${lanai[@]}" source/good.s -o /dev/full
echo '.space 100000' >large.s
(
  ulimit -f 8
  refuses "cannot write 'large.o'" "${lanai[@]}" large.s
)
absent large.o
"${lanai[@]}" source/good.s -o out.o --show-encoding >/dev/full 2>/dev/null && fail 'a failed listing passed'
absent out.o

# Inputs, by whatever way they are reached.
echo nop | tee input >included
echo '.include "included"' >includes.s
printf '.incbin "included"\nmistake\n' >fails.s
ln -s input alias
echo source/good.s >words
cp "$build/lib/xasm/liblanai.so" copy.so
refuses 'is also an input' "${lanai[@]}" input -o ./input
refuses 'is also an input' "${lanai[@]}" input -o alias
# shellcheck disable=SC2094 # it is the mistake under test
refuses 'is also an input' "${lanai[@]}" -o input <input
refuses 'is also an input' "${lanai[@]}" input --MD input
refuses 'is also an input' "${lanai[@]}" includes.s -o included
refuses 'is also an input' "${lanai[@]}" @words -o words
refuses 'is also an input' "$xasmhost" --plugin ./copy.so input -o copy.so
refuses error "${lanai[@]}" fails.s -o included
refuses 'would replace a source file' "${lanai[@]}" -o source/good.s good.o
same "$(cat input included source/good.s words)" $'nop\nnop\nnop\nsource/good.s'
cmp copy.so "$build/lib/xasm/liblanai.so"

refuses 'two outputs' "${lanai[@]}" input -o twice --MD ./twice

# An option that lacks its value leaves no stale output either.
echo stale >lacking.o
refuses "'-I' needs a value" "${lanai[@]}" source/good.s -o lacking.o -I
absent lacking.o
