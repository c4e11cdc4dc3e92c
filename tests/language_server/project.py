"""What the tests of xasmls share: a folder with a project in it, and questions about places in its files."""

import os
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from editor import CAPABILITIES, Editor

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("XASM_BUILD", ROOT / "build")).resolve()
XASMLS = str(BUILD / "bin/xasmls")

TINY = """\
target tiny "A 16-bit teaching CPU"
byte-order big
feature mul "the multiplier"
cpu small
cpu big mul

registers gpr  r0..r7 sp=7
class     near -256..254 step 2 relative 2
keywords  cond eq=0 ne=1

addi {d:gpr}, {i:-128..127}  => 00001 d:3 i:8
bnz  {s:gpr}, {to:near}      => 00010 s:3 to[8:1]
mul  {d:gpr}, {s:gpr}        => 0001100000 d:3 s:3 needs mul
skip {c:cond}                => 001000000000000 c:1
nop                          => 0x0000
dec  {d:gpr}                 -> addi {d}, -1
"""


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class ProjectTest(unittest.TestCase):
    """A place is a file's name and a piece of its text, in which `|` marks the cursor. An answer's place is written
    as `FILE:LINE:TEXT`, with lines from 1 and the text that its range covers."""

    maxDiff = None

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.outside = Path(scratch.name).resolve()
        self.folder = self.outside / "a project ü"
        self.folder.mkdir()
        self.texts: dict[Path, str] = {}
        self.save("tiny.isa", TINY)

    def start(
        self, *options: str, capabilities: Any = CAPABILITIES, environment: Mapping[str, str] | None = None
    ) -> None:
        self.editor = editor = Editor([XASMLS, *options], self.folder, {**os.environ, **(environment or {})})
        self.addCleanup(editor.process.kill)
        self.addCleanup(lambda: self.assertEqual(editor.stop(), 0))
        editor.initialize(capabilities)

    def uri(self, name: str) -> str:
        return (self.folder / name).as_uri()

    def save(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def open(self, name: str, text: str) -> None:
        """Opens it or changes it, and does not save it."""
        (self.editor.change if self.folder / name in self.texts else self.editor.open)(self.uri(name), text)
        self.texts[self.folder / name] = text

    def close(self, name: str) -> None:
        self.editor.close(self.uri(name))
        del self.texts[self.folder / name]

    def lines_of(self, path: Path) -> list[str]:
        text = self.texts[path] if path in self.texts else path.read_text(encoding="utf-8-sig")
        return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")

    def covered(self, path: Path, line: int, begin: int, end: int) -> str:
        return self.lines_of(path)[line].encode("utf-16-le")[2 * begin : 2 * end].decode("utf-16-le")

    def shown(self, uri: str, span: Any) -> str:
        path = Path(unquote(uri.removeprefix("file://")))
        start, end = span["start"], span["end"]
        last = end["character"] if end["line"] == start["line"] else 1 << 20
        return f"{path.name}:{start['line'] + 1}:{self.covered(path, start['line'], start['character'], last)}"

    def at(self, name: str, place: str) -> dict[str, Any]:
        text = "\n".join(self.lines_of(self.folder / name))
        self.assertEqual(text.count(place.replace("|", "")), 1, place)
        before = text[: text.index(place.replace("|", "")) + place.index("|")]
        position = {"line": before.count("\n"), "character": units(before.rpartition("\n")[2])}
        return {"textDocument": {"uri": self.uri(name)}, "position": position}

    def published(self, name: str) -> Any:
        self.editor.settle()
        return self.editor.published.get(self.uri(name), [])

    def findings(self, name: str) -> list[str]:
        """Each with its place and its first line."""
        return [
            self.shown(self.uri(name), each["range"]) + ": " + each["message"].partition("\n")[0]
            for each in self.published(name)
        ]

    def only_message(self, name: str) -> str:
        (diagnostic,) = self.published(name)
        return str(diagnostic["message"])

    def hover(self, name: str, place: str) -> str:
        answer = self.editor.request("textDocument/hover", self.at(name, place))
        return str(answer["contents"]["value"]) if answer else ""

    def completions(self, name: str, place: str, detail: str = "") -> list[str]:
        items = self.editor.request("textDocument/completion", self.at(name, place))["items"]
        return [item["label"] for item in items if detail in ("", item["detail"])]

    def definitions(self, name: str, place: str) -> list[str]:
        answer = self.editor.request("textDocument/definition", self.at(name, place))
        return [self.shown(each["uri"], each["range"]) for each in answer]

    def references(self, name: str, place: str, with_definitions: bool = True) -> list[str]:
        params = {**self.at(name, place), "context": {"includeDeclaration": with_definitions}}
        answer = self.editor.request("textDocument/references", params)
        return [self.shown(each["uri"], each["range"]) for each in answer]

    def symbols(self, name: str) -> list[tuple[str, int, str]]:
        answer = self.editor.request("textDocument/documentSymbol", {"textDocument": {"uri": self.uri(name)}})
        return [(each["name"], each["kind"], self.shown(self.uri(name), each["location"]["range"])) for each in answer]

    def colours(self, name: str) -> list[str]:
        """For each line that has tokens, `TEXT=type` for each. `!` marks a definition, and `*` what is built in."""
        params = {"textDocument": {"uri": self.uri(name)}}
        numbers = self.editor.request("textDocument/semanticTokens/full", params)["data"]
        marks = [{"definition": "!", "defaultLibrary": "*"}[each] for each in self.editor.legend["tokenModifiers"]]
        lines: dict[int, list[str]] = {}
        line = column = end = 0
        for index in range(0, len(numbers), 5):
            down, right, length, kind, modifiers = numbers[index : index + 5]
            line, column = line + down, (0 if down else column) + right
            self.assertTrue(down or column >= end, "tokens overlap")
            end = column + length
            text = self.covered(self.folder / name, line, column, end)
            self.assertEqual(units(text), length)
            suffix = "".join(mark for bit, mark in enumerate(marks) if modifiers >> bit & 1)
            lines.setdefault(line, []).append(f"{text}={self.editor.legend['tokenTypes'][kind]}{suffix}")
        return [" ".join(tokens) for tokens in lines.values()]
