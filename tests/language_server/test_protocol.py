"""The protocol's own rules: the order of messages, and the errors for malformed ones."""

import json
from typing import Any

from editor import Editor, framed
from project import XASMLS, ProjectTest


class Lifecycle(ProjectTest):
    def test_the_order_of_messages(self) -> None:
        editor = Editor([XASMLS], self.folder)
        editor.open(self.uri("early.s"), "oops")
        self.assertEqual(editor.ask("textDocument/hover")["error"]["code"], -32002)
        self.assertEqual(editor.initialize()["capabilities"]["positionEncoding"], "utf-16")
        self.assertEqual(editor.ask("initialize")["error"]["code"], -32600)
        self.assertIsNone(editor.request("shutdown"))
        self.assertEqual(editor.ask("textDocument/hover")["error"]["code"], -32600)
        editor.notify("exit")
        self.assertEqual((editor.wait(), editor.heard), (0, []))

    def test_an_end_without_shutdown_is_a_failure(self) -> None:
        for last in (framed(b'{"jsonrpc": "2.0", "method": "exit"}'), b"", b"Content-Length: 100\r\n\r\n{"):
            editor = Editor([XASMLS], self.folder)
            editor.write(last)
            self.assertEqual(editor.wait(), 1)

    def test_what_the_editor_can_do_is_respected(self) -> None:
        capabilities = {
            "textDocument": {"hover": {"contentFormat": ["markdown"]}},
            "workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}},
        }
        self.start("--plugin", "tiny.isa", capabilities=capabilities)
        self.open("a.s", "x: nop\nx: .macro m # ```\n.endm\nm\n")
        self.assertIn("\na.s:1: note: the first definition is here", self.only_message("a.s"))
        self.assertEqual(self.hover("a.s", "\n|m\n"), "````\nx: .macro m # ```\n````")
        self.assertEqual(self.editor.heard[0]["method"], "client/registerCapability")
        self.editor.send({"id": self.editor.heard[0]["id"], "result": None})
        self.editor.settle()

    def test_a_change_of_a_range(self) -> None:
        self.start("--plugin", "tiny.isa")
        self.open("a.s", "/* 😀 */ .byte 256\n")
        span = {"start": {"line": 0, "character": 17}, "end": {"line": 0, "character": 99}}
        document = {"uri": self.uri("a.s"), "version": 7}
        self.editor.notify(
            "textDocument/didChange", {"textDocument": document, "contentChanges": [{"range": span, "text": "5"}]}
        )
        self.assertEqual(self.published("a.s"), [])
        self.assertEqual(self.editor.heard[-1]["params"]["version"], 7)
        self.assertIn(": ff (1 byte)", self.hover("a.s", ".b|yte"))


class Malformed(ProjectTest):
    def test_each_gets_its_error_and_the_server_goes_on(self) -> None:
        self.start("--plugin", "tiny.isa")
        self.open("a.s", "nop\n")

        def hover(params: Any) -> bytes:
            message = {"jsonrpc": "2.0", "id": "x", "method": "textDocument/hover", "params": params}
            return framed(json.dumps(message).encode())

        document = {"uri": self.uri("a.s")}
        for data, code, own_id in (
            (framed(b"{"), -32700, None),
            (framed(b""), -32700, None),
            (framed(b'"\xff"'), -32700, None),
            (framed(b"[" * 100000 + b"]" * 100000), -32700, None),
            (framed(b"[" + b"0," * 1000001 + b"0]"), -32700, None),
            (b"Content-Length: x\r\n\r\n{}", -32700, None),
            (b"Content-Length: -1\r\n\r\n", -32700, None),
            (b"Content-Length: 99999999999\r\n\r\n{}", -32700, None),
            (b"Content-Type: text\r\n\r\n{}", -32700, None),
            (b"x" * 10000, -32700, None),
            (b"Content-Type: application/json; charset=latin1\r\n" + framed(b"{}"), -32700, None),
            (framed(b"[]"), -32600, None),
            (framed(b'{"id": 5, "method": "shutdown"}'), -32600, 5),
            (framed(b'{"jsonrpc": "2.0", "id": 5, "method": 5}'), -32600, 5),
            (framed(b'{"jsonrpc": "2.0", "id": [], "method": "shutdown"}'), -32600, None),
            (framed(b'{"jsonrpc": "2.0", "id": 5, "method": "textDocument/rename"}'), -32601, 5),
            (hover(None), -32602, "x"),
            (hover({"textDocument": document}), -32602, "x"),
            (hover({"textDocument": document, "position": {"line": -1, "character": 0}}), -32602, "x"),
            (hover({"textDocument": {"uri": "file:///shut.s"}, "position": {"line": 0, "character": 0}}), -32602, "x"),
        ):
            with self.subTest(data[:60]):
                self.editor.write(data)
                response = self.editor.response()
                self.assertEqual((response["error"]["code"], response["id"]), (code, own_id))
                self.assertIn("00 00", self.hover("a.s", "n|op"))

    def test_a_notification_gets_no_response(self) -> None:
        self.start("--plugin", "tiny.isa")
        self.editor.notify("textDocument/didOpen", {"textDocument": {"uri": 5}})
        self.editor.notify("$/cancelRequest", {"id": 1})
        self.editor.notify("something/else")
        self.editor.settle()
        self.assertEqual([each["method"] for each in self.editor.heard], ["window/logMessage"])

    def test_a_position_beyond_the_text(self) -> None:
        self.start("--plugin", "tiny.isa")
        self.open("a.s", "nop")
        for position in ({"line": 0, "character": 2**40}, {"line": 2**63, "character": 0}):
            params = {"textDocument": {"uri": self.uri("a.s")}, "position": position}
            self.assertIn("00 00", self.editor.request("textDocument/hover", params)["contents"]["value"])
