"""The Python package, wherever `import xasm` finds it. tests/scripts/python-*.sh run this."""

# mypy: ignore-errors

import collections
import copy
import ctypes
import functools
import gc
import pickle
import random
import signal
import tempfile
import unittest
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import xasm

TINY = "target tiny\nfeature mul\ncpu small\ncpu big mul\nput {n:0..15} => 1010 n:4\n"


class Assembling(unittest.TestCase):
    def setUp(self):
        self.thumb = xasm.Target("arm", "-mcpu=cortex-m4", "-msyntax=unified")

    def test_symbols_from_a_mapping_or_a_function(self):
        for symbols in ({"hook": 0x9001}, lambda name: 0x9001, collections.defaultdict(lambda: 0x9001)):
            self.assertEqual(self.thumb.assemble("bl hook", address=0x8002, symbols=symbols).bytes.hex(), "00f0fdff")
        self.assertEqual(self.thumb.assemble(".byte a, b", symbols={"a": 0, "b": -1}).bytes, b"\0\xff")

    def test_a_function_is_asked_only_for_what_is_lacking(self):
        asked = []
        with self.assertRaises(xasm.Error) as caught:
            self.thumb.assemble("b own; bl größe; own: bl größe", symbols=asked.append)
        self.assertEqual(asked, ["größe"])
        self.assertIn("'größe' is not defined", str(caught.exception))

    def test_errors_have_diagnostics(self):
        with self.assertRaises(xasm.Error) as caught:
            self.thumb.assemble("x: nop\n  x: nop", name="patch.s")
        error = pickle.loads(pickle.dumps(caught.exception))
        [first] = error.diagnostics
        self.assertEqual((first.severity, first.file, first.line, first.column), ("error", "patch.s", 2, 3))
        self.assertEqual(first.message, "'x' is already defined")
        self.assertEqual([note.line for note in first.notes], [1])
        self.assertTrue(str(error).startswith("patch.s:2:3: error: "))

    def test_warnings_and_options_for_one_job(self):
        text = '.warning "careful"; .print "hello"'
        code = self.thumb.assemble(text)
        self.assertEqual((code.bytes, code.diagnostics[0].message, code.printed), (b"", "careful", "hello\n"))
        self.assertRaises(xasm.Error, self.thumb.assemble, text, options=["--fatal-warnings"])
        self.assertIn(b".debug_line", self.thumb.assemble("nop", format="object", options=["-g"]).bytes)

    def test_statements(self):
        code = self.thumb.assemble("nop\n\nx: .word 1", 0x100)
        places = [(each.offset, each.size, each.address, each.line, each.text) for each in code.statements]
        self.assertEqual(places, [(0, 2, 0x100, 1, "nop"), (2, 4, 0x102, 3, ".word 1")])
        self.assertEqual(self.thumb.assemble("nop", statements=False).statements, [])

    def test_symbols_go_from_one_job_into_the_next(self):
        arm = xasm.Target("arm", "-march=armv7-a")
        first = arm.assemble(".type a, %function; a: bx lr; .thumb; .thumb_func; t: bx lr; k = -2", 0x1040)
        symbols = pickle.loads(pickle.dumps(first.symbols))
        self.assertEqual(symbols, {"a": 0x1040, "t": 0x1045, "k": -2})
        self.assertEqual((symbols["t"].address, symbols["t"].section), (0x1044, ".text"))
        second = arm.assemble("bl a; bl t", 0x1000, symbols, options=["-mthumb"])
        decoded = arm.disassemble(second.bytes, 0x1000, options=["-mthumb"])
        self.assertEqual([each.text for each in decoded], ["blx 0x1040", "bl 0x1044"])
        self.assertEqual(arm.assemble(".short .", symbols["t"]).bytes, b"\x44\x10")

    def test_files_are_read_only_where_allowed(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "one.inc").write_text(".byte 1")
            job = {"text": '.include "one.inc"', "options": [f"-I{folder}"]}
            self.assertRaises(xasm.Error, self.thumb.assemble, **job)
            self.assertRaises(xasm.Error, self.thumb.assemble, **job, symbols={})
            self.assertEqual(self.thumb.assemble(**job, may_read=lambda path: path.startswith(folder)).bytes, b"\1")

    def test_text_is_not_cut_or_changed(self):
        self.assertEqual(self.thumb.assemble('.ascii "é"').bytes, "é".encode())
        self.assertEqual(self.thumb.assemble(b'.ascii "\xe9"').bytes, b"\xe9")
        self.assertEqual(self.thumb.assemble("\ufeffnop\r\nnop\r\n").bytes.hex(), "00bf00bf")
        self.assertRaises(xasm.Error, self.thumb.assemble, "nop\0 and more")

    def test_what_c_would_cut_is_refused(self):
        for wrong in ({"address": -1}, {"address": 1 << 64}, {"symbols": {"x": 1 << 64}}, {"options": ["-g\0"]}):
            self.assertRaises(ValueError, self.thumb.assemble, ".word x", **wrong)
        for wrong in ({"address": 1.0}, {"symbols": {"x": "1"}}, {"symbols": [("x", 1)]}, {"options": "-g"}):
            self.assertRaises(TypeError, self.thumb.assemble, ".word x", **wrong)
        self.assertRaises(TypeError, self.thumb.assemble, 4)
        self.assertRaises(TypeError, self.thumb.disassemble, 4)
        self.assertRaises(ValueError, xasm.Target, "arm\0")


