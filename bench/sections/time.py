"""Native running time on x86-64, over Greedy's, with a 95% interval

Link order alone moves a program's time by several percent. So each build is linked
in several shuffled orders, which are the samples. A control sets Greedy beside
itself in other orders: if its interval misses 1, the run is not to be trusted.
"""

import math
import os
import random
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import mean, stdev

from bench.allocators import COLORING, GREEDY, Allocator
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table, groups
from bench.targets import X86_64
from utils.harness.process import HarnessError, run
from utils.harness.programs import Program

_ORDERS = 10
_STUDENT_95 = 2.262  # for nine degrees of freedom
_ROUNDS = 9  # of which each executable's fastest counts

_TARGET = X86_64.with_llc_flag(X86_64.name, "-function-sections")
_ENVIRONMENT = {"PATH": "/usr/bin:/bin"}  # whose size would move the stack
_CONTROL = replace(GREEDY, name="greedy, control")


@dataclass(frozen=True)
class Interval:
    ratio: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.ratio:.3f} ({self.low:.3f} to {self.high:.3f})"


def interval(columns: Sequence[Sequence[float]]) -> Interval:
    """The geometric mean over programs, each with a ratio for each link order."""
    samples = [mean(map(math.log, order)) for order in zip(*columns)]
    assert len(samples) == _ORDERS
    middle, margin = mean(samples), _STUDENT_95 * stdev(samples) / math.sqrt(_ORDERS)
    return Interval(*map(math.exp, (middle, middle - margin, middle + margin)))


def _processor_seconds(executable: Path, program: Program) -> float:
    total = 0.0
    for index, each in enumerate(program.runs):
        with executable.with_name(f"input{index}").open("rb") as stdin:
            command = [str(executable), *each.arguments]
            child = subprocess.Popen(
                command, stdin=stdin, stdout=subprocess.DEVNULL, env=_ENVIRONMENT
            )
            _, child.returncode, usage = os.wait4(child.pid, 0)
        if child.returncode:
            raise HarnessError(f"{program.name} failed while it was being timed")
        total += usage.ru_utime + usage.ru_stime
    return total


def _time(
    program: Program, allocators: Sequence[Allocator], folder: Path
) -> dict[Allocator, list[float]]:
    for index, each in enumerate(program.runs):
        (folder / f"input{index}").write_bytes(each.input())
    seconds: dict[Path, float] = {}
    linked: dict[Allocator, list[Path]] = {each: [] for each in allocators}
    for allocator in allocators:
        build = Build(program, _TARGET, allocator)
        arguments = build.link_arguments(build.object_file())
        for _ in range(_ORDERS):
            seed = len(seconds) + 1
            executable = folder / f"{seed:03}"
            shuffle = f"-Wl,--shuffle-sections=.text*={seed},--threads=1"
            run([*_TARGET.driver(), *arguments, shuffle, "-o", executable])
            program.check([executable])
            linked[allocator].append(executable)
            seconds[executable] = math.inf

    generator = random.Random(0)
    for _ in range(_ROUNDS):
        # The runs that are compared stay together, and take turns at going first.
        for together in zip(*linked.values()):
            for executable in generator.sample(together, len(together)):
                taken = _processor_seconds(executable, program)
                seconds[executable] = min(seconds[executable], taken)
    return {each: [seconds[file] for file in files] for each, files in linked.items()}


def measure(options: Options) -> Report:
    if not options.targets(X86_64):
        return Report([], None)
    allocators = list(dict.fromkeys([GREEDY, *options.allocators(COLORING), _CONTROL]))
    compared = allocators[1:]
    builds = (Build(p, _TARGET, each) for p in options.programs for each in allocators)
    run_all(Build.object_file, builds, options.jobs)

    def time(build: Build) -> dict[Allocator, list[float]]:
        with tempfile.TemporaryDirectory() as scratch:
            return _time(build.program, allocators, Path(scratch))

    # One at a time, so that the runs do not disturb each other.
    jobs = (Build(program, _TARGET, compared[0]) for program in options.programs)
    seconds = {build.program: each for build, each in run_all(time, jobs, 1).items()}

    def over_greedy(programs: Sequence[Program], allocator: Allocator) -> Interval:
        pairs = (zip(seconds[p][allocator], seconds[p][GREEDY]) for p in programs)
        return interval([[ours / base for ours, base in each] for each in pairs])

    rows: dict[str, Sequence[Program]] = {}
    for label, programs in groups(options.programs):
        rows |= {program.name: [program] for program in programs} | {label: programs}
    rows["geometric mean, all"] = options.programs
    found = {
        label: {each.name: over_greedy(programs, each) for each in compared}
        for label, programs in rows.items()
    }
    table = Table(
        f"x86-64: processor time over Greedy's, in {_ORDERS} link orders",
        ["program", *(each.name for each in compared)],
        [[label, *map(str, cells.values())] for label, cells in found.items()],
    )
    data = {
        "measurements": [
            Build(program, _TARGET, allocator).record({"seconds": each})
            for program, by_allocator in seconds.items()
            for allocator, each in by_allocator.items()
        ],
        "time_over_greedy": {
            label: {name: asdict(each) for name, each in cells.items()}
            for label, cells in found.items()
        },
    }
    return Report([table], data)
