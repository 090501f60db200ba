"""SReg layouts against the other ways of tracking replies"""

from collections.abc import Callable, Mapping
from dataclasses import asdict

from bench.options import Options
from bench.parallel import run_all
from bench.report import Report, Table
from bench.sections.sregs.build import (
    IN_PLACE,
    METHODS,
    PACKED,
    WORDS,
    WORKLOADS,
    Build,
    Method,
)
from bench.sections.sregs.costs import FAR_COST, REPLY_COST, Costs, measure_build
from bench.targets import R0
from utils.harness.process import HarnessError

Results = Mapping[Build, Costs]

_NAMES = [workload.name for workload in WORKLOADS]


def _table(title: str, results: Results, figure: Callable[[Costs], int]) -> Table:
    def cell(build: Build) -> str:
        return f"{figure(results[build]):,}" if build.is_possible else "recursive"

    rows = [
        [method.name, *(cell(Build(workload, method)) for workload in WORKLOADS)]
        for method in METHODS
    ]
    return Table(title, ["method", *_NAMES], rows)


def _sweep(
    cost: str,
    method: Method,
    results: Results,
    cycles: Callable[[Costs], Mapping[int, int]],
) -> Table:
    """Only `method` pays `cost`; the JSON has every method at every value."""
    pairs = [
        (cycles(results[Build(each, method)]), cycles(results[Build(each, PACKED)]))
        for each in WORKLOADS
    ]
    rows = [
        [str(at), *(f"{theirs[at] / packed[at]:.3f}" for theirs, packed in pairs)]
        for at in pairs[0][0]
    ]
    return Table(f"Cycles, '{method.name}' over 'packed'", [cost, *_NAMES], rows)


def measure(options: Options) -> Report:
    if not options.targets(R0):
        return Report([], None)
    builds = (Build(workload, method) for workload in WORKLOADS for method in METHODS)
    possible = [build for build in builds if build.is_possible]
    results = run_all(measure_build, possible, options.jobs)
    for build, costs in results.items():
        if costs.checksum != results[Build(build.workload, IN_PLACE)].checksum:
            raise HarnessError(f"{build} computes the wrong answer")

    machine = f"a memory reply costs {REPLY_COST} and a far access {FAR_COST}"
    tables = [
        _table(f"Cycles, where {machine}", results, lambda c: c.cycles),
        _table("Allocator instructions", results, lambda c: c.allocator_instructions),
        _table("Peak SRegs", results, lambda c: c.peak_sregs),
        _table("Code size in bytes", results, lambda c: c.code_bytes),
        _sweep("memory reply cost", WORDS, results, lambda c: c.cycles_by_reply_cost),
        _sweep("far access cost", IN_PLACE, results, lambda c: c.cycles_by_far_cost),
    ]
    data = [
        {"workload": build.workload.name, "method": build.method.name, **asdict(costs)}
        for build, costs in results.items()
    ]
    return Report(tables, {"measurements": data})