class Callbacks(unittest.TestCase):
    def setUp(self):
        self.lanai = xasm.Target("lanai")

    def test_exceptions_are_passed_on(self):
        for failure in (KeyError("a"), StopIteration(), KeyboardInterrupt(), SystemExit(), GeneratorExit()):
            asked = []

            def fail(name):
                asked.append(name)
                raise failure

            for job in ({"text": ".long a, b", "symbols": fail}, {"text": '.include "a"', "may_read": fail}):
                with self.assertRaises(type(failure)) as caught:
                    self.lanai.assemble(**job)
                self.assertIs(caught.exception, failure)
            self.assertEqual(asked, ["a", "a"])
        self.assertEqual(self.lanai.assemble("nop").bytes.hex(), "00000001")

    def test_an_interrupt_while_the_library_runs_is_not_lost(self):
        # A function of C raises the signal here, so Python first sees it on entering the callback.
        answers = xasm._callbacks.answer_questions({"x": 1}, None, failures := [])
        next(answers)
        steps = [
            functools.partial(ctypes.pythonapi.PyErr_SetInterrupt),
            functools.partial(xasm._callbacks.FIND_SYMBOL, answers, xasm._native.External(b"x")),
        ]
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, previous)
        self.assertEqual(list(map(functools.partial.__call__, steps))[1], 0)
        self.assertIsInstance(failures[0], KeyboardInterrupt)

    def test_a_callback_can_close_its_target_but_not_use_it(self):
        with self.assertRaisesRegex(xasm.Error, "in use"):
            self.lanai.assemble("bt x", symbols=lambda name: self.lanai.assemble("nop"))
        self.assertEqual(self.lanai.assemble("bt x", symbols=lambda name: self.lanai.close() or 4).bytes[-1], 4)
        self.assertRaisesRegex(ValueError, "closed", self.lanai.assemble, "nop")


class LabelsOfAnEarlierCall(unittest.TestCase):
    def test_they_stay_addresses_where_a_number_would_not_do(self):
        riscv = xasm.Target("riscv")
        symbols = riscv.assemble("nop; count: .word 0", 0x80001000).symbols
        self.assertEqual(riscv.assemble("lw a0, count", 0x80000000, symbols).bytes.hex(), "1715000003254500")
        self.assertEqual(riscv.assemble("la a0, count", 0x80000000, symbols).bytes.hex(), "1715000013054500")
        self.assertRaisesRegex(xasm.Error, "cannot reach", riscv.assemble, "lui a0, %hi(count)", 0x80000000, symbols)
        self.assertRaisesRegex(xasm.Error, "it must be a label", riscv.assemble, "lw a0, count", 0, {"count": 1 << 20})


