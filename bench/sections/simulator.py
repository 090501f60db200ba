"""The simulator's speed beside native code and QEMU, and its start-up time

Set R0_OTHER_SIM to race another build of r0-sim too.
"""

import os
import resource
from collections.abc import Callable
from dataclasses import replace

from bench.allocators import GREEDY
from bench.build import Build
from bench.options import Options
from bench.report import Report, Table
from bench.targets import R0, RISCV64, X86_64
from utils.harness import inputs
from utils.harness.catalog import PROGRAMS
from utils.harness.programs import Program, Run

_LONG_RUN = Run(lambda: inputs.prose(2_000_000), ("-9",))
_BZIP2 = replace(PROGRAMS["bzip2"], runs=(_LONG_RUN,))
_EMPTY = Program("empty", "returns at once", driver="empty.c")
_SCALAR = ("-fno-vectorize", "-fno-slp-vectorize")
_RUNNERS = {"native": X86_64, "r0-sim": R0, "qemu-riscv64": RISCV64}
_ROUNDS = 5


def _seconds(action: Callable[[], object]) -> float:
    """The processor time of the processes that `action` runs."""

    def so_far() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = so_far()
    action()
    return so_far() - start


def _race(program: Program) -> dict[str, float]:
    """Each runner's least time. They take turns, so they meet the same load."""
    commands = {}
    for name, target in _RUNNERS.items():
        build = Build(program, target, GREEDY, _SCALAR if target == X86_64 else ())
        commands[name] = [*target.emulator, build.executable()]
    if other := os.environ.get("R0_OTHER_SIM"):
        commands["other r0-sim"] = [other, commands["r0-sim"][-1]]
    program.expected(program.runs[0])  # It runs a process too, the first time.
    rounds = [
        {
            name: _seconds(lambda: program.check(command))
            for name, command in commands.items()
        }
        for _ in range(_ROUNDS)
    ]
    return {name: min(times[name] for times in rounds) for name in commands}


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    bzip2, empty = _race(_BZIP2), _race(_EMPTY)
    table = Table(
        f"Processor time, the least of {_ROUNDS} runs",
        ["runner", "bzip2 -9 on 2 MB, s", "over native", "empty program, ms"],
        [
            [
                name,
                f"{bzip2[name]:.3f}",
                f"{bzip2[name] / bzip2['native']:.1f}",
                f"{empty[name] * 1000:.1f}",
            ]
            for name in bzip2
        ],
    )
    return Report([table], {"bzip2_seconds": bzip2, "empty_seconds": empty})
