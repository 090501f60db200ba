"""Allocator time and memory on the large programs and on three very large functions"""

import tempfile
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from bench import large_functions
from bench.allocators import COLORING, GREEDY, Allocator
from bench.build import Build
from bench.llc import Effort, run_llc
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table
from bench.targets import R0, X86_64, Target
from utils.harness.catalog import PROGRAMS

_ROUNDS = 3
# SQLite is known in the JSON by its title.
_PROGRAMS = {
    "SQLite" if name == "sqlite" else name: program
    for name, program in PROGRAMS.items()
    if program.family == "large"
}
_CASES: dict[str, tuple[Callable[[int], str], int]] = {
    "live values": (large_functions.live_values, 8_000),
    "switch cases": (large_functions.switch, 10_000),
    "instructions": (large_functions.long_function, 100_000),
}


@dataclass(frozen=True)
class _Job:
    target: Target
    allocator: Allocator
    case: str
    size: int | None = None

    def input_name(self) -> str:
        return f"{self.size:,} {self.case}" if self.size else self.case

    def __str__(self) -> str:
        return f"{self.input_name()} on {self.target.name} with {self.allocator.name}"


def _compile(job: _Job) -> Effort:
    """Never cached, so that the times that are compared come from one run."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if job.size:
            module = folder / "large.ll"
            triple = f'target triple = "{job.target.triple}"\n'
            module.write_text(triple + _CASES[job.case][0](job.size))
        else:
            module = Build(_PROGRAMS[job.case], job.target, job.allocator).bitcode()
        # What follows allocation would only add its own time and memory.
        stop = ["-stop-after=virtregrewriter", "-filetype=null"]
        return run_llc(job.target, job.allocator, [module, *stop], folder)


def measure(options: Options) -> Report:
    targets = options.targets(R0, X86_64)
    allocators = list(dict.fromkeys([GREEDY, *options.allocators(COLORING)]))
    inputs: list[tuple[str, int | None]] = [
        (name, None) for name, each in _PROGRAMS.items() if each in options.programs
    ]
    inputs += [
        (case, size)
        for case, (_, full) in _CASES.items()
        for size in (full // 10, full)
    ]
    rows = {
        target: [[_Job(target, each, *one) for each in allocators] for one in inputs]
        for target in targets
    }
    jobs = [job for target in targets for row in rows[target] for job in row]
    rounds = [run_all(_compile, jobs, options.jobs) for _ in range(_ROUNDS)]
    efforts = {
        job: min((each[job] for each in rounds), key=lambda e: e.allocator_seconds)
        for job in jobs
    }

    tables = [
        Table(
            f"{target.name}: seconds in the allocator, the least of {_ROUNDS} runs, "
            "and llc's peak megabytes",
            ["input"]
            + [f"{each.name}, {unit}" for unit in ("s", "MB") for each in allocators],
            [
                [row[0].input_name()]
                + [f"{efforts[job].allocator_seconds:.3f}" for job in row]
                + [f"{efforts[job].peak_megabytes:.0f}" for job in row]
                for row in rows[target]
            ],
        )
        for target in targets
    ]
    data = [
        {
            "input": job.case,
            "size": job.size,
            "target": job.target.name,
            "allocator": job.allocator.name,
            **asdict(effort),
        }
        for job, effort in efforts.items()
    ]
    return Report(tables, {"measurements": data})
