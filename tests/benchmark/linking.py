"""Links for the benchmark, each of which grows in one way. A generator fills a folder, and returns the arguments."""

import subprocess
from collections.abc import Callable
from pathlib import Path

Assembler = list[str]
Generator = Callable[[Assembler, Path, int], list[str]]

START = ".global _start\n_start: bl f000000\n"
SCRIPT = "SECTIONS {{\n.text : {{\n{}*(.text .text.*)\n}}\n}}\n"


def function(index: int, callee: int, section: str = ".text") -> str:
    name = f"f{index:06}"
    return f'.section {section}, "ax"\n.global {name}\n.type {name}, %function\n{name}: bl f{callee:06}\n'


def assemble(assembler: Assembler, path: Path, source: str) -> str:
    subprocess.run([*assembler, "-o", str(path)], input=source, text=True, check=True)
    return str(path)


def ring_of_objects(assembler: Assembler, folder: Path, count: int) -> list[str]:
    """Each calls the one before it. They are copies of one object with other names, which saves assembling each."""
    model = Path(assemble(assembler, folder / "model.o", function(999998, 999999))).read_bytes()
    paths = [folder / f"{index}.o" for index in range(count)]
    for index, path in enumerate(paths):
        path.write_bytes(model.replace(b"999998", b"%06d" % index).replace(b"999999", b"%06d" % ((index - 1) % count)))
    return [str(path) for path in paths]


def response_file(path: Path, words: list[str]) -> str:
    path.write_text("".join(f'"{word}"\n' for word in words))
    return f"@{path}"


def objects(assembler: Assembler, folder: Path, count: int) -> list[str]:
    paths = ring_of_objects(assembler, folder, count)
    return [assemble(assembler, folder / "start.o", START), response_file(folder / "objects", paths)]


def members(assembler: Assembler, folder: Path, count: int) -> list[str]:
    """Each is needed by a later one, so a linker that passes over the archive until it is done takes one at a time."""
    start, paths = objects(assembler, folder, count)
    subprocess.run(["ar", "qcs", str(folder / "members.a"), paths], check=True)
    return [start, str(folder / "members.a")]


def sections(assembler: Assembler, folder: Path, count: int) -> list[str]:
    source = "".join(function(index, (index + 1) % count, f".text.f{index:06}") for index in range(count))
    return ["--gc-sections", assemble(assembler, folder / "sections.o", START + source)]


def with_script(folder: Path, text: str, arguments: list[str]) -> list[str]:
    (folder / "script.ld").write_text(text)
    return ["-T", str(folder / "script.ld"), *arguments]


def patterns(assembler: Assembler, folder: Path, count: int) -> list[str]:
    """A line of the script for each section, as where a profile gives the order of the functions."""
    lines = "".join(f"*(.text.f{index:06} .text.f{index:06}.*)\n" for index in reversed(range(count)))
    return with_script(folder, SCRIPT.format(lines), sections(assembler, folder, count))


def file_patterns(assembler: Assembler, folder: Path, count: int) -> list[str]:
    lines = "".join(f"*/{index}.o(.text)\n" for index in reversed(range(count)))
    return with_script(folder, SCRIPT.format(lines), objects(assembler, folder, count))


def orphans(assembler: Assembler, folder: Path, count: int) -> list[str]:
    """Each becomes an output section of its own."""
    source = "".join(function(index, (index + 1) % count, f".code{index}") for index in range(count))
    return [assemble(assembler, folder / "orphans.o", START + source)]


def mapped(assembler: Assembler, folder: Path, count: int) -> list[str]:
    return [f"-Map={folder / 'map'}", "--cref", *sections(assembler, folder, count)]


# The name, the generator, and a tenth of the count.
SCALING: tuple[tuple[str, Generator, int], ...] = (
    ("objects", objects, 2000),
    ("members", members, 2000),
    ("sections", sections, 10000),
    ("patterns", patterns, 5000),
    ("files", file_patterns, 1000),
    ("orphans", orphans, 2000),
    ("map", mapped, 10000),
)


def command(build: Path, scratch: Path, generate: Generator, count: int) -> list[str]:
    folder = scratch / f"{generate.__name__}-{count}"
    folder.mkdir()
    assembler = [str(build / "bin/xasmhost"), "--plugin", "arm", "-mcpu=cortex-a9"]
    arguments = generate(assembler, folder, count)
    return [str(build / "bin/xasmld"), "--plugin", "arm", *arguments, "-o", str(folder / "program")]
