"""Answers the library's two questions during a job: a symbol's value, and whether a file may be read.

An exception cannot pass through C. If one leaves a callback, ctypes prints it, and the library gets an arbitrary
answer. A `try` in a function does not rule that out, since Python raises a pending KeyboardInterrupt on entering the
function. A generator that waits within its `try` has no such gap. So each job has a generator as its context, and both
callbacks are the `send` of generators.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Mapping
from types import GeneratorType
from typing import Any, Optional, Union

from . import _native
from ._results import Symbol

Symbols = Union[Mapping[str, int], Callable[[str], Optional[int]]]

FIND_SYMBOL = _native.FindSymbol(GeneratorType.send)
MAY_READ = _native.MayRead(GeneratorType.send)


def find_value(symbols: Symbols, name: str) -> int | None:
    if not isinstance(symbols, Mapping):
        return symbols(name)
    try:
        return symbols[name]
    except KeyError:
        return None


def fill_in(external: _native.External, symbols: Symbols) -> bool:
    name = _native.from_text(external.name)
    value = find_value(symbols, name)
    if value is None:
        return False
    external.value = _native.to_number(value, f"the symbol '{name}'", least=-(1 << 63))
    if isinstance(value, Symbol):
        external.address, external.kind = value.address, value._kind
    return True


def answer_questions(
    symbols: Symbols, may_read: Callable[[str], bool], failures: list[BaseException]
) -> Generator[int, Any, None]:
    """Is sent a path, or a pointer to a symbol. After an exception, which goes to `failures`, each answer is no."""
    answer = is_answering = False
    try:
        while True:
            question = yield answer
            is_answering = True
            if isinstance(question, bytes):
                answer = bool(may_read(os.fsdecode(question)))
            else:
                answer = fill_in(question.contents, symbols)
            is_answering = False
    except BaseException as failure:
        if isinstance(failure, GeneratorExit) and not is_answering:
            raise  # the job is over
        failures.append(failure)
    while True:
        yield False
