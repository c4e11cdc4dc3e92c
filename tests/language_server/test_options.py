"""Where the options come from, and what an untrusted folder cannot make the server do."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from project import BUILD, TINY, XASMLS, ProjectTest


class Options(ProjectTest):
    def test_the_nearest_file_counts(self) -> None:
        self.save(".xasm", "\ufeff--plugin tiny.isa\r\n-mcpu big\r\n-I 'my headers' --defsym N=2\r\n")
        self.save("my headers/a.inc", "M = N + 1\n")
        self.save("top.inc", "")
        self.save("other/.xasm", "--plugin lanai")
        self.start()
        self.open("src/deep/a.s", '.include "a.inc"\n.include "top.inc"\nmul r1, r2\n.byte M\naddi r0, N\n')
        self.open("other/b.s", "mov %r3, %r4\n")
        self.assertEqual(self.findings("src/deep/a.s") + self.findings("other/b.s"), [])
        self.assertIn("M = 3", self.hover("src/deep/a.s", ".byte |M"))
        self.assertIn("N = 2", self.hover("src/deep/a.s", "r0, |N"))
        self.save(".xasm", "--plugin tiny.isa -I 'my headers' --defsym N=2")
        self.assertIn("needs the multiplier", self.only_message("src/deep/a.s"))

    def test_the_command_line_wins(self) -> None:
        self.save(".xasm", "--plugin lanai")
        self.start("--stdio", "--plugin", "tiny.isa")
        self.open("a.s", "dec r1\n")
        self.editor.open("untitled:Untitled-1", "dec r9\n")
        self.assertEqual(self.findings("a.s"), [])
        self.assertEqual(len(self.editor.published["untitled:Untitled-1"]), 1)

    def test_an_input_gives_an_included_file_its_context(self) -> None:
        self.save(".xasm", "--plugin tiny.isa main.s")
        self.save("main.s", 'SIZE = 2\n.include "part.inc"\n')
        self.start()
        self.open("part.inc", ".if SIZE\n.endif\n")
        self.assertEqual(self.findings("part.inc"), [])
        self.assertEqual(self.definitions("part.inc", "SI|ZE"), ["main.s:1:SIZE"])

    def test_memories_share_a_file_only_where_xasmhost_would_have_them(self) -> None:
        self.save(".xasm", "--plugin tiny.isa --oformat=binary")
        self.start()
        banks = ".memory one at 0 size 16 bank 0\n.memory two at 0 size 16 bank 1\n"
        self.open("a.s", banks + '.section one, "ax"\nnop\n.section two, "ax"\nnop\n')
        self.assertEqual(self.findings("a.s"), [])
        self.save(".xasm", "--plugin tiny.isa --oformat=binary -o all.bin")
        self.assertIn("cannot share a file", self.only_message("a.s"))

    def test_mistakes(self) -> None:
        self.start()
        self.open("a.s", "nop\n")
        self.assertIn("no target is named", self.only_message("a.s"))
        for options, message in (
            ("--plugin tiny.isa --colour", "unknown option '--colour'"),
            ("--plugin tiny.isa -mcpu=huge", "huge"),
            ("--plugin tiny.isa --oformat=wav", "wav"),
            ("--plugin none.isa", "cannot find the plugin 'none.isa'"),
            ("--plugin tiny.isa " + "-W " * 30000, "over the limit"),
        ):
            self.save(".xasm", options)
            self.assertIn(message, self.only_message("a.s"))
        done = subprocess.run([XASMLS, "--oformat=wav"], capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("xasmls: error: the option '--oformat'", done.stderr)

    def test_no_option_writes_a_file(self) -> None:
        outputs = "-o out.bin --MD out.d -al=out.lst --map out.map --json-map out.json --oformat=binary -Z -g"
        outputs += " --show-encoding --verbose --statistics -v --check-target"
        self.save("out.bin", "old")
        self.save(".xasm", "--plugin tiny.isa " + outputs)
        before = {path: path.read_bytes() for path in self.folder.iterdir()}
        for options in ("", "--plugin tiny.isa " + outputs):
            self.start(*options.split())
            self.texts.clear()
            self.open("a.s", '.print "noise"\nnop\n')
            self.assertEqual(self.findings("a.s"), [])
            self.open("a.s", "oops\n")
            self.assertEqual(len(self.findings("a.s")), 1)
        self.assertEqual({path: path.read_bytes() for path in self.folder.iterdir()}, before)


class Trust(ProjectTest):
    """The library leaves a file behind as soon as it is loaded, and prints."""

    library: Path

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.library = Path(scratch.name) / "libmark.so"
        source = """#include <stdio.h>
            __attribute__((constructor)) static void mark(void) {
                fclose(fopen("loaded", "w"));
                puts("");
                fflush(stdout);
            }"""
        subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", cls.library], input=source.encode(), check=True)

    def setUp(self) -> None:
        super().setUp()
        (self.folder / "sub").mkdir()
        for name in ("libmark.so", "liblanai.so", "sub/libmark.so", "binary.isa"):
            shutil.copy(self.library, self.folder / name)
        (self.folder / "link.isa").symlink_to("libmark.so")
        self.save("words", "--plugin ./libmark.so")
        self.save("includer.isa", TINY + 'include "libmark.so"\n')

    def test_the_command_line_can_load_it(self) -> None:
        self.start("--plugin", "./libmark.so")
        self.open("a.s", "nop\n")
        self.assertIn("not a plugin", self.only_message("a.s"))
        self.assertTrue((self.folder / "loaded").exists())

    def test_the_folder_cannot(self) -> None:
        self.start("--plugin-dir", "sub", environment={"XASM_PLUGIN_PATH": ".:sub::"})
        self.open("a.s", "nop\n")
        for options in (
            "--plugin ./libmark.so",
            "--plugin sub/libmark.so",
            f"--plugin '{self.folder}/libmark.so'",
            f"--plugin '{os.path.relpath(self.folder, BUILD / 'lib/xasm')}/libmark.so'",
            "--plugin libmark.so",
            "--plugin mark",
            "--plugin tiny.isa --plugin=./libmark.so",
            f"--plugin-dir '{self.folder}' --plugin mark",
            f"-plugin-dir='{self.folder}' --plugin lanai",
            "@words",
            "--plugin tiny.isa '@'words",
            "--plugin binary.isa",
            "--plugin link.isa",
            "--plugin './libmark.so\0.isa'",
            "--plugin includer.isa",
            "--plugin tiny.isa --forms libmark.so",
        ):
            with self.subTest(options):
                self.save(".xasm", options)
                self.assertNotEqual(self.findings("a.s"), [])
                self.assertFalse((self.folder / "loaded").exists())

        # The installed one is found, though the folder has one of that name.
        self.save(".xasm", "--plugin lanai")
        self.assertEqual(self.findings("a.s"), [])
        self.assertFalse((self.folder / "loaded").exists())

    def test_a_plugin_that_the_user_has_installed(self) -> None:
        shutil.copy(BUILD / "lib/xasm/liblanai.so", self.outside / "libown.so")
        self.save(".xasm", "--plugin own")
        self.start(environment={"XASM_PLUGIN_PATH": str(self.outside)})
        self.open("a.s", "mov %r3, %r4\n")
        self.assertEqual(self.findings("a.s"), [])

        # As a linker replaces it.
        (self.outside / "libown.so").unlink()
        shutil.copy(BUILD / "lib/xasm/libcsky.so", self.outside / "libown.so")
        self.open("a.s", "movi r3, 4\n")
        self.assertEqual(self.findings("a.s"), [])


class BadText(ProjectTest):
    def ask_everything(self, name: str, line: int, character: int) -> None:
        params = {"textDocument": {"uri": self.uri(name)}, "position": {"line": line, "character": character}}
        for method in ("hover", "completion", "definition", "references", "documentSymbol", "semanticTokens/full"):
            self.editor.request(f"textDocument/{method}", params)

    def test_text_without_end(self) -> None:
        os.mkfifo(self.folder / "pipe")
        self.save(".xasm", "--plugin tiny.isa --max-expansion-size=100G --max-output-size=100G")
        self.start()
        doubling = ".eqv e0, 0\n" + "".join(f".eqv e{level + 1}, e{level} + e{level}\n" for level in range(15))
        for text, message in (
            (".rept 1000000000\nnop\n.endr\n", "over the limit"),
            (".space 0x7fffffff\n", "which is the limit"),
            (".macro again x\nagain \\x\nagain \\x\n.endm\nagain y\n", "nested more than"),
            (doubling + ".rept 1000\n.byte e15\n.endr\n", "which is the limit in an editor"),
            ('.include "a.s"\n', "included more than"),
            ('.include "/dev/zero"\n', "a device or a pipe"),
            ('.include "/dev/stdin"\n', "a device or a pipe"),
            ('.incbin "pipe"\n', "a device or a pipe"),
            ('.include "pipe"\n', "a device or a pipe"),
            (".byte 256\n" * 1100, "only the first 1,000 messages are shown"),
        ):
            with self.subTest(text[:40]):
                self.open("a.s", text)
                self.assertIn(message, "\n".join(self.findings("a.s")))
                self.ask_everything("a.s", 1, 1)

    def test_a_pipe_among_the_options(self) -> None:
        os.mkfifo(self.folder / "pipe.isa")
        self.start()
        self.open("a.s", "nop\n")
        for options in ("--plugin pipe.isa", "--plugin tiny.isa --forms pipe.isa", "--plugin tiny.isa pipe.isa"):
            self.save(".xasm", options)
            self.assertIn("a device or a pipe", "".join(self.findings("a.s") + self.findings(".xasm")))
        (self.folder / ".xasm").unlink()
        os.mkfifo(self.folder / ".xasm")
        self.assertIn("a device or a pipe", self.only_message("a.s"))

    def test_each_start_of_a_source_and_of_its_target(self) -> None:
        source = '.macro m a\n1: addi \\a, (2+"x") /* c */\n.endm\nm r1\n.if 1\né: .irp x,1\n.byte \\x\n.endr\n.endif\n'
        self.start("--plugin", "tiny.isa")
        for name, text, step in (("a.s", source, 1), ("tiny.isa", TINY, 7)):
            for size in [*range(0, len(text), step), len(text)]:
                self.open(name, text[:size])
                self.ask_everything(name, text.count("\n", 0, size), len(text[:size].rpartition("\n")[2]))
                self.colours(name)
        self.assertEqual(self.findings("tiny.isa"), [])