class Disassembling(unittest.TestCase):
    def test_instructions(self):
        thumb = xasm.Target("arm", "-mcpu=cortex-m4")
        data = bytes.fromhex("00f0fdff0048") + b"\1\0\0\0"
        call, load, literal = thumb.disassemble(data, address=0x8002)
        self.assertEqual((call.address, call.size, call.bytes, call.text), (0x8002, 4, data[:4], "bl 0x9000"))
        self.assertEqual((call.mnemonic, call.operands, call.target, call.is_branch), ("bl", "0x9000", 0x9000, True))
        self.assertEqual((load.target, load.literal, load.is_instruction), (None, 0x8008, True))
        self.assertEqual((literal.text, literal.is_instruction), (".word 0x1", False))
        self.assertEqual(thumb.disassemble(memoryview(bytearray(data)), 0x8002, count=1), [call])
        self.assertEqual(thumb.disassemble(data, count=0), [])
        self.assertEqual(thumb.disassemble(b""), [])
        self.assertRaises(xasm.Error, thumb.disassemble, data, 0x8003)

    def test_every_kind_of_branch_is_one(self):
        for target, branches, others in (
            (xasm.Target("arm", "-mcpu=cortex-m4"), ["cbz r0,", "beq", "bl"], []),
            (xasm.Target("arm"), ["bne"], ["adr r0,"]),
            (xasm.Target("arm", "-march=armv8.1-m.main"), ["wls lr, r0,"], []),
            (xasm.Target("csky", "-mcpu=ck810"), ["bez r0,", "bt"], ["grs r0,"]),
            (xasm.Target("lanai"), ["beq", "bt"], []),
            (xasm.Target("riscv", "-march=rv32ic"), ["beqz a0,", "blt a0, a1,", "j", "jal t0,"], []),
            (xasm.Target.from_rows('include "6502.isa"'), ["bne", "jsr"], []),
            (xasm.Target.from_rows('include "z80.isa"'), ["djnz", "jp z,"], []),
            (xasm.Target.from_rows('include "msp430.isa"'), ["jne"], []),
            (xasm.Target.from_rows('include "avr.isa"'), ["brne", "rjmp"], []),
            (xasm.Target.from_rows('include "rv32i.isa"'), ["beq a0, a1,", "jal"], []),
        ):
            for start in branches + others:
                with self.subTest(start):
                    code = target.assemble(f" {start} there\n .space 16\n .balign 4\nthere:", 0x100)
                    first = target.disassemble(code.bytes, 0x100)[0]
                    self.assertEqual(first.is_branch, start in branches)
                    self.assertEqual(first.target, code.symbols["there"])

    def test_with_their_setup_the_texts_give_the_bytes_again(self):
        noise = random.Random(2).randbytes(400)
        for name, options, start in (
            ("arm", [], ""),
            ("arm", ["-mcpu=cortex-m4"], "0e44"),  # in divided syntax, `add r6, r1` sets the flags
            ("arm", ["-mthumb"], ""),
            ("csky", [], ""),
            ("riscv", [], "0505 13051500 13051500 0505"),  # `addi a0, a0, 1` in both sizes
            ("riscv", ["-march=rv32imac"], "13051500 0505"),
            ("riscv", ["-march=rv32e", "-mabi=ilp32e"], ""),
        ):
            with self.subTest(name=name, options=options):
                target = xasm.Target(name, *options)
                data = bytes.fromhex(start) + noise
                for _ in range(2):  # the second call finds the decoder kept
                    source = "\n".join(each.setup + each.text for each in target.disassemble(data, 0x8000000))
                    self.assertEqual(target.assemble(source, 0x8000000).bytes, data)


class Targets(unittest.TestCase):
    def test_rows_in_memory(self):
        with xasm.Target.from_rows(TINY, "-mcpu=big") as tiny:
            self.assertEqual(tiny.disassemble(tiny.assemble("put 3").bytes)[0].text, "put 3")
            self.assertEqual(tiny.cpus(), ["small", "big"])
            self.assertEqual((tiny.options()[0].name, tiny.options()[0].choices), ("-mcpu", ("small", "big")))
        self.assertRaises(ValueError, tiny.cpus)
        with self.assertRaises(xasm.Error) as caught:
            xasm.Target.from_rows("target tiny\nregisters\n", name="tiny.isa")
        self.assertEqual((caught.exception.diagnostics[0].file, caught.exception.diagnostics[0].line), ("tiny.isa", 2))
        self.assertEqual(xasm.Target.from_rows('include "6502.isa"').assemble(" nop").bytes, b"\xea")

    def test_each_target_opens(self):
        self.assertLessEqual({"arm", "csky", "lanai", "riscv"}, set(xasm.targets()))
        for name in xasm.targets():
            self.assertTrue(xasm.Target(name).assemble("nop").bytes)
        self.assertRaisesRegex(xasm.Error, "cannot find", xasm.Target, "nothing")
        self.assertRaisesRegex(xasm.Error, "'-mcpu'", xasm.Target, "arm", "-mcup=cortex-m4")

    def test_lifetimes(self):
        target = xasm.Target.from_rows(TINY)
        twin, assembler = copy.copy(target), weakref.ref(target._assembler)
        code = target.assemble("x: put 1")
        target.close()
        self.assertEqual(twin.assemble("put 2").bytes, b"\xa2")
        del twin
        gc.collect()
        self.assertIsNone(assembler())
        self.assertEqual((code.bytes, code.symbols), (b"\xa1", {"x": 0}))

    def test_threads_share_a_target(self):
        lanai = xasm.Target("lanai")

        def round_trip(number):
            code = lanai.assemble("bt there", symbols=lambda name: 4 * number)
            return lanai.disassemble(code.bytes)[0].bytes

        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(round_trip, range(100)))
        self.assertEqual(results, [(0xE0000000 + 4 * number).to_bytes(4, "big") for number in range(100)])


if __name__ == "__main__":
    unittest.main()
