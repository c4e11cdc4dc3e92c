"""Plugins, dialects, and the text of a target."""

import subprocess

from project import BUILD, ROOT, TINY, ProjectTest

EXAMPLES = ROOT / "sdk/examples"


class Plugins(ProjectTest):
    def test_arm(self) -> None:
        self.start("--plugin", "arm", "-mcpu=cortex-m0")
        self.open(
            "a.s",
            ".syntax unified\n.thumb\ncount .req r4\nadds count, #1\nbl outside\nsd @ 1\n.cpu cortex-m4\nsd @ 2\n"
            "b far\n.space 4000\nfar: ad\nadds @ 3\n",
        )
        self.assertIn("count .req r4\n\n.text+0x0: 01 34 (2 bytes)", self.hover("a.s", "adds co|unt"))
        self.assertIn("the linker completes this by R_ARM_THM_CALL", self.hover("a.s", "b|l"))
        self.assertEqual(self.definitions("a.s", "adds co|unt"), ["a.s:3:count"])
        self.assertEqual(self.completions("a.s", "sd| @ 1"), [])
        self.assertEqual(self.completions("a.s", "sd| @ 2"), ["sdiv"])
        self.assertIn("add", self.completions("a.s", "far: ad|"))
        self.assertNotIn("adds", self.completions("a.s", "far: ad|"))
        self.assertIn("adds.w", self.completions("a.s", "adds| @ 3"))
        self.assertLessEqual({"b", "ldrexb", "uqsubaddx", ".thumb"}, set(self.completions("a.s", "@ 3\n|")))
        self.assertIn("count", self.completions("a.s", "adds |@ 3", "register"))
        self.assertEqual(self.colours("a.s")[2], "count=variable!* .req=macro* r4=variable*")

        # Layout has chosen the long row, and not the first that fits.
        (row,) = self.definitions("a.s", "|b far")
        self.assertRegex(row, r"^branches\.isa:\d+:b{cond}{\?\.w} ")

    def test_a_register_prefix(self) -> None:
        self.start("--plugin", "lanai")
        self.open("a.s", "mov %r3, %r4 ! copy\nmov %f\n")
        self.assertEqual(self.colours("a.s")[0], "mov=keyword %r3=variable* %r4=variable* ! copy=comment")
        self.assertEqual(self.completions("a.s", "%f|"), ["%fp"])

    def test_rows_without_a_mnemonic(self) -> None:
        self.start("--plugin", str(EXAMPLES / "bpf/bpf.isa"))
        self.open("a.s", "size = 5\nr1 = size\n")
        self.assertEqual(self.colours("a.s"), ["size=enumMember! 5=number", "r1=variable* size=enumMember"])
        self.assertIn("b7 01 00 00 05 00 00 00", self.hover("a.s", "r1 |="))
        self.assertRegex(self.definitions("a.s", "r|1")[0], "^bpf.isa:")

    def test_the_files_of_an_image_have_their_own_names(self) -> None:
        self.save("a.s", ".global main\nmain: nop\nloop: bnz r0, loop\n")
        self.save("b.s", "loop: bnz r0, loop\nbnz r1, main\n")
        self.start("--plugin", "tiny.isa", "--oformat=binary", "-Ttext=0x8000", "a.s", "b.s")
        self.open("b.s", "loop: bnz r0, loop\nbnz r1, main\n")
        self.assertEqual(self.findings("b.s"), [])
        self.assertEqual(self.references("b.s", "|loop:"), ["b.s:1:loop", "b.s:1:loop"])
        self.assertEqual(self.definitions("b.s", "ma|in"), ["a.s:2:main"])
        self.assertEqual(
            self.hover("b.s", "ma|in"), "main: a global label at 0x8000 in .text\n\n0x8006 in .text: 11 fc (2 bytes)"
        )


class Dialects(ProjectTest):
    def test_6502(self) -> None:
        self.start("--plugin", str(EXAMPLES / "6502/6502.isa"), "--oformat=binary")
        self.open(
            "a.s",
            "        * = $0800\nScreen = $0400\nwait .macro\nspin    bne spin\n        .endm\n"
            "first   ldx #3\n_loop   sta SCREEN,x ; fill\n        bne _loop\n-       dex\n        bne -\n"
            "second  #wait\n_loop   jmp _loop\n_last   jmp _l\nspin    lda #$100\n",
        )
        self.assertEqual([each.split(": ")[0] for each in self.findings("a.s")], ["a.s:14:$100", "a.s:13:_l"])
        self.assertEqual(self.definitions("a.s", "SCR|EEN"), ["a.s:2:Screen"])
        self.assertEqual(self.references("a.s", "bne _lo|op"), ["a.s:7:_loop", "a.s:8:_loop"])
        self.assertEqual(self.definitions("a.s", "jmp _lo|op"), ["a.s:12:_loop"])
        self.assertEqual(self.definitions("a.s", "bne |-"), ["a.s:9:-"])
        self.assertEqual(self.definitions("a.s", "#wa|it"), ["a.s:3:wait"])
        self.assertEqual(self.references("a.s", "bne sp|in"), ["a.s:4:spin", "a.s:4:spin"])
        self.assertEqual(self.references("a.s", "sp|in    lda"), ["a.s:14:spin"])
        self.assertEqual(self.completions("a.s", "jmp _l|\n"), ["_loop", "_last"])
        self.assertIn("SCREEN = 1024 (0x400)\n\n0x802 in .text: 9d 00 04".lower(), self.hover("a.s", "SCR|EEN").lower())
        self.assertEqual(
            self.colours("a.s")[6], "_loop=function! sta=keyword SCREEN=enumMember x=modifier ; fill=comment"
        )
        self.assertEqual(
            [name for name, _, _ in self.symbols("a.s")],
            ["Screen", "wait", "first", "first._loop", "second", "second._loop", "second._last", "spin"],
        )

    def test_pic(self) -> None:
        self.start("--plugin", str(EXAMPLES / "pic16/pic16.isa"), "--oformat=ihex")
        names = "#define LAMP port, 0\nport equ 6\n  cblock 0x0c\n  inner, outer\n  endc\n"
        self.open("a.s", names + "  bsf LAMP\n  clrf outer\nload macro port\n  movlw port\n  endm\n  load inner\n")
        self.assertEqual(self.findings("a.s"), [])
        self.assertEqual(self.hover("a.s", "bsf LA|MP"), "#define LAMP port, 0\n\n0x0 in .text: 1406 (1 word)")
        self.assertEqual(self.definitions("a.s", "bsf LA|MP"), ["a.s:1:LAMP"])
        self.assertEqual(self.definitions("a.s", "clrf ou|ter"), ["a.s:4:outer"])
        self.assertEqual(self.definitions("a.s", "movlw po|rt"), ["a.s:8:port"])
        self.assertEqual(self.references("a.s", "load in|ner"), ["a.s:4:inner", "a.s:11:inner"])
        self.assertEqual(self.colours("a.s")[1], "port=enumMember! equ=macro* 6=number")
        self.assertRegex(self.definitions("a.s", "b|sf")[0], "^pic16.isa:")


