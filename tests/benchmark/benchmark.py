"""Times whole processes, turn by turn, so that a busy machine slows all alike. scripts/bench runs it."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from pathlib import Path

import language_server
import linking
import workloads
from riscv_workload import RISCV
from workloads import ARM, CSKY, LANAI, Machine

ROUNDS = 9
SMALL_FILE_ROUNDS = 200


@dataclass(frozen=True)
class Figures:
    seconds: list[float]
    mebibytes: float

    def times(self, other: "Figures") -> float:
        """How many times as long as `other` it takes."""
        return statistics.median(own / theirs for own, theirs in zip(self.seconds, other.seconds))

    def __str__(self) -> str:
        return f"{statistics.median(self.seconds) * 1e3:8.2f} ms {self.mebibytes:5.0f} MiB"


def seconds_of(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True)
    return time.perf_counter() - start


def mebibytes_of(command: list[str]) -> float:
    # A child of this process would count this one's memory as its own.
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], check=True, capture_output=True, text=True)
    return int(done.stderr.split()[-1]) / 1024


def measure(commands: list[list[str]], rounds: int) -> list[Figures]:
    memory = [mebibytes_of(command) for command in commands]
    times = [[seconds_of(command) for command in commands] for _ in range(rounds)]
    return [Figures([each[index] for each in times], memory[index]) for index in range(len(commands))]


class Benchmark:
    def __init__(self, build: Path, scratch: Path) -> None:
        self.build = build
        self.scratch = scratch

    def files(self, name: str, text: str) -> list[str]:
        source = self.scratch / f"{name}.s"
        source.write_text(text)
        return [str(source), "-o", str(self.scratch / "out.o")]

    def xasm(self, machine: Machine) -> list[str]:
        return [str(self.build / "bin/xasmhost"), "--plugin", machine.name, *machine.options]

    def beside_peers(self, machine: Machine, generate: Callable[[], str], rounds: int) -> str:
        text = generate()
        commands = {"xasm": self.xasm(machine)}
        if machine.gnu_as and (gnu_as := shutil.which(machine.gnu_as)):
            commands["GNU as"] = [gnu_as, *machine.options]
        if machine.llvm_options and (llvm_mc := shutil.which("llvm-mc-22") or shutil.which("llvm-mc")):
            commands["llvm-mc"] = [llvm_mc, "-filetype=obj", *machine.llvm_options]
        files = self.files("source", text)
        ours, *others = measure([[*command, *files] for command in commands.values()], rounds)
        peers = (
            f"{figures.times(ours):5.1f}x {name} ({figures.mebibytes:.0f} MiB)"
            for name, figures in zip(list(commands)[1:], others)
        )
        return f"{len(text) / 1e3:7.0f} kB {ours}  {'  '.join(peers)}"

    def assembling(self, generate: Callable[[int], str], count: int) -> list[str]:
        return [*self.xasm(ARM), *self.files(str(count), generate(count))]

    @staticmethod
    def scaling(command_for: Callable[[int], list[str]], count: int) -> str:
        small, large = measure([command_for(count), command_for(10 * count)], ROUNDS)
        growth = f"{large.times(small):.1f}x the time and {large.mebibytes / small.mebibytes:.1f}x the memory"
        return f"{10 * count:10,} {large}  {growth} of a tenth"

    def library_call(self, machine: Machine, instruction: str) -> str:
        command = [str(self.build / "bin/xasm_library_call"), machine.name, instruction, *machine.options]
        return f"{float(subprocess.check_output(command)):19.2f} us for '{instruction}'"

    def cases(self) -> Iterator[tuple[str, Callable[[], str]]]:
        for machine in (*workloads.MACHINES, RISCV):
            for name, functions, debug, rounds in (
                ("large", 2500, False, ROUNDS),
                ("large-g", 1000, True, ROUNDS),
                ("small", 4, False, SMALL_FILE_ROUNDS),
            ):
                generate = partial(workloads.compiled, machine, functions, debug)
                yield f"{machine.name}-{name}", partial(self.beside_peers, machine, generate, rounds)
        yield "arm-macros", partial(self.beside_peers, ARM, partial(workloads.macro_heavy, 5000), ROUNDS)
        for name, scaled, count in workloads.SCALING:
            yield f"scaling-{name}", partial(self.scaling, partial(self.assembling, scaled), count)
        for name, inputs, count in linking.SCALING:
            command_for = partial(linking.command, self.build, self.scratch, inputs)
            yield f"link-{name}", partial(self.scaling, command_for, count)
        for machine, kind, instruction in (
            (ARM, "", "ldr r0, [r1, #?]"),
            (ARM, "-call", "bl hook"),
            (CSKY, "", "ld.w a0, (a1, ?)"),
            (CSKY, "-call", "bsr hook"),
            (LANAI, "", "ld ?[%r6], %r3"),
            (RISCV, "", "lw a0, ?(a1)"),
            (RISCV, "-call", "jal hook"),
        ):
            yield f"library-{machine.name}{kind}", partial(self.library_call, machine, instruction)
        for machine in workloads.MACHINES:
            yield f"editor-{machine.name}", partial(language_server.answers, self.build, self.scratch, machine)


def main() -> None:
    build, *patterns = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        cases = [
            (name, run)
            for name, run in Benchmark(Path(build).resolve(), Path(scratch)).cases()
            if any(fnmatch(name, pattern) for pattern in patterns or ["*"])
        ]
        if not cases:
            sys.exit(f"no case matches {' '.join(patterns)}")
        for name, run in cases:
            try:
                print(f"{name:21}{run()}", flush=True)
            except subprocess.CalledProcessError as failure:
                sys.exit(f"{name}: {failure}\n{failure.stderr or ''}")


if __name__ == "__main__":
    main()
