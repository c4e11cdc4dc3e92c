#!/usr/bin/env bash
# The Python package works from an installed tree that has been moved, and its structures are the header's.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/python.sh
source "$root/tests/scripts/lib/python.sh"

need python3 cc
install_product
mv "$prefix" tree
export PYTHONPATH=$scratch/tree/share/xasm/python
check_package python3 "$scratch/tree"

python3 -B - >layout.c <<'END'
import ctypes, re
from xasm import _native

print("#include <xasm/xasm.h>")
for name, structure in vars(_native).items():
    if isinstance(structure, type) and structure.__base__ is ctypes.Structure:
        c_name = "xasm" + re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), name)
        print(f"_Static_assert(sizeof({c_name}) == {ctypes.sizeof(structure)}, \"size\");")
        for member, _ in structure._fields_:
            field = getattr(structure, member)
            print(f"_Static_assert(offsetof({c_name}, {member}) == {field.offset}, \"offset\");")
            print(f"_Static_assert(sizeof((({c_name} *)0)->{member}) == {field.size}, \"width\");")
END
contains "$(<layout.c)" 'offsetof(xasm_job, wants)'
cc -fsyntax-only -Itree/include layout.c
