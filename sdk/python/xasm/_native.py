"""The declarations of <xasm/xasm.h> for ctypes, and the library itself."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable
from ctypes import (
    CDLL,
    CFUNCTYPE,
    POINTER,
    Array,
    Structure,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
    py_object,
)
from pathlib import Path

FORMAT_BYTES, FORMAT_OBJECT = range(2)
SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE = range(3)
TARGET_NONE, TARGET_BRANCH, TARGET_RELATIVE, TARGET_LITERAL = range(4)
WANT_STATEMENTS = 1


class External(Structure):
    _fields_ = [("name", c_char_p), ("value", c_int64), ("address", c_uint64), ("kind", c_uint64)]


MayRead = CFUNCTYPE(c_int, py_object, c_char_p)
FindSymbol = CFUNCTYPE(c_int, py_object, POINTER(External))


class Job(Structure):
    _fields_ = [
        ("size", c_size_t),
        ("text", c_char_p),
        ("text_size", c_size_t),
        ("name", c_char_p),
        ("format", c_uint32),
        ("address", c_uint64),
        ("constants", c_void_p),
        ("constant_count", c_size_t),
        ("may_read", MayRead),
        ("context", py_object),
        ("include_folders", POINTER(c_char_p)),
        ("output_limit", c_uint64),
        ("expansion_limit", c_uint64),
        ("options", POINTER(c_char_p)),
        ("externals", POINTER(External)),
        ("external_count", c_size_t),
        ("find_symbol", FindSymbol),
        ("wants", c_uint64),
    ]


class Code(Structure):
    _fields_ = [
        ("size", c_size_t),
        ("bytes", c_char_p),
        ("byte_count", c_size_t),
        ("address", c_uint64),
        ("instruction_limit", c_size_t),
        ("options", POINTER(c_char_p)),
    ]


class Diagnostic(Structure):
    _fields_ = [
        ("severity", c_uint32),
        ("line", c_uint32),
        ("column", c_uint32),
        ("end_column", c_uint32),
        ("file", c_char_p),
        ("message", c_char_p),
    ]


class DefinedSymbol(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("section", c_char_p),
        ("value", c_uint64),
        ("size", c_uint64),
        ("is_global", c_uint32),
    ]


class Statement(Structure):
    _fields_ = [
        ("offset", c_uint64),
        ("size", c_uint64),
        ("address", c_uint64),
        ("line", c_uint32),
        ("is_instruction", c_uint32),
        ("file", c_char_p),
        ("section", c_char_p),
        ("text", c_char_p),
    ]


class DecodedInstruction(Structure):
    _fields_ = [
        ("address", c_uint64),
        ("offset", c_uint64),
        ("target", c_uint64),
        ("size", c_uint32),
        ("target_kind", c_uint32),
        ("is_instruction", c_uint32),
        ("text", c_char_p),
        ("mnemonic", c_char_p),
        ("operands", c_char_p),
        ("setup", c_char_p),
    ]


class Entry(Structure):
    _fields_ = [
        ("name", c_char_p),
        ("path", c_char_p),
        ("help", c_char_p),
        ("value_name", c_char_p),
        ("choices", POINTER(c_char_p)),
    ]


class Result(Structure):
    _fields_ = [
        ("size", c_size_t),
        ("succeeded", c_uint32),
        ("bytes", c_void_p),
        ("byte_count", c_size_t),
        ("symbols", POINTER(DefinedSymbol)),
        ("symbol_count", c_size_t),
        ("diagnostics", POINTER(Diagnostic)),
        ("diagnostic_count", c_size_t),
        ("messages", c_char_p),
        ("printed", c_char_p),
        ("externals", POINTER(External)),
        ("statements", POINTER(Statement)),
        ("statement_count", c_size_t),
        ("instructions", POINTER(DecodedInstruction)),
        ("instruction_count", c_size_t),
        ("entries", POINTER(Entry)),
        ("entry_count", c_size_t),
    ]


def find_library() -> str:
    """The package's own library comes first, since that one is sure to be of the same version."""
    name = "libxasm.so.1"
    package = Path(__file__).resolve().parent
    in_wheel = package / "lib" / name
    in_prefix = package / "../../../../lib" / name  # from PREFIX/share/xasm/python/xasm
    if in_wheel.is_file():
        return str(in_wheel)
    if package.parts[-4:-1] == ("share", "xasm", "python") and in_prefix.is_file():
        return str(in_prefix.resolve())
    return name


def load_library() -> CDLL:
    words, result = POINTER(c_char_p), POINTER(Result)
    path = find_library()
    try:
        loaded = CDLL(path)
        for name, returned, arguments in (
            ("xasm_open", c_void_p, [c_char_p, words, POINTER(result)]),
            ("xasm_open_rows", c_void_p, [c_char_p, c_size_t, c_char_p, words, POINTER(result)]),
            ("xasm_assemble", result, [c_void_p, POINTER(Job)]),
            ("xasm_disassemble", result, [c_void_p, POINTER(Code)]),
            ("xasm_list_targets", result, [words]),
            ("xasm_list_cpus", result, [c_void_p]),
            ("xasm_list_options", result, [c_void_p]),
            ("xasm_free_result", None, [result]),
            ("xasm_close", None, [c_void_p]),
            ("xasm_version", c_char_p, []),
        ):
            function = getattr(loaded, name)
            function.restype, function.argtypes = returned, arguments
    except (OSError, AttributeError) as error:
        raise ImportError(
            f"cannot use {path}: {error}; install xasm's wheel, or put PREFIX/share/xasm/python on PYTHONPATH"
        ) from None
    return loaded


library = load_library()


# ctypes cuts a string at a zero byte, and a number to its member's width. These refuse what it would cut.


def to_string(text: str | os.PathLike[str]) -> bytes:
    encoded = os.fsencode(text)
    if b"\0" in encoded:
        raise ValueError(f"{text!r} holds a zero byte")
    return encoded


def to_strings(texts: Iterable[str | os.PathLike[str]]) -> Array[c_char_p] | None:
    """A list that ends with null, or null for an empty one."""
    if isinstance(texts, (str, bytes)):
        raise TypeError(f"expected a list of strings, such as [{texts!r}]")
    encoded = [to_string(text) for text in texts]
    return (c_char_p * (len(encoded) + 1))(*encoded) if encoded else None


def to_number(number: int, what: str, least: int = 0) -> int:
    try:
        number = operator.index(number)
    except TypeError:
        raise TypeError(f"{what} must be an integer, not {type(number).__name__}") from None
    if not least <= number < 1 << 64:
        raise ValueError(f"{what} must be from {least:#x} to {(1 << 64) - 1:#x}, not {number:#x}")
    return number


def to_text(text: str | bytes) -> bytes:
    """Source text, which may hold any bytes."""
    return text.encode(errors="surrogateescape") if isinstance(text, str) else bytes(memoryview(text))


def from_text(text: bytes) -> str:
    return text.decode(errors="surrogateescape")
