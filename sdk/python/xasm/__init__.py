"""Assembles and disassembles for any CPU that xasm has a target for.

    target = xasm.Target("arm", "-mcpu=cortex-m4")
    code = target.assemble("bl hook", address=0x8002, symbols={"hook": 0x9001})
    for instruction in target.disassemble(code.bytes, address=0x8002):
        print(instruction.address, instruction.size, instruction.text)

The package is a thin layer over libxasm. _native.py declares the C API for ctypes, _results.py copies what a call
returns into plain values, _callbacks.py answers the library's questions, and _target.py makes the calls.
"""

from ._native import library as _library
from ._results import Code, Diagnostic, Error, Instruction, Option, Statement, Symbol
from ._target import Target, targets

__all__ = ["Code", "Diagnostic", "Error", "Instruction", "Option", "Statement", "Symbol", "Target", "targets"]
__version__: str = _library.xasm_version().decode()
