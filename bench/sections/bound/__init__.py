"""How far the hottest functions are from a lower bound on the allocator's model"""

import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

from bench import execute, llc
from bench.allocators import COLORING
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table, groups
from bench.sections.bound import problem
from bench.sections.bound.blocks import Counts, count_blocks
from bench.sections.bound.problem import Problem, Weights
from bench.sections.bound.relaxation import lower_bound
from bench.targets import R0, X86_64, Target
from utils.harness.process import HarnessError

# A function is bounded if it runs this share of the program's own instructions,
# and is small enough for the solver to take seconds.
_HOT = 0.01
_MAX_SPANS = 12_000

# Each is a share of all that the run costs.
_COLUMNS = {
    "covered": "functions bounded",
    "added": "allocation adds",
    "bound": "bound",
    "gap": "gap",
    "search_gap": "gap, were the estimates right",
}


def _export(build: Build, functions: list[str]) -> list[Problem]:
    with tempfile.TemporaryDirectory() as scratch:
        flags = [f"-coloring-export={name}" for name in functions]
        flags += ["-stop-after=regalloc-coloring", "-filetype=null"]
        llc.run_llc(build.target, COLORING, [build.bitcode(), *flags], Path(scratch))
        return [problem.read(file) for file in sorted(Path(scratch).glob("*.json"))]


def _costs(function: Problem, weights: Weights) -> dict[str, float]:
    added, bound = function.solution_cost(weights), lower_bound(function, weights)
    whole = function.own_cost(weights) + added
    if bound > added + 1e-6 * whole:
        raise HarnessError(f"{function.function} costs {added}, below its bound")
    return {"covered": whole, "added": added, "bound": bound, "gap": added - bound}


def _shares(function: Problem, counts: Counts, whole: int) -> dict[str, float]:
    exact, estimated = _costs(function, counts.blocks), _costs(function, function.runs)
    # The estimates are for one call, so their gap is scaled to the real run.
    search_gap = estimated["gap"] / estimated["covered"] * exact["covered"]
    costs = {**exact, "search_gap": search_gap}
    return {key: cost / whole for key, cost in costs.items()}


def _bound_program(build: Build) -> dict[str, dict[str, float]]:
    counts = count_blocks(build)
    least = _HOT * sum(each.instructions for each in counts.values())
    hot = [name for name, each in counts.items() if each.instructions >= least]
    executed = execute.count(build)
    whole = executed["instructions"] + executed["memory_accesses"]
    return {
        function.function: _shares(function, counts[function.function], whole)
        for function in _export(build, hot)
        # A pass after the allocator may still have added a block.
        if len(function.runs) == len(counts[function.function].blocks)
        and len(function.spans) <= _MAX_SPANS
    }


def measure(options: Options) -> Report:
    targets = options.targets(R0, X86_64)
    builds = [Build(p, each, COLORING) for each in targets for p in options.programs]
    results = run_all(_bound_program, builds, options.jobs)
    totals: dict[Build, Counter[str]] = {build: Counter() for build in builds}
    for build, functions in results.items():
        for shares in functions.values():
            totals[build].update(shares)

    def row(label: str, members: list[Build]) -> list[str]:
        return [label] + [
            f"{mean(totals[build][key] for build in members):.1%}" for key in _COLUMNS
        ]

    def table(target: Target) -> Table:
        rows = []
        for label, programs in groups(options.programs):
            members = [Build(program, target, COLORING) for program in programs]
            rows += [row(build.program.name, [build]) for build in members]
            rows.append(row(label.removeprefix("geometric "), members))
        title = f"{target.name}: shares of each run's cost, by exact block counts"
        return Table(title, ["program", *_COLUMNS.values()], rows)

    data = [
        build.record({**totals[build], "functions": results[build]}) for build in builds
    ]
    return Report([table(target) for target in targets], {"measurements": data})