class Rows(ProjectTest):
    def test_the_findings_are_those_of_check_target(self) -> None:
        self.start()
        self.open("cpu.isa", TINY)
        self.assertEqual(self.findings("cpu.isa"), [])
        text = TINY + 'inc {d:gpr} => 00110000000000 d:2 // 😀\n    neg {d:gpr} \\\n   , {s:gpx} => 0011100000 d:3 s:3\n'
        self.open("cpu.isa", text)
        self.save("cpu.isa", text)
        command = [str(BUILD / "bin/xasmhost"), "--plugin", "cpu.isa", "--check-target"]
        printed = subprocess.run(command, cwd=self.folder, capture_output=True, text=True).stderr
        wanted = [line.partition("error: ")[2] for line in printed.splitlines() if "error: " in line]
        self.assertEqual(len(wanted), 2)
        self.assertEqual([each.partition(": ")[2] for each in self.findings("cpu.isa")], wanted)
        places = [each.partition(": ")[0] for each in self.findings("cpu.isa")]
        self.assertEqual(places, ["cpu.isa:17:d", "cpu.isa:19:gpx"])

    def test_a_part_is_checked_within_its_target(self) -> None:
        self.save("more.isa", "")
        self.save(".xasm", "--plugin tiny.isa --forms more.isa")
        self.start()
        self.open("more.isa", "inc {d:gpr} => 0011000000000 d:3\n")
        self.open("a.s", "inc r1\n")
        self.assertEqual(self.findings("more.isa") + self.findings("a.s"), [])
        self.open("more.isa", "inc {d:gpx} => 0011000000000 d:3\n")
        self.assertRegex(self.findings("more.isa")[0], "^more.isa:1:gpx: ")
        self.assertRegex(self.findings("a.s")[0], "^a.s:1:inc: .*more.isa:1: ")

    def test_sources_follow_their_target(self) -> None:
        self.save("variant.isa", 'include "tiny.isa"\ntarget variant\n')
        self.start("--plugin", "variant.isa")
        self.open("a.s", "halt\n")
        self.assertEqual(self.findings("a.s"), ["a.s:1:halt: unknown instruction 'halt'"])
        self.editor.heard.clear()
        self.open("tiny.isa", TINY + "halt => 0xffff\n")
        self.assertEqual(self.findings("a.s"), [])
        self.assertIn("workspace/semanticTokens/refresh", [each["method"] for each in self.editor.heard])
        self.assertIn(": ff ff", self.hover("a.s", "h|alt"))

        self.open("tiny.isa", TINY + "byte-order sideways\n")
        self.assertIn("tiny.isa:17: ", self.only_message("a.s"))
        self.assertEqual(self.hover("a.s", "h|alt"), "")
        self.close("tiny.isa")
        self.assertEqual(self.findings("a.s"), ["a.s:1:halt: unknown instruction 'halt'"])
        self.save("tiny.isa", TINY + "halt => 0xfffe\n")
        self.assertIn(": ff fe", self.hover("a.s", "h|alt"))

    def test_colours(self) -> None:
        self.start()
        self.open(
            "cpu.isa",
            'target t "é😀" // name\nfeature mul\nregisters gpr r0..r7\nfor op in add\n'
            "  $op.w {d:gpr}, lsl {n:0..3} \\\n    => 01 d:3 n:2 needs mul\nend\n"
            "dec {d:gpr} -> addi {d}, 1; nop\n{broken\n",
        )
        self.assertEqual(
            self.colours("cpu.isa"),
            [
                'target=macro* "é😀"=string // name=comment',
                "feature=macro* mul=enumMember!",
                "registers=macro* gpr=type!",
                "for=macro*",
                "$op=macro w=keyword d=parameter! gpr=type lsl=modifier n=parameter! 0=number 3=number",
                "=>=operator 01=number d=parameter 3=number n=parameter 2=number needs=macro* mul=enumMember",
                "end=macro*",
                "dec=keyword d=parameter! gpr=type ->=operator addi=keyword d=parameter 1=number nop=keyword",
                "broken=parameter!",
            ],
        )
