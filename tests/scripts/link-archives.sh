#!/usr/bin/env bash
# Which members are taken out of archives, and in what order. The values are those of GNU ld 2.40.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/objects.sh
source "$root/tests/scripts/lib/objects.sh"

# member NAME [NEEDED]...
member() {
  assemble "$1" <<<".global $1; $1: .word 0$(printf '%s' "${@:2}" | sed 's/./, &/g')"
}
member m d b
member a
member b a e
member c
member d c
member e
member z
ar rcs liball.a a.o b.o c.o d.o e.o z.o

# Each pass goes through the index from its start, so `a` and `c` wait for the second.
order='m b d e a c'
link m.o -L. -lall
same "$(in_order m a b c d e z)" "$order"

link m.o -L. -l:liball.a -u z
same "$(in_order m a b c d e z)" 'm b d e z a c'
link m.o --whole-archive liball.a --no-whole-archive
same "$(in_order m a b c d e z)" 'm a b c d e z'
link liball.a -e d
same "$(in_order m a b c d e z)" 'd c'

# A weak reference takes nothing, and neither does one that the script has satisfied by then.
assemble weak <<<'.weak z; .word z'
link weak.o liball.a
same "$(words .text)" 0
link --defsym=b=0x9000 m.o liball.a
same "$(in_order m a c d e)" 'm d c'

# A group is searched until nothing more is taken.
ar rcs libfirst.a b.o c.o
ar rcs libsecond.a a.o d.o e.o
link m.o --start-group libfirst.a libsecond.a --end-group
same "$(in_order m a b c d e)" 'm b a d e c'
link m.o libfirst.a libsecond.a libfirst.a
same "$(in_order m a b c d e)" 'm b a d e c'

# A script may stand for a library, and names files from its own folder.
mkdir kit
cp libfirst.a libsecond.a kit/
echo 'GROUP(libfirst.a -lsecond)' >kit/libboth.a
rm libfirst.a libsecond.a
link m.o -Lkit -lboth
same "$(in_order m a b c d e)" 'm b a d e c'

# A variable with a value replaces a common symbol; another common, or a function, does not.
assemble commons <<<'.comm v, 4, 4; .comm w, 4, 4; .comm f, 4, 4'
assemble v <<<'.data; .global v; v: .word 7'
assemble w <<<'.comm w, 4, 4; .global has_w; has_w: .word 0'
assemble f <<<'.global f, has_f; .type f, %function; has_f: f: .word 0'
ar rcs libcommons.a v.o w.o f.o
link commons.o libcommons.a
same "$(words .data) [$(in_order has_w has_f)]" '7 []'

# A thin archive has only its members' paths.
ar rcsT kit/libthin.a a.o b.o c.o d.o e.o z.o
link m.o kit/libthin.a
same "$(in_order m a b c d e z)" "$order"

# From here on GNU ld refuses: an archive without an index works too.
ar rcS libbare.a a.o b.o c.o d.o e.o z.o
link m.o libbare.a
same "$(in_order m a b c d e z)" "$order"
