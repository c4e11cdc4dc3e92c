"""An editor's side of the Language Server Protocol, for the tests and the benchmark."""

import json
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

CAPABILITIES = {
    "textDocument": {"publishDiagnostics": {"relatedInformation": True}},
    "workspace": {"semanticTokens": {"refreshSupport": True}},
}


def framed(content: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(content), content)


class Editor:
    """Runs a server, and fails on any byte of its output that is not part of a message."""

    def __init__(self, command: Sequence[str], folder: Path, environment: Mapping[str, str] | None = None) -> None:
        self.process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert self.process.stdin and self.process.stdout
        self.input = self.process.stdin
        self.output = self.process.stdout
        self.count = 0
        self.published: dict[str, Any] = {}  # the latest diagnostics, by URI
        self.heard: list[Any] = []  # the server's own requests and notifications
        self.legend: Any = None

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def send(self, message: Any) -> None:
        self.write(framed(json.dumps({"jsonrpc": "2.0", **message}).encode()))

    def notify(self, method: str, params: Any = None) -> None:
        self.send({"method": method, "params": params or {}})

    def read_content(self) -> bytes:
        name, length = self.output.readline().split(b": ")
        assert name == b"Content-Length" and self.output.readline() == b"\r\n"
        return self.output.read(int(length))

    def read(self) -> Any:
        message = json.loads(self.read_content())
        assert message["jsonrpc"] == "2.0"
        if "method" in message:
            self.heard.append(message)
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def response(self) -> Any:
        while "method" in (message := self.read()):
            pass
        return message

    def ask(self, method: str, params: Any = None) -> Any:
        """The whole response."""
        self.count += 1
        self.send({"id": self.count, "method": method, "params": params or {}})
        response = self.response()
        assert response["id"] == self.count, response
        return response

    def request(self, method: str, params: Any = None) -> Any:
        response = self.ask(method, params)
        assert "error" not in response, response
        return response["result"]

    def initialize(self, capabilities: Any = CAPABILITIES) -> Any:
        offered = self.request("initialize", {"processId": None, "rootUri": None, "capabilities": capabilities})
        self.legend = offered["capabilities"]["semanticTokensProvider"]["legend"]
        self.notify("initialized")
        return offered

    def open(self, uri: str, text: str) -> None:
        document = {"uri": uri, "languageId": "", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def change(self, uri: str, text: str) -> None:
        self.count += 1
        document = {"uri": uri, "version": self.count}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})

    def close(self, uri: str) -> None:
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def settle(self) -> None:
        """The server publishes all that is due before it answers a request, even one that it does not know."""
        self.ask("$/settle")

    def wait(self) -> int:
        self.input.close()
        assert self.output.read() == b""
        self.output.close()
        return self.process.wait()

    def stop(self) -> int:
        assert self.request("shutdown") is None
        self.notify("exit")
        return self.wait()
