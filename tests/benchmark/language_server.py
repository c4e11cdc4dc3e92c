"""Times xasmls from a change of a long source to each answer, as an editor waits for it."""

import json
import re
import statistics
import sys
import time
from pathlib import Path
from typing import Any

import workloads
from workloads import Machine

sys.path.append(str(Path(__file__).parents[1] / "language_server"))
from editor import Editor, framed  # noqa: E402

LINES = 10_000
ROUNDS = 15


def long_source(machine: Machine) -> list[str]:
    functions = 64
    while len(lines := workloads.compiled(machine, functions, False).splitlines()) < LINES:
        functions += 1
    return lines


def encoded(**message: Any) -> bytes:
    return framed(json.dumps({"jsonrpc": "2.0", **message}).encode())


def answers(build: Path, scratch: Path, machine: Machine) -> str:
    """Each figure has a whole assembly in it, since the text changes before each request. Writing and parsing JSON
    on the editor's side are left out."""
    lines = long_source(machine)
    text = "\n".join(lines) + "\n"
    document = {"uri": (scratch / "long.s").as_uri()}
    branch = next(index for index in range(LINES // 2, LINES) if re.search(r"\s\.L\d", lines[index]))
    mnemonic = {"line": branch, "character": 2}
    label = {"line": branch, "character": len(lines[branch]) - 1}
    requests: dict[str, tuple[str, Any]] = {
        "errors": ("$/settle", None),
        "hover": ("textDocument/hover", mnemonic),
        "completion": ("textDocument/completion", mnemonic),
        "references": ("textDocument/references", label),
        "symbols": ("textDocument/documentSymbol", None),
        "colours": ("textDocument/semanticTokens/full", None),
    }

    editor = Editor([str(build / "bin/xasmls"), "--plugin", machine.name, *machine.options], scratch)
    editor.initialize()
    editor.open(document["uri"], text)
    editor.settle()
    if editor.published[document["uri"]]:
        sys.exit(f"the source for {machine.name} has errors")
    changed = {"textDocument": document, "contentChanges": [{"text": text + ".byte 256\n"}]}
    change = encoded(method="textDocument/didChange", params=changed)
    seconds: dict[str, list[float]] = {name: [] for name in requests}
    for _ in range(ROUNDS):
        for name, (method, position) in requests.items():
            request = encoded(id=0, method=method, params={"textDocument": document, "position": position})
            start = time.perf_counter()
            editor.write(change + request)
            diagnostics, response = editor.read_content(), editor.read_content()
            seconds[name].append(time.perf_counter() - start)
            if not json.loads(diagnostics)["params"]["diagnostics"] or (
                name != "errors" and not json.loads(response).get("result")
            ):
                sys.exit(f"no answer for {name}")
    editor.stop()
    figures = ", ".join(f"{name} {statistics.median(each) * 1e3:.0f}" for name, each in seconds.items())
    return f"{len(lines):10,} lines, in ms: {figures}"
