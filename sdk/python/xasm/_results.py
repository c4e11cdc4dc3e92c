"""What the calls return. Each is a copy in Python's own memory, so it outlives its target."""

from __future__ import annotations

import builtins
import ctypes
import itertools
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._native import from_text


@dataclass(frozen=True)
class Diagnostic:
    """Lines and columns count from 1, and are zero where there is no place. Columns count the bytes of UTF-8."""

    severity: Literal["error", "warning", "note"]
    message: str
    file: str
    line: int
    column: int
    end_column: int  # just past the range
    notes: list[Diagnostic] = field(default_factory=list, hash=False)


class Error(Exception):
    """A call has failed. Its text is what xasmhost would print."""

    def __init__(self, message: str, diagnostics: list[Diagnostic] | None = None) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics or []


class Symbol(int):
    """A symbol's value, as the symbol table would show it.

    A label of code also remembers what kind of code lies there. Given to a later job, it is called as it would be from
    within its own. Arithmetic gives a plain int.
    """

    address: int  # of its first byte, without any bit that the target adds to a function's value
    section: str  # empty for a constant
    size: int
    is_global: bool
    _kind: int


@dataclass(frozen=True)
class Statement:
    """A statement that gave bytes."""

    offset: int  # in Code.bytes; in an object, in its section
    size: int
    address: int
    line: int  # within a macro, that of the outermost call
    file: str
    section: str
    text: str
    is_instruction: bool


@dataclass(frozen=True)
class Code:
    """What a text has become."""

    bytes: builtins.bytes
    symbols: dict[str, Symbol]  # that the text defined
    statements: list[Statement]
    diagnostics: list[Diagnostic]  # the warnings
    printed: str  # by `.print`


@dataclass(frozen=True)
class Instruction:
    """An instruction, or bytes that are none. The `setup + text` of all, one to a line, give the bytes again."""

    address: int
    size: int  # in bytes
    bytes: builtins.bytes
    text: str
    mnemonic: str
    operands: str
    target: int | None  # where a branch goes, or another place that is given as a distance
    is_branch: bool  # a call, a jump or a conditional branch goes there
    literal: int | None  # where a constant is loaded from
    is_instruction: bool  # if not, the text is a directive such as `.word 0x1234`
    setup: str  # lines of directives for the CPU, the syntax and the state, where they change; mostly in the first


@dataclass(frozen=True)
class Option:
    name: str  # with its dashes
    value_name: str  # empty where it takes none
    help: str
    choices: tuple[str, ...]


def read_diagnostics(result: _native.Result) -> list[Diagnostic]:
    severities: tuple[Literal["error", "warning", "note"], ...] = ("error", "warning", "note")
    diagnostics: list[Diagnostic] = []
    for each in result.diagnostics[: result.diagnostic_count]:
        # A message may quote part of a character, and must still be fit to print.
        message = each.message.decode(errors="backslashreplace")
        diagnostic = Diagnostic(
            severities[each.severity], message, from_text(each.file), each.line, each.column, each.end_column
        )
        (diagnostics[-1].notes if each.severity == _native.SEVERITY_NOTE else diagnostics).append(diagnostic)
    return diagnostics


def read_error(result: _native.Result) -> Error:
    return Error(result.messages.decode(errors="backslashreplace").rstrip("\n"), read_diagnostics(result))


def read_symbol(defined: _native.DefinedSymbol, external: _native.External) -> Symbol:
    symbol = Symbol(defined.value if defined.section else external.value)  # a constant may be negative
    symbol.address = external.address
    symbol.section = from_text(defined.section)
    symbol.size = defined.size
    symbol.is_global = bool(defined.is_global)
    symbol._kind = external.kind
    return symbol


def read_code(result: _native.Result) -> Code:
    count = result.symbol_count
    return Code(
        bytes((ctypes.c_char * result.byte_count).from_address(result.bytes or 0)),
        {
            from_text(defined.name): read_symbol(defined, external)
            for defined, external in zip(result.symbols[:count], result.externals[:count])
        },
        [
            Statement(
                each.offset,
                each.size,
                each.address,
                each.line,
                from_text(each.file),
                from_text(each.section),
                from_text(each.text),
                bool(each.is_instruction),
            )
            for each in result.statements[: result.statement_count]
        ],
        read_diagnostics(result),
        from_text(result.printed),
    )


def read_instructions(result: _native.Result, code: bytes) -> list[Instruction]:
    return [
        Instruction(
            each.address,
            each.size,
            code[each.offset : each.offset + each.size],
            from_text(each.text),
            from_text(each.mnemonic),
            from_text(each.operands),
            each.target if each.target_kind in (_native.TARGET_BRANCH, _native.TARGET_RELATIVE) else None,
            each.target_kind == _native.TARGET_BRANCH,
            each.target if each.target_kind == _native.TARGET_LITERAL else None,
            bool(each.is_instruction),
            from_text(each.setup),
        )
        for each in result.instructions[: result.instruction_count]
    ]


def read_names(result: _native.Result) -> list[str]:
    return [from_text(each.name) for each in result.entries[: result.entry_count]]


def read_options(result: _native.Result) -> list[Option]:
    return [
        Option(
            from_text(each.name),
            from_text(each.value_name),
            from_text(each.help),
            tuple(map(from_text, itertools.takewhile(lambda choice: choice is not None, each.choices))),
        )
        for each in result.entries[: result.entry_count]
    ]
