"""The answers about a source in the language of GNU as."""

from project import ProjectTest

PUT = """\
.macro put value, count=1
    .byte \\count, \\value, LIMIT
.endm
"""


class SourceTest(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.start("--plugin", "tiny.isa")


class Diagnostics(SourceTest):
    def test_they_come_and_go_as_one_types(self) -> None:
        self.open("a.s", "addi r1, 300\n")
        self.assertEqual(self.findings("a.s"), ["a.s:1:300: 300 does not fit 'addi'"])
        self.assertIn("\nnote: it must be a number from -128 to 127", self.only_message("a.s"))
        self.assertEqual(self.published("a.s")[0]["severity"], 1)
        self.open("a.s", '.warning "look"\naddi r1, 30\n')
        self.assertEqual(self.findings("a.s"), ["a.s:1:.warning: look"])
        self.assertEqual(self.published("a.s")[0]["severity"], 2)
        self.close("a.s")
        self.assertEqual(self.published("a.s"), [])

    def test_after_a_missing_include_there_are_bytes_and_no_further_messages(self) -> None:
        self.open("a.s", '.warning "look"\naddi r1, 2\n.include "missing"\nits_macro 1\n.include "too"\naddi r1, 3\n')
        self.assertEqual(
            self.findings("a.s"), ["a.s:1:.warning: look", """a.s:3:"missing": cannot find the file 'missing'"""]
        )
        self.assertIn(".text+0x0: 09 02", self.hover("a.s", "ad|di r1, 2"))
        self.assertIn(".text+0x2: 09 03", self.hover("a.s", "ad|di r1, 3"))

    def test_columns_count_utf16(self) -> None:
        self.open("a.s", '\ufeff.ascii "é€😀"; .byte 256\r\n/* 😀\r😀 */ .byte 257\r\n')
        self.assertEqual(
            self.findings("a.s"), ["a.s:1:256: 256 does not fit in 8 bits", "a.s:3:257: 257 does not fit in 8 bits"]
        )
        self.assertEqual(self.published("a.s")[0]["range"]["start"], {"line": 0, "character": 22})

    def test_a_note_with_a_place_is_a_link(self) -> None:
        self.open("a.s", "here: nop\nhere: nop\n")
        (related,) = self.published("a.s")[0]["relatedInformation"]
        self.assertEqual(related["message"], "the first definition is here")
        self.assertEqual(self.shown(related["location"]["uri"], related["location"]["range"]), "a.s:1:here")

    def test_layout_reports_too(self) -> None:
        self.open("a.s", "bnz r0, far\n.space 1000\nfar: nop\n")
        self.assertRegex(self.findings("a.s")[0], "^a.s:1:far: ")
        self.assertNotIn(".text", self.hover("a.s", "b|nz"))

    def test_in_a_macro(self) -> None:
        self.open("a.s", PUT + "LIMIT = 3\nput 300, 000000001\n")
        self.assertEqual(
            self.findings("a.s"),
            ["a.s:2:\\value: 300 does not fit in 8 bits", "a.s:5:300: in the macro 'put': 300 does not fit in 8 bits"],
        )
        self.open("a.s", PUT + "LIMIT = 256\nput 0x00000001\n")
        self.assertEqual([each.split(": ")[0] for each in self.findings("a.s")], ["a.s:2:LIMIT", "a.s:5:put"])

    def test_in_an_included_file(self) -> None:
        self.save("sub/b.inc", "\ufeff.byte 256\n")
        self.open("a.s", 'SIZE = 1\n.include "sub/b.inc"\n')
        self.assertEqual(self.findings("sub/b.inc"), ["b.inc:1:256: 256 does not fit in 8 bits"])
        self.assertEqual(self.findings("a.s"), ['a.s:2:"sub/b.inc": in the included file: 256 does not fit in 8 bits'])

        # By itself, this text would lack SIZE.
        self.open("sub/b.inc", ".if SIZE\n.endif\n")
        self.assertEqual(self.findings("a.s") + self.findings("sub/b.inc"), [])
        self.close("sub/b.inc")
        self.assertEqual(len(self.findings("a.s")), 1)
        self.save("sub/b.inc", "nop\n")
        self.assertEqual(self.findings("a.s") + self.findings("sub/b.inc"), [])

    def test_an_included_file_that_was_never_saved_and_is_opened_first(self) -> None:
        self.open("new.inc", ".space SIZE\nput 1\n")
        self.assertNotEqual(self.findings("new.inc"), [])
        self.open("z.s", PUT + 'SIZE = 2\nLIMIT = 3\n.include "new.inc"\n')
        self.assertEqual(self.findings("new.inc") + self.findings("z.s"), [])
        self.assertIn(".text+0x2: 01 01 03", self.hover("new.inc", "p|ut"))

    def test_line_markers_do_not_move_them(self) -> None:
        self.open("a.s", '# 40 "main.c"\n.byte 256\n')
        self.assertEqual(self.findings("a.s"), ["a.s:2:256: 256 does not fit in 8 bits"])


class Hover(SourceTest):
    def test_bytes_and_forms(self) -> None:
        self.open("a.s", "nop\nloop: addi r1, 5 # more\nbnz r1, loop\n")
        self.assertEqual(
            self.hover("a.s", "ad|di"),
            ".text+0x2: 09 05 (2 bytes)\n\naddi {d}, {i}\n    d: one of r0 to r7\n    i: a number from -128 to 127",
        )
        self.assertEqual(self.hover("a.s", "# mo|re"), ".text+0x2: 09 05 (2 bytes)")
        self.assertEqual(self.hover("a.s", "r1, lo|op"), "loop: a label at .text+0x2\n\n.text+0x4: 11 fe (2 bytes)")

    def test_values(self) -> None:
        self.open("a.s", ".byte later\nn = 1\n.byte n # one\nn = 16\n.byte n # two\nlater = -2\n.global ext\n")
        self.assertIn("n = 1 (0x1)", self.hover("a.s", "|n # one"))
        self.assertIn("n = 16 (0x10)", self.hover("a.s", "|n # two"))
        self.assertIn("later = -2 (-0x2)", self.hover("a.s", ".byte la|ter"))
        self.assertEqual(self.hover("a.s", "e|xt"), "ext: not defined in this source")

    def test_a_call_has_all_that_it_expands_to(self) -> None:
        self.open("a.s", PUT + "LIMIT = 9\nput 4\nput 5, 2; put 6\n.rept 3\n.byte 7\n.endr\n")
        self.assertEqual(
            self.hover("a.s", "p|ut 5"), ".macro put value, count=1\n\n.text+0x3: 02 05 09 01 06 09 (6 bytes)"
        )
        self.assertEqual(
            self.hover("a.s", ".by|te \\"),
            ".text+0x0: 01 04 09 (3 bytes)\nthis is the first of several times that the line is assembled",
        )
        self.assertEqual(self.hover("a.s", ".re|pt"), ".text+0x9: 07 07 07 (3 bytes)")

    def test_beside_an_error(self) -> None:
        self.open("a.s", "addi r1,\nend: dec sp\nmul r1, r2\n")
        self.assertRegex(self.hover("a.s", "a|ddi"), "^addi {d}, {i}")
        self.assertEqual(
            self.hover("a.s", "dec s|p"),
            "sp: register 7 of gpr, also called r7\n\n.text+0x0: 0f ff (2 bytes)\n\n"
            "the source has errors, so addresses and distances may still change",
        )
        self.assertIn("it needs the multiplier", self.hover("a.s", "m|ul"))


class Completion(SourceTest):
    def test_the_mnemonics_of_that_line(self) -> None:
        self.open("a.s", "m # before\n.cpu big\nm # after\n.cpu small\n\n")
        self.assertEqual(self.completions("a.s", "m| # before"), [])
        self.assertEqual(self.completions("a.s", "m| # after"), ["mul"])
        mnemonics = self.completions("a.s", "small\n\n|", "instruction")
        self.assertCountEqual(mnemonics, ["addi", "bnz", "skip", "nop", "dec"])

    def test_directives_and_macros(self) -> None:
        self.open("a.s", PUT + "start: .bal\npu\nAD\n# pu\n")
        self.assertCountEqual(self.completions("a.s", ".bal|"), [".balign", ".balignw", ".balignl"])
        self.assertEqual(self.completions("a.s", "\npu|\nAD"), ["put"])
        self.assertEqual(self.completions("a.s", "AD|"), ["ADDI"])
        self.assertEqual(self.completions("a.s", "# pu|"), [])
        (item, *_) = self.editor.request("textDocument/completion", self.at("a.s", ".bal|"))["items"]
        self.assertEqual(self.shown(self.uri("a.s"), item["textEdit"]["range"]), "a.s:4:.bal")

    def test_operands(self) -> None:
        self.save("b.inc", "size = 4\n")
        self.open("a.s", '.include "b.inc"\nbnz r1, s\nstop: skip \n.if 0\nskipped:\n.endif\n')
        self.assertCountEqual(self.completions("a.s", "r1, s|"), ["sp", "size", "stop", "skipped"])
        self.assertEqual(self.completions("a.s", "skip |", "keyword"), ["eq", "ne"])


class Navigation(SourceTest):
    def test_through_includes_and_macros(self) -> None:
        self.save("b.inc", PUT + "LIMIT = 3\n")
        self.open("a.s", '.include "b.inc"\nput LIMIT\naddi r0, LIMIT # LIMIT\nput 2\n')
        self.assertEqual(self.definitions("a.s", "r0, LI|MIT"), ["b.inc:4:LIMIT"])
        self.assertEqual(self.definitions("a.s", "put LIMIT|"), ["b.inc:4:LIMIT"])
        self.assertEqual(self.definitions("a.s", "|put 2"), ["b.inc:1:put"])
        self.assertEqual(self.definitions("a.s", "b.i|nc"), ["b.inc:1:"])
        self.assertEqual(self.references("a.s", "r0, LI|MIT", False), ["a.s:2:LIMIT", "a.s:3:LIMIT", "b.inc:2:LIMIT"])
        self.assertEqual(self.references("a.s", "|put 2"), ["a.s:2:put", "a.s:4:put", "b.inc:1:put"])

    def test_parameters(self) -> None:
        self.open("a.s", PUT + ".macro other value\n.byte \\value\n.endm\nvalue: put value\n")
        self.assertEqual(self.definitions("a.s", ".byte \\val|ue"), ["a.s:4:value"])
        self.assertEqual(self.references("a.s", "put val|ue,"), ["a.s:1:value", "a.s:2:\\value"])
        self.assertEqual(self.references("a.s", "val|ue:"), ["a.s:7:value", "a.s:7:value"])

    def test_labels_that_macros_define(self) -> None:
        self.open(
            "a.s",
            ".macro inner name\n\\name: nop\n\\name\\()_end:\n.endm\n.macro outer name\ninner \\name\n.endm\n"
            "outer main\nbnz r0, main\nbnz r1, main_end\n",
        )
        self.assertEqual(self.definitions("a.s", "r0, ma|in"), ["a.s:8:main"])
        self.assertEqual(self.definitions("a.s", "main_e|nd"), ["a.s:8:outer"])

    def test_numeric_labels(self) -> None:
        in_macro = ".macro wait\n1: bnz r3, 1b\n.endm\nwait\nwait\nbnz r4, 1b\n"
        self.open("a.s", "1: bnz r0, 1f\nbnz r1, 1b\n1: bnz r2, 1b\n" + in_macro)
        self.assertEqual(self.definitions("a.s", "r0, |1f"), ["a.s:3:1"])
        self.assertEqual(self.definitions("a.s", "r1, |1b"), ["a.s:1:1"])
        self.assertEqual(self.references("a.s", "|1: bnz r2"), ["a.s:1:1f", "a.s:3:1", "a.s:3:1b"])
        self.assertEqual(self.definitions("a.s", "r3, |1b"), ["a.s:5:1"])
        self.assertEqual(self.definitions("a.s", "r4, |1b"), ["a.s:5:1"])

    def test_a_variable_and_a_macro_that_are_defined_again(self) -> None:
        self.open("a.s", "n = 1\nn = n + 1\n.macro m\n.endm\nm # 1\n.purgem m\n.macro m\n.endm\nm # 2\n")
        self.assertEqual(self.definitions("a.s", "|n + 1"), ["a.s:1:n", "a.s:2:n"])
        self.assertEqual(self.references("a.s", "|m # 1"), ["a.s:3:m", "a.s:5:m", "a.s:6:m"])
        self.assertEqual(self.definitions("a.s", "|m # 2"), ["a.s:7:m"])

    def test_a_keyword_is_no_use_of_a_symbol(self) -> None:
        self.open("a.s", "eq: skip eq\nbnz r0, eq\n")
        self.assertEqual(self.references("a.s", "|eq:"), ["a.s:1:eq", "a.s:2:eq"])

    def test_in_text_that_is_not_assembled(self) -> None:
        self.open("a.s", 'top: addi r9, top\n.if 0\nbnz r0, top\n.endif\n.abort\nbnz r1, low\nlow: nop\n')
        self.assertEqual(self.references("a.s", "r0, t|op"), ["a.s:1:top", "a.s:1:top", "a.s:3:top"])
        self.assertEqual(self.definitions("a.s", "r1, l|ow"), ["a.s:7:low"])

    def test_a_global_symbol_of_another_open_source(self) -> None:
        self.open("a.s", ".global shared\nshared: nop\nown: nop\n")
        self.open("b.s", "bnz r0, shared\nbnz r0, own\n")
        self.assertEqual(self.definitions("b.s", "sha|red"), ["a.s:2:shared"])
        self.assertEqual(self.definitions("b.s", "o|wn"), [])

    def test_from_a_mnemonic_to_its_row(self) -> None:
        self.open("a.s", "dec r1\nmul r1\n")
        self.assertEqual(self.definitions("a.s", "d|ec"), ["tiny.isa:16:dec  {d:gpr}                 -> addi {d}, -1"])
        self.assertRegex(self.definitions("a.s", "m|ul")[0], "^tiny.isa:13:mul ")

    def test_document_symbols(self) -> None:
        self.open("a.s", PUT + "LIMIT = 3\nLIMIT = 4\nmain: 1: .Lnear: oops\n.data\ntable: put 1\n.comm buffer, 4\n")
        self.assertEqual(
            self.symbols("a.s"),
            [
                ("put", 6, "a.s:1:put"),
                ("LIMIT", 14, "a.s:4:LIMIT"),
                ("main", 12, "a.s:6:main"),
                ("table", 13, "a.s:8:table"),
                ("buffer", 13, "a.s:9:buffer"),
            ],
        )


class Colours(SourceTest):
    def test_each_kind(self) -> None:
        self.open(
            "a.s",
            PUT + 'LIMIT = 3 # 😀 é\n/* two\nlines */ top: skip eq; put 2\n'
            '.ascii "é😀" ; oops r1, top\n1: bnz sp, 1b\n/* open',
        )
        self.assertEqual(
            self.colours("a.s"),
            [
                ".macro=macro* put=macro! value=parameter! count=parameter! 1=number",
                ".byte=macro* \\count=parameter \\value=parameter LIMIT=enumMember",
                ".endm=macro*",
                "LIMIT=enumMember! 3=number # 😀 é=comment",
                "/* two=comment",
                "lines */=comment top=function! skip=keyword eq=modifier put=macro 2=number",
                '.ascii=macro* "é😀"=string r1=variable* top=function',
                "1=function! bnz=keyword sp=variable* 1b=function",
                "/* open=comment",
            ],
        )
