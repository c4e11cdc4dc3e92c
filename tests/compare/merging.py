"""Random mergeable strings and constants, which xasmld and GNU ld 2.40 must put in the same places.

usage: merging.py XASMLD COUNT [FIRST_SEED]
"""

import subprocess
import sys
from pathlib import Path
from random import Random

SCRIPT = "SECTIONS { .rodata 0x1000 : { *(SORT(.rodata*)) BYTE(0xee) } .data 0x2000 : { *(.data) } }"
DIRECTIVES = {1: ".byte", 2: ".short", 4: ".long", 8: ".quad"}
STRING_KINDS = [(1, 1), (1, 4), (1, 4), (1, 8), (2, 2), (2, 4), (4, 4)]  # the size of a character, and the alignment
CONSTANT_KINDS = [(4, 4), (8, 8), (8, 4), (4, 8)]


def draw_section(rng: Random, name: str, kind: tuple[bool, int, int]) -> str:
    has_strings, size, alignment = kind
    text = f'.section .rodata.{name}, "aM{"S" * has_strings}", %progbits, {size}\n.balign {alignment}\n'
    is_packed = rng.random() < 0.2
    for _ in range(rng.randrange(1, 6)):
        values = [rng.choice((97, 98)) for _ in range(rng.randrange(7))] + [0] if has_strings else [rng.randrange(4)]
        text += f".balign {alignment}\n" * (has_strings and not is_packed)
        text += f"1: {DIRECTIVES[size]} {', '.join(map(str, values))}\n.pushsection .data\n.long 1b\n.popsection\n"
    return text


def image(linker: str, objects: list[str]) -> tuple[str, str]:
    subprocess.run([linker, "-T", "merging.ld", *objects, "-o", "merged"], check=True)
    dumps = (subprocess.check_output(["readelf", "-x", name, "merged"], text=True) for name in (".rodata", ".data"))
    return next(dumps), next(dumps)


def main() -> int:
    xasmld, count, first = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]) if len(sys.argv) > 3 else 0
    Path("merging.ld").write_text(SCRIPT)
    all_kinds = [(True, *each) for each in STRING_KINDS] + [(False, *each) for each in CONSTANT_KINDS]
    for seed in range(first, first + count):
        rng = Random(seed)
        kinds = rng.sample(all_kinds, 2)
        objects = [f"drawn{index}.o" for index in range(rng.randrange(1, 4))]
        for path in objects:
            source = "".join(draw_section(rng, name, rng.choice(kinds)) for name in rng.sample("abcd", 3))
            subprocess.run(["arm-none-eabi-as", "-o", path], input=source, text=True, check=True)
        got, wanted = image(xasmld, objects), image("arm-none-eabi-ld", objects)
        if got != wanted:
            print(f"seed {seed}: xasmld gives", *got, "and GNU ld", *wanted, sep="\n")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
