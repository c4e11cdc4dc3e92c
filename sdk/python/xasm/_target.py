"""The calls of the library."""

from __future__ import annotations

import ctypes
import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeVar

from . import _callbacks, _native, _results
from ._native import library, to_number, to_string, to_strings, to_text
from ._results import Code, Instruction, Option, Symbol

Copy = TypeVar("Copy")
AnyTarget = TypeVar("AnyTarget", bound="Target")

FORMATS = {"bytes": _native.FORMAT_BYTES, "object": _native.FORMAT_OBJECT}


def take_result(pointer: Any, read: Callable[[_native.Result], Copy]) -> Copy:
    """Copies what is wanted of a result, or raises its errors, and frees it."""
    try:
        result = pointer.contents
        if not result.succeeded:
            raise _results.read_error(result)
        return read(result)
    finally:
        library.xasm_free_result(pointer)


def to_address(address: int) -> int:
    return address.address if isinstance(address, Symbol) else to_number(address, "the address")


class Assembler:
    """An xasm_assembler. It is closed once nothing refers to it, and a call that is running does."""

    def __init__(self, open_function: Callable[..., int | None], *arguments: object) -> None:
        failure = ctypes.POINTER(_native.Result)()
        self.pointer = open_function(*arguments, ctypes.byref(failure))
        if self.pointer is None:
            take_result(failure, lambda result: None)
        # At exit, a daemon thread may still be using it.
        weakref.finalize(self, library.xasm_close, self.pointer).atexit = False
        # A call from within a callback gets past the lock, and the library refuses it.
        self.lock = threading.RLock()


class Target:
    """An instruction set with its options. Threads may share one, and then take turns."""

    _assembler: Assembler | None

    def __init__(self, name: str | os.PathLike[str], *options: str) -> None:
        """Opens a target by its name, or from a plugin's file or an .isa file. Each option is one word."""
        self._assembler = Assembler(library.xasm_open, to_string(name), to_strings(options))

    @classmethod
    def from_rows(cls: type[AnyTarget], rows: str | bytes, *options: str, name: str = "<rows>") -> AnyTarget:
        """Opens a target from the text of an .isa file, which messages call `name`."""
        text = to_text(rows)
        target = cls.__new__(cls)
        target._assembler = Assembler(library.xasm_open_rows, text, len(text), to_string(name), to_strings(options))
        return target

    def assemble(
        self,
        text: str | bytes,
        address: int = 0,
        symbols: _callbacks.Symbols | None = None,
        *,
        options: Iterable[str] = (),
        name: str = "<text>",
        format: Literal["bytes", "object"] = "bytes",
        may_read: Callable[[str], bool] | None = None,
        statements: bool = True,
    ) -> Code:
        """Assembles the text for that address. Nothing is left of it for the next call.

        `symbols` is asked for each name that the text uses and does not define: a mapping, or a function that returns
        None for an unknown name. `.include` and `.incbin` open a path only if `may_read` allows it. An exception from
        either is raised here. Without `statements`, the result lists none, which is quicker for a long text.
        """
        if format not in FORMATS:
            raise ValueError(f"the format must be 'bytes' or 'object', not {format!r}")
        if not (symbols is None or isinstance(symbols, Mapping) or callable(symbols)):
            raise TypeError(f"symbols must be a mapping or a function, not {type(symbols).__name__}")
        source = to_text(text)
        job = _native.Job(
            size=ctypes.sizeof(_native.Job),
            text=source,
            text_size=len(source),
            name=to_string(name),
            format=FORMATS[format],
            address=to_address(address),
            options=to_strings(options),
            wants=_native.WANT_STATEMENTS if statements else 0,
        )
        failures: list[BaseException] = []
        if symbols is not None or may_read is not None:
            job.context = answers = _callbacks.answer_questions(
                {} if symbols is None else symbols, (lambda path: False) if may_read is None else may_read, failures
            )
            next(answers)
            job.find_symbol, job.may_read = _callbacks.FIND_SYMBOL, _callbacks.MAY_READ
        result = self._call(library.xasm_assemble, job)
        if failures:
            library.xasm_free_result(result)
            raise failures.pop()
        return take_result(result, _results.read_code)

    def disassemble(
        self,
        code: bytes | bytearray | memoryview,
        address: int = 0,
        *,
        count: int | None = None,
        options: Iterable[str] = (),
    ) -> list[Instruction]:
        """Gives all of the bytes as instructions and data, or only the first `count` of those."""
        if count is not None and to_number(count, "the count") == 0:
            return []
        data = code if isinstance(code, bytes) else bytes(memoryview(code))
        request = _native.Code(
            size=ctypes.sizeof(_native.Code),
            bytes=data,
            byte_count=len(data),
            address=to_address(address),
            instruction_limit=min(count or 0, sys.maxsize),
            options=to_strings(options),
        )
        pointer = self._call(library.xasm_disassemble, request)
        return take_result(pointer, lambda result: _results.read_instructions(result, data))

    def cpus(self) -> list[str]:
        """The values of -mcpu."""
        return take_result(self._call(library.xasm_list_cpus), _results.read_names)

    def options(self) -> list[Option]:
        """The target's own options, and then those that every target takes."""
        return take_result(self._call(library.xasm_list_options), _results.read_options)

    def close(self) -> None:
        """Frees the target, once any running call has ended. Garbage collection does the same."""
        self._assembler = None

    def __enter__(self: AnyTarget) -> AnyTarget:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        assembler = self._assembler
        if assembler is None:
            raise ValueError("this target is closed")
        with assembler.lock:
            return function(assembler.pointer, *arguments)


def targets(*options: str) -> list[str]:
    """The names that Target finds. An option such as "--plugin-dir=DIR" adds a folder."""
    return take_result(library.xasm_list_targets(to_strings(options)), _results.read_names)
