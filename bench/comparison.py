"""Allocators measured side by side, with Greedy as the unit."""

from collections.abc import Sequence
from dataclasses import asdict

from bench import execute
from bench.allocators import GREEDY, Allocator
from bench.assembly import static_counts
from bench.build import Build
from bench.options import Options
from bench.parallel import run_all
from bench.report import Column, Table, groups, means
from bench.targets import COUNTED, Target

# Executed instructions plus memory accesses. Instructions alone would mislead on
# x86, where a reload folded into another instruction looks free.
COST = "cost"


def _measure(build: Build) -> dict[str, float]:
    executed = execute.count(build)
    return {
        COST: executed["instructions"] + executed["memory_accesses"],
        **executed,
        **asdict(static_counts(build.assembly(), build.object_file())),
        **asdict(build.effort()),
    }


class Comparison:
    def __init__(self, options: Options, allocators: Sequence[Allocator]) -> None:
        self.programs = options.programs
        self.targets = options.targets(*COUNTED)
        self.allocators = list(dict.fromkeys([GREEDY, *allocators]))
        builds = (
            Build(program, target, allocator)
            for target in self.targets
            for allocator in self.allocators
            for program in self.programs
        )
        self._results = run_all(_measure, builds, options.jobs)

    def figures(self, target: Target, allocator: Allocator, metric: str) -> Column:
        return {
            program: self._results[Build(program, target, allocator)][metric]
            for program in self.programs
        }

    def ratios(
        self, target: Target, allocator: Allocator, metric: str = COST
    ) -> Column:
        base = self.figures(target, GREEDY, metric)
        figures = self.figures(target, allocator, metric)
        return {program: figures[program] / base[program] for program in base}

    def mean_tables(self) -> list[Table]:
        """For each mean, a row for each allocator and a column for each target."""

        def row(allocator: Allocator, mean: str) -> list[str]:
            found = (means(self.ratios(each, allocator)) for each in self.targets)
            return [allocator.name, *(f"{each[mean]:.3f}" for each in found)]

        return [
            Table(
                f"Executed instructions plus memory accesses, over Greedy's: {mean}",
                ["allocator", *(target.name for target in self.targets)],
                [row(each, mean) for each in self.allocators if each != GREEDY],
            )
            for mean, _ in groups(self.programs)
            if self.targets
        ]

    def data(self) -> object:
        return {
            "measurements": [
                build.record(result) for build, result in self._results.items()
            ],
            "cost_over_greedy": {
                target.name: {
                    allocator.name: means(self.ratios(target, allocator))
                    for allocator in self.allocators
                }
                for target in self.targets
            },
        }
