"""The register allocators on R0, also with 12 registers or LTO, and on x86-64"""

from statistics import geometric_mean

from bench import chart
from bench.allocators import ALLOCATORS, GREEDY, Allocator
from bench.comparison import COST, Comparison
from bench.options import Options
from bench.report import Report, Table, means, ratio_table
from bench.targets import Target

_MEANS = {
    "instructions": "instructions",
    "memory_accesses": "memory accesses",
    "code_bytes": "code size",
    "allocator_seconds": "allocator time",
}
_TOTALS = {
    "spills": ("spills and reloads", ","),
    "copies": ("copies", ","),
    "allocator_seconds": ("allocator seconds", ".2f"),
}


def _cost_table(comparison: Comparison, target: Target) -> Table:
    return ratio_table(
        f"{target.name}: executed instructions plus memory accesses, over Greedy's",
        {each.name: comparison.ratios(target, each) for each in comparison.allocators},
        {"Greedy's count": comparison.figures(target, GREEDY, COST).__getitem__},
    )


def _detail_table(comparison: Comparison, target: Target) -> Table:
    def row(allocator: Allocator) -> list[str]:
        cells = [allocator.name]
        for metric in _MEANS:
            ratios = comparison.ratios(target, allocator, metric)
            cells.append(f"{geometric_mean(ratios.values()):.3f}")
        for metric, (_, style) in _TOTALS.items():
            figures = comparison.figures(target, allocator, metric)
            cells.append(format(sum(figures.values()), style))
        return cells

    return Table(
        f"{target.name}: all programs; four means over Greedy's, then three totals",
        ["allocator", *_MEANS.values(), *(title for title, _ in _TOTALS.values())],
        [row(allocator) for allocator in comparison.allocators],
    )


def measure(options: Options) -> Report:
    comparison = Comparison(options, options.allocators(*ALLOCATORS.values()))
    tables = [
        make_table(comparison, target)
        for target in comparison.targets
        for make_table in (_cost_table, _detail_table)
    ]
    panels = {
        target.name: {
            allocator.name: means(comparison.ratios(target, allocator))
            for allocator in comparison.allocators
            if allocator != GREEDY
        }
        for target in comparison.targets
    }
    return Report(tables, comparison.data(), {"allocators.svg": chart.draw(panels)})
